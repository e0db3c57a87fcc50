//! Finds the board in a picture, and reads it.

use std::cmp::Reverse;

use super::board::Board;
use super::cells::{self, Sight};
use super::counter;
use super::lattice::Faces;
use super::picture::Picture;
use crate::format::Count;
use crate::{Cell, Dims, Tile};

/// Each halving takes out noise and sharpens edges that an enlargement has blurred.
const SCALES: usize = 3;
/// How many lattices are tried at each scale, largest first.
const LATTICES: usize = 6;
/// Fewer cells than this in a row or a column are more likely buttons.
const LEAST_SIDE: usize = 3;

/// What a picture shows.
pub struct Shot {
    pub dims: Dims,
    /// In row order.
    sights: Vec<Sight>,
    counter: Option<isize>,
    pub is_cut_off: bool,
}

impl Shot {
    /// The board with the most cells that can be read.
    pub fn find(picture: &Picture) -> Option<Self> {
        let scales = std::iter::successors(Some(picture.shades()), |shades| shades.halved()).take(SCALES);
        let lattices = scales.flat_map(|shades| {
            let mut lattices = Faces::new(&shades).into_lattices();
            lattices.sort_by_key(|lattice| Reverse(lattice.sites.len()));
            lattices.into_iter().take(LATTICES)
        });
        let shots = lattices.filter_map(|lattice| Self::of(&Board::find(picture, lattice)?));
        shots.min_by_key(|shot| Reverse(shot.count(|sight| sight != Sight::Unclear)))
    }

    fn of(board: &Board) -> Option<Self> {
        let dims = board.dims().filter(|dims| dims.width().min(dims.height()) >= LEAST_SIDE)?;
        let sights = dims.cells().map(|cell| cells::read(board, board.site(cell))).collect();
        let shot = Self { dims, sights, counter: counter::read(board), is_cut_off: board.is_cut_off() };
        // A spreadsheet is all zeros, and a keypad all unclear.
        let is_game = shot.count(|sight| !matches!(sight, Sight::Unclear | Sight::Tile(Tile::Open(_)))) > 0;
        (is_game && 4 * shot.count(|sight| sight == Sight::Unclear) <= dims.area()).then_some(shot)
    }

    fn count(&self, test: impl Fn(Sight) -> bool) -> usize {
        self.sights.iter().filter(|&&sight| test(sight)).count()
    }

    /// The position in row order, as it was before any loss.
    pub fn tiles(&self) -> impl Iterator<Item = Tile> {
        self.sights.iter().map(|sight| if let &Sight::Tile(tile) = sight { tile } else { Tile::Hidden })
    }

    pub fn is_lost(&self) -> bool {
        self.sights.contains(&Sight::Mine)
    }

    /// The counter, as it would stand without the crossed flags. It says nothing of a part of a board.
    pub fn mine_count(&self) -> Option<Count> {
        let crossed = self.count(|sight| sight == Sight::Crossed);
        Some(Count::Left(self.counter.filter(|_| !self.is_cut_off)? + crossed as isize))
    }

    /// The unclear cells, and zeros beside a covered cell: a cell that is held down looks like one.
    pub fn doubts(&self) -> Vec<Cell> {
        let sight = |cell| self.sights[self.dims.index(cell)];
        let is_doubtful = |&cell: &Cell| match sight(cell) {
            Sight::Tile(Tile::Open(0)) => {
                self.dims.neighbours(cell).any(|near| sight(near) == Sight::Tile(Tile::Hidden))
            }
            sight => sight == Sight::Unclear,
        };
        self.dims.cells().filter(is_doubtful).collect()
    }
}
