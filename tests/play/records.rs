//! Finished games: `games`, and the form that `stats` draws from them.

use std::fs;
use std::path::Path;

use serde_json::{Value, json};

use crate::terminal::{Terminal, command};
use crate::{BOARD, fixture, run_in};

/// In line mode on the fixture's board. The second click is a proven mine, and gives the game away.
const LOSE: &str = "open 0 0\nopen 0 3\n";
const WIN: &str =
    "open 0 0\nopen 1 3\nopen 3 3\nopen 4 3\nopen 0 4\nopen 2 4\nopen 3 4\nopen 4 4\nopen 5 4\n";

/// Plays in a terminal, since a piped game is not kept. Each game has a run of its own, as a retry
/// would count as help.
fn play(data: &Path, games: &[&str]) {
    for lines in games {
        let mut game = Terminal::run(command(data, &format!("--plain --load {BOARD}")));
        assert_eq!(game.expect("Type help").press(lines).press("quit\n").finish(), 0);
    }
}

fn ask(data: &Path, args: &str) -> Value {
    serde_json::from_str(&run_in(data, &format!("{args} --json"), "").succeeded()).unwrap()
}

fn listed(data: &Path, field: &str) -> Value {
    ask(data, "games")["games"].as_array().unwrap().iter().map(|game| game[field].clone()).collect()
}

#[test]
fn finished_games_are_listed_reviewed_replayed_and_retried() {
    let data = tempfile::tempdir().unwrap();
    let run = |args, input| run_in(data.path(), args, input);
    run("games last", "").failed(2, "no finished game");
    play(data.path(), &[LOSE, "open 0 0\nopen 1 3\nnew\n", WIN]);
    assert_eq!(listed(data.path(), "result"), json!(["lost", "given-up", "won"]));
    assert_eq!(listed(data.path(), "clicks"), json!([2, 2, 9]));
    assert!(run("games", "").succeeded().lines().nth(2).unwrap().contains("gave up"));

    assert_eq!(ask(data.path(), "games 1")["moves"][0]["verdict"], "blunder");
    assert!(run("games 1 --replay", "").succeeded().contains("0,3"));
    assert!(run("games last --retry", LOSE).succeeded().contains("You lost"));
    run("games 4", "").failed(2, "game 4 is not kept");
}

#[test]
fn stats_has_the_form_the_streaks_and_the_points_of_the_reviews() {
    let data = tempfile::tempdir().unwrap();
    play(data.path(), &[WIN, WIN, LOSE, WIN]);
    assert_eq!(listed(data.path(), "given_away"), json!([null, null, null, null]));
    let row = &ask(data.path(), "stats")["rows"][0];
    assert_eq!(row["streak"], json!({"current": 1, "best": 2}));
    assert_eq!(row["unaided"]["results"], json!([true, true, false, true]));
    assert_eq!((&row["unaided"]["recent"]["wins"], &row["assisted"]["ci95"]), (&json!(3), &Value::Null));

    let reviews =
        [1, 2, 3, 4].map(|game| ask(data.path(), &format!("games {game}"))["given_away"].as_f64().unwrap());
    assert_eq!((reviews[2], listed(data.path(), "given_away")), (1.0, json!(reviews)));
    assert_eq!(row["unaided"]["periods"][0]["given_away"], reviews.iter().sum::<f64>() / 4.0);
    assert!(run_in(data.path(), "stats", "").succeeded().contains("WWLW"));
}

#[test]
fn an_unaided_end_stays_and_one_with_help_gives_way_to_the_next() {
    let data = tempfile::tempdir().unwrap();
    play(data.path(), &[WIN, &format!("{LOSE}undo\nopen 2 3\nundo\n{WIN}")]);
    assert_eq!(listed(data.path(), "result"), json!(["won", "lost", "won"]));
    assert_eq!(listed(data.path(), "assisted"), json!([false, false, true]));
    assert_eq!(data.path().join("finished").read_dir().unwrap().count(), 1 + 3);
    assert_eq!(ask(data.path(), "stats")["rows"][0]["streak"], json!({"current": 0, "best": 1}));
}

#[test]
fn statistics_of_version_1_carry_over_whole() {
    let data = tempfile::tempdir().unwrap();
    fs::copy(fixture("statistics-v1.json"), data.path().join("statistics.json")).unwrap();
    let before = ask(data.path(), "stats");
    assert_eq!(before["rows"][0]["unaided"]["games"], 263);
    play(data.path(), &[WIN]);
    let after = ask(data.path(), "stats");
    assert_eq!(after["rows"].as_array().unwrap()[..2], before["rows"].as_array().unwrap()[..]);
    assert_eq!(after["rows"][2]["unaided"]["wins"], 1);
}

#[test]
fn the_oldest_games_go_at_either_bound() {
    let data = tempfile::tempdir().unwrap();
    let save = |number: u32| data.path().join(format!("finished/{number}.json"));
    play(data.path(), &[LOSE]);
    (2..=1000).for_each(|number| _ = fs::copy(save(1), save(number)).unwrap());
    play(data.path(), &[WIN]);
    assert_eq!(
        (save(1).exists(), save(2).exists(), listed(data.path(), "number")),
        (false, true, json!(Vec::from_iter(2..=1001)))
    );

    fs::File::create(save(500)).unwrap().set_len(50 << 20).unwrap();
    play(data.path(), &[WIN]);
    assert_eq!([2, 500, 501].map(|number| save(number).exists()), [false, false, true]);
}

#[test]
fn a_damaged_list_or_save_costs_no_other_game() {
    let data = tempfile::tempdir().unwrap();
    let file = |name: &str| data.path().join("finished").join(name);
    play(data.path(), &[LOSE, LOSE]);
    fs::write(file("1.json"), "{").unwrap();
    let stats = run_in(data.path(), "stats", "");
    assert!(
        stats.code == Some(0) && stats.stderr.contains("1.json") && stats.stdout.contains("100.0"),
        "{}",
        stats.stderr
    );

    fs::write(file("list.json"), "{").unwrap();
    assert!(run_in(data.path(), "games", "").stderr.contains("list.damaged-1"));
    assert_eq!(listed(data.path(), "number"), json!([2]));
    assert_eq!(fs::read_to_string(file("list.damaged-1")).unwrap(), "{");
}

#[test]
fn a_lost_or_damaged_list_is_rebuilt_from_the_saves() {
    let data = tempfile::tempdir().unwrap();
    let list = data.path().join("finished/list.json");
    play(data.path(), &[LOSE, "open 0 0\nopen 1 3\nnew\n", WIN]);
    let fields =
        || ["number", "result", "assisted", "clicks", "mode"].map(|field| listed(data.path(), field));
    let before = fields();
    fs::remove_file(&list).unwrap();
    assert_eq!(fields(), before);
    fs::write(&list, "[").unwrap();
    play(data.path(), &[LOSE]);
    assert_eq!(listed(data.path(), "result"), json!(["lost", "given-up", "won", "lost"]));
}

#[test]
fn a_list_of_version_1_opens() {
    let data = tempfile::tempdir().unwrap();
    fs::create_dir(data.path().join("finished")).unwrap();
    fs::copy(fixture("finished-v1.json"), data.path().join("finished/list.json")).unwrap();
    assert_eq!(listed(data.path(), "given_away"), json!([1.0, null]));
}
