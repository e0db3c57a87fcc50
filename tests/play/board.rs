//! The analysis board.

use crate::BOARD;
use crate::screen::start;

const POSITION: &str = "tests/play/fixtures/position.mine";

#[test]
fn edits_change_the_figures_and_undo_and_redo_retrace_them() {
    let (mut board, _data) = start(&format!("analyze --interactive {POSITION}"));
    insta::assert_snapshot!("ranked", board.settled("Perfect play wins 79.2%"));
    board.press("4").expect("Impossible: the 4 at 0,0").expect("4!");
    board.press("u").expect("wins 79.2%").press("r").expect("Impossible").press("x").expect("wins 79.2%");
    board.press("+").expect("analysis of 5x4x6").press("f").expect("5 left");
    assert_eq!(board.press("q").finish(), 0);
    assert!(board.text().starts_with("5x4x6\nFHHHH\nH1HHH\n"), "unsaved edits are printed");
}

#[test]
fn a_position_is_saved_under_a_name_typed_with_alt_gr() {
    let (mut board, data) = start("analyze --interactive --board 3x2x1");
    // A backslash with Ctrl and Alt held, as Windows reports it.
    board.press(&format!("1S{}/a\x1b[92;7ub.mine\r", data.path().display())).expect("Saved.");
    assert_eq!(std::fs::read_to_string(data.path().join("a\\b.mine")).unwrap(), "3x2x1\n1HH\nHHH\n");
}

#[test]
fn the_game_is_untouched_by_its_analysis_and_counts_as_helped() {
    let (mut game, _data) = start(&format!("--load {BOARD}"));
    game.press(" e").expect("Best move").press("8").expect("Impossible");
    game.press("e").expect("with help").press("T").expect("Hint (");
}

#[test]
fn a_ranking_of_expert_sharpens_while_keys_are_answered() {
    let (mut board, _data) = start("analyze --interactive");
    board.press("1").expect("Strong play wins").expect("rollouts").press("?").expect("Any key");
    assert_eq!(board.press(" q").finish(), 0);
}

#[test]
fn a_paste_replaces_the_position_as_one_edit() {
    let (mut board, _data) = start("analyze --interactive --board 3x3x2");
    let paste = |text: &str| format!("\x1b[200~{text}\x1b[201~");
    board.press(&paste("2 mines\r. 1 # #\r. 2 # #\r. 1 # #\r")).expect("analysis of 4x3x2").expect("Pasted.");
    board.press(&paste(&format!("'{POSITION}' "))).expect("analysis of 5x4x5");
    board.press(&paste("quite a lot of words")).expect("Can't:").press("uu").expect("analysis of 3x3x2");
    board.press(&paste("2 mines\r1 1 #\r1 7 #\r1 1 #\r")).expect("Pasted.").press("l").expect("Impossible");
}
