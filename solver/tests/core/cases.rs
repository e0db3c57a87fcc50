//! Positions with chances computed elsewhere.

use std::path::Path;

use mines_solver::Solver;

#[test]
#[ignore = "needs the folder that MINES_CASES names"]
fn every_case_is_within_a_billionth() {
    let folder = std::env::var("MINES_CASES").expect("MINES_CASES names the folder");
    let text = std::fs::read_to_string(Path::new(&folder).join("probabilities.jsonl")).unwrap();
    assert!(text.lines().count() > 0);
    for line in text.lines() {
        let case: serde_json::Value = serde_json::from_str(line).unwrap();
        let view = crate::position(case["position"].as_str().unwrap());
        let odds = Solver::new().odds(&view).unwrap();
        assert!(odds.is_exact(), "{view}");
        for cell in view.dims().cells() {
            match (odds.mine_chance(cell), case["probabilities"][cell.y][cell.x].as_f64()) {
                (Some(ours), Some(theirs)) => assert!((ours - theirs).abs() < 1e-9, "{cell} in {view}"),
                (ours, theirs) => assert_eq!(ours, theirs),
            }
        }
    }
}
