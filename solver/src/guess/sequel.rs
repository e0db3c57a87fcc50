//! What the deep net is told about the position after an outcome, and about the move there.

use super::aftermath::{OF_OUTCOME, SafeCells, describe_outcomes};
use super::chart::Scene;
use super::features::{Context, OF_POSITION, SHARED};
use super::is_sealed;
use super::lookahead::{Candidate, Lookahead};
use super::outlook::SETTLED;

const OF_PROSPECTS: usize = 17;
/// The leading features of a candidate, which do not reach far from it.
const OF_MOVE: usize = 14;
/// The features that the second look adds.
pub const OF_SEQUEL: usize = OF_PROSPECTS + OF_POSITION + OF_OUTCOME + OF_MOVE;

/// How many of an outcome's safe cells are looked at.
pub(super) const SAFE_CELLS: usize = 4;
/// Scales one move's change in each feature of the position to about one.
const CHANGE: [f32; OF_POSITION] =
    [20.0, 40.0, 6.0, 10.0, 30.0, 10.0, 10.0, 100.0, 1.0, 1.0, 2.0, 3.0, 6.0, 3.0, 20.0, 15.0, 8.0];

/// The position after an outcome. The lookahead holds its safe cells or, without any, its guesses.
pub(super) struct Sequel<'a> {
    pub scene: Scene<'a>,
    pub lookahead: &'a Lookahead,
    /// The safe cells that have a neighbour in doubt.
    pub live: usize,
    pub free_guess: bool,
}

impl Sequel<'_> {
    /// The prospects, the change in the position, and the best next move with its mean outcome.
    #[inline(always)]
    pub fn describe(&self, before: &[f32; SHARED]) -> [f32; OF_SEQUEL] {
        let mut features = [0.0; OF_SEQUEL];
        let (prospects, rest) = features.split_at_mut(OF_PROSPECTS);
        let (changes, rest) = rest.split_at_mut(OF_POSITION);
        let (mean_outcome, next_move) = rest.split_at_mut(OF_OUTCOME);

        let candidates = self.lookahead.candidates();
        let best = candidates.iter().max_by(|a, b| a.score.total_cmp(&b.score));
        let (onward, stuck) = match best {
            _ if self.live > 0 => (safe_cells(self.scene, candidates), [0.0; 6]),
            Some(best) => ([0.0; 8], next_guess(self.scene, candidates, best)),
            None => ([0.0; 8], [0.0; 6]),
        };
        let sealed = self.scene.graph().parts.iter().filter(|part| is_sealed(self.scene, part)).count();
        let others = [sealed.min(2) as f64, f64::from(self.live > SAFE_CELLS), f64::from(self.free_guess)];
        for (feature, &value) in prospects.iter_mut().zip(onward.iter().chain(&stuck).chain(&others)) {
            *feature = value as f32;
        }

        if let Some(best) = best {
            let context = Context::new(self.scene, self.lookahead);
            let after = context.describe(self.scene, best);
            for (at, change) in changes.iter_mut().enumerate() {
                *change = (CHANGE[at] * (after[at] - before[at])).clamp(-3.0, 3.0);
            }
            let outcomes = describe_outcomes(self.scene, best, context.least_risk);
            for (mean, lanes) in mean_outcome.iter_mut().zip(outcomes) {
                *mean = (lanes * best.outlook.shares).sum() as f32;
            }
            next_move.copy_from_slice(&after[OF_POSITION..][..OF_MOVE]);
        }
        features
    }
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
fn next_guess(scene: Scene, candidates: &[Candidate], best: &Candidate) -> [f64; 6] {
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
