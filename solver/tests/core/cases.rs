//! Positions with chances computed elsewhere.

use std::path::Path;

use mines_engine::{Cell, FirstClick, View};
use mines_solver::Solver;
use mines_solver::analysis::{Limits, rank};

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

#[test]
#[ignore = "needs the folder that MINES_CASES names"]
fn every_first_click_is_ranked_at_its_optimum() {
    let folder = std::env::var("MINES_CASES").expect("MINES_CASES names the folder");
    let text = std::fs::read_to_string(Path::new(&folder).join("optimal.csv")).unwrap();
    assert!(text.lines().count() > 1);
    for line in text.lines().skip(1) {
        let fields: Vec<&str> = line.split(',').collect();
        let [x, y, wins, layouts] = [4, 5, 6, 7].map(|at| fields[at].parse::<usize>().unwrap());
        let (rule, start) = (fields[3].parse::<FirstClick>().unwrap(), Cell::new(x, y));
        let view = View::new(fields[..3].join("x").parse().unwrap()).with_first_click(rule, start);
        let ranking = rank(&view, &[start], Limits::default().top(1)).unwrap();
        let win = ranking.get(start).unwrap().win.unwrap();
        assert!(
            win.is_exact() && (win.value - wins as f64 / layouts as f64).abs() < 1e-12,
            "{line}: {win:?}"
        );
    }
}
