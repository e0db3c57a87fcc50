//! Where the mines are.

use std::fmt::{self, Write};
use std::str::FromStr;

use crate::{Cell, CellSet, Dims, Error, Spec};

/// A layout of mines. As text it is rows of `*` and `.` joined by `/`.
///
/// ```
/// use mines_engine::{Board, Cell};
///
/// let board: Board = "*.../..../.*.*".parse()?;
/// assert_eq!(board.spec().to_string(), "4x3x3");
/// assert_eq!(board.number(Cell::new(2, 2)), 2);
/// # Ok::<(), mines_engine::Error>(())
/// ```
#[derive(Clone, PartialEq, Eq, Hash)]
pub struct Board {
    mines: CellSet,
    count: usize,
}

impl Board {
    /// The board with mines in these cells.
    #[inline(always)]
    pub fn new(mines: CellSet) -> Self {
        Self { count: mines.len(), mines }
    }

    /// For a dealer, which knows how many it has laid.
    #[inline(always)]
    pub(crate) fn counted(mines: CellSet, count: usize) -> Self {
        debug_assert_eq!(mines.len(), count);
        Self { mines, count }
    }

    /// The size and the number of mines.
    #[inline]
    pub fn spec(&self) -> Spec {
        Spec::counted(self.dims(), self.count)
    }

    /// The size.
    #[inline]
    pub fn dims(&self) -> Dims {
        self.mines.dims()
    }

    /// The cells that hold mines.
    #[inline]
    pub fn mines(&self) -> &CellSet {
        &self.mines
    }

    /// Whether the cell holds a mine.
    #[inline]
    pub fn is_mine(&self, cell: Cell) -> bool {
        self.mines.contains(cell)
    }

    /// The number of mines around a cell of the board.
    #[inline]
    pub fn number(&self, cell: Cell) -> u8 {
        self.mines.ring(cell).len() as u8
    }
}

impl fmt::Display for Board {
    fn fmt(&self, f: &mut fmt::Formatter<'_>) -> fmt::Result {
        self.dims().cells().try_for_each(|cell| {
            if cell.x == 0 && cell.y > 0 {
                f.write_char('/')?;
            }
            f.write_char(if self.is_mine(cell) { '*' } else { '.' })
        })
    }
}

impl fmt::Debug for Board {
    fn fmt(&self, f: &mut fmt::Formatter<'_>) -> fmt::Result {
        write!(f, "Board({self})")
    }
}

impl FromStr for Board {
    type Err = Error;

    fn from_str(text: &str) -> Result<Self, Error> {
        let malformed = || Error::syntax(text, "a layout: write equally long rows of * and . joined by /");
        let rows = || text.trim().split('/');
        let dims = Dims::new(rows().next().map_or(0, str::len), rows().count())?;
        let mut mines = CellSet::empty(dims);
        for (y, row) in rows().enumerate() {
            if row.len() != dims.width() || row.bytes().any(|symbol| symbol != b'*' && symbol != b'.') {
                return Err(malformed());
            }
            mines.extend(row.match_indices('*').map(|(x, _)| Cell::new(x, y)));
        }
        Ok(Self::new(mines))
    }
}
