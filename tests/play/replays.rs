//! Replays in `review`, `watch` and `export`.

use serde_json::{Value, json};

use crate::positions::case;
use crate::{BOARD, run};

const SAVE: &str = "tests/play/fixtures/save-v1.json";
/// After an idle click, its player takes an even chance and loses.
const LOST: &str = "Player: Ann\u{1b}[2J\nWidth: 4\nHeight: 1\nBoard:\n*00*\nEvents:\n0.0 lc (24 8)\n0.0 lr (24 8)\n\
                    0.5 lc (24 8)\n0.6 lr (24 8)\n1.0 lc (8 8)\n1.25 lr (8 8)\n";

fn reviewed(args: &str, input: &str) -> Value {
    serde_json::from_str(&run(&format!("review --json {args}"), input).stdout).unwrap()
}

#[test]
fn a_replays_guesses_are_priced() {
    let review = reviewed("-", LOST);
    assert_eq!(
        [&review["won"], &review["seconds"], &review["bbbv"]],
        [&json!(false), &json!(1.25), &json!(2)]
    );
    assert_eq!(review["clicks"], json!({"left": 3, "right": 0, "double": 0}));
    assert_eq!((&review["moves"][0]["cell"], &review["moves"][0]["fatal"]), (&json!([0, 0]), &json!(true)));
    assert!(run("review -", LOST).succeeded().contains("\nAnn [2J, 4x1x2, 3BV 2, 1.25 s; clicks: 3 left"));
}

#[test]
fn a_timed_replay_has_its_pace() {
    let review = reviewed("-", LOST);
    assert_eq!([&review["bbbv_per_second"], &review["efficiency"]], [0.8, 1.0 / 3.0]);
    assert_eq!(review["longest_pauses"], json!([{"number": 2, "cell": [0, 0], "seconds": 1.25}]));
    let pace = "0.80 3BV a second, efficiency 33%. Longest pauses: 1.25 s before move 2.";
    assert!(["review -", "watch -"].iter().all(|args| run(args, LOST).succeeded().contains(pace)));
}

#[test]
fn a_game_on_a_known_board_or_with_moving_mines_has_no_luck_and_no_costs() {
    for mode in ["UPK", "Lucky"] {
        let replay = format!("Mode: {mode}\n{LOST}");
        let review = reviewed("-", &replay);
        let guess = &review["moves"][0];
        for figure in
            [&review["loss"], &review["luck"], &review["given_away"], &guess["cost"], &guess["verdict"]]
        {
            assert!(figure.is_null() && guess.is_object(), "{review}");
        }
        let text = run("review -", replay.as_str()).succeeded();
        assert!(text.contains(review["unjudged"].as_str().unwrap()) && !text.contains("Bad luck"), "{text}");
        let totals =
            &reviewed("-", &format!("RawVF_Version: Rev6\n{replay}RawVF_Version: Rev6\n{LOST}"))["totals"];
        assert_eq!([&totals["games"], &totals["unjudged"], &totals["guesses"]], [1, 1, 1]);
    }
}

#[test]
fn a_replay_or_a_save_is_watched() {
    let shown = run("watch -", LOST).succeeded();
    assert!(shown.contains("2. Open 0,0 at 1.25 s: a guess, with a risk of 50.0%"), "{shown}");
    assert!(shown.contains("\nLost on the mine at 0,0 after 2 moves and 1.25 s."), "{shown}");
    let shown = run(&format!("watch {SAVE}"), "").succeeded();
    assert!(
        shown.contains("\n5. Chord 3,4: certainly safe.\n")
            && shown.ends_with("Left unfinished after 5 moves.\n"),
        "{shown}"
    );
    run(&format!("watch {BOARD}"), "").failed(1, "this is a file of boards");
    run("review -", "0 1 ?\n").failed(1, "this is a position");
}

#[test]
fn our_games_are_written_as_rawvf() {
    let exported = run(&format!("export {SAVE}"), "").succeeded();
    assert_eq!(reviewed("-", &exported), reviewed(SAVE, ""));

    let folder = tempfile::tempdir().unwrap();
    let path = folder.path().join("game.rawvf").display().to_string();
    run(&format!("--load {SAVE}"), format!("save {path}\n")).succeeded();
    assert_eq!(std::fs::read_to_string(&path).unwrap(), exported);
    let loaded = run(&format!("--load {path}"), "");
    assert!(
        loaded.stderr.contains("only its board") && loaded.stdout.contains("Mines left: 10"),
        "{}",
        loaded.stderr
    );
}

#[test]
fn many_games_get_a_row_each_and_totals() {
    let folder = tempfile::tempdir().unwrap();
    let won = "Player: Bo\nWidth: 3\nHeight: 1\nTime: 2\nBoard:\n*00\nEvents:\n0 lc (40 8)\n0 lr (40 8)\n";
    let both = format!("{LOST}{won}");
    for (name, text) in [("a.rawvf", both.as_str()), ("b.rawvf", won), ("notes.txt", "hello")] {
        std::fs::write(folder.path().join(name), text).unwrap();
    }
    let path = folder.path().display().to_string();
    let all = reviewed(&path, "");
    assert_eq!((all["games"].as_array().unwrap().len(), &all["totals"]["won"]), (3, &json!(2)));
    assert_eq!(reviewed("- --game 1", &both)["player"], "Bo");
    assert_eq!(reviewed("- --player Bo", &both)["won"], true);
    run("review - --game 2", both).failed(2, "holds no game 2");

    std::fs::write(folder.path().join("cut.rmv"), b"*rmv\0\x01").unwrap();
    let table = run(&format!("review {path}"), "");
    assert!(
        table.code == Some(1) && table.stderr.contains("cut.rmv: cannot read this RMV replay"),
        "{}",
        table.stderr
    );
    assert!(
        table.stdout.contains("a.rawvf #1")
            && table.stdout.contains("3 games: won 2 of 3, 66.7% (95% interval"),
        "{}",
        table.stdout
    );
}

#[test]
#[ignore = "needs MINES_CASES"]
fn real_replays_are_reviewed() {
    let all = reviewed(&format!("--rollouts 20 {}", case("replays")), "");
    assert_eq!(["games", "won", "unjudged"].map(|total| &all["totals"][total]), [6, 6, 1]);
    let lost = all["games"].as_array().unwrap().iter().find(|game| game["won"] == false).unwrap();
    assert_eq!(
        (&lost["seconds"], &lost["moves"].as_array().unwrap().last().unwrap()["fatal"]),
        (&json!(39.832), &json!(true))
    );
}
