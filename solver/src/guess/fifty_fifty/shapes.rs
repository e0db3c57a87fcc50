//! Finds the places where a 50/50 may lie.
//!
//! Two cells side by side, or the diagonals of a 2x2 box, can swap their mines unseen if every cell
//! that could tell is a mine or off the board. Two such layouts are a 50/50 pair.

use mines_engine::Cell;

use crate::guess::grid::{ProbabilityGrid, SolvedPosition};

const RUN: usize = ProbabilityGrid::RUN;
/// Pairs that look less likely than this, were all cells independent, are passed over.
const NEGLIGIBLE: f32 = 0.002;

/// Offsets from the top left cell: those of one of the two layouts, then the cells that could tell them apart.
struct Shape([(isize, isize, Role); 8]);

#[rustfmt::skip]
const SHAPES: [Shape; 3] = {
    use Role::{Clear, Mined, Wall};
    [
        Shape([
            (0, 0, Mined), (1, 0, Clear),
            (-1, -1, Wall), (-1, 0, Wall), (-1, 1, Wall), (2, -1, Wall), (2, 0, Wall), (2, 1, Wall),
        ]),
        Shape([
            (0, 0, Mined), (0, 1, Clear),
            (-1, -1, Wall), (0, -1, Wall), (1, -1, Wall), (-1, 2, Wall), (0, 2, Wall), (1, 2, Wall),
        ]),
        Shape([
            (0, 0, Mined), (1, 1, Mined), (1, 0, Clear), (0, 1, Clear),
            (-1, -1, Wall), (2, -1, Wall), (-1, 2, Wall), (2, 2, Wall),
        ]),
    ]
};

#[derive(Clone, Copy, PartialEq, Eq)]
pub(crate) enum Role {
    Mined,
    Clear,
    Wall,
}

#[derive(Clone, Copy)]
pub(crate) struct Pair {
    /// Its unknown cells.
    cells: [(Cell, Role); 8],
    len: usize,
    /// The chance of one of its two layouts.
    pub half: f64,
}

impl Pair {
    #[inline(always)]
    pub fn cells(&self) -> &[(Cell, Role)] {
        &self.cells[..self.len]
    }

    /// The cells whose mines swap.
    pub fn members(&self) -> impl Iterator<Item = Cell> {
        self.cells().iter().filter(|(_, role)| *role != Role::Wall).map(|&(cell, _)| cell)
    }
}

/// Reports every pair that looks likely enough, with its chance were all cells independent.
#[inline(always)]
pub(super) fn find_pairs(solved: SolvedPosition, mut report: impl FnMut(Pair)) {
    let (dims, pitch) = (solved.position.dims(), solved.grid.pitch().min(RUN));
    let (rows_in_run, one_row) = (RUN / pitch, u32::MAX >> (RUN - pitch));
    for y in (0..dims.height()).step_by(rows_in_run) {
        for x in (0..dims.width()).step_by(RUN) {
            if rows_in_run == 1 && solved.position.unknown.bits_from(x, y) == 0 {
                continue;
            }
            let squares = rough_squares(solved.grid, solved.grid.index(Cell::new(x, y)));
            let likely = [likely_places(&squares[0]), likely_places(&squares[1]), likely_places(&squares[2])];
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
fn likely_places(squares: &[f32; RUN]) -> u32 {
    // Multiplying by this gathers the low bits of eight bytes in the top byte.
    const GATHER: u64 = 0x0102_0408_1020_4080;
    let mut bytes = [0_u8; RUN];
    for (byte, &square) in bytes.iter_mut().zip(squares) {
        *byte = u8::from(square > NEGLIGIBLE * NEGLIGIBLE);
    }
    let mut bits = 0;
    for (at, &eight) in bytes.as_chunks::<8>().0.iter().enumerate() {
        bits |= ((u64::from_le_bytes(eight).wrapping_mul(GATHER) >> 56) as u32) << (8 * at);
    }
    bits
}

/// For a run of places and each of the shapes, the product of the chances of its two layouts, were
/// all cells independent. It is zero unless all members are unknown.
#[inline(always)]
fn rough_squares(grid: &ProbabilityGrid, at: usize) -> [[f32; RUN]; SHAPES.len()] {
    let row = |y: usize| -> &[f32; RUN + 3] {
        grid.risks[at + y * grid.pitch() - grid.pitch() - 1..].first_chunk().expect("the grid has a margin")
    };
    let rows = [row(0), row(1), row(2), row(3)];
    [SHAPES[0].rough_squares(rows), SHAPES[1].rough_squares(rows), SHAPES[2].rough_squares(rows)]
}

impl Shape {
    #[inline(always)]
    fn rough_squares(&self, rows: [&[f32; RUN + 3]; 4]) -> [f32; RUN] {
        let mut squares = [0.0; RUN];
        for (x, square) in squares.iter_mut().enumerate() {
            let (mut walls, mut mined, mut clear) = (1.0, 1.0, 1.0);
            for (dx, dy, role) in self.0 {
                let risk = rows[(dy + 1) as usize][x + (dx + 1) as usize];
                match role {
                    Role::Wall => walls *= risk,
                    Role::Mined => mined *= risk * (1.0 - risk),
                    Role::Clear => clear *= risk * (1.0 - risk),
                }
            }
            *square = walls * walls * mined * clear;
        }
        squares
    }
}

#[inline(always)]
fn place(solved: SolvedPosition, shape: &Shape, corner: Cell, half: f64) -> Pair {
    let mut pair = Pair { cells: [(corner, Role::Wall); 8], len: 0, half };
    for &(dx, dy, role) in &shape.0 {
        let cell = Cell::new(corner.x.wrapping_add_signed(dx), corner.y.wrapping_add_signed(dy));
        pair.cells[pair.len % 8] = (cell, role);
        pair.len += usize::from(solved.position.unknown.contains(cell));
    }
    pair
}
