//! How much reasoning a board takes.

use mines_engine::{Board, Cell, Deal, Game, Rules, Status};
use strum::{Display, VariantArray, VariantNames};

use super::prover::Prover;

/// The weakest means that clears a board from its start cell.
///
/// ```
/// use mines_engine::{Cell, Deal};
/// use mines_solver::no_guess::Needs;
///
/// let deal = Deal { board: ".../.../*.*".parse()?, start: Cell::new(0, 0) };
/// assert_eq!(Needs::of(&deal), Some(Needs::Patterns));
/// # Ok::<(), mines_engine::Error>(())
/// ```
#[derive(Clone, Copy, Debug, PartialEq, Eq, PartialOrd, Ord, Hash, Display, VariantArray, VariantNames)]
#[strum(serialize_all = "lowercase")]
#[non_exhaustive]
pub enum Needs {
    /// One number at a time.
    Basic,
    /// Also 1-2-1 and 1-2-2-1.
    Patterns,
    /// Any sound reasoning, the mine count included.
    Logic,
    /// Luck.
    Guess,
}

impl Needs {
    /// Every level, weakest first.
    pub const ALL: &[Self] = <Self as VariantArray>::VARIANTS;

    /// The level of a board, or `None` in the rare case that the search for a proof was cut short.
    ///
    /// A board with a mine under its start cell needs a guess.
    pub fn of(deal: &Deal) -> Option<Self> {
        let is_cleared_by = |rules| Game::new(deal.board.clone()).click(deal.start, rules) == Status::Won;
        if is_cleared_by(Rules::SinglePoint) {
            return Some(Self::Basic);
        }
        if is_cleared_by(Rules::Patterns) {
            return Some(Self::Patterns);
        }
        let mut prover = Prover::new(deal.board.dims());
        let game = prover.play(deal.board.clone(), deal.start);
        if game.status() == Status::Won {
            return Some(Self::Logic);
        }
        (prover.is_sure() || has_fifty_fifty(&game)).then_some(Self::Guess)
    }

    /// The name in options.
    pub const fn name(self) -> &'static str {
        <Self as VariantNames>::VARIANTS[self as usize]
    }
}

/// Whether a covered safe cell has a mine beside it from which no number can ever tell it.
fn has_fifty_fifty(game: &Game) -> bool {
    let board = game.board();
    (game.view().unknown() - board.mines()).iter().any(|safe| {
        let mut mines = board.mines().ring(safe).cells(safe);
        mines.any(|mine| is_only_seen_with(board, safe, mine) && is_only_seen_with(board, mine, safe))
    })
}

/// Whether every number next to `cell` is also next to `other`, or is `other`.
fn is_only_seen_with(board: &Board, cell: Cell, other: Cell) -> bool {
    board.dims().neighbours(cell).all(|near| board.is_mine(near) || near.steps_to(other) <= 1)
}

#[cfg(test)]
mod tests {
    use super::*;

    #[test]
    fn a_fifty_fifty_is_seen_only_where_no_number_can_settle_it() {
        for (layout, expected) in
            [("../../.*", true), (".../.../.*.", false), ("../../.*/..", true), ("..*.", false)]
        {
            let mut game = Game::new(layout.parse().unwrap());
            game.open(Cell::new(0, 0));
            assert_eq!(has_fifty_fifty(&game), expected, "{layout}");
        }
    }
}
