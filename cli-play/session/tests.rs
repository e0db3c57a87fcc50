//! Undo and saves, on random games and damaged files.

use mines_engine::{Spec, Start};
use proptest::prelude::*;
use proptest::test_runner::RngSeed;

use super::*;
use crate::document::Document;
use crate::store::Statistics;

const SAVE: &str = include_str!("../../tests/play/fixtures/save-v1.json");
const STATISTICS: &str = include_str!("../../tests/play/fixtures/statistics-v1.json");

fn settings(spec: Spec, seed: u64) -> Settings {
    Settings { spec, rule: FirstClick::Safe, start: None, no_guess: false, difficulty: None, seed, game: 0 }
}

fn moves() -> impl Strategy<Value = Vec<Move>> {
    let kinds = [Move::Open, Move::Flag, Move::Flag, Move::Chord, Move::Chord];
    prop::collection::vec(
        (0..kinds.len(), 0..7_usize, 0..6_usize).prop_map(move |(kind, x, y)| kinds[kind](Cell::new(x, y))),
        0..80,
    )
}

/// The text with some stretches replaced by other JSON-like bytes.
fn damaged(text: &'static str) -> impl Strategy<Value = Vec<u8>> {
    let edit = (any::<prop::sample::Index>(), 0..6_usize, r#"[0-9]{0,22}|[x,.*" /\\\]}{-]{0,3}|null|\PC"#);
    prop::collection::vec(edit, 1..3).prop_map(|edits| {
        let mut bytes = text.as_bytes().to_vec();
        for (place, length, insert) in edits {
            let start = place.index(bytes.len());
            bytes.splice(start..(start + length).min(bytes.len()), insert.bytes());
        }
        bytes
    })
}

fn reloaded(session: &Session) -> Session {
    Session::read(session.to_save().to_json().unwrap().as_bytes()).unwrap()
}

proptest! {
    #![proptest_config(ProptestConfig { rng_seed: RngSeed::Fixed(1), failure_persistence: None, ..ProptestConfig::default() })]

    #[test]
    fn a_save_gives_back_the_same_session(seed: u64, moves in moves(), undos in 0..3) {
        let mut session = Session::deal(settings("6x6x4".parse().unwrap(), seed)).unwrap();
        moves.into_iter().for_each(|played| drop(session.history.play(played)));
        (0..undos).for_each(|_| drop(session.undo()));
        session.history = session.history.truncated(usize::MAX);
        prop_assert_eq!(reloaded(&session), session);
    }

    #[test]
    fn a_damaged_save_is_refused_or_is_a_whole_game(bytes in damaged(SAVE)) {
        if let Ok(session) = Session::read(bytes.as_slice()) {
            prop_assert_eq!(session.view().spec(), session.settings.spec);
            prop_assert!(!session.replay_command().contains(char::is_control));
            prop_assert_eq!(reloaded(&session), session);
        }
    }

    #[test]
    fn damaged_statistics_are_refused_or_make_a_table(bytes in damaged(STATISTICS)) {
        if let Ok(statistics) = Statistics::read(bytes.as_slice()).and_then(Statistics::checked) {
            prop_assert!(statistics.table().iter().all(|line| !line.contains("NaN") && !line.contains(char::is_control)));
        }
    }
}

#[test]
fn a_long_save_of_the_largest_board_loads() {
    let start = Some(Start::At(Cell::new(0, 0)));
    let fresh =
        Session::deal(Settings { start, ..settings("1000x1000x500000".parse().unwrap(), 1) }).unwrap();
    let board = fresh.game().board();
    let is_number = |&cell: &Cell| !board.is_mine(cell) && board.number(cell) > 0;
    let cells: Vec<Cell> = board.dims().cells().filter(is_number).take(20_000).collect();
    let mut session = fresh.clone();
    cells.iter().for_each(|&cell| _ = session.history.play(Move::Open(cell)).unwrap());
    assert!(reloaded(&session).view().open().iter().eq(cells));
}
