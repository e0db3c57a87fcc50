//! Asks eight questions about a position in one pass over its diagram.
//!
//! A question is a reweighting of some boxes' choices and of the interior, one in each lane.

mod polynomial;

use std::ops::Range;

pub(super) use mines_engine::simd::{LANES, Lanes};
pub(super) use polynomial::{POINTS, TABLES, Tables};

use crate::count::{ForwardBackward, MAX_CHOOSE, Weight, choose};
use crate::guess::grid::SolvedPosition;
use crate::lists::grow;

/// With more interior cells than this, the mine count hardly links the components. A question then
/// visits only the components that it touches, and gives each mine the interior's odds.
const MAX_LINKED_INTERIOR: usize = 80;
const _: () = assert!(MAX_LINKED_INTERIOR <= MAX_CHOOSE);
/// Larger diagrams are not linked either, and beyond the last bound not questioned at all.
const MAX_LINKED_SLOTS: usize = 5_000;
const MAX_LINKED_COMPONENTS: usize = 24;
const MAX_NODES: usize = 200_000;

/// A choice of one mine or more, and its weight with a mine in one given cell of its box.
#[derive(Clone, Copy, Default)]
struct MinedChoice {
    choice: u32,
    cell_box: u32,
    weight: f64,
}

#[derive(Default)]
pub(crate) struct Query {
    passes: ForwardBackward<Lanes>,
    choices: Vec<Lanes>,
    mined: Vec<MinedChoice>,
    /// The choices that are reweighted, with the weights that they had.
    touched: Vec<(usize, f64)>,
    /// The components that the answers cover.
    scope: Vec<usize>,
    rest: Vec<Lanes>,
    linked: bool,
    /// The weight of so many mines.
    odds: [f64; 9],
    /// The mines that are left when the frontier holds its least, and how many counts it can hold.
    spare: usize,
    span: usize,
}

impl Query {
    /// Whether the position is within the budget for questions.
    #[inline(always)]
    pub fn can_answer(solved: SolvedPosition) -> bool {
        solved.diagram().nodes.len() <= MAX_NODES
    }

    #[inline(always)]
    pub fn prepare(&mut self, solved: SolvedPosition) {
        let diagram = solved.diagram();
        self.linked = solved.grid.interior_cells <= MAX_LINKED_INTERIOR
            && diagram.slots <= MAX_LINKED_SLOTS
            && diagram.components.len() <= MAX_LINKED_COMPONENTS
            && solved.counter.sums().is_some();
        let density = solved.density().clamp(1e-6, 1.0 - 1e-6);
        let odds = if self.linked { 1.0 } else { density / (1.0 - density) };
        self.odds[0] = 1.0;
        for mines in 1..self.odds.len() {
            self.odds[mines] = self.odds[mines - 1] * odds;
        }
        let (least, most) = diagram.mine_range();
        (self.spare, self.span) = (solved.position.mines - least, most - least + 1);
        let choices = grow(&mut self.choices, diagram.choices.len());
        let (mined, mut count) = (grow(&mut self.mined, diagram.choices.len()), 0);
        for ((at, choice), plain) in (0..).zip(&diagram.choices).zip(choices) {
            let odds = self.odds[usize::from(choice.mines)];
            *plain = Lanes::splat(choice.ways() * odds);
            mined[count] =
                MinedChoice { choice: at, cell_box: choice.cell_box, weight: choice.ways_mined() * odds };
            count += usize::from(choice.mines > 0);
        }
        self.touched.clear();
        self.reset(solved);
    }

    /// Forgets the last questions.
    #[inline(always)]
    pub fn reset(&mut self, solved: SolvedPosition) {
        for (choice, plain) in self.touched.drain(..) {
            self.choices[choice] = Lanes::splat(plain);
        }
        self.scope.clear();
        if self.linked {
            self.scope.extend(0..solved.diagram().components.len());
        }
    }

    /// Sets the ways in which a box can hold each number of mines, once after a reset.
    #[inline(always)]
    pub fn reweigh(&mut self, solved: SolvedPosition, cell_box: usize, ways: impl Fn(usize) -> Lanes) {
        let cell_box = &solved.diagram().boxes[cell_box];
        for (mines, weight) in self.choices[cell_box.choices()].iter_mut().enumerate() {
            self.touched.push((cell_box.first_choice + mines, weight.0[0]));
            *weight = ways(mines) * self.odds[mines];
        }
        if !self.linked && !self.scope.contains(&cell_box.component) {
            self.scope.push(cell_box.component);
        }
    }

    /// Answers the questions, and returns each one's total weight. `ways[k]` counts the ways in which
    /// the interior cells that are asked about hold `k` mines, and `others` is the rest of the interior.
    #[inline(always)]
    pub fn run(&mut self, solved: SolvedPosition, ways: &[Lanes], others: usize) -> Lanes {
        if !self.linked {
            let rest = self.unlinked_interior(ways);
            return self.passes.weigh_apart(solved.diagram(), &self.scope, &self.choices, rest);
        }
        self.rest.clear();
        for extra in 0..self.span {
            self.rest.push(fill(ways, others, self.spare.wrapping_sub(extra)));
        }
        self.passes.weigh(solved.diagram(), &self.choices, &self.rest)
    }

    /// The total weight again, with other `ways` for one box of the scope.
    #[inline(always)]
    pub fn with_box(&self, solved: SolvedPosition, cell_box: usize, ways: impl Fn(usize) -> Lanes) -> Lanes {
        let mut total = Lanes::ZERO;
        for (mines, &marginal) in
            self.passes.marginal[solved.diagram().boxes[cell_box].choices()].iter().enumerate()
        {
            total += marginal * ways(mines) * self.odds[mines];
        }
        total
    }

    /// For a box of the scope, the weight with a mine in one given cell and each of these `ways` for the rest.
    #[inline(always)]
    pub fn with_mine_in<const N: usize>(
        &self,
        solved: SolvedPosition,
        cell_box: usize,
        ways: [&[Lanes; 9]; N],
    ) -> [Lanes; N] {
        let mut totals = [Lanes::ZERO; N];
        let marginals = &self.passes.marginal[solved.diagram().boxes[cell_box].choices()][1..];
        for (others, (&marginal, &odds)) in marginals.iter().zip(&self.odds[1..]).enumerate() {
            for (total, ways) in totals.iter_mut().zip(ways) {
                *total += marginal * ways[others] * odds;
            }
        }
        totals
    }

    /// Adds for each box of the scope the weight of the layouts with a mine in one given cell of it.
    /// For a reweighed box that means nothing.
    #[inline(always)]
    pub fn with_mine_in_each(&self, solved: SolvedPosition, weights: &mut Vec<Lanes>) {
        let diagram = solved.diagram();
        for boxes in self.runs(solved) {
            let (first, choices) = (weights.len(), diagram.choices_of(&boxes));
            weights.resize(first + boxes.len(), Lanes::ZERO);
            let (weights, marginals) = (&mut weights[first..], self.passes.marginal.as_slice());
            // Each box has one choice of no mines.
            for mined in &self.mined[choices.start - boxes.start..choices.end - boxes.end] {
                weights[mined.cell_box as usize - boxes.start] +=
                    marginals[mined.choice as usize] * mined.weight;
            }
        }
    }

    /// The boxes of the scope, in as few runs as are at hand.
    #[inline(always)]
    pub fn runs(&self, solved: SolvedPosition) -> impl Iterator<Item = Range<usize>> {
        let (components, step) = (&solved.diagram().components, if self.linked { usize::MAX } else { 1 });
        self.scope
            .chunks(step)
            .map(|run| components[run[0]].boxes.start..components[run[run.len() - 1]].boxes.end)
    }

    /// The weight of the layouts with a mine in one given interior cell: `ways` and `others`
    /// describe the interior without it. `total` and `asked` are as [`Query::run`] gave and took them.
    #[inline(always)]
    pub fn with_interior_mine(&self, ways: &[Lanes], others: usize, total: Lanes, asked: &[Lanes]) -> Lanes {
        if !self.linked {
            // A cell outside the question has not been given its weight yet.
            let unasked = if ways.len() == asked.len() { 1.0 + self.odds[1] } else { 1.0 };
            return total * self.unlinked_interior(ways) / self.unlinked_interior(asked)
                * (self.odds[1] / unasked);
        }
        let mut sum = Lanes::ZERO;
        for (extra, &frontier) in self.passes.frontier().iter().enumerate() {
            sum += frontier * fill(ways, others, self.spare.wrapping_sub(extra + 1));
        }
        sum
    }

    #[inline(always)]
    fn unlinked_interior(&self, ways: &[Lanes]) -> Lanes {
        let mut sum = Lanes::ZERO;
        for (&ways, &odds) in ways.iter().zip(&self.odds) {
            sum += ways * odds;
        }
        sum
    }
}

/// The ways to put `mines` in the interior. A count that has wrapped below zero has none.
#[inline(always)]
fn fill(ways: &[Lanes], others: usize, mines: usize) -> Lanes {
    let mut sum = Lanes::ZERO;
    for (asked, &ways) in ways.iter().enumerate() {
        sum += ways * choose(others, mines.wrapping_sub(asked));
    }
    sum
}
