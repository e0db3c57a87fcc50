//! A position as the list of its unfinished numbers.

use mines_engine::{Cell, CellSet, Ring, Tile, View};

use super::argument::Argument;
use super::finding::Finding;

/// An open number that still has undecided neighbours.
#[derive(Clone, Copy, Debug, PartialEq, Eq)]
pub(super) struct Clue {
    pub cell: Cell,
    pub shows: usize,
    /// The number less the known mines around it.
    pub needs: usize,
    undecided: Ring,
}

impl Clue {
    /// The undecided neighbours, in row order.
    pub fn cells(self) -> impl Iterator<Item = Cell> + Clone {
        self.undecided.cells(self.cell)
    }

    pub fn size(self) -> usize {
        self.undecided.len()
    }

    pub fn needs_all(self) -> bool {
        self.needs == self.size()
    }

    pub fn touches(self, cell: Cell) -> bool {
        self.cell.steps_to(cell) <= 1
    }

    /// The undecided neighbours that `other` does not see.
    pub fn beyond(self, other: Self) -> impl Iterator<Item = Cell> + Clone {
        self.cells().filter(move |&cell| !other.touches(cell))
    }

    /// The undecided neighbours that `other` sees too.
    pub fn shared_with(self, other: Self) -> impl Iterator<Item = Cell> + Clone {
        self.cells().filter(move |&cell| other.touches(cell))
    }

    pub fn overlaps(self, other: Self) -> bool {
        self.cells().any(|cell| other.touches(cell))
    }

    /// Whether the two share a side.
    pub fn is_beside(self, other: Self) -> bool {
        self.cell.x.abs_diff(other.cell.x) + self.cell.y.abs_diff(other.cell.y) == 1
    }

    /// Takes a neighbour out of the undecided ones.
    pub fn forget(&mut self, cell: Cell) {
        let bit = 3 * (cell.y + 1 - self.cell.y) + (cell.x + 1 - self.cell.x);
        self.undecided = Ring::from_bits(self.undecided.bits() & !(1 << bit));
    }
}

/// What a step may start from: the open numbers, and the mines that are proven.
#[derive(Clone)]
pub(super) struct Knowledge {
    /// Its flags are the proven mines.
    pub view: View,
    pub undecided: CellSet,
    pub rest: Rest,
}

/// What the count of mines left says: so many mines lie in so many undecided cells.
#[derive(Clone, Copy, Debug, PartialEq, Eq)]
pub(super) struct Rest {
    pub mines: usize,
    pub cells: usize,
}

impl Knowledge {
    pub fn new(view: View) -> Self {
        let undecided = view.unknown();
        let rest = Rest { mines: view.mines().saturating_sub(view.flags().len()), cells: undecided.len() };
        Self { view, undecided, rest }
    }

    /// Takes proven cells out of the undecided ones. The safe ones stay covered.
    pub fn learn(&mut self, safe: &[Cell], mines: &[Cell]) {
        for &cell in safe.iter().chain(mines) {
            self.undecided.remove(cell);
        }
        for &mine in mines {
            self.view.set(mine, Tile::Flagged).expect("the cell is on the board");
        }
        self.rest.mines = self.rest.mines.saturating_sub(mines.len());
        self.rest.cells -= safe.len() + mines.len();
    }

    /// The step that takes only the count: no mine is left, or nothing else.
    pub fn count_alone(&self) -> Option<Finding> {
        let Rest { mines, cells } = self.rest;
        let cells = (mines == 0 || mines == cells).then(|| self.undecided.iter().collect())?;
        Some(Finding::alike(Argument::MineCount, Vec::new(), cells, mines > 0).with_count(self.rest))
    }

    pub fn clue(&self, cell: Cell) -> Option<Clue> {
        let ring = self.view.open().contains(cell).then(|| self.undecided.ring(cell));
        let undecided = ring.filter(|ring| !ring.is_empty())?;
        let shows = usize::from(self.view.number(cell)?);
        let needs = shows.checked_sub(self.view.flags().ring(cell).len())?;
        Some(Clue { cell, shows, needs, undecided })
    }

    /// Every clue, in row order.
    pub fn clues(&self) -> Vec<Clue> {
        (self.undecided.grown() & self.view.open()).iter().filter_map(|cell| self.clue(cell)).collect()
    }

    /// Every clue, the closest to `near` first.
    pub fn clues_from(&self, near: Cell) -> Vec<Clue> {
        let mut clues = self.clues();
        clues.sort_by_key(|clue| distance(clue.cell, near));
        clues
    }

    /// The clues that see a cell.
    pub fn around(&self, cell: Cell) -> impl Iterator<Item = Clue> {
        self.view.open().ring(cell).cells(cell).filter_map(|number| self.clue(number))
    }

    /// The other clues that share a cell with this one, in row order.
    pub fn overlapping(&self, clue: Clue) -> impl Iterator<Item = Clue> {
        let span = |centre: usize| centre.saturating_sub(2)..=centre + 2;
        span(clue.cell.y)
            .flat_map(move |y| span(clue.cell.x).map(move |x| Cell::new(x, y)))
            .filter_map(|cell| self.clue(cell))
            .filter(move |&other| other != clue && other.overlaps(clue))
    }
}

/// The square of the distance, which sorts as the distance does.
pub(super) fn distance(a: Cell, b: Cell) -> usize {
    let square = |side: usize| side.saturating_mul(side);
    square(a.x.abs_diff(b.x)).saturating_add(square(a.y.abs_diff(b.y)))
}
