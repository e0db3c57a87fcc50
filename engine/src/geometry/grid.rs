//! Cells and board sizes.

use std::cmp::Ordering;
use std::fmt;
use std::str::FromStr;

use crate::Error;

/// A place on a board, counted from 0 at the top left. Cells sort in row order.
///
/// ```
/// use mines_engine::Cell;
///
/// assert_eq!("3,1".parse(), Ok(Cell::new(3, 1)));
/// assert!(Cell::new(9, 0) < Cell::new(0, 1));
/// ```
#[derive(Clone, Copy, Debug, Default, PartialEq, Eq, Hash)]
pub struct Cell {
    /// The column.
    pub x: usize,
    /// The row.
    pub y: usize,
}

impl Cell {
    /// The cell in column `x` of row `y`.
    #[inline]
    pub const fn new(x: usize, y: usize) -> Self {
        Self { x, y }
    }

    /// The distance in a king's moves, which is one between neighbours.
    ///
    /// ```
    /// # use mines_engine::Cell;
    /// assert_eq!(Cell::new(1, 5).steps_to(Cell::new(4, 3)), 3);
    /// ```
    #[inline(always)]
    pub fn steps_to(self, other: Self) -> usize {
        self.x.abs_diff(other.x).max(self.y.abs_diff(other.y))
    }
}

impl Ord for Cell {
    #[inline]
    fn cmp(&self, other: &Self) -> Ordering {
        (self.y, self.x).cmp(&(other.y, other.x))
    }
}

impl PartialOrd for Cell {
    #[inline]
    fn partial_cmp(&self, other: &Self) -> Option<Ordering> {
        Some(self.cmp(other))
    }
}

impl fmt::Display for Cell {
    fn fmt(&self, f: &mut fmt::Formatter<'_>) -> fmt::Result {
        write!(f, "{},{}", self.x, self.y)
    }
}

impl FromStr for Cell {
    type Err = Error;

    fn from_str(text: &str) -> Result<Self, Error> {
        text.split_once(',')
            .and_then(|(x, y)| Some(Self::new(x.trim().parse().ok()?, y.trim().parse().ok()?)))
            .ok_or_else(|| Error::syntax(text, "a cell: write X,Y, counted from 0,0 at the top left"))
    }
}

/// The width and height of a board, each from 1 to [`Dims::MAX_SIDE`].
///
/// ```
/// use mines_engine::{Cell, Dims};
///
/// let dims = Dims::new(30, 16)?;
/// assert_eq!(dims.area(), 480);
/// assert_eq!(dims.neighbours(Cell::new(0, 0)).count(), 3);
/// # Ok::<(), mines_engine::Error>(())
/// ```
#[derive(Clone, Copy, Debug, PartialEq, Eq, Hash)]
pub struct Dims {
    width: u16,
    height: u16,
}

impl Dims {
    /// The longest side that a board may have.
    pub const MAX_SIDE: usize = 1000;

    /// Checks that both sides are in range.
    pub const fn new(width: usize, height: usize) -> Result<Self, Error> {
        if width == 0 || height == 0 || width > Self::MAX_SIDE || height > Self::MAX_SIDE {
            return Err(Error::Size { width, height });
        }
        Ok(Self::unchecked(width as u16, height as u16))
    }

    pub(crate) const fn unchecked(width: u16, height: u16) -> Self {
        Self { width, height }
    }

    /// The number of columns.
    #[inline]
    pub const fn width(self) -> usize {
        self.width as usize
    }

    /// The number of rows.
    #[inline]
    pub const fn height(self) -> usize {
        self.height as usize
    }

    /// The number of cells.
    #[inline]
    pub const fn area(self) -> usize {
        self.width() * self.height()
    }

    /// Whether the cell lies on the board.
    #[inline]
    pub const fn contains(self, cell: Cell) -> bool {
        cell.x < self.width() && cell.y < self.height()
    }

    /// The cell itself if it lies on the board, else an error that says so.
    pub fn check(self, cell: Cell) -> Result<Cell, Error> {
        if self.contains(cell) { Ok(cell) } else { Err(Error::OffBoard { cell, dims: self }) }
    }

    /// The cell's position in row order.
    #[inline]
    pub const fn index(self, cell: Cell) -> usize {
        cell.y * self.width() + cell.x
    }

    /// The cell at a position in row order.
    #[inline]
    pub const fn cell(self, index: usize) -> Cell {
        Cell::new(index % self.width(), index / self.width())
    }

    /// Every cell, in row order.
    pub fn cells(self) -> impl Iterator<Item = Cell> + Clone {
        (0..self.height()).flat_map(move |y| (0..self.width()).map(move |x| Cell::new(x, y)))
    }

    /// The four corners, clockwise from the top left. They repeat on a board one cell wide or high.
    pub const fn corners(self) -> [Cell; 4] {
        let (right, bottom) = (self.width() - 1, self.height() - 1);
        [Cell::new(0, 0), Cell::new(right, 0), Cell::new(right, bottom), Cell::new(0, bottom)]
    }
}

impl fmt::Display for Dims {
    fn fmt(&self, f: &mut fmt::Formatter<'_>) -> fmt::Result {
        write!(f, "{}x{}", self.width, self.height)
    }
}
