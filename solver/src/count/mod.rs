//! Counts the layouts that fit a position, and from that each cell's chance of a mine.

mod binomial;
mod build;
mod diagram;
pub(crate) mod draw;
mod estimate;
mod exact;
mod fields;
mod layers;
mod moved_mine;
mod passes;
mod patch;
mod weight;
mod windows;

pub(crate) use binomial::{MAX_CHOOSE, choose, choose_few};
use build::Builder;
pub(crate) use diagram::{Component, Diagram, Edge, Node};
pub(crate) use exact::Exact;
use mines_engine::{Cell, CellSet, Certain, vectorized};
pub(crate) use moved_mine::{FULL_PRECISION, MovedMine};
pub(crate) use passes::ForwardBackward;
pub(crate) use patch::Patch;
pub(crate) use weight::Weight;
use weight::{Scalar, Wide};

use crate::Contradiction;
use crate::position::Position;

/// The budget for joining components by their mine counts: a few thousand components, in 64 MB.
const MAX_JOIN: usize = 4 << 20;

/// The chance of a mine in each unknown cell.
#[derive(Default)]
pub(crate) struct Chances {
    /// When exact, one entry for each box of the diagram.
    pub frontier: Vec<(Patch, f64)>,
    /// `None` if there is no interior.
    pub interior: Option<f64>,
}

impl Chances {
    /// The chance in an unknown cell, by a search through the frontier.
    pub fn of(&self, cell: Cell) -> f64 {
        let on_frontier = self.frontier.iter().find(|(cells, _)| cells.contains(cell));
        on_frontier.map(|&(_, chance)| chance).or(self.interior).unwrap_or(0.0)
    }
}

/// How the last position was weighed.
#[derive(Clone, Copy, Default, PartialEq, Eq)]
enum Method {
    #[default]
    Float,
    Wide,
    Estimate,
}

/// The counting engine, with all the memory that it reuses.
#[derive(Default)]
pub(crate) struct Counter {
    pub diagram: Diagram,
    pub chances: Chances,
    builder: Builder,
    float: Exact<f64>,
    wide: Exact<Wide>,
    method: Method,
    /// The unknown cells of the last large position, which the next is likely to follow from.
    last_unknown: Option<CellSet>,
}

impl Counter {
    /// Looks for certain cells by the cheapest means first. If it finds none, the position has
    /// been weighed as by [`Counter::weigh`].
    pub fn prove(&mut self, position: &Position) -> Result<Certain, Contradiction> {
        /// Below this many cells, counting every component costs less than finding those that changed.
        const LARGE: usize = 1024;
        if position.dims().area() >= LARGE {
            let last = self.last_unknown.replace(position.unknown.clone());
            if let Some(last) =
                last.filter(|last| last.dims() == position.dims() && position.unknown.is_subset(last))
            {
                let seeds = (last ^ &position.unknown).grown() & &position.clues;
                let certain = self.survey(position, &seeds)?;
                if !certain.safe.is_empty() {
                    return Ok(certain);
                }
            }
        }
        let certain = self.survey(position, &position.clues)?;
        if certain.is_empty() { self.weigh(position) } else { Ok(certain) }
    }

    /// Builds the components around `seeds`, and returns what they prove without the mine count.
    pub fn survey(&mut self, position: &Position, seeds: &CellSet) -> Result<Certain, Contradiction> {
        let mut certain = Certain::none(position.dims());
        let too_hard = self.builder.survey(&mut self.diagram, position, seeds, &mut certain)?;
        self.method = if too_hard.is_some() { Method::Estimate } else { Method::Float };
        if let Some(cells) = too_hard {
            windows::prove(&mut self.builder, position, &cells, &mut certain)?;
        }
        Ok(certain)
    }

    /// After a survey of all clues: fills in the chances and returns what the mine count proves,
    /// which is every certain cell if the result is exact.
    pub fn weigh(&mut self, position: &Position) -> Result<Certain, Contradiction> {
        let Self { diagram, chances, float, .. } = self;
        if self.method == Method::Float {
            let solved = vectorized!(|| {
                diagram.unravel();
                if fits_float(diagram, position) {
                    Some(float.solve(diagram, position, chances))
                } else {
                    None
                }
            });
            if let Some(result) = solved {
                return result;
            }
            if can_join(diagram) {
                self.method = Method::Wide;
                return self.wide.solve(diagram, position, chances);
            }
        }
        self.estimate(position)
    }

    /// Fills in chances that are only estimated. Returns what the bare mine count proves.
    pub fn estimate(&mut self, position: &Position) -> Result<Certain, Contradiction> {
        self.method = Method::Estimate;
        estimate::estimate(position, &mut self.chances)
    }

    /// Whether no budget was hit.
    pub fn is_exact(&self) -> bool {
        self.method != Method::Estimate
    }

    /// Whether the surveyed components are few enough to be joined exactly.
    pub fn can_join(&self) -> bool {
        can_join(&self.diagram)
    }

    /// The natural logarithm of the number of layouts, if it is known.
    pub fn ln_layouts(&self) -> Option<f64> {
        match self.method {
            Method::Float => Some(self.float.ln_layouts()),
            Method::Wide => Some(self.wide.ln_layouts()),
            Method::Estimate => None,
        }
    }

    /// The number of layouts of a component, with its fewest mines, in an exactly weighed position.
    pub fn layouts_of(&self, component: &Component) -> f64 {
        let slot = component.source.first_slot as usize;
        self.sums().map_or_else(
            || self.wide.passes.backward[slot].over(Wide::ONE),
            |sums| sums.passes.backward[slot],
        )
    }

    /// The sums behind the chances, where plain floats could hold them.
    pub fn sums(&self) -> Option<&Exact<f64>> {
        (self.method == Method::Float).then_some(&self.float)
    }
}

fn can_join(diagram: &Diagram) -> bool {
    ForwardBackward::<Wide>::join_size(diagram) <= MAX_JOIN
}

/// Whether no weight can leave the range of an `f64`. Each frontier cell at most doubles one, and
/// each mine that moves to the interior changes it by at most the interior's size.
#[inline(always)]
fn fits_float(diagram: &Diagram, position: &Position) -> bool {
    let (least, most) = diagram.mine_range();
    let cells = diagram.choices.len() - diagram.boxes.len();
    cells + (most - least + 1) * ((position.interior.len() + 1).ilog2() as usize + 1) < 1000
}
