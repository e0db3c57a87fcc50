//! A hash that is the same on every machine and in every release, as the standard one need not be.

use std::fmt;

use mines_engine::{Cell, CellSet, Deal};

/// FNV-1a, taking a word at a time.
#[derive(Clone, Copy, Debug, PartialEq, Eq, PartialOrd, Ord)]
pub struct Fingerprint(u64);

impl Fingerprint {
    pub const EMPTY: Self = Self(0xcbf2_9ce4_8422_2325);

    pub fn add(&mut self, word: u64) {
        self.0 = (self.0 ^ word).wrapping_mul(0x0100_0000_01b3);
    }

    pub fn add_cell(&mut self, cell: Cell) {
        self.add(cell.x as u64);
        self.add(cell.y as u64);
    }

    pub fn add_cells(&mut self, cells: &CellSet) {
        self.add(cells.len() as u64);
        cells.iter().for_each(|cell| self.add_cell(cell));
    }

    /// Adds a board with its size and its start cell.
    pub fn add_deal(&mut self, deal: &Deal) {
        let dims = deal.board.dims();
        self.add_cell(dims.cell(dims.area() - 1));
        self.add_cells(deal.board.mines());
        self.add_cell(deal.start);
    }

    pub fn of_deal(deal: &Deal) -> Self {
        let mut hash = Self::EMPTY;
        hash.add_deal(deal);
        hash
    }

    /// Reads what it displays as.
    pub fn parse(digits: &str) -> Option<Self> {
        u64::from_str_radix(digits, 16).ok().filter(|_| digits.len() == 16).map(Self)
    }

    pub fn merge(&mut self, other: Self) {
        self.add(other.0);
    }
}

impl fmt::Display for Fingerprint {
    fn fmt(&self, f: &mut fmt::Formatter<'_>) -> fmt::Result {
        write!(f, "{:016x}", self.0)
    }
}

impl serde::Serialize for Fingerprint {
    fn serialize<S: serde::Serializer>(&self, serializer: S) -> Result<S::Ok, S::Error> {
        serializer.collect_str(self)
    }
}
