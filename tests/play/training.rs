//! What drills remember, imported games, and the ways to both from the game.

use std::fs;
use std::path::Path;

use serde_json::{Value, json};

use crate::terminal::{Terminal, command};
use crate::{BOARD, run, run_in};

const UP: &str = "\x1b[A";

fn ask(data: &Path, args: &str) -> Value {
    serde_json::from_str(&run_in(data, &format!("{args} --json"), "").succeeded()).unwrap()
}

/// In a terminal, since piped answers are not kept.
fn rated(data: &Path) -> Terminal {
    let mut drill = Terminal::run(command(data, "drill --plain --seed 1 --count 2"));
    drill.expect("Exercise 1: a rated puzzle");
    drill
}

#[test]
fn drills_side_by_side_all_count_and_stats_ends_with_what_to_practise() {
    let data = tempfile::tempdir().unwrap();
    let mut drills = [rated(data.path()), rated(data.path())];
    drills.iter_mut().for_each(|drill| _ = drill.press("skip\nskip\n"));
    drills.iter_mut().for_each(|drill| assert_eq!(drill.expect("Your rating is").finish(), 0));
    let stats = ask(data.path(), "stats");
    assert_eq!((stats["rating"]["history"].as_array().unwrap().len(), &stats["rows"]), (4, &json!([])));
    assert_eq!(
        stats["patterns"].as_array().unwrap().iter().map(|row| row["missed"].as_u64().unwrap()).sum::<u64>(),
        4
    );
    let text = run_in(data.path(), "stats", "").succeeded();
    let advice = shell_words::split(text.lines().last().unwrap()).unwrap();
    assert_eq!(advice, ["mines-play", "drill", "--pattern", stats["next"]["name"].as_str().unwrap()]);
    assert!(run("drill --count 1", "skip\n").succeeded().ends_with("Piped answers are not kept.\n"));
}

#[test]
fn damaged_progress_is_set_aside_and_that_of_a_newer_release_left_alone() {
    let data = tempfile::tempdir().unwrap();
    let file = |name| data.path().join(name);
    fs::write(file("progress.json"), "{").unwrap();
    let stats = run_in(data.path(), "stats", "");
    assert!(stats.code == Some(0) && stats.stderr.contains("progress.json"), "{}", stats.stderr);
    rated(data.path()).press("skip\nquit\n").finish();
    assert_eq!(fs::read_to_string(file("progress.damaged-1")).unwrap(), "{");
    assert_eq!(ask(data.path(), "stats")["rating"]["puzzles"], 1);

    let newer = r#"{"format": "mines-progress", "version": 2}"#;
    fs::write(file("progress.json"), newer).unwrap();
    assert_eq!(rated(data.path()).expect("newer release").press("skip\nquit\n").finish(), 0);
    assert_eq!(fs::read_to_string(file("progress.json")).unwrap(), newer);
}

#[test]
fn a_dates_puzzle_never_changes() {
    insta::assert_snapshot!(run("drill --daily 2027-01-02", "skip\n").succeeded());
    run("drill --daily 2027-02-30", "").failed(2, "such as 2027-01-31");
}

#[test]
fn a_game_is_imported_once_in_any_format_and_changes_no_win_rate() {
    let (data, games) = (tempfile::tempdir().unwrap(), tempfile::tempdir().unwrap());
    let folder = games.path().display();
    let script = format!("open 0 0\nopen 0 3\nsave {folder}/lost.json\nsave {folder}/lost.rawvf\n");
    run(&format!("--load {BOARD}"), script).succeeded();
    let import = |files: &str| run_in(data.path(), &format!("games import {files}"), "");
    assert!(import(&folder.to_string()).succeeded().starts_with("Imported 1 game. Passed over 1 game"));
    fs::remove_file(data.path().join("finished/list.json")).unwrap();
    let again = import(&format!("{BOARD} {folder}/lost.rawvf"));
    assert!(
        again.code == Some(1)
            && again.stderr.contains(BOARD)
            && again.stdout.starts_with("Imported 0 games.")
    );

    let stats = ask(data.path(), "stats");
    assert_eq!([&stats["rows"], &stats["imported"][0]["games"]], [&json!([]), &json!(1)]);
    assert_eq!(stats["patterns"][0]["games"], json!({"met": 1, "missed": 1}));
    assert!(run_in(data.path(), "drill --mistakes", "").succeeded().contains("Here you opened 0,3"));
}

#[test]
fn the_menu_leads_to_the_course_and_to_past_games_and_back() {
    let data = tempfile::tempdir().unwrap();
    let mut game = Terminal::start(data.path(), &format!("--load {BOARD}"));
    game.press(" jjj ").expect("You lost");
    game.press("mjjjj\r").expect("What a number means:").press("q").expect("You lost");
    game.press(&format!("m{UP}{UP}\r")).expect("Here you opened 0,3").press("q").expect("You lost");
    game.press(&format!("m{UP}\r")).expect("Enter opens the review").press("\r").expect("Move 2/2");
    game.press("q").expect("Enter opens the review").press("qq");
    assert_eq!(game.finish(), 0);
    assert_eq!(ask(data.path(), "games")["games"].as_array().unwrap().len(), 1);
}

#[test]
fn the_keys_go_through_a_proof() {
    let data = tempfile::tempdir().unwrap();
    let mut drill = Terminal::start(data.path(), "drill --pattern 1-3-1 --seed 1");
    drill.press("\r").expect("Can't:").expect("0 of 0 right");
    drill.press("tt").expect("Solution (1-3-1):").press("]").expect("Step 1 of").expect("A at most 1 mine");
    drill.press("]]").expect("Step 3 of").expect("B at most 1 mine").press("[").expect("Step 2 of");
    drill.press("l").expect("Solution (1-3-1):");
}

#[test]
fn an_analysis_explains_its_best_move() {
    let analyze = |position: &str| -> Value {
        serde_json::from_str(&run("analyze - --json", position).succeeded()).unwrap()
    };
    let logical = analyze("5x1x2\n1H1HH\n");
    let steps = logical["explanation"].as_array().unwrap();
    assert!(steps.iter().map(|step| &step["name"]).eq([&json!("B1"), &json!("B2")]));
    assert_eq!(steps[1]["safe"][0], logical["best"]);
    assert_eq!(analyze("3x1x1\nH1H\n")["explanation"], json!([]));
}
