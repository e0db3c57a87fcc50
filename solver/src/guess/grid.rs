//! A weighed position, laid out for look-up by cell.

use mines_engine::{Cell, vectorized};

use crate::count::{Component, Counter, Diagram, MovedMine};
use crate::position::Position;

/// Smaller terms of a moved mine's count change no choice.
const PRECISION: f64 = 2e-3;

/// Stands in for the box of an interior cell.
pub(super) const INTERIOR: usize = u32::MAX as usize;

/// An exactly weighed position in which a guess is to be chosen.
#[derive(Clone, Copy)]
pub(crate) struct SolvedPosition<'a> {
    pub position: &'a Position<'a>,
    pub counter: &'a Counter,
    pub grid: &'a ProbabilityGrid,
}

impl<'a> SolvedPosition<'a> {
    #[inline(always)]
    pub fn diagram(&self) -> &'a Diagram {
        &self.counter.diagram
    }

    /// The box of an unknown cell; `None` in the interior.
    #[inline(always)]
    pub fn box_of(&self, cell: Cell) -> Option<usize> {
        Some(self.box_or_interior(cell)).filter(|&cell_box| cell_box != INTERIOR)
    }

    /// The same with [`INTERIOR`] for `None`, for callers that must not branch.
    #[inline(always)]
    pub fn box_or_interior(&self, cell: Cell) -> usize {
        self.grid.boxes[self.grid.index(cell)] as usize
    }

    /// The same for each cell of the 3x3 around one, in row order. Known cells count as interior.
    #[inline(always)]
    pub fn boxes_around(&self, cell: Cell) -> [u32; 9] {
        let row = |y: usize| -> [u32; 3] {
            *self.grid.boxes[self.grid.index(cell) + y * self.grid.pitch - self.grid.pitch - 1..]
                .first_chunk()
                .expect("the grid has a margin")
        };
        let [[a, b, c], [d, e, f], [g, h, i]] = [row(0), row(1), row(2)];
        [a, b, c, d, e, f, g, h, i]
    }

    #[inline(always)]
    pub fn risk(&self, cell: Cell) -> f64 {
        if self.grid.is_biased {
            return self.grid.moved_mine.risks[self.position.dims().index(cell)];
        }
        let chances = &self.counter.chances;
        self.box_of(cell).map_or(chances.interior.unwrap_or(0.0), |cell_box| chances.frontier[cell_box].1)
    }

    /// The chance of a mine in the interior or, without one, the mean over the unknown cells.
    #[inline(always)]
    pub fn density(&self) -> f64 {
        let mean = || self.position.mines as f64 / self.position.unknown.len() as f64;
        self.counter.chances.interior.unwrap_or_else(mean)
    }

    /// Whether nothing outside a component can ever tell anything about it.
    pub fn is_sealed(&self, component: &Component) -> bool {
        let inside = |cell: Cell| self.box_of(cell).is_some_and(|index| component.boxes.contains(&index));
        let boxes = &self.diagram().boxes[component.boxes.clone()];
        let mut cells = boxes.iter().flat_map(|cell_box| cell_box.cells.cells());
        component.source.span == 1
            && cells.all(|cell| self.position.unknown.ring(cell).cells(cell).all(inside))
    }
}

/// Grids with a margin, in rows of whole runs, or in runs of whole rows.
#[derive(Default)]
pub(crate) struct ProbabilityGrid {
    pitch: usize,
    pub interior_cells: usize,
    /// As [`Counter::ln_layouts`], which is too slow to ask twice.
    pub ln_layouts: f64,
    /// The chance of a mine, which is one off the board.
    pub risks: Vec<f32>,
    boxes: Vec<u32>,
    /// For each box, whether it is more than one cell with no unknown neighbour.
    pub has_company: Vec<bool>,
    /// Whether a moved mine shifts the chances. Then each cell's own risk allows for it, while what is
    /// foreseen of later moves does not.
    pub is_biased: bool,
    pub moved_mine: MovedMine,
}

impl ProbabilityGrid {
    /// The cells in a run of [`mines_engine::CellSet::bits_from`].
    pub const RUN: usize = 32;

    pub fn draw(&mut self, position: &Position, counter: &Counter) {
        vectorized!(|| self.fill(position, counter));
        self.ln_layouts = counter.ln_layouts().unwrap_or(0.0);
        self.is_biased = position.refuges().any(|cell| position.unknown.contains(cell));
        if self.is_biased {
            self.moved_mine.weigh(position, counter, PRECISION);
            for cell in position.unknown.iter() {
                let at = self.index(cell);
                self.risks[at] = self.moved_mine.risks[position.dims().index(cell)] as f32;
            }
        }
    }

    #[inline(always)]
    fn fill(&mut self, position: &Position, counter: &Counter) {
        let dims = position.dims();
        let width = dims.width() + 2;
        self.pitch = width.next_multiple_of(Self::RUN).min(width.next_power_of_two());
        self.interior_cells = position.interior.len();
        self.risks.clear();
        self.risks.resize((dims.height() + 5) * self.pitch + 2 * Self::RUN, 1.0);
        self.boxes.clear();
        self.boxes.resize(self.risks.len(), INTERIOR as u32);
        let interior = counter.chances.interior.unwrap_or(0.0) as f32;
        let clear = !&position.unknown - position.view.flags();
        for y in 0..dims.height() {
            for x in (0..dims.width()).step_by(Self::RUN) {
                let (unknown, clear, at) =
                    (position.unknown.bits_from(x, y), clear.bits_from(x, y), self.index(Cell::new(x, y)));
                for (bit, risk) in self.risks[at..at + Self::RUN].iter_mut().enumerate() {
                    let settled = if clear & 1 << bit != 0 { 0.0 } else { 1.0 };
                    *risk = if unknown & 1 << bit != 0 { interior } else { settled };
                }
            }
        }
        self.has_company.clear();
        for (cell_box, (cells, chance)) in counter.chances.frontier.iter().enumerate() {
            self.has_company.push(position.has_company(*cells));
            for cell in cells.cells() {
                let at = self.index(cell);
                (self.risks[at], self.boxes[at]) = (*chance as f32, cell_box as u32);
            }
        }
    }

    #[inline(always)]
    pub fn index(&self, cell: Cell) -> usize {
        (cell.y + 2) * self.pitch + cell.x
    }

    #[inline(always)]
    pub fn pitch(&self) -> usize {
        self.pitch
    }
}
