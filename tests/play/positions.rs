//! Positions as people have them, in `analyze` and `--load`.

use std::path::PathBuf;

use serde_json::{Value, json};

use crate::{BOARD, run};

const TYPED: &str = ". 1 ? ?\n. 2 ? ?\n. 1 ? ?\n";

/// The JSON answer, and what was said on stderr.
#[track_caller]
pub fn analysis(args: &str, input: &str) -> (Value, String) {
    let run = run(&format!("analyze --json {args}"), input);
    assert_eq!(run.code, Some(0), "{}", run.stderr);
    (serde_json::from_str(&run.stdout).unwrap(), run.stderr)
}

#[test]
fn typed_rows_are_read_and_the_reading_is_told() {
    let (answer, said) = analysis("- --mines 3", TYPED);
    assert_eq!(answer["position"], "4x3x3\n01HH\n02HH\n01HH\n");
    assert_eq!(said, "Read a 4x3 grid with the legend '.=0,?=covered'.\n");
    assert!((answer["probabilities"][0][3].as_f64().unwrap() - 1.0 / 3.0).abs() < 1e-12);
    assert_eq!(analysis("- --mines-left 1", "F 1 ? ?\n").0["position"], "4x1x2\nF1HH\n");
    assert_eq!(analysis("- --mines-left -1 --ignore-flags", "F 1 F\n").0["position"], "3x1x1\nF1F\n");
    assert_eq!(analysis("- --mines 2", "5x1x1\nH1HHH\n").0["position"], "5x1x2\nH1HHH\n");
}

#[test]
fn without_a_count_only_certain_cells_are_given() {
    let (answer, said) = analysis("-", TYPED);
    assert_eq!((&answer["safe"], &answer["mines"]), (&json!([[2, 1]]), &json!([[2, 0], [2, 2]])));
    assert_eq!(
        (&answer["probabilities"][1], &answer["exact"]),
        (&json!([null, null, 0.0, null]), &json!(false))
    );
    assert!(said.contains("For the odds, give --mines N"), "{said}");
    assert!(run("analyze -", TYPED).stdout.starts_with("Best move: open 2,1."));
    run("analyze - --top 3", TYPED).failed(2, "only with --mines");
}

#[test]
fn doubtful_text_is_refused_with_a_remedy() {
    run("analyze -", ". 1 x\n").failed(1, "choose one with --legend");
    assert_eq!(analysis("- --legend x=covered,.=0 --mines 1", ". 1 x\n").0["mines"], json!([[2, 0]]));
    run("analyze - --legend x=maybe", "").failed(2, "write x=covered");
    run("analyze -", "0 3 ?\n").failed(1, "This is what was read:\n   0 1 2\n0  . 3 #\n");
    run("analyze -", "3x1x1\nH1H\n1HH\n").failed(1, "line 3: \"1HH\" is a row too many");
    run(&format!("analyze {BOARD}"), "").failed(1, "this is a file of boards");
}

#[test]
fn what_we_print_or_save_is_read_back() {
    let position = |args: &str, input: &str| analysis(args, input).0["position"].clone();
    let expected = "6x5x4\n000000\n000000\n121111\nFHHHHH\nHHHHHH\n";
    assert_eq!(position("-", &run(&format!("--load {BOARD}"), "open 0 0\nflag 0 3\n").succeeded()), expected);
    assert_eq!(position("- --mines 4", &run("analyze -", expected).succeeded()), expected);
    assert_eq!(position("-", &run("analyze - --json", expected).succeeded()), expected);
    assert_eq!(position("-", &run("analyze - --link", expected).succeeded()), expected);
    assert!(position("tests/play/fixtures/save-v1.json", "").as_str().unwrap().starts_with("9x9x10\n"));
}

#[test]
fn play_goes_on_from_a_position_and_its_save() {
    let folder = tempfile::tempdir().unwrap();
    let [position, save] =
        ["position.txt", "save.json"].map(|name| folder.path().join(name).display().to_string());
    std::fs::write(&position, "5x1x2\nH1HHH\n").unwrap();
    let play = |seed: u64, script: &str| run(&format!("--load {position} --seed {seed}"), script).succeeded();
    let losses = (0..16).filter(|&seed| play(seed, "open 0 0\n").contains("You lost")).count();
    assert!((3..=13).contains(&losses), "{losses}");
    assert!(run(&format!("--load {position}"), "undo\n").stderr.contains("nothing to undo"));

    let shown = play(1, &format!("flag 4 0\nsave {save}\n"));
    assert!(shown.contains("0  # 1 # # F\n"), "{shown}");
    assert!(run(&format!("--load {save}"), "").succeeded().contains("0  # 1 # # F\n"));
    run(&format!("export {save}"), "").failed(1, "began at a position");

    std::fs::write(&position, TYPED).unwrap();
    run(&format!("--load {position}"), "").failed(2, "--mines");
    assert!(run(&format!("--load {position} --mines 2"), "").stdout.contains("Mines left: 2"));
    run(&format!("--load {BOARD} --seed 1"), "").failed(2, "only with a position");
}

pub fn case(name: &str) -> String {
    PathBuf::from(std::env::var_os("MINES_CASES").expect("MINES_CASES names the folder"))
        .join(name)
        .display()
        .to_string()
}
