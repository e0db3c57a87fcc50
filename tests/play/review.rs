//! `review`, as a command and in line mode.

use serde_json::{Value, json};

use crate::{BOARD, run};

/// Plays a script, and reviews the save that it leaves.
fn review(options: &str, script: &str, review_options: &str) -> String {
    let folder = tempfile::tempdir().unwrap();
    let path = folder.path().join("game.json").display().to_string();
    run(options, format!("{script}\nsave {path}")).succeeded();
    run(&format!("review {path} {review_options}"), "").succeeded()
}

fn review_json(options: &str, script: &str) -> Value {
    serde_json::from_str(&review(options, script, "--json")).unwrap()
}

#[test]
fn a_needless_guess_costs_its_share_of_the_win_and_the_rest_is_luck() {
    let review = review_json(&format!("--load {BOARD}"), "open 0 0\nopen 0 3");
    let guess = &review["moves"][0];
    assert_eq!(
        (&guess["cell"], &guess["verdict"], &guess["needless"]),
        (&json!([0, 3]), &json!("blunder"), &json!(true))
    );
    let figure = |value: &Value| value.as_f64().unwrap();
    assert!((figure(&guess["best_win"]) - figure(&guess["win"]) - figure(&guess["cost"])).abs() < 1e-12);
    assert_eq!(review["given_away"], guess["cost"]);
    assert!((figure(&review["luck"]) + figure(&guess["win"])).abs() < 1e-12, "{review}");
}

#[test]
fn the_command_says_what_line_mode_says() {
    let (options, script) = (format!("--load {BOARD}"), "open 0 0\nopen 0 3");
    assert!(run(&options, format!("{script}\nreview")).succeeded().ends_with(&review(&options, script, "")));
}

#[test]
fn a_forced_fifty_fifty_is_named_and_costs_nothing() {
    let folder = tempfile::tempdir().unwrap();
    let board = folder.path().join("board.txt");
    std::fs::write(&board, "# start 0,0\n...*\n....\n").unwrap();
    let (options, script) = (format!("--load {}", board.display()), "open 0 0\nopen 3 0");
    let guess = &review_json(&options, script)["moves"][0];
    assert_eq!((&guess["cost"], &guess["verdict"]), (&json!(0.0), &json!("best")));
    assert!(review(&options, script, "").contains("Bad luck: 3,0 was a forced 50/50"));
}

#[test]
fn a_game_that_was_lost_undone_and_won_is_not_pure_logic() {
    let folder = tempfile::tempdir().unwrap();
    let board = folder.path().join("board.txt");
    std::fs::write(&board, "# start 0,0\n..*.\n").unwrap();
    let options = format!("--load {}", board.display());
    assert!(review(&options, "open 0 0\nopen 3 0", "").starts_with("Pure logic"));
    assert!(
        review(&options, "open 0 0\nopen 2 0\nundo\nopen 3 0", "")
            .starts_with("You took back 1 losing click")
    );
}

#[test]
fn an_unprotected_first_click_is_a_guess() {
    let moves = |rule| {
        review_json(&format!("--board 3x3x2 --seed 1 --first-click {rule}"), "open 0 0")["moves"].clone()
    };
    assert_eq!((moves("unprotected")[0]["number"].as_u64(), moves("safe")), (Some(1), json!([])));
}

#[test]
fn what_cannot_be_reviewed_is_refused() {
    run(&format!("review {BOARD}"), "").failed(1, "not a saved game or a replay");
    run("review absent.json", "").failed(1, "absent.json");
    run("review tests/play/fixtures/save-v1.json --interactive", "").failed(2, "needs a terminal");
}
