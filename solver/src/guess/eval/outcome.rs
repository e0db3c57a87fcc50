//! What the nets are told about each number that a candidate can show.

use mines_engine::Cell;

use super::inputs::{OF_OUTCOME, OfOutcome};
use crate::count::Weight;
use crate::guess::grid::{INTERIOR, SolvedPosition};
use crate::guess::lookahead::{Candidate, Posterior, SETTLED};
use crate::guess::query::Lanes;

/// What an interior neighbour counts against the next guess, as it makes progress less likely.
const PER_INTERIOR: f64 = 0.012;

/// Sums over the cells that an outcome newly makes safe. Those with a neighbour in doubt are live.
#[derive(Default)]
pub(super) struct SafeCells {
    pub live: Lanes,
    dead: Lanes,
    /// Live cells that see no interior, or lie two or more steps from the probe.
    inward: Lanes,
    remote: Lanes,
    /// The chance that some live cell's number settles all its neighbours, were they independent.
    pub clears_all: Lanes,
    /// The same for its interior neighbours alone.
    clears_interior: Lanes,
    likeliest_clear: Lanes,
    interior_neighbours: Lanes,
    frontier_neighbours: Lanes,
    frontier_variance: Lanes,
    /// Eight less the fewest neighbours in doubt, and interior ones, that a live cell has.
    snuggest: Lanes,
    most_sheltered: Lanes,
}

impl SafeCells {
    #[inline(always)]
    pub fn of(solved: SolvedPosition, posterior: &Posterior) -> Self {
        let mut sums = Self::default();
        for &at in posterior.freed() {
            let safe = posterior.risks[at].below(SETTLED);
            for cell in posterior.peers[at].cells.cells() {
                sums.add(solved, posterior, cell, safe);
            }
        }
        sums
    }

    #[inline(always)]
    fn add(&mut self, solved: SolvedPosition, posterior: &Posterior, cell: Cell, safe: Lanes) {
        let (mut clear, mut mined, mut interior_clear) = (Lanes::ONE, Lanes::ONE, Lanes::ONE);
        let (mut interior, mut frontier, mut variance) = (Lanes::ZERO, Lanes::ZERO, Lanes::ZERO);
        for other in solved.position.unknown.ring(cell).cells(cell) {
            let risk = posterior.risk_of(solved, other);
            let in_doubt = risk.min(risk.complement()).above(SETTLED);
            clear *= (risk * in_doubt).complement();
            mined *= (risk.complement() * in_doubt).complement();
            let is_far = (solved.box_or_interior(other) == INTERIOR) & (other.steps_to(posterior.cell) > 1);
            let (far, near) = (f64::from(is_far), f64::from(!is_far));
            interior += in_doubt * far;
            interior_clear *= (risk * in_doubt * far).complement();
            frontier += in_doubt * near;
            variance += risk * risk.complement() * near;
        }
        let live = safe * (interior + frontier).above(0.5);
        let outward = live * interior.above(0.5);
        let either = |a: Lanes, b: Lanes| a + b - a * b;
        self.live += live;
        self.dead += safe - live;
        self.inward += live - outward;
        self.remote += live * f64::from(cell.steps_to(posterior.cell) > 1);
        self.clears_all = either(self.clears_all, live * (clear + mined));
        self.clears_interior = either(self.clears_interior, outward * interior_clear);
        self.likeliest_clear = self.likeliest_clear.max(live * clear);
        self.interior_neighbours += live * interior;
        self.frontier_neighbours += live * frontier;
        self.frontier_variance += live * variance;
        self.snuggest = self.snuggest.max(live * (Lanes::splat(8.0) - interior - frontier));
        self.most_sheltered = self.most_sheltered.max(live * (Lanes::splat(8.0) - interior));
    }
}

/// Sums over the cells that stay in doubt, as changes from before where a level would depend on the scope.
#[derive(Default)]
struct Doubts {
    mines_found: Lanes,
    variance_lost: Lanes,
    more_low_risks: Lanes,
    more_even_risks: Lanes,
    near_cells: Lanes,
    near_risk: Lanes,
    /// One less the lowest risk beside the probe.
    near_safety: Lanes,
    /// The best next guess among cells whose chances changed, counting interior neighbours against it.
    promise: Lanes,
}

impl Doubts {
    #[inline(always)]
    fn of(solved: SolvedPosition, posterior: &Posterior) -> Self {
        let mut sums = Self::default();
        let low = |risk: Lanes| risk.below(0.12) * risk.above(SETTLED);
        let even = |risk: Lanes| risk.below(0.55) * risk.above(0.45);
        for (at, (peers, &risk)) in posterior.peers.iter().zip(&posterior.risks).enumerate() {
            let (before, cells) = (Lanes::splat(peers.before), peers.cells.len() as f64);
            let in_doubt = risk.min(risk.complement()).above(SETTLED);
            sums.mines_found += risk.above(1.0 - SETTLED) * cells;
            sums.variance_lost += (before * before.complement() - risk * risk.complement()) * cells;
            sums.more_low_risks += (low(risk) - low(before)) * cells;
            sums.more_even_risks += (even(risk) - even(before)) * cells;
            if at >= posterior.first_near {
                sums.near_cells += in_doubt * cells;
                sums.near_risk += in_doubt * risk * cells;
                sums.near_safety = sums.near_safety.max(in_doubt * risk.complement());
            }
            if (in_doubt * risk.complement()).exceeds(sums.promise)
                && let Some(fresh) =
                    peers.cells.cells().map(|cell| solved.position.interior.ring(cell).len()).min()
            {
                sums.promise = sums.promise.max(in_doubt * (risk.complement() - PER_INTERIOR * fresh as f64));
            }
        }
        sums
    }
}

#[inline(always)]
pub(super) fn describe_outcomes(
    solved: SolvedPosition,
    candidate: &Candidate,
    safe: &SafeCells,
    least_risk: f64,
) -> [Lanes; OF_OUTCOME] {
    let (posterior, [first, second]) = (&candidate.posterior, candidate.risks);
    let doubts = Doubts::of(solved, posterior);
    let number = Lanes([0.0, 1.0, 2.0, 3.0, 4.0, 5.0, 6.0, 7.0]);
    let interior_shift = posterior.interior().map_or(Lanes::ZERO, |&risk| risk - solved.density());
    OfOutcome {
        chance: posterior.chances * 2.0,
        number: number / 3.0,
        zero: number.below(0.5),
        progress: candidate.progress,
        least_risk: first * 5.0,
        second_risk: second * 5.0,
        extra_risk: (first - least_risk).within(0.3) * 10.0,
        risk_if_stuck: candidate.progress.complement() * first * 5.0,
        loss: (candidate.values * candidate.safety).complement().within(0.7) * 5.0,
        live_cells: safe.live.within(8.0) / 4.0,
        two_live: safe.live.above(1.5),
        three_live: safe.live.above(2.5),
        dead_cells: safe.dead.within(3.0) / 2.0,
        inward: safe.inward.within(3.0) / 2.0,
        remote: safe.remote.within(4.0) / 2.0,
        clears_all: safe.clears_all,
        clears_interior: safe.clears_interior,
        likeliest_clear: safe.likeliest_clear,
        interior_neighbours: safe.interior_neighbours.within(16.0) / 6.0,
        frontier_neighbours: safe.frontier_neighbours.within(12.0) / 6.0,
        frontier_variance: safe.frontier_variance.within(3.0),
        snuggest: safe.snuggest / 5.0,
        most_sheltered: safe.most_sheltered / 6.0,
        mines_found: doubts.mines_found.within(6.0) / 3.0,
        variance_lost: doubts.variance_lost.within(4.0) / 2.0,
        more_low_risks: doubts.more_low_risks.within(8.0) / 4.0,
        more_even_risks: doubts.more_even_risks.within(8.0) / 4.0,
        near_cells: doubts.near_cells / 4.0,
        near_risk: doubts.near_risk / 2.0,
        least_near_risk: doubts.near_safety.complement().within(0.6) * 3.0,
        next_guess_risk: doubts.promise.complement().within(0.5) * 4.0,
        interior_shift: interior_shift.within(0.15) * 15.0,
    }
    .into_array()
}
