//! A selection of the eight cells around one.

use crate::{Cell, Dims};

/// Some of a cell's neighbours, as a 3x3 mask.
///
/// ```
/// use mines_engine::{Cell, CellSet, Dims};
///
/// let set = CellSet::from_cells(Dims::new(3, 3)?, [Cell::new(0, 0), Cell::new(2, 2)]);
/// assert_eq!(set.ring(Cell::new(1, 1)).bits(), 0b100_000_001);
/// assert_eq!(set.ring(Cell::new(1, 0)).len(), 1);
/// # Ok::<(), mines_engine::Error>(())
/// ```
#[derive(Clone, Copy, Debug, Default, PartialEq, Eq, Hash)]
pub struct Ring(u16);

impl Ring {
    const ALL: u32 = 0b111_101_111;

    /// The ring whose bit `3 * (dy + 1) + (dx + 1)` stands for the neighbour at offset `dx`, `dy`.
    /// All other bits, the centre's included, are dropped.
    #[inline(always)]
    pub const fn from_bits(bits: u32) -> Self {
        Self((bits & Self::ALL) as u16)
    }

    /// The neighbours that lie on the board.
    #[inline]
    pub(crate) fn within(dims: Dims, cell: Cell) -> Self {
        let columns = u32::from(cell.x > 0) | 0b010 | u32::from(cell.x + 1 < dims.width()) << 2;
        let rows = u32::from(cell.y > 0) | 1 << 3 | u32::from(cell.y + 1 < dims.height()) << 6;
        Self::from_bits(columns * rows)
    }

    /// The mask, laid out as for [`Ring::from_bits`].
    #[inline(always)]
    pub const fn bits(self) -> u32 {
        self.0 as u32
    }

    /// How many neighbours are selected.
    #[inline(always)]
    pub const fn len(self) -> usize {
        self.0.count_ones() as usize
    }

    /// Whether none is.
    #[inline(always)]
    pub const fn is_empty(self) -> bool {
        self.0 == 0
    }

    /// The selected cells around `centre`, in row order.
    #[inline(always)]
    pub fn cells(self, centre: Cell) -> impl Iterator<Item = Cell> + Clone {
        RingCells { rest: self.bits(), centre }
    }
}

#[derive(Clone)]
struct RingCells {
    rest: u32,
    centre: Cell,
}

impl Iterator for RingCells {
    type Item = Cell;

    #[inline(always)]
    fn next(&mut self) -> Option<Cell> {
        // A hexadecimal digit for each bit of the mask: cheaper than dividing by three.
        const COLUMNS: u64 = 0x2_1021_0210;
        const ROWS: u64 = 0x2_2211_1000;
        if self.rest == 0 {
            return None;
        }
        let digit = 4 * self.rest.trailing_zeros();
        self.rest &= self.rest - 1;
        let step = |from: usize, table: u64| (from + (table >> digit & 3) as usize).wrapping_sub(1);
        Some(Cell::new(step(self.centre.x, COLUMNS), step(self.centre.y, ROWS)))
    }
}

impl Dims {
    /// The up to eight cells around one, in row order.
    #[inline]
    pub fn neighbours(self, cell: Cell) -> impl Iterator<Item = Cell> + Clone {
        Ring::within(self, cell).cells(cell)
    }
}
