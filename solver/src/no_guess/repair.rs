//! Moves mines where logic sticks, until a proof from the start goes through.

use std::collections::BTreeSet;

use mines_engine::{Board, Cell, CellSet, Certain, FirstClick, Game, Rng, Status};

use super::prover::Prover;

/// A round costs a sweep of the board, so it moves one more mine for this many cells of the board,
const CELLS_PER_MOVE: usize = 1024;
/// but only one more for this many cells where logic sticks.
const SITES_PER_MOVE: usize = 4;

/// The repair of one layout.
pub(super) struct Repair<'a> {
    pub prover: &'a mut Prover,
    pub rng: &'a mut Rng,
    pub rule: FirstClick,
    pub start: Cell,
    /// The prover's [`work`](Prover::work) at which to give up.
    pub work_limit: u64,
}

impl Repair<'_> {
    /// A board that logic clears, made from one with no mine on the start cell.
    pub fn run(mut self, mut board: Board) -> Option<Board> {
        let start = CellSet::from_cells(board.dims(), [self.start]);
        let field = !&if self.rule == FirstClick::Opening { start.grown() } else { start };
        loop {
            let mut game = self.prover.play(board, self.start);
            if game.status() == Status::Won {
                return Some(game.board().clone());
            }
            // Moved mines change numbers that earlier steps relied on, so this pass proves nothing.
            while game.status() == Status::Playing {
                if self.prover.work() >= self.work_limit {
                    return None;
                }
                let mines = self.rearranged(&game, &field);
                let known =
                    Certain { safe: game.view().open() - &mines, mines: game.view().flags() & &mines };
                game = self.prover.resume(Board::new(mines), &known);
            }
            board = game.board().clone();
        }
    }

    /// The mines after some cells where the game sticks have swapped contents with others in `field`.
    fn rearranged(&mut self, game: &Game, field: &CellSet) -> CellSet {
        let (view, mines) = (game.view(), game.board().mines());
        let unknown = view.unknown();
        let frontier = view.open().grown() & &unknown;
        let (sites, partners) = if frontier.is_empty() {
            // Mines wall off the rest of the board.
            (unknown.grown() & view.flags(), field - mines)
        } else if self.rng.below(2) == 0 {
            (&frontier & mines, field - mines)
        } else {
            // Only ever lifting mines would sweep them all to the far end of the board.
            (&frontier - mines, mines.clone())
        };
        // A partner that no number sees leaves the rest of the proof standing.
        let unseen = (unknown - &frontier) & &partners;
        let partners = if unseen.is_empty() { partners } else { unseen };
        let moves = 1 + (view.dims().area() / CELLS_PER_MOVE).min(sites.len() / SITES_PER_MOVE);
        let moves = moves.min(sites.len()).min(partners.len());
        self.sample(&sites, moves) ^ &self.sample(&partners, moves) ^ mines
    }

    /// A uniform choice of `count` of the cells, by Floyd's algorithm on their ranks in row order.
    fn sample(&mut self, cells: &CellSet, count: usize) -> CellSet {
        let size = cells.len();
        let mut ranks = BTreeSet::new();
        for last in size - count..size {
            if !ranks.insert(self.rng.below(last + 1)) {
                ranks.insert(last);
            }
        }
        let (mut rest, mut passed) = (cells.iter(), 0);
        let at_rank = |rank: usize| rest.nth(rank - std::mem::replace(&mut passed, rank + 1));
        CellSet::from_cells(cells.dims(), ranks.into_iter().filter_map(at_rank))
    }
}
