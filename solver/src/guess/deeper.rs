//! A second look, one move further on, at one outcome of a candidate.

use mines_engine::{CellSet, Tile, View, vectorized};

use super::chart::{Chart, Scene};
use super::features::SHARED;
use super::lookahead::{Breadth, Candidate, Lookahead};
use super::outlook::SETTLED;
use super::query::Query;
use super::sequel::{OF_SEQUEL, SAFE_CELLS, Sequel};
use crate::count::Counter;
use crate::position::Position;

/// The next guesses that are looked at, if the outcome makes no cell safe.
const GUESSES: Breadth = Breadth { count: 5, share: 0.94 };

#[derive(Default)]
pub(crate) struct Deeper {
    counter: Counter,
    chart: Chart,
    lookahead: Lookahead,
}

impl Deeper {
    /// Takes the candidate's features as `before`. `None` if the position after the outcome is over
    /// the budget.
    pub fn describe(
        &mut self,
        scene: Scene,
        candidate: &Candidate,
        outcome: usize,
        before: &[f32; SHARED],
    ) -> Option<[f32; OF_SEQUEL]> {
        let (view, safe) = suppose(scene.position.view, candidate, outcome)?;
        let in_doubt = view.unknown() - &safe;
        let live = safe & &in_doubt.grown();
        let position = Position::with_unknown(&view, in_doubt | &live).ok()?;
        self.counter.survey(&position, &position.clues).ok()?;
        self.counter.weigh(&position).ok()?;
        self.counter.sums()?;
        self.chart.draw(&position, &self.counter);
        let scene = Scene { position: &position, counter: &self.counter, chart: &self.chart };
        if !Query::can_answer(scene) {
            return None;
        }

        let free_guess = self.lookahead.prepare(scene).is_some();
        if live.is_empty() {
            self.lookahead.consider_best(scene, &position.unknown, GUESSES);
        } else {
            let mut cells: Vec<_> = live.iter().collect();
            cells.sort_by_key(|&cell| position.interior.ring(cell).len());
            cells.into_iter().take(SAFE_CELLS).for_each(|cell| self.lookahead.consider(scene, cell));
        }
        let sequel = Sequel { scene, lookahead: &self.lookahead, live: live.len(), free_guess };
        Some(vectorized(
            #[inline(always)]
            || sequel.describe(before),
        ))
    }
}

/// The view after an outcome, with the mines that it settles flagged, and the cells that it makes safe.
fn suppose(view: &View, candidate: &Candidate, outcome: usize) -> Option<(View, CellSet)> {
    let (mut safe, mut flags) = (CellSet::empty(view.dims()), view.flags().clone());
    let number = flags.ring(candidate.cell()).len() + outcome;
    for prospect in &candidate.outlook.prospects {
        match prospect.risk.0[outcome] {
            ..SETTLED => safe.extend(prospect.cells.cells()),
            risk if risk > 1.0 - SETTLED => flags.extend(prospect.cells.cells()),
            _ => {}
        }
    }
    let mut view = view.with_flags(&flags);
    view.set(candidate.cell(), Tile::Open(number as u8)).ok()?;
    Some((view, safe))
}
