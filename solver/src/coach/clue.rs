//! A position as the list of its unfinished numbers.

use mines_engine::{Cell, CellSet, Certain, Ring, View};

use super::Argument;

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

    pub fn touches(self, cell: Cell) -> bool {
        self.cell.steps_to(cell) <= 1
    }

    /// The undecided neighbours that `other` does not see.
    pub fn beyond(self, other: Self) -> impl Iterator<Item = Cell> + Clone {
        self.cells().filter(move |&cell| !other.touches(cell))
    }

    pub fn overlaps(self, other: Self) -> bool {
        self.cells().any(|cell| other.touches(cell))
    }
}

/// An argument before it is put into words.
pub(super) struct Finding {
    pub argument: Argument,
    pub clues: Vec<Clue>,
    pub safe: Vec<Cell>,
    pub mines: Vec<Cell>,
    pub uses_count: bool,
}

impl Finding {
    pub fn new(argument: Argument, clues: Vec<Clue>, mut safe: Vec<Cell>, mut mines: Vec<Cell>) -> Self {
        for cells in [&mut safe, &mut mines] {
            cells.sort_unstable();
            cells.dedup();
        }
        Self { argument, clues, safe, mines, uses_count: false }
    }
}

pub(super) struct Position<'a> {
    view: &'a View,
    /// The moves to find an argument for.
    pub moves: &'a Certain,
    pub near: Cell,
    pub undecided: CellSet,
    pub mines_left: usize,
    /// The closest to `near` first.
    pub clues: Vec<Clue>,
}

impl<'a> Position<'a> {
    pub fn new(view: &'a View, moves: &'a Certain, near: Cell) -> Self {
        let mines_left = view.mines().saturating_sub(view.flags().len());
        let mut position =
            Self { view, moves, near, undecided: view.unknown(), mines_left, clues: Vec::new() };
        let frontier = position.undecided.grown() & view.open();
        position.clues = frontier.iter().filter_map(|cell| position.clue(cell)).collect();
        position.clues.sort_by_key(|clue| distance(clue.cell, near));
        position
    }

    pub fn clue(&self, cell: Cell) -> Option<Clue> {
        let shows = usize::from(self.view.number(cell)?);
        let needs = shows.checked_sub(self.view.flags().ring(cell).len())?;
        let undecided = self.undecided.ring(cell);
        (!undecided.is_empty()).then_some(Clue { cell, shows, needs, undecided })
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

    /// Whether the cell is one of the moves.
    pub fn wants(&self, cell: Cell) -> bool {
        self.moves.safe.contains(cell) || self.moves.mines.contains(cell)
    }

    pub fn is_answered_by(&self, finding: &Finding) -> bool {
        finding.safe.iter().chain(&finding.mines).any(|&cell| self.wants(cell))
    }
}

/// The square of the distance, which sorts as the distance does.
pub(super) fn distance(a: Cell, b: Cell) -> usize {
    let square = |side: usize| side.saturating_mul(side);
    square(a.x.abs_diff(b.x)).saturating_add(square(a.y.abs_diff(b.y)))
}
