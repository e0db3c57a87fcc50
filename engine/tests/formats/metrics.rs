//! Metrics against another implementation and against published means.

use mines_engine::{Board, Cell, Dealer, FirstClick, SimdPath, Spec};
use proptest::prelude::*;

use crate::support::{boards, random_board, seeded};

fn oracle(board: &Board) -> [usize; 4] {
    let value = |cell| if board.is_mine(cell) { -1 } else { i32::from(board.number(cell)) };
    let row = |y| (0..board.dims().width()).map(|x| value(Cell::new(x, y))).collect();
    let rows: Vec<Vec<i32>> = (0..board.dims().height()).map(row).collect();
    [ms_toollib::cal_bbbv, ms_toollib::cal_op, ms_toollib::cal_isl, ms_toollib::cal_zini]
        .map(|metric| metric(&rows))
}

pub fn measured(board: &Board) -> [usize; 4] {
    [board.bbbv(), board.openings(), board.islands(), board.zini()]
}

proptest! {
    #![proptest_config(seeded(400))]

    #[test]
    fn metrics_equal_ms_toollibs(board in prop_oneof![boards(6), boards(16), boards(34), boards(70)]) {
        let expected = oracle(&board);
        for path in SimdPath::available() {
            prop_assert_eq!(path.scope(|| measured(&board)), Ok(expected));
        }
    }
}

#[test]
fn mean_3bv_is_as_published() {
    const GAMES: u64 = 100_000;
    for (spec, mean, tolerance) in
        [(Spec::BEGINNER, 15.59, 0.07), (Spec::INTERMEDIATE, 64.92, 0.16), (Spec::EXPERT, 173.6, 0.3)]
    {
        let dealer = Dealer::new(spec, FirstClick::Unprotected, None).unwrap();
        let total: usize = (0..GAMES).map(|game| dealer.deal(1, game).board.bbbv()).sum();
        let found = total as f64 / GAMES as f64;
        assert!((found - mean).abs() < tolerance, "{spec}: {found}");
    }
}

#[test]
fn the_largest_boards_are_measured() {
    assert_eq!(measured(&random_board(1000, 1000, 0, 1)), [1, 1, 0, 1]);
    assert_eq!(measured(&random_board(1000, 1000, 100, 1)), [0; 4]);
    let board = random_board(1000, 1000, 20, 1);
    let share = board.zini() as f64 / board.bbbv() as f64;
    assert!((0.6..0.8).contains(&share), "as on expert, chords save about a third: {share}");
}
