//! Scores guesses by their safety and the safety of the move after them.
//!
//! The weights below are empirical, not derived. They are frozen: they define the moves of
//! `lookahead`, and the nets were trained on scores made with them.

mod posterior;

use mines_engine::{Cell, CellSet, vectorized};
pub(super) use posterior::{Posterior, SETTLED};

use crate::count::Weight;
use crate::guess::fifty_fifty::{ForcedFiftyFifty, Pairs, UnavoidableRisk};
use crate::guess::grid::SolvedPosition;
use crate::guess::query::{Lanes, Query};
use crate::lists::Branchless;

/// The worth of a next move that is certain, where a guess is worth its safety.
const PROGRESS: f64 = 1.052;
/// The share of the second safest cell in the next move's safety.
const SECOND: f64 = 0.2;
/// A cell that can show only one number spends a guess and tells next to nothing.
const DEAD: f64 = 0.8;

/// What a cell's promise loses for each interior neighbour and each unknown one, since fewer are
/// likelier to be settled by its number; and for having none, as it then tells nothing.
const PER_INTERIOR: f64 = 0.008;
const PER_UNKNOWN: f64 = 0.002;
const LONELY: f64 = 0.3;

/// A cell's handicap for each interior neighbour, and for lying in the interior. Both were fitted on
/// 16,000 expert games, to give up the least of the deep net's rating for the time that they save.
const HANDICAP_PER_INTERIOR: f64 = 0.02;
const HANDICAP_IN_INTERIOR: f64 = 0.04;

/// How many cells get a closer look.
#[derive(Clone, Copy, Debug)]
pub struct Beam {
    /// The most cells.
    pub count: usize,
    /// The least promise, as a share of the best.
    pub cutoff: f64,
}

/// A guess that has been looked at.
#[derive(Default)]
pub(crate) struct Candidate {
    pub posterior: Posterior,
    pub safety: f64,
    pub(super) unavoidable: UnavoidableRisk,
    /// For each outcome, one if it makes a cell safe that will tell something.
    pub(super) progress: Lanes,
    /// For each outcome, the two lowest risks among the cells that stay in doubt.
    pub(super) risks: [Lanes; 2],
    /// The worth of each outcome.
    pub values: Lanes,
    /// The safety times the mean worth.
    pub score: f64,
}

#[derive(Default)]
pub(crate) struct Lookahead {
    query: Query,
    pub(super) pairs: Pairs,
    shortlist: Vec<Prospect>,
    /// For each component, its two lowest risks.
    pub(super) lowest: Vec<[f64; 2]>,
    /// Reused from guess to guess; `len` are current.
    candidates: Vec<Candidate>,
    len: usize,
}

impl Lookahead {
    /// Gets ready for a position. Returns a guess that a 50/50 makes free, if there is one.
    pub fn prepare(&mut self, solved: SolvedPosition) -> Option<ForcedFiftyFifty> {
        self.prepare_counting(solved, 0.0)
    }

    /// The same, counting only the 50/50s that look at least so likely.
    pub fn prepare_counting(&mut self, solved: SolvedPosition, least_pair: f64) -> Option<ForcedFiftyFifty> {
        vectorized!(|| {
            self.len = 0;
            self.query.prepare(solved);

            self.lowest.clear();
            for component in &solved.diagram().components {
                let mut lowest = [1.0_f64; 2];
                for cell_box in component.boxes.clone() {
                    let (cells, risk) = solved.counter.chances.frontier[cell_box];
                    if risk > 0.0 && risk < lowest[1] && cells.cells().any(|cell| has_company(solved, cell)) {
                        lowest = [lowest[0].min(risk), lowest[0].max(risk)];
                    }
                }
                self.lowest.push(lowest);
            }
            self.pairs.weigh(solved, &mut self.query, least_pair)
        })
    }

    /// Makes the most promising cells in an area of unknown ones the candidates. It passes over those
    /// whose worth, as a share of the best score so far, is below `least_worth` plus their handicap.
    pub fn consider_best(
        &mut self,
        solved: SolvedPosition,
        area: &CellSet,
        beam: Beam,
        least_worth: Option<f64>,
    ) {
        vectorized!(|| self.draw_shortlist(solved, area, beam));
        self.len = 0;
        let mut best_score = 0.0_f64;
        for at in 0..self.shortlist.len() {
            let cell = self.shortlist[at].cell();
            let is_worthy =
                |least| self.worth_of(solved, cell) >= (least + handicap(solved, cell)) * best_score;
            if least_worth.is_none_or(is_worthy) {
                self.consider(solved, cell);
                best_score = self.candidates().last().map_or(0.0, |last| last.score).max(best_score);
            }
        }
    }

    /// A cell's safety, counting as safe what is lost to 50/50s anyway.
    #[inline(always)]
    fn worth_of(&self, solved: SolvedPosition, cell: Cell) -> f64 {
        let at = solved.grid.index(cell);
        worth(1.0 - f64::from(solved.grid.risks[at]), self.pairs.unavoidable[at])
    }

    /// Looks at one cell, and adds it to the candidates.
    pub fn consider(&mut self, solved: SolvedPosition, cell: Cell) {
        if self.len == self.candidates.len() {
            self.candidates.push(Candidate::default());
        }
        let candidate = &mut self.candidates[self.len];
        candidate.unavoidable = self.pairs.unavoidable[solved.grid.index(cell)];
        vectorized!(|| {
            candidate.posterior.probe(solved, &mut self.query, cell);
            candidate.foresee(solved, &self.lowest);
        });
        // Compiled with the loop above, this makes the vectoriser interleave the two lowest risks.
        vectorized!(|| candidate.rate(solved));
        // A component too long for floats leaves no outcome at all.
        self.len += usize::from(candidate.score > 0.0);
    }

    pub fn candidates(&self) -> &[Candidate] {
        &self.candidates[..self.len]
    }

    pub fn best_score(&self) -> f64 {
        self.candidates().iter().fold(0.0, |best, candidate| candidate.score.max(best))
    }

    #[inline(always)]
    fn draw_shortlist(&mut self, solved: SolvedPosition, area: &CellSet, beam: Beam) {
        let position = solved.position;
        let mut best = 0.0;
        self.shortlist.clear();
        for cell in cells_worth_a_thought(solved, area).iter() {
            let worth = self.worth_of(solved, cell);
            let (all, fresh) = (position.unknown.ring(cell).len(), position.interior.ring(cell).len());
            let lonely = LONELY * f64::from(all == 0);
            let promise = worth * (1.0 - PER_INTERIOR * fresh as f64 - PER_UNKNOWN * all as f64 - lonely);
            self.shortlist.push_if(worth > best * beam.cutoff, Prospect::new(promise, cell));
            best = if promise > best { promise } else { best };
        }
        let mut kept = 0;
        for at in 0..self.shortlist.len() {
            let prospect = self.shortlist[at];
            self.shortlist[kept] = prospect;
            kept += usize::from(prospect.promise() >= best * beam.cutoff);
        }
        self.shortlist.truncate(kept);
        self.shortlist.sort_unstable();
        self.shortlist.truncate(beam.count);
    }
}

/// A cell and its promise in one number, which sorts the most promising first and then in row order.
#[derive(Clone, Copy, PartialEq, Eq, PartialOrd, Ord)]
struct Prospect(u128);

impl Prospect {
    /// The promise must be positive.
    #[inline(always)]
    fn new(promise: f64, cell: Cell) -> Self {
        Self(u128::from(!promise.to_bits()) << 64 | u128::from((cell.y as u64) << 32 | cell.x as u64))
    }

    #[inline(always)]
    fn promise(self) -> f64 {
        f64::from_bits(!(self.0 >> 64) as u64)
    }

    #[inline(always)]
    fn cell(self) -> Cell {
        Cell::new(self.0 as u32 as usize, (self.0 >> 32) as u32 as usize)
    }
}

/// The frontier, the cells near it and the nooks of the interior. All other cells are alike or worse.
#[inline(always)]
fn cells_worth_a_thought(solved: SolvedPosition, area: &CellSet) -> CellSet {
    let (interior, frontier) = (&(area & &solved.position.interior), area - &solved.position.interior);
    let [_, _, fours, eights] = solved.position.unknown.neighbour_counts();
    let beside = frontier.grown();
    let near = (beside.grown() - &eights) | &beside;
    let nooks = interior - &fours - &eights;
    let mut cells = &near & area | &nooks;
    if (&nooks - &near).is_empty() {
        let far = interior - &near;
        cells.extend((&far - &eights).first().or_else(|| far.first()));
    }
    cells
}

/// How much safer a cell must be to deserve a look, since its number is unlikely to settle anything.
fn handicap(solved: SolvedPosition, cell: Cell) -> f64 {
    let interior = &solved.position.interior;
    HANDICAP_PER_INTERIOR * interior.ring(cell).len() as f64
        + HANDICAP_IN_INTERIOR * f64::from(interior.contains(cell))
}

#[inline(always)]
fn worth(safety: f64, unavoidable: UnavoidableRisk) -> f64 {
    (safety + f64::from(unavoidable.inside + unavoidable.outside)).min(1.0)
}

/// Keeps the two lowest risks that are not settled.
#[inline(always)]
fn keep_lowest(lowest: &mut [Lanes; 2], risk: Lanes) {
    let risk = risk + risk.below(SETTLED);
    *lowest = [lowest[0].min(risk), lowest[1].min(risk).max(lowest[0])];
}

#[inline(always)]
fn has_company(solved: SolvedPosition, cell: Cell) -> bool {
    !solved.position.unknown.ring(cell).is_empty()
}

impl Candidate {
    pub fn cell(&self) -> Cell {
        self.posterior.cell
    }

    #[inline(always)]
    fn foresee(&mut self, solved: SolvedPosition, lowest: &[[f64; 2]]) {
        let posterior = &self.posterior;
        let mut risks = [Lanes::splat(0.5); 2];
        let mut progress = Lanes::ZERO;
        if let Some(&interior) = posterior.interior() {
            keep_lowest(&mut risks, interior);
            keep_lowest(&mut risks, interior);
            progress = interior.below(SETTLED);
        }
        for (component, lowest) in solved.diagram().components.iter().zip(lowest) {
            // A risk of one or more changes nothing.
            let outdated = f64::from(posterior.place_of(component.boxes.start).is_some());
            keep_lowest(&mut risks, Lanes::splat(lowest[0] + outdated));
            keep_lowest(&mut risks, Lanes::splat(lowest[1] + outdated));
        }
        for (peers, &risk) in posterior.peers.iter().zip(&posterior.risks) {
            keep_lowest(&mut risks, risk + f64::from(!peers.has_company));
        }
        for &at in posterior.freed() {
            let safe = posterior.risks[at].below(SETTLED);
            if safe.exceeds(progress) {
                let mut doubt = Lanes::ZERO;
                for cell in posterior.peers[at].cells.cells() {
                    for other in solved.position.unknown.ring(cell).cells(cell) {
                        let risk = posterior.risk_of(solved, other);
                        doubt = doubt.max(risk.min(risk.complement()));
                    }
                }
                progress = progress.max(safe * doubt.above(SETTLED));
            }
        }
        (self.progress, self.risks) = (progress, risks);
    }

    #[inline(always)]
    fn rate(&mut self, solved: SolvedPosition) {
        let guess = (self.risks[0] * (1.0 - SECOND) + self.risks[1] * SECOND).complement();
        let next = self.progress * PROGRESS + self.progress.complement() * guess;
        self.safety = 1.0 - solved.risk(self.cell());
        let dead = if self.is_dead() { DEAD } else { 1.0 };
        self.values = next * (dead * worth(self.safety, self.unavoidable) / self.safety);
        self.score = self.safety * (self.values * self.posterior.chances).sum();
    }

    #[inline(always)]
    pub(super) fn is_dead(&self) -> bool {
        self.posterior.chances.above(0.0).sum() < 2.0
    }
}
