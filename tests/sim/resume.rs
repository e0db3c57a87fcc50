//! `--resume` ends with the very bytes of an unbroken run.

use std::fs;

use rustix::process::Signal;

use crate::support::{Sandbox, column};
use crate::totals;

const RUN: &str = "--board beginner --strategy basic,safest --games 300 --start random";

/// A folder in which a full disk has stopped `RUN` with seed 5.
pub fn unfinished() -> Sandbox {
    let sandbox = Sandbox::new();
    sandbox
        .sh(&format!("ulimit -f 8; mines-sim {RUN} --seed 5 --output games.csv"))
        .fails(1, "cannot write games.csv");
    sandbox
}

#[test]
fn after_a_full_disk() {
    let sandbox = unfinished();
    assert!(sandbox.read("games.csv").ends_with('\n'));
    let resumed = sandbox.json(&format!("{RUN} --output games.csv --resume --threads 3"));
    let unbroken = sandbox.json(&format!("{RUN} --output whole.csv --seed 5"));
    assert_eq!(sandbox.read("games.csv"), sandbox.read("whole.csv"));
    assert_eq!(totals(resumed), totals(unbroken));
}

#[test]
fn after_signals_and_kill_9() {
    let sandbox = Sandbox::new();
    let run = "--strategy safest --games 30000 --threads 1";
    for (signal, lines) in [(Signal::KILL, 10), (Signal::INT, 3000)] {
        let running = sandbox.start(&format!("{run} --output games.csv --resume"));
        sandbox.wait_for_lines("games.csv", lines);
        running.stop(signal);
    }
    sandbox.ok(&format!("{run} --output games.csv --resume"));
    let csv = sandbox.read("games.csv");
    assert!(csv == sandbox.ok(&format!("{run} --output - --seed {}", column(&csv, "seed")[0])));
}

#[test]
fn from_a_cut_anywhere_with_or_without_the_manifest() {
    let sandbox = Sandbox::new();
    sandbox.write("boards.grid", sandbox.sh("mines-gen --board 6x6x5 --count 40 --seed 1").ok());
    for run in [
        RUN,
        "--board 5x5x4 --strategy basic,safest --precision 5",
        "--board 5x5x4 --strategy basic --games 99 --game 7 --shard 2/3",
        "--boards boards.grid --strategy basic,safest",
        "sweep --sizes 2..5 --mines 1,20% --strategy basic,safest --games 50",
    ] {
        let command = format!("{run} --seed 5 --output games.csv");
        sandbox.ok(&format!("{command} --force"));
        let whole = sandbox.read("games.csv");
        let line_ends: Vec<usize> = whole.match_indices('\n').map(|(place, _)| place + 1).collect();
        let cuts = [
            0,
            9,
            line_ends[0],
            line_ends[1],
            line_ends[3] + 4,
            whole.len() / 2,
            whole.len() - 1,
            whole.len(),
        ];
        for (turn, cut) in cuts.into_iter().enumerate() {
            sandbox.write("games.csv", &whole[..cut]);
            if turn % 2 == 1 {
                fs::remove_file(sandbox.path("games.csv.run")).unwrap();
            }
            sandbox.ok(&format!("{command} --resume"));
            assert_eq!(sandbox.read("games.csv"), whole, "{run}, cut at {cut}");
        }
    }
}

#[test]
fn after_a_power_cut_has_left_zeros() {
    let sandbox = unfinished();
    sandbox.write("games.csv", sandbox.read("games.csv") + "12," + &"\0".repeat(100_000));
    sandbox.ok(&format!("{RUN} --output games.csv --resume"));
    assert_eq!(sandbox.read("games.csv"), sandbox.ok(&format!("{RUN} --output - --seed 5")));
}

#[test]
fn a_complete_run_is_not_played_again() {
    let sandbox = Sandbox::new();
    let command = format!("{RUN} --output games.csv --resume");
    assert!(sandbox.ok(&command).contains("Played 300 games"));
    let before = sandbox.snapshot();
    assert!(sandbox.ok(&command).contains("Played 0 games"));
    assert_eq!(sandbox.snapshot(), before);
}

#[test]
fn other_options_are_refused_and_change_nothing() {
    let sandbox = unfinished();
    let before = sandbox.snapshot();
    for (options, cause) in [
        (format!("{RUN} --seed 6"), "--seed was 5, and is now 6"),
        (RUN.replace("300", "400"), "--games was 300"),
        (RUN.replace("basic,safest", "safest,basic"), "--strategy"),
        (RUN.replace("random", "0,0"), "--start"),
        (format!("{RUN} --first-click corner"), "--first-click"),
        (format!("{RUN} --seed 5 --shard 1/2"), "--shard was not given"),
        (format!("{RUN} --game 1"), "--game was 0"),
        (format!("sweep {RUN}"), "other options"),
    ] {
        sandbox.run(&format!("{options} --output games.csv --resume")).fails(2, cause);
        assert_eq!(sandbox.snapshot(), before, "{options}");
    }
}

#[test]
fn rows_alone_are_checked_as_strictly() {
    let sandbox = unfinished();
    let rows = sandbox.read("games.csv");
    let row = rows.lines().nth(2).unwrap();
    for (text, cause) in [
        (rows.replace(row, &format!("{row}7")), "line 3: it holds revision"),
        (rows.replace(&format!("{row}\n"), ""), "line 3: it is \"1,5,"),
        (rows.replace(",safe,", ",corner,"), "line 2"),
        (rows.replace('\n', "\r\n"), "line 1"),
        (rows.replace(row, &format!("{row}\r")), "line 3: it is \"0,5,"),
        (rows.replace(row, &row.replace("safest", "\"safest\"")), "line 3: it is \"0,5,"),
        (rows.replace(row, &format!("\n{row}")), "line 3: it is not a row"),
        ("my notes".to_owned(), "line 1"),
    ] {
        sandbox.write("bare.csv", text);
        let before = sandbox.snapshot();
        sandbox.run(&format!("{RUN} --output bare.csv --resume")).fails(2, cause);
        assert_eq!(sandbox.snapshot(), before, "{cause}");
    }
}

#[test]
fn another_revision_is_refused_even_before_the_first_row() {
    let sandbox = unfinished();
    sandbox.write("games.csv", "");
    sandbox.write("games.csv.run", sandbox.read("games.csv.run").replace("\"safest\": ", "\"safest\": 9"));
    sandbox.run(&format!("{RUN} --output games.csv --resume")).fails(2, "revision 9");
}

#[test]
fn a_changed_file_of_boards_is_refused() {
    let sandbox = Sandbox::new();
    sandbox.write("boards.grid", "..*\n\n.*.\n");
    sandbox.ok("--boards boards.grid --output games.csv");
    sandbox.write("boards.grid", "..*\n\n..*\n");
    sandbox.run("--boards boards.grid --output games.csv --resume").fails(2, "--boards was a file with hash");
}
