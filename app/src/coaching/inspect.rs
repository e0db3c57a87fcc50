//! The figures for one cell.

use std::fmt;

use mines_engine::{Cell, View};

use crate::Chances;
use crate::words::{counted, joined, percent};

/// What a covered cell may turn out to be.
pub struct Prospects {
    pub cell: Cell,
    pub safe: f64,
    pub is_exact: bool,
    /// The chance of each number, given that the cell is safe.
    numbers: Option<[f64; 9]>,
}

impl Prospects {
    /// `None` for an open cell.
    pub fn new(chances: &Chances, cell: Cell, numbers: Option<[f64; 9]>) -> Option<Self> {
        Some(Self { cell, safe: 1.0 - chances.get(cell)?, is_exact: chances.is_exact, numbers })
    }

    /// The chance that it is safe and a zero.
    pub fn zero(&self) -> Option<f64> {
        self.numbers.map(|numbers| self.safe * numbers[0])
    }

    /// The numbers that it can show, each with its chance given that the cell is safe.
    pub fn numbers(&self) -> impl Iterator<Item = (u8, f64)> {
        (0..).zip(self.numbers.into_iter().flatten()).filter(|&(_, chance)| chance > 0.0)
    }
}

impl fmt::Display for Prospects {
    fn fmt(&self, f: &mut fmt::Formatter<'_>) -> fmt::Result {
        let about = if self.is_exact || self.safe == 0.0 || self.safe == 1.0 { "" } else { "about " };
        write!(f, "{}: safe {about}{}", self.cell, percent(self.safe))?;
        let Some(zero) = self.zero() else { return f.write_str(".") };
        let numbers = self.numbers().map(|(number, chance)| format!("{number}: {}", percent(chance)));
        write!(f, ", safe and a zero {}. If it is safe, it shows {}.", percent(zero), joined(numbers, ", "))
    }
}

/// What an open number still needs, going by the proven mines and not by flags.
pub struct Needs {
    pub cell: Cell,
    pub shows: usize,
    pub proven: usize,
    /// The covered neighbours that are not proven either way.
    pub undecided: usize,
    pub flags: usize,
}

impl Needs {
    /// `None` for a covered cell.
    pub fn new(view: &View, chances: &Chances, cell: Cell) -> Option<Self> {
        let shows = view.number(cell)?.into();
        let with =
            |chance| view.dims().neighbours(cell).filter(|&near| chances.get(near) == Some(chance)).count();
        let (proven, safe) = (with(1.0), with(0.0));
        let covered = view.dims().neighbours(cell).count() - view.open().ring(cell).len();
        let (undecided, flags) = (covered - proven - safe, view.flags().ring(cell).len());
        Some(Self { cell, shows, proven, undecided, flags })
    }

    pub fn more(&self) -> usize {
        self.shows - self.proven
    }
}

impl fmt::Display for Needs {
    fn fmt(&self, f: &mut fmt::Formatter<'_>) -> fmt::Result {
        let (proven, flags) = (counted(self.proven, "proven mine"), counted(self.flags, "flag"));
        write!(f, "The {} at {} touches {proven} and {flags}. ", self.shows, self.cell)?;
        let cells = counted(self.undecided, "cell");
        match self.more() {
            0 => write!(f, "It needs no other mine."),
            more => write!(f, "It still needs {} among {cells}.", counted(more, "mine")),
        }
    }
}
