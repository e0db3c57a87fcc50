//! The chances under a first-click rule that moves a mine.
//!
//! A layout's weight is one, plus one for each `k` for which the first `k` of
//! [`Position::refuges`] are all mines. So the weighted count is a sum of ordinary counts, each with
//! one more known mine, and they shrink by about the density each.

use std::iter::{Peekable, from_fn};

use mines_engine::{Cell, Tile};

use super::Counter;
use crate::position::Position;

/// The work budget, in cells and edges counted. It allows eight terms on the largest board.
const MAX_WORK: usize = 8_000_000;

/// Terms below this are lost in rounding.
pub(crate) const FULL_PRECISION: f64 = 1e-15;

/// The weighted count, with the memory that it reuses.
#[derive(Default)]
pub(crate) struct MovedMine {
    counter: Counter,
    /// The chance of a mine in each unknown cell, in row order.
    pub risks: Vec<f64>,
    /// The mean weight of the layouts.
    pub mean_weight: f64,
}

impl MovedMine {
    /// Adds up the terms for a position that `counter` has weighed, until they fall below `precision`.
    /// False if a budget ended that early, so that the results are only estimates.
    pub fn weigh(&mut self, position: &Position, counter: &Counter, precision: f64) -> bool {
        self.risks.clear();
        self.risks.resize(position.dims().area(), 0.0);
        self.mean_weight = 0.0;
        add_term(&mut self.risks, &mut self.mean_weight, position, position, counter, 1.0);
        let is_complete = self.add_later_terms(position, counter, precision).is_some();
        self.risks.iter_mut().for_each(|risk| *risk /= self.mean_weight);
        is_complete
    }

    fn add_later_terms(&mut self, position: &Position, counter: &Counter, precision: f64) -> Option<()> {
        let (all, mut work) = (counter.ln_layouts()?, 0);
        let (mut view, mut unknown) = (position.view.clone(), position.unknown.clone());
        let mut refuges = position.refuges().peekable();
        let repeats = skip_flags(&mut refuges, position);
        add_term(&mut self.risks, &mut self.mean_weight, position, position, counter, repeats);
        while let Some(mine) = refuges.next() {
            let repeats = 1.0 + skip_flags(&mut refuges, position);
            view.set(mine, Tile::Flagged).ok()?;
            unknown.remove(mine);
            let Ok(term) = Position::with_unknown(&view, unknown.clone()) else { break };
            if !self.count(&term, mine) {
                break;
            }
            let share = libm::exp(self.counter.ln_layouts()? - all);
            add_term(&mut self.risks, &mut self.mean_weight, position, &term, &self.counter, share * repeats);
            if share < precision {
                break;
            }
            work += position.dims().area() + self.counter.diagram.edges.len();
            (work < MAX_WORK).then_some(())?;
        }
        Some(())
    }

    /// Weighs a position with one more mine, and tells whether any layout fits it.
    fn count(&mut self, term: &Position, mine: Cell) -> bool {
        term.view.open().ring(mine).cells(mine).all(|clue| term.can_satisfy(clue))
            && self.counter.survey(term, &term.clues).is_ok()
            && self.counter.weigh(term).is_ok()
    }
}

/// How many of the next refuges are known mines. Each repeats the term before it.
fn skip_flags(refuges: &mut Peekable<impl Iterator<Item = Cell>>, position: &Position) -> f64 {
    from_fn(|| refuges.next_if(|&cell| position.view.flags().contains(cell))).count() as f64
}

/// Adds the chances that `counter` found for `term`, which is `position` with more known mines.
fn add_term(
    risks: &mut [f64],
    total: &mut f64,
    position: &Position,
    term: &Position,
    counter: &Counter,
    weight: f64,
) {
    let mut add = |cell, risk: f64| risks[position.dims().index(cell)] += weight * risk;
    (&position.unknown - &term.unknown).iter().for_each(|cell| add(cell, 1.0));
    term.interior.iter().for_each(|cell| add(cell, counter.chances.interior.unwrap_or(0.0)));
    for (cells, risk) in &counter.chances.frontier {
        cells.cells().for_each(|cell| add(cell, *risk));
    }
    *total += weight;
}
