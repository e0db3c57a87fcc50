//! The moves of a game.

use mines_engine::{Board, Cell, CellSet, Dims, Game, Rules, Status, Tile};

fn game(layout: &str) -> Game {
    Game::new(layout.parse().unwrap())
}

#[test]
fn a_zero_floods_through_wrong_flags_up_to_the_numbers() {
    let mut game = game("...*./...../.....");
    game.toggle_flag(Cell::new(1, 1));
    assert_eq!(game.open(Cell::new(0, 0)), Status::Playing);
    assert_eq!(game.view().to_string(), "5x3x1\n001HH\n00111\n00000\n");
}

#[test]
fn a_flag_guards_its_cell_until_it_is_taken_off() {
    let (mut game, mine) = (game("*."), Cell::new(0, 0));
    assert!(game.toggle_flag(mine));
    assert_eq!(game.open(mine), Status::Playing);
    assert!(game.toggle_flag(mine));
    assert_eq!(game.open(mine), Status::Lost(mine));
    assert_eq!(game.open(Cell::new(1, 0)), Status::Lost(mine));
    assert_eq!(game.view().tile(Cell::new(1, 0)), Tile::Hidden);
}

#[test]
fn a_chord_needs_its_flags_and_loses_on_a_wrong_one() {
    let (mut game, number) = (game("*../..*"), Cell::new(0, 1));
    game.open(number);
    game.chord(number);
    assert_eq!(game.view().open().len(), 1);
    game.toggle_flag(Cell::new(1, 0));
    assert_eq!(game.chord(number), Status::Lost(Cell::new(0, 0)));
}

#[test]
fn moves_off_the_board_change_nothing() {
    let (mut game, outside) = (game("*."), Cell::new(40, 40));
    let before = game.clone();
    game.open(outside);
    game.chord(outside);
    assert!(!game.toggle_flag(outside));
    assert_eq!(game, before);
}

#[test]
fn boards_with_no_mine_or_no_safe_cell_end_at_the_first_click() {
    assert_eq!(game(".").open(Cell::new(0, 0)), Status::Won);
    assert_eq!(game("**").open(Cell::new(0, 0)), Status::Lost(Cell::new(0, 0)));
}

#[test]
fn the_largest_board_floods_in_one_click() {
    let mine = CellSet::from_cells(Dims::new(1000, 1000).unwrap(), [Cell::new(500, 500)]);
    assert_eq!(Game::new(Board::new(mine)).open(Cell::new(0, 0)), Status::Won);
}

#[test]
fn a_view_tells_nothing_about_covered_cells() {
    let (mut one, mut other) = (game("..*.*."), game("..*..*"));
    one.click(Cell::new(0, 0), Rules::Pairs);
    other.click(Cell::new(0, 0), Rules::Pairs);
    assert_eq!(one.view(), other.view());
}
