//! Finds the places where a 50/50 may lie.

use mines_engine::Cell;
use mines_engine::simd::{complement, places_above, product};

use crate::guess::grid::{ProbabilityGrid, SolvedPosition};
use crate::swaps::{Role, SHAPES, Shape};

const RUN: usize = ProbabilityGrid::RUN;
/// The places that are weighed at once. WebAssembly has too few registers for a whole run.
const PART: usize = if cfg!(target_family = "wasm") { 4 } else { RUN };
/// Pairs that look less likely than this, were all cells independent, are passed over.
const NEGLIGIBLE: f32 = 0.002;

#[derive(Clone, Copy)]
pub(crate) struct Pair {
    shape: &'static Shape,
    corner: Cell,
    /// A bit for each cell of the shape that is unknown.
    unknown: u8,
    pub is_interior: bool,
    /// The chance of one of its two layouts.
    pub half: f64,
}

impl Pair {
    /// Its unknown cells.
    #[inline(always)]
    pub fn cells(self) -> impl Iterator<Item = (Cell, Role)> {
        self.shape.cells(self.corner, self.unknown)
    }

    /// The cells whose mines swap.
    pub fn members(self) -> impl Iterator<Item = Cell> {
        self.cells().filter(|&(_, role)| role != Role::Wall).map(|(cell, _)| cell)
    }
}

/// Reports every pair that looks likely enough, with its chance were all cells independent.
#[inline(always)]
pub(super) fn find_pairs(solved: SolvedPosition, mut report: impl FnMut(Pair)) {
    let (dims, pitch) = (solved.position.dims(), solved.grid.pitch().min(RUN));
    let (rows_in_run, one_row) = (RUN / pitch, u32::MAX >> (RUN - pitch));
    for y in (0..dims.height()).step_by(rows_in_run) {
        for x in (0..dims.width()).step_by(RUN) {
            let unknown = if rows_in_run == 1 { solved.position.unknown.bits_from(x, y) } else { u32::MAX };
            if unknown == 0 {
                continue;
            }
            let squares = rough_squares(solved.grid, solved.grid.index(Cell::new(x, y)), unknown);
            let likely = [likely_in(&squares[0]), likely_in(&squares[1]), likely_in(&squares[2])];
            for row in (0..rows_in_run).filter(|_| likely != [0; SHAPES.len()]) {
                for ((shape, squares), likely) in SHAPES.iter().zip(&squares).zip(likely) {
                    let mut columns = likely >> (row * pitch) & one_row;
                    while columns != 0 {
                        let column = columns.trailing_zeros() as usize;
                        columns &= columns - 1;
                        let half = squares[row * pitch + column].sqrt();
                        report(place(solved, shape, Cell::new(x + column, y + row), half.into()));
                    }
                }
            }
        }
    }
}

/// A bit for each place of a run whose pair is not negligible.
#[inline(always)]
fn likely_in(squares: &[f32; RUN]) -> u32 {
    places_above(squares, NEGLIGIBLE * NEGLIGIBLE) as u32
}

/// For a run of places and each of the shapes, the product of the chances of its two layouts, were
/// all cells independent. It is zero unless all members are unknown.
#[inline(always)]
fn rough_squares(grid: &ProbabilityGrid, at: usize, unknown: u32) -> [[f32; RUN]; SHAPES.len()] {
    let row = |y: usize| -> &[f32; RUN + 3] {
        grid.risks[at + y * grid.pitch() - grid.pitch() - 1..].first_chunk().expect("the grid has a margin")
    };
    let (rows, mut squares) = ([row(0), row(1), row(2), row(3)], [[0.0; RUN]; SHAPES.len()]);
    for part in (0..RUN / PART).filter(|part| unknown >> (part * PART) << (RUN - PART) != 0) {
        squares[0].as_chunks_mut().0[part] = SHAPES[0].rough_squares(rows, part * PART);
        squares[1].as_chunks_mut().0[part] = SHAPES[1].rough_squares(rows, part * PART);
        squares[2].as_chunks_mut().0[part] = SHAPES[2].rough_squares(rows, part * PART);
    }
    squares
}

impl Shape {
    #[inline(always)]
    fn rough_squares(&self, rows: [&[f32; RUN + 3]; 4], x: usize) -> [f32; PART] {
        let [mut walls, mut mined, mut clear] = [[1.0; PART]; 3];
        for (dx, dy, role) in self.0 {
            let risks =
                *rows[(dy + 1) as usize][x + (dx + 1) as usize..].first_chunk().expect("it has a margin");
            match role {
                Role::Wall => walls = product(walls, risks),
                Role::Mined => mined = product(mined, product(risks, complement(risks))),
                Role::Clear => clear = product(clear, product(risks, complement(risks))),
            }
        }
        product(product(product(walls, walls), mined), clear)
    }
}

#[inline(always)]
fn place(solved: SolvedPosition, shape: &'static Shape, corner: Cell, half: f64) -> Pair {
    let (unknown, interior) =
        (solved.position.unknown.square::<5>(corner), solved.position.interior.square::<5>(corner));
    let is_interior = shape.places_in(unknown & !interior) == 0;
    Pair { shape, corner, unknown: shape.places_in(unknown), is_interior, half }
}
