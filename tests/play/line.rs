//! Line mode.

use std::io::Write;
use std::process::{Command, Stdio};
use std::sync::mpsc;
use std::thread;
use std::time::Duration;

use mines_engine::{Cell, Dealer, FirstClick, Spec, Start};

use crate::{BOARD, run};

/// The last board in a transcript as a layout, which it is once the game is over.
fn last_layout(transcript: &str, height: usize) -> String {
    let rows: Vec<&str> = transcript.lines().take_while(|line| !line.starts_with("3BV")).collect();
    let row = |line: &&str| {
        line.split_whitespace().skip(1).map(|cell| if "*@".contains(cell) { '*' } else { '.' }).collect()
    };
    rows[rows.len() - height..].iter().map(row).collect::<Vec<String>>().join("/")
}

fn open_everything(spec: Spec) -> String {
    spec.dims().cells().map(|cell| format!("open {} {}\n", cell.x, cell.y)).collect()
}

#[test]
fn a_whole_game_with_the_coach() {
    let script = "hint\nopen 0 0\nodds\nodds 0 4\nodds 1 2\nflag 1 3\nhint\nopen 0 3\nreview\nundo\nflag 1 3\n\
                  flag 0 3\nchord 0 2\nopen 3 3\nopen 4 3\nopen 0 4\nopen 2 4\nopen 4 4\nopen 3 4\nopen 5 4\nreview\n";
    insta::assert_snapshot!(run(&format!("--load {BOARD}"), script).succeeded());
}

#[test]
fn the_first_move_is_the_start_and_the_replay_command_deals_the_same_board() {
    let start = Cell::new(5, 7);
    let deal = Dealer::new(Spec::BEGINNER, FirstClick::Opening, Some(Start::At(start))).unwrap().deal(7, 3);
    let script = open_everything(Spec::BEGINNER);
    let first = run("--first-click opening --seed 7 --game 3", format!("open 5 7\n{script}")).stdout;
    assert_eq!(last_layout(&first, 9), deal.board.to_string());
    let replay = first.lines().find_map(|line| line.strip_prefix("Replay: mines-play ")).unwrap();
    assert_eq!(last_layout(&run(replay, script).stdout, 9), deal.board.to_string());
}

#[test]
fn a_no_guess_board_is_the_generators_and_shows_its_start() {
    let dealer = Dealer::new(Spec::INTERMEDIATE, FirstClick::Opening, None).unwrap();
    let deal = mines_solver::no_guess::deal(&dealer, 5, 0).unwrap();
    let transcript =
        run("--board intermediate --no-guess --seed 5", open_everything(Spec::INTERMEDIATE)).stdout;
    assert!(transcript.contains("Start at 2,2.") && transcript.contains(" S "));
    assert_eq!(last_layout(&transcript, 16), deal.board.to_string());
}

#[test]
fn bad_lines_get_a_message_and_play_goes_on() {
    let run = run(
        "--board 3x3x0",
        &b"dance\nopen 9 9\nopen x\n\xff\x1b[2J\nundo\nchord 0 0\n\nopen 0 0\nopen 0 0\n"[..],
    );
    assert_eq!(run.code, Some(0));
    assert!(run.stdout.lines().last().unwrap().contains("You won"));
    insta::assert_snapshot!(run.stderr);
}

#[test]
fn wrong_flags_do_not_block_a_win() {
    let flags: String = (0..8).map(|x| format!("flag {x} 0\n")).collect();
    assert!(run("--board 9x1x0", flags + "open 8 0").succeeded().contains("You won"));
}

#[test]
fn with_no_certain_move_the_hint_is_a_guess_with_its_chances() {
    let transcript = run("--board 2x2x1 --seed 1", "open 0 0\nhint").succeeded();
    let hint = transcript.lines().last().unwrap();
    assert!(
        hint.contains("No certain move") && hint.contains("risk of 33.3%") && hint.contains("wins 33.3%"),
        "{hint}"
    );
}

#[test]
fn the_review_calls_a_forced_guess_bad_luck() {
    let transcript =
        run("--board 2x2x1 --seed 1", open_everything("2x2x1".parse().unwrap()) + "review").stdout;
    assert!(transcript.contains("\nBad luck"), "{transcript}");
}

#[test]
fn a_script_saved_by_windows_plays_the_same() {
    let script = "open 0 0\nflag 0 3\nhint";
    let windows = format!("\u{feff}{}", script.to_uppercase().replace('\n', " \r\n\r\n"));
    let clean = run(&format!("--load {BOARD}"), script).succeeded();
    for input in [windows.clone().into_bytes(), windows.encode_utf16().flat_map(u16::to_le_bytes).collect()] {
        assert_eq!(run(&format!("--load {BOARD}"), input).succeeded(), clean);
    }
}

#[test]
fn the_largest_board_floods_at_once_and_prints_a_part() {
    let transcript = run("--board 1000x1000x1 --seed 1", "open 500 500\nundo\nopen 500 500").succeeded();
    assert!(transcript.lines().last().unwrap().contains("You won") && transcript.len() < 10_000);
}

#[test]
fn a_first_line_of_one_letter_is_obeyed_at_once() {
    let mut command = Command::new(env!("CARGO_BIN_EXE_mines-play"));
    let mut game = command.stdin(Stdio::piped()).stdout(Stdio::null()).spawn().unwrap();
    let mut input = game.stdin.take().unwrap();
    input.write_all(b"q\n").unwrap();
    let (sender, ending) = mpsc::channel();
    thread::spawn(move || sender.send(game.wait().unwrap()));
    assert!(ending.recv_timeout(Duration::from_secs(60)).unwrap().success());
}

#[test]
fn redo_makes_again_what_undo_took_back() {
    let ending = |script| {
        run(&format!("--load {BOARD}"), script).succeeded().rsplit_once("   0 1 2").unwrap().1.to_owned()
    };
    assert_eq!(ending("open 0 0\nopen 0 3\nundo\nundo\nredo\nredo"), ending("open 0 0\nopen 0 3"));
}

#[test]
fn the_odds_know_of_the_mine_that_the_rule_moves() {
    // Both deal a mine at 1,0. Under corner, three of the five deals that do so end with the other at 4,0.
    for (rule, figure) in [("safe", "4,0: safe 66.7%"), ("corner", "4,0: safe 40.0%")] {
        let options = format!("--board 5x1x2 --seed 1 --first-click {rule}");
        assert!(run(&options, "open 0 0\nodds 4 0").succeeded().contains(figure));
    }
}

#[test]
fn a_nudge_keeps_the_move_back_and_hints_name_wrong_flags() {
    let folder = tempfile::tempdir().unwrap();
    let board = folder.path().join("board.csv");
    std::fs::write(&board, "layout\n*....\n").unwrap();
    let text =
        run(&format!("--load {}", board.display()), "open 1 0\nflag 0 0\nflag 2 0\nnudge\n").succeeded();
    let nudge = "Hint: Count the mines that are left, and look at the 1 at 1,0. Type hint for the move. Your flags \
                 cannot all be right: the 1 at 1,0 has too many flags around it (2).\n";
    assert!(text.ends_with(nudge), "{text}");
    let text = run(&format!("--load {}", board.display()), "open 1 0\nflag 4 0\nnudge\nhint\n").succeeded();
    assert!(
        text.contains("Your flag at 4,0 is wrong") && text.ends_with("Take your flag off 4,0 first.\n"),
        "{text}"
    );
}

#[test]
fn analyze_ranks_the_moves_whatever_the_flags() {
    let transcript = run("--board 2x2x1 --seed 1", "open 0 0\nflag 1 1\nanalyze").succeeded();
    assert!(
        transcript.contains("Perfect play wins 33.3%") && transcript.contains("\n1,1   33.3%"),
        "{transcript}"
    );
}

#[test]
fn a_listener_can_hear_only_the_changes_and_one_cell() {
    let heard =
        run(&format!("--load {BOARD}"), "open 0 0\nbrief\nopen 1 3\nflag 1 2\naround 0 4\n").succeeded();
    let expected = "Opened 3 at 1,3.\nMines left: 4.\nFlagged 0,3 2,3.\nMines left: 2.\n\
                    0,4: covered. Around it: flag at 0,3; covered at 1,4; 3 at 1,3.\n";
    assert!(heard.ends_with(expected), "{heard}");
}
