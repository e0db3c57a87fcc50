//! A second look, one move further on, at one outcome of a candidate.

use mines_engine::{CellSet, Tile, vectorized};

use super::aftermath::SafeCells;
use super::chart::{Chart, Scene};
use super::is_sealed;
use super::lookahead::{Breadth, Candidate, Lookahead};
use super::outlook::SETTLED;
use super::query::Query;
use crate::count::Counter;
use crate::position::Position;

/// The features that the second look adds.
pub const OF_DEEPER: usize = 16;

/// How many of the new safe cells are looked at or, if there are none, of the next guesses.
const SAFE_CELLS: usize = 4;
const GUESSES: Breadth = Breadth { count: 5, share: 0.94 };

#[derive(Default)]
pub(crate) struct Deeper {
    counter: Counter,
    chart: Chart,
    lookahead: Lookahead,
}

/// What opening one more cell leads to.
struct Step {
    /// The chances of new safe cells: any, three or more, and some that will clear their neighbours.
    progress: f64,
    breakout: f64,
    leads_on: f64,
    safe_cells: f64,
    /// The lowest risk afterwards, given no progress.
    risk_if_stuck: f64,
    variety: f64,
}

impl Step {
    #[inline(always)]
    fn of(scene: Scene, candidate: &Candidate) -> Self {
        let (shares, safe) = (candidate.outlook.shares, SafeCells::of(scene, &candidate.outlook));
        let stuck = shares * candidate.progress.complement();
        Self {
            progress: (shares * candidate.progress).sum(),
            breakout: (shares * safe.live.above(2.5)).sum(),
            leads_on: (shares * safe.clears_all).sum(),
            safe_cells: (shares * safe.live.within(6.0)).sum(),
            risk_if_stuck: (stuck * candidate.risks[0]).sum() / stuck.sum().max(SETTLED),
            variety: (shares * shares.complement()).sum(),
        }
    }
}

impl Deeper {
    /// `None` if the position after the outcome is over the budget.
    pub fn describe(
        &mut self,
        scene: Scene,
        candidate: &Candidate,
        outcome: usize,
    ) -> Option<[f32; OF_DEEPER]> {
        let (cell, dims) = (candidate.cell(), scene.position.dims());
        let (mut safe, mut flags) = (CellSet::empty(dims), scene.position.view.flags().clone());
        let number = flags.ring(cell).len() + outcome;
        for prospect in &candidate.outlook.prospects {
            match prospect.risk.0[outcome] {
                ..SETTLED => safe.extend(prospect.cells.cells()),
                risk if risk > 1.0 - SETTLED => flags.extend(prospect.cells.cells()),
                _ => {}
            }
        }
        let mut view = scene.position.view.with_flags(&flags);
        view.set(cell, Tile::Open(number as u8)).ok()?;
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

        self.lookahead.prepare(scene, false);
        if live.is_empty() {
            self.lookahead.consider_best(scene, GUESSES);
        } else {
            let mut cells: Vec<_> = live.iter().collect();
            cells.sort_by_key(|&cell| position.interior.ring(cell).len());
            cells.into_iter().take(SAFE_CELLS).for_each(|cell| self.lookahead.consider(scene, cell));
        }
        let candidates = self.lookahead.candidates();
        let (onward, stuck) = vectorized(
            #[inline(always)]
            || {
                if live.is_empty() {
                    ([0.0; 8], next_guess(scene, candidates))
                } else {
                    (safe_cells(scene, candidates), [0.0; 6])
                }
            },
        );
        let sealed = self.counter.graph.parts.iter().filter(|part| is_sealed(scene, part)).count();
        let last = [sealed.min(2) as f64, f64::from(live.len() > SAFE_CELLS)];
        let mut features = [0.0; OF_DEEPER];
        features
            .iter_mut()
            .zip(onward.iter().chain(&stuck).chain(&last))
            .for_each(|(feature, &value)| *feature = value as f32);
        Some(features)
    }
}

/// Where the new safe cells lead, were their numbers independent.
#[inline(always)]
fn safe_cells(scene: Scene, candidates: &[Candidate]) -> [f64; 8] {
    let (mut no_progress, mut no_breakout, mut no_lead) = (1.0, 1.0, 1.0);
    let (mut likeliest, mut cells, mut risk, mut variety) = (0.0_f64, 0.0, 0.5_f64, 0.0);
    for candidate in candidates {
        let step = Step::of(scene, candidate);
        no_progress *= 1.0 - step.progress;
        no_breakout *= 1.0 - step.breakout;
        no_lead *= 1.0 - step.leads_on;
        (likeliest, risk) = (likeliest.max(step.progress), risk.min(step.risk_if_stuck));
        (cells, variety) = (cells + step.safe_cells, variety + step.variety);
    }
    [
        2.0 * no_progress,
        no_breakout,
        no_lead,
        likeliest,
        cells / 4.0,
        5.0 * risk,
        10.0 * no_progress * risk,
        variety,
    ]
}

#[inline(always)]
fn next_guess(scene: Scene, candidates: &[Candidate]) -> [f64; 6] {
    let Some(best) = candidates.iter().max_by(|a, b| a.score.total_cmp(&b.score)) else { return [0.0; 6] };
    let others = candidates.iter().filter(|other| other.cell() != best.cell());
    let runner_up = others.fold(best.score - 0.1, |score, other| score.max(other.score));
    let step = Step::of(scene, best);
    let (loss, risk) = ((1.0 - best.score).min(0.7), (1.0 - best.safety).min(0.7));
    [
        5.0 * loss,
        15.0 * (best.score - runner_up),
        5.0 * risk,
        2.0 * step.progress,
        2.0 * step.breakout,
        2.0 * step.leads_on,
    ]
}
