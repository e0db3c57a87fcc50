//! Proves how often perfect play wins a whole board from its first click.
//!
//! ```
//! use mines_engine::{Cell, FirstClick};
//! use mines_solver::optimum::{Prover, Question};
//!
//! let question = Question { spec: "4x4x4".parse()?, rule: FirstClick::Unprotected, start: Cell::new(1, 0) };
//! let optimum = Prover::new(64 << 20).prove(question)?;
//! assert_eq!((optimum.wins, optimum.layouts), (961, 1820));
//! # Ok::<(), Box<dyn std::error::Error>>(())
//! ```

mod bits;
mod census;
mod deals;
mod geometry;
mod positions;
mod search;
mod table;
mod unproven;

use std::ops::ControlFlow;

use mines_engine::{Cell, Dealer, FirstClick, Spec, Start};
use search::solve;
use table::Table;
pub use unproven::{MAX_CELLS, MAX_LAYOUTS, Unproven};

/// A game up to its first click.
#[derive(Clone, Copy, Debug, PartialEq, Eq, Hash)]
pub struct Question {
    /// The size and the number of mines.
    pub spec: Spec,
    /// What the first click is protected from. The player knows it.
    pub rule: FirstClick,
    /// The first click.
    pub start: Cell,
}

impl Question {
    /// How many equally likely deals there are, if the game exists and a [`Prover`] would take it on.
    pub fn layouts(self) -> Result<u64, Unproven> {
        Dealer::new(self.spec, self.rule, Some(Start::At(self.start)))?;
        let layouts =
            deals::count(self.spec, self.rule, self.start).filter(|&layouts| layouts <= MAX_LAYOUTS);
        match layouts.ok_or(Unproven::TooManyLayouts)? {
            _ if self.spec.dims().area() > MAX_CELLS && !self.is_one_click() => Err(Unproven::TooManyCells),
            layouts => Ok(layouts),
        }
    }

    /// The mirror image whose start comes first in row order. It has the same optimum. A rule that
    /// moves a mine has no symmetry, and leaves the question as it is, as does a start off the board.
    #[must_use]
    pub fn canonical(self) -> Self {
        let dims = self.spec.dims();
        if !dims.contains(self.start) || self.rule.moves_a_mine() {
            return self;
        }
        Self { start: geometry::images(dims, self.start).into_iter().fold(self.start, Cell::min), ..self }
    }

    /// Whether the first click ends every game.
    fn is_one_click(self) -> bool {
        self.spec.mines() == 0 || self.spec.mines() + 1 >= self.spec.dims().area()
    }
}

/// The win rate of perfect play, as a fraction that is not reduced.
#[derive(Clone, Copy, Debug, PartialEq, Eq)]
#[non_exhaustive]
pub struct Optimum {
    /// The deals that it wins.
    pub wins: u64,
    /// All the deals. Where a rule moves a mine, a layout counts once for each deal that gives it.
    pub layouts: u64,
}

impl Optimum {
    /// The win rate, from 0 to 1.
    pub fn share(self) -> f64 {
        self.wins as f64 / self.layouts as f64
    }
}

/// The search, with what it has learned. Questions about boards of one size help each other, so keep one.
///
/// It knows a position by a 96-bit hash. That two share one is the only way to a wrong answer.
pub struct Prover {
    table: Table,
    layout_bytes: usize,
}

impl Prover {
    /// A prover that uses at most this many bytes: half for the layouts, and half for a table of
    /// positions. A full table forgets what is cheapest to find again, which costs time alone.
    pub fn new(memory: usize) -> Self {
        Self { table: Table::new(memory / 2), layout_bytes: memory / 2 }
    }

    /// Searches to the end, which on a large board may take days.
    pub fn prove(&mut self, question: Question) -> Result<Optimum, Unproven> {
        self.prove_watched(question, &mut |_| ControlFlow::Continue(()))
    }

    /// Searches until `watch` says to stop. It is told the work so far, about once a millisecond.
    /// Work counts the words of layouts looked at, and is the same on every machine.
    pub fn prove_watched(
        &mut self,
        question: Question,
        watch: &mut dyn FnMut(u64) -> ControlFlow<()>,
    ) -> Result<Optimum, Unproven> {
        let layouts = question.layouts()?;
        let (cells, mines) = (question.spec.dims().area(), question.spec.mines());
        let wins = match cells.div_ceil(64) {
            _ if question.is_one_click() && question.rule == FirstClick::Unprotected => {
                u64::from(mines < cells)
            }
            _ if question.is_one_click() => layouts,
            1 => solve::<1>(self, question, layouts, watch)?,
            2..=4 => solve::<4>(self, question, layouts, watch)?,
            _ => solve::<{ MAX_CELLS / 64 }>(self, question, layouts, watch)?,
        };
        Ok(Optimum { wins, layouts })
    }
}

impl std::fmt::Debug for Prover {
    fn fmt(&self, f: &mut std::fmt::Formatter<'_>) -> std::fmt::Result {
        f.debug_struct("Prover").finish_non_exhaustive()
    }
}
