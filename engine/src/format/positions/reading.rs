//! A grid with a meaning for each symbol.

use std::sync::OnceLock;

use super::draft::{Blanks, Count, Draft};
use super::legend::{BLANK, Legend};
use super::symbols::Usage;
use crate::{Cell, Dims, Error, Spec, Tile, View};

/// One way to read a [`Sketch`](super::Sketch).
#[derive(Clone, Debug)]
pub struct Reading<'a> {
    draft: &'a Draft,
    /// The meaning of each symbol.
    tiles: Vec<Tile>,
    /// How many symbols mean the same as an earlier one.
    repeats: usize,
    strain: usize,
    is_flooded: OnceLock<bool>,
}

impl<'a> Reading<'a> {
    /// The [strain](Self::strain) of a rare meaning, and of one that two symbols share.
    pub const ODDITY: usize = 2;

    pub(super) fn new(draft: &'a Draft, tiles: Vec<Tile>, usages: &[Usage]) -> Self {
        let meanings = || tiles.iter().copied().zip(usages);
        let own: Vec<_> = meanings().filter(|(_, usage)| !usage.is_mark).map(|(tile, _)| tile).collect();
        let repeats = (0..own.len()).filter(|&place| own[..place].contains(&own[place])).count();
        let rare = meanings().filter(|&(tile, usage)| usage.rare == Some(tile)).count();
        // Nobody asks about a position with nothing covered.
        let oddities = repeats + rare + usize::from(!tiles.contains(&Tile::Hidden));
        let omitted: usize = draft.omissions.iter().map(|omission| omission.strain).sum();
        // Covered cells that are left out would make mines of others.
        let crops_covered = draft.is_cropped && draft.place(BLANK).map(|at| tiles[at]) == Some(Tile::Hidden);
        let strain = Self::ODDITY * oddities + omitted + usize::from(crops_covered);
        Self { draft, tiles, repeats, strain, is_flooded: OnceLock::new() }
    }

    /// The size.
    pub fn dims(&self) -> Dims {
        self.draft.dims
    }

    /// What the source says of the number of mines.
    pub fn count(&self) -> Option<Count> {
        self.draft.count
    }

    /// How far it strays from custom, by the meanings of its symbols and by the text that it leaves out.
    pub fn strain(&self) -> usize {
        self.strain
    }

    /// Whether no two symbols mean the same.
    pub fn is_one_to_one(&self) -> bool {
        self.repeats == 0
    }

    /// Whether no zero touches a covered cell, as in any game that opens around its zeros.
    pub fn is_flooded(&self) -> bool {
        let is_edge = |cell| {
            self.tile(cell) == Tile::Open(0)
                && self.dims().neighbours(cell).any(|cell| self.tile(cell) == Tile::Hidden)
        };
        *self.is_flooded.get_or_init(|| !self.dims().cells().any(is_edge))
    }

    /// What the user must clear up if the numbers cannot tell this reading from one with other cells.
    pub fn doubt(&self, other: &Self) -> Option<&'static str> {
        let own = self.draft.omissions.iter().find(|omission| !other.draft.omissions.contains(omission));
        own.or(self.draft.omissions.last().filter(|_| self.dims() != other.dims()))
            .map(|omission| omission.doubt)
    }

    /// The meaning of each symbol but the digits that stand for themselves.
    pub fn legend(&self) -> Legend {
        let is_plain = |symbol: &str, tile| symbol.parse().is_ok_and(|number| tile == Tile::Open(number));
        let entries = self.meanings().filter(|&(symbol, _, tile)| !is_plain(symbol, tile));
        Legend(entries.map(|(symbol, _, tile)| (symbol.to_owned(), tile)).collect())
    }

    /// The number of flags.
    pub fn flags(&self) -> usize {
        self.meanings().filter(|&(.., tile)| tile == Tile::Flagged).map(|(_, times, _)| times).sum()
    }

    /// The position, on a board with this many mines.
    pub fn view(&self, mines: usize) -> Result<View, Error> {
        let mut view = View::new(Spec::new(self.dims(), mines)?);
        let mut shown = self.dims().cells().filter(|&cell| self.tile(cell) != Tile::Hidden);
        shown.try_for_each(|cell| view.set(cell, self.tile(cell)))?;
        view.first_click = self.draft.first_click;
        Ok(view)
    }

    /// Gaps are cells only where no other symbol says what they would.
    pub(super) fn has_sound_blanks(&self) -> bool {
        let Some(blank) = self.meaning(BLANK) else { return true };
        let is_needed = self.tiles.iter().filter(|&&tile| tile == blank).count() == 1;
        match self.draft.blanks {
            Blanks::Written => true,
            Blanks::Gaps => is_needed,
            Blanks::Spread => {
                is_needed
                    && [Tile::Hidden, Tile::Open(0)].iter().all(|tile| self.tiles.contains(tile))
                    && (blank == Tile::Open(0) || self.is_flooded())
            }
            Blanks::Trimmed => is_needed && blank == Tile::Open(0),
        }
    }

    /// Whether it has no covered cell and no written zero, and so what it leaves out must be cells.
    pub(super) fn omits_too_much(&self) -> bool {
        let is_enough = |(symbol, _, tile)| tile == Tile::Hidden || tile == Tile::Open(0) && symbol != BLANK;
        !self.draft.omissions.is_empty() && !self.meanings().any(is_enough)
    }

    /// The reading as it stands among all the others, unless one explains it away. But a puzzle may write
    /// zeros beside covered cells, so a rival with no zero of its own is only as likely.
    pub(super) fn among(&self, all: &[Self]) -> Option<Self> {
        let rivals = all.iter().filter(|rival| rival.explains_away(self));
        let Some(rival) = rivals.min_by_key(|rival| rival.strain) else { return Some(self.clone()) };
        let may_be_puzzle = self.meaning(BLANK).is_none() && !rival.tiles.contains(&Tile::Open(0));
        may_be_puzzle.then(|| Self { strain: self.strain.max(rival.strain), ..self.clone() })
    }

    /// Whether the other is this reading with more cells, and only those put a zero beside a covered cell.
    /// Then they are no cells. But blanks that are covered within the grid may be so at its edge too.
    fn explains_away(&self, other: &Self) -> bool {
        self.dims().area() < other.dims().area()
            && self.doubt(other).is_some()
            && self.meanings().all(|(symbol, _, tile)| other.meaning(symbol) == Some(tile))
            && self.meaning(BLANK) != Some(Tile::Hidden)
            && self.tiles.contains(&Tile::Hidden)
            && self.is_flooded()
            && !other.is_flooded()
    }

    fn tile(&self, cell: Cell) -> Tile {
        self.tiles[usize::from(self.draft.cells[self.dims().index(cell)])]
    }

    /// Each symbol, how often it occurs and what it means.
    fn meanings(&self) -> impl Iterator<Item = (&str, usize, Tile)> {
        let meanings = self.draft.symbols.iter().zip(&self.tiles);
        meanings.map(|((symbol, times), &tile)| (symbol.as_str(), *times, tile))
    }

    fn meaning(&self, symbol: &str) -> Option<Tile> {
        Some(self.tiles[self.draft.place(symbol)?])
    }
}
