//! Asks eight questions about a position in one pass over its diagram.
//!
//! A question is a reweighting of some boxes' choices and of the interior, one in each lane.

mod lanes;
mod polynomial;

pub(super) use lanes::{LANES, Lanes};
pub(super) use polynomial::{POINTS, TABLES, Tables};

use crate::count::{ForwardBackward, MAX_CHOOSE, Weight, choose};
use crate::guess::grid::SolvedPosition;

/// With more interior cells than this, the mine count hardly links the components. A question then
/// visits only the components that it touches, and gives each mine the interior's odds.
const MAX_LINKED_INTERIOR: usize = 80;
const _: () = assert!(MAX_LINKED_INTERIOR <= MAX_CHOOSE);
/// Larger diagrams are not linked either, and beyond the last bound not questioned at all.
const MAX_LINKED_SLOTS: usize = 5_000;
const MAX_LINKED_COMPONENTS: usize = 24;
const MAX_NODES: usize = 200_000;

#[derive(Default)]
pub(crate) struct Query {
    passes: ForwardBackward<Lanes>,
    choices: Vec<Lanes>,
    /// The boxes whose choices are reweighted.
    touched: Vec<usize>,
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
        self.linked = solved.position.interior.len() <= MAX_LINKED_INTERIOR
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
        self.choices.resize(diagram.possible.len(), Lanes::ZERO);
        self.touched.clear();
        self.touched.extend(0..diagram.boxes.len());
        self.reset(solved);
    }

    /// Forgets the last questions.
    #[inline(always)]
    pub fn reset(&mut self, solved: SolvedPosition) {
        for cell_box in self.touched.drain(..) {
            let cell_box = &solved.diagram().boxes[cell_box];
            for (mines, weight) in self.choices[cell_box.choices()].iter_mut().enumerate() {
                *weight = Lanes::splat(choose(cell_box.cells.len(), mines) * self.odds[mines]);
            }
        }
        self.scope.clear();
        if self.linked {
            self.scope.extend(0..solved.diagram().components.len());
        }
    }

    /// Sets the ways in which a box can hold each number of mines.
    #[inline(always)]
    pub fn reweigh(&mut self, solved: SolvedPosition, cell_box: usize, ways: impl Fn(usize) -> Lanes) {
        self.touched.push(cell_box);
        let cell_box = &solved.diagram().boxes[cell_box];
        for (mines, weight) in self.choices[cell_box.choices()].iter_mut().enumerate() {
            *weight = ways(mines) * self.odds[mines];
        }
        if !self.scope.contains(&cell_box.component) {
            self.scope.push(cell_box.component);
        }
    }

    #[inline(always)]
    pub fn is_reweighed(&self, cell_box: usize) -> bool {
        self.touched.contains(&cell_box)
    }

    #[inline(always)]
    pub fn scope(&self) -> &[usize] {
        &self.scope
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

    /// The weight of the layouts with a mine in one given cell of a box that is not reweighed.
    #[inline(always)]
    pub fn with_mine_in(&self, solved: SolvedPosition, cell_box: usize) -> Lanes {
        let cell_box = &solved.diagram().boxes[cell_box];
        let mut total = Lanes::ZERO;
        for (others, &marginal) in self.passes.marginal[cell_box.choices()][1..].iter().enumerate() {
            total += marginal * (choose(cell_box.cells.len() - 1, others) * self.odds[others + 1]);
        }
        total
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
