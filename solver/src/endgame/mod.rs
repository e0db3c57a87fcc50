//! Optimal play where the layouts are few enough to list.

mod layouts;
mod search;
mod values;

use layouts::Layouts;
use mines_engine::{Cell, CellSet};
use search::Search;
pub(crate) use values::{Values, Wanted};

use crate::count::{Component, Diagram};
use crate::position::Position;

/// The most cells that a region may have.
const MAX_CELLS: usize = 256;

/// How much a search takes on.
#[derive(Clone, Copy, Debug)]
pub struct Limits {
    /// The most layouts.
    pub layouts: f64,
    /// How many of the safest guesses are tried after the first move, which tries all.
    pub replies: usize,
    /// The budget of work, in layouts looked at.
    pub budget: usize,
}

impl Limits {
    /// A search that finds the optimum.
    pub const fn exact(layouts: f64, budget: usize) -> Self {
        Self { layouts, replies: usize::MAX, budget }
    }

    /// Whether a region is within reach, given the logarithm of its layouts.
    pub(crate) fn reaches(&self, ln_layouts: f64) -> bool {
        ln_layouts < libm::log(self.layouts + 0.5)
    }
}

/// The best first move, and the chance that the play that was found clears the cells in question.
#[derive(Clone, Copy, Debug)]
pub(crate) struct Solution {
    pub cell: Cell,
    pub win: f64,
}

/// Cells to be cleared, with all that bears on them.
pub(crate) struct Region<'a> {
    diagram: &'a Diagram,
    components: &'a [Component],
    /// Cells that no number constrains.
    free: Vec<Cell>,
    /// Covered cells that are known to be safe, and whose numbers are still to come.
    safe: Vec<Cell>,
    mines: usize,
}

impl<'a> Region<'a> {
    /// All that is left of the game.
    pub fn whole(diagram: &'a Diagram, position: &Position) -> Self {
        let safe: CellSet = (position.view.unknown() - &position.unknown) & &position.unknown.grown();
        let (free, safe) = (position.interior.iter().collect(), safe.iter().collect());
        Self { diagram, components: &diagram.components, free, safe, mines: position.mines }
    }

    /// One component with a fixed number of mines.
    pub fn sealed(diagram: &'a Diagram, component: &'a Component) -> Self {
        Self {
            diagram,
            components: std::slice::from_ref(component),
            free: vec![],
            safe: vec![],
            mines: component.source.least as usize,
        }
    }

    fn len(&self) -> usize {
        self.components.iter().map(|component| component.cells).sum::<usize>()
            + self.free.len()
            + self.safe.len()
    }
}

/// The search, in two widths: one vector for the usual case, and more for sparse boards.
#[derive(Default)]
pub(crate) struct Endgame {
    narrow: Layouts<64>,
    wide: Layouts<{ MAX_CELLS }>,
    search: Search,
}

impl Endgame {
    /// Solves a region that the limits reach.
    pub fn solve(&mut self, region: &Region, limits: Limits) -> Option<Solution> {
        match region.len() {
            0..=64 => solve(&mut self.narrow, &mut self.search, region, limits),
            65..=MAX_CELLS => solve(
                &mut self.wide,
                &mut self.search,
                region,
                Limits { budget: limits.budget / 2, ..limits },
            ),
            _ => None,
        }
    }
}

fn solve<const CELLS: usize>(
    layouts: &mut Layouts<CELLS>,
    search: &mut Search,
    region: &Region,
    limits: Limits,
) -> Option<Solution> {
    layouts.list(region);
    let (cell, wins) = search.solve(&layouts.rows, layouts.cells.len(), limits)?;
    Some(Solution { cell: layouts.cells[cell], win: wins as f64 / layouts.rows.len() as f64 })
}
