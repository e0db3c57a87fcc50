//! Positions whose counts overflow a float, or exceed the budget.

use mines_engine::{Board, Cell, Dealer, FirstClick, Spec, Tile, View};
use mines_solver::{Odds, Solver};

fn board(spec: &str) -> Board {
    Dealer::new(spec.parse().unwrap(), FirstClick::Unprotected, None).unwrap().deal(1, 0).board
}

fn showing(board: &Board, shown: impl Fn(Cell) -> bool) -> View {
    let mut view = View::new(board.spec());
    for cell in (!board.mines()).iter().filter(|&cell| shown(cell)) {
        view.set(cell, Tile::Open(board.number(cell))).unwrap();
    }
    view
}

fn check_against(board: &Board, odds: &Odds) {
    let sum: f64 = board.dims().cells().filter_map(|cell| odds.mine_chance(cell)).sum();
    assert!((sum - board.spec().mines() as f64).abs() < 1e-4, "the chances add up to {sum}");
    assert!(odds.certain().safe.is_disjoint(board.mines()) && odds.certain().mines.is_subset(board.mines()));
}

#[test]
fn hundreds_of_parts_on_the_largest_board_stay_exact() {
    let board = board("1000x1000x200000");
    let view = showing(&board, |cell| cell.y % 40 == 0 && matches!(cell.x % 40, 0 | 2));
    let odds = Solver::new().odds(&view).unwrap();
    assert!(odds.is_exact());
    check_against(&board, &odds);
    for cell in view.open().iter() {
        let around: f64 = view.dims().neighbours(cell).filter_map(|other| odds.mine_chance(other)).sum();
        assert!((around - f64::from(board.number(cell))).abs() < 1e-9);
    }
}

#[test]
fn a_tiny_chance_is_not_a_proof() {
    // Each `H1H1H` holds one mine in the middle or two at the ends, and there is one mine to spare.
    let mut view = View::new(Spec::new(mines_engine::Dims::new(1000, 1000).unwrap(), 301).unwrap());
    for (x, y) in (0..300).flat_map(|pair| [(1, 3 * pair + 1), (3, 3 * pair + 1)]) {
        view.set(Cell::new(x, y), Tile::Open(1)).unwrap();
    }
    let odds = Solver::new().odds(&view).unwrap();
    assert!(odds.is_exact() && odds.certain().is_empty());
    assert!(odds.mine_chance(Cell::new(0, 0)).is_some_and(|chance| chance > 0.0 && chance < 1e-5));
}

#[test]
fn a_lattice_is_estimated_and_its_proofs_are_true() {
    let board = board("60x60x900");
    let view = showing(&board, |cell| cell.x % 2 == 1 && cell.y % 2 == 1);
    let odds = Solver::new().odds(&view).unwrap();
    assert!(!odds.is_exact() && !odds.certain().safe.is_empty());
    check_against(&board, &odds);
    let doubtful = view.unknown() - &odds.certain().safe - &odds.certain().mines;
    assert!(
        doubtful.iter().all(|cell| odds.mine_chance(cell).is_some_and(|chance| chance > 0.0 && chance < 1.0))
    );
    // Of the cells said to be fairly safe, about as many are mines as the estimate says.
    let safer = || doubtful.iter().filter(|&cell| odds.mine_chance(cell) < Some(0.2));
    let expected: f64 = safer().filter_map(|cell| odds.mine_chance(cell)).sum();
    assert!(
        (safer().filter(|&cell| board.is_mine(cell)).count() as f64 - expected).abs() < 4.0 * expected.sqrt()
    );
}
