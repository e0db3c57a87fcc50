//! Positions from real games for the tests of this folder, and every layout that fits them.

use mines_engine::{Board, CellSet, Dealer, FirstClick, Game, Rules, Status, View};

use super::grid::{ProbabilityGrid, SolvedPosition};
use crate::count::Counter;
use crate::position::Position;

/// Shows `check` each position without a certain cell, and its true board, in games whose guesses all succeed.
pub fn at_each_guess(board: &str, games: u64, mut check: impl FnMut(SolvedPosition, &Board)) {
    let dealer = Dealer::new(board.parse().unwrap(), FirstClick::Opening, None).unwrap();
    let (mut counter, mut grid) = (Counter::default(), ProbabilityGrid::default());
    for deal in (0..games).map(|game| dealer.deal(1, game)) {
        let mut game = Game::new(deal.board);
        game.click(deal.start, Rules::Pairs);
        while game.status() == Status::Playing {
            let position = Position::new(game.view()).unwrap();
            let mut moves = counter.prove(&position).unwrap();
            if moves.is_empty() {
                grid.draw(&position, &counter);
                check(SolvedPosition { position: &position, counter: &counter, grid: &grid }, game.board());
                moves.safe.extend((&position.unknown - game.board().mines()).first());
            }
            game.play(&moves, Rules::Pairs);
        }
    }
}

/// The mines of every layout that fits; `None` if there are too many unknown cells to try them all.
pub fn layouts(view: &View) -> Option<Vec<CellSet>> {
    let (unknown, left) = (view.unknown(), view.mines() - view.flags().len());
    let lay = |mask: u32| {
        let cells = unknown.iter().enumerate().filter(|(at, _)| mask >> at & 1 == 1).map(|(_, cell)| cell);
        CellSet::from_cells(view.dims(), cells) | view.flags()
    };
    let fits = |mines: &CellSet| {
        view.open().iter().all(|cell| view.number(cell) == Some(mines.ring(cell).len() as u8))
    };
    let masks = || (0..1_u32 << unknown.len()).filter(|mask| mask.count_ones() as usize == left);
    (unknown.len() <= 14).then(|| masks().map(lay).filter(fits).collect())
}

/// The share of the layouts of which something holds.
pub fn share(layouts: &[CellSet], holds: impl Fn(&CellSet) -> bool) -> f64 {
    layouts.iter().filter(|mines| holds(mines)).count() as f64 / layouts.len() as f64
}
