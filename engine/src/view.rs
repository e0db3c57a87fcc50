//! What a player sees.

use std::fmt::{self, Write};

use crate::{Cell, CellSet, Dims, Error, FirstClick, Spec};

/// One cell as a player sees it.
#[derive(Clone, Copy, Debug, PartialEq, Eq, Hash)]
pub enum Tile {
    /// Covered, with no flag.
    Hidden,
    /// Covered, with a flag.
    Flagged,
    /// Open, with the number of mines around it.
    Open(u8),
}

/// How much local reasoning to apply. Each level finds all that the ones before it find.
#[derive(Clone, Copy, Debug, PartialEq, Eq, PartialOrd, Ord, Hash)]
#[non_exhaustive]
pub enum Rules {
    /// The neighbours of a zero are safe: the flood fill of every Minesweeper game.
    Flood,
    /// One number at a time: its covered neighbours are mines if it needs them all, and the
    /// unflagged ones are safe once it has its flags.
    SinglePoint,
    /// Also 1-2-1 and 1-2-2-1, in every direction and after subtracting flags.
    Patterns,
    /// Also any two numbers side by side whose difference settles the cells that only one sees.
    Pairs,
}

/// Cells whose content is proven.
#[derive(Clone, Debug, PartialEq, Eq)]
pub struct Certain {
    /// Covered cells that hold no mine.
    pub safe: CellSet,
    /// Unflagged cells that hold one.
    pub mines: CellSet,
}

impl Certain {
    /// Nothing proven.
    #[inline(always)]
    pub fn none(dims: Dims) -> Self {
        Self { safe: CellSet::empty(dims), mines: CellSet::empty(dims) }
    }

    /// Whether nothing is proven.
    #[inline(always)]
    pub fn is_empty(&self) -> bool {
        self.safe.is_empty() && self.mines.is_empty()
    }
}

/// A position: the size, the number of mines, the open numbers and the flags.
///
/// It is a value of its own, with no reference to a game, and stores nothing about a covered cell
/// but its flag. So a strategy that is handed one cannot peek:
///
/// ```compile_fail,E0599
/// fn peek(view: &mines_engine::View) -> &mines_engine::Board {
///     view.board()
/// }
/// ```
///
/// It displays as a `.mine` position:
///
/// ```
/// use mines_engine::{Cell, Tile, View};
///
/// let mut view = View::new("5x1x1".parse()?);
/// view.set(Cell::new(1, 0), Tile::Open(1))?;
/// assert_eq!(view.to_string(), "5x1x1\nH1HHH\n");
/// # Ok::<(), mines_engine::Error>(())
/// ```
#[derive(Clone)]
pub struct View {
    spec: Spec,
    pub(crate) first_click: Option<(FirstClick, Cell)>,
    pub(crate) open: CellSet,
    pub(crate) flags: CellSet,
    /// The open cells' numbers as bit planes, lowest first.
    pub(crate) numbers: [CellSet; 4],
    /// Rules above `Flood` that are known to give nothing more here, which saves running them again.
    pub(crate) exhausted: Rules,
}

impl View {
    /// The position in which every cell is covered.
    #[inline(always)]
    pub fn new(spec: Spec) -> Self {
        let empty = || CellSet::empty(spec.dims());
        let numbers = [empty(), empty(), empty(), empty()];
        Self { spec, first_click: None, open: empty(), flags: empty(), numbers, exhausted: Rules::Pairs }
    }

    /// Changes one tile. Whether any layout fits the result is for a solver to say.
    pub fn set(&mut self, cell: Cell, tile: Tile) -> Result<(), Error> {
        self.dims().check(cell)?;
        if let Tile::Open(number @ 9..) = tile {
            return Err(Error::Number { cell, number });
        }
        self.put(cell, tile);
        Ok(())
    }

    pub(crate) fn put(&mut self, cell: Cell, tile: Tile) {
        let number = if let Tile::Open(number) = tile { number } else { 0 };
        let put = |set: &mut CellSet, member: bool| if member { set.insert(cell) } else { set.remove(cell) };
        put(&mut self.open, matches!(tile, Tile::Open(_)));
        put(&mut self.flags, tile == Tile::Flagged);
        for (bit, plane) in self.numbers.iter_mut().enumerate() {
            put(plane, number >> bit & 1 == 1);
        }
        self.exhausted = Rules::Flood;
    }

    /// The same numbers with other flags. Open cells among `flags` are left out.
    #[must_use]
    pub fn with_flags(&self, flags: &CellSet) -> Self {
        Self { flags: flags - &self.open, exhausted: Rules::Flood, ..self.clone() }
    }

    /// The same tiles on a board with another number of mines.
    pub fn with_mines(&self, mines: usize) -> Result<Self, Error> {
        Ok(Self { spec: Spec::new(self.dims(), mines)?, ..self.clone() })
    }

    /// The same numbers with no flags, for reasoning that must not trust them.
    #[must_use]
    pub fn without_flags(&self) -> Self {
        self.with_flags(&CellSet::empty(self.dims()))
    }

    /// The same position, known to have been dealt under a rule around a start cell. Both are public,
    /// and under a rule that moves a mine they make some layouts likelier than others.
    #[must_use]
    pub fn with_first_click(self, rule: FirstClick, start: Cell) -> Self {
        Self { first_click: Some((rule, start)), ..self }
    }

    /// As [`View::with_first_click`], for a rule and a start that a user names: it checks that the
    /// position can have begun so. `None` stands for [`FirstClick::default_start`].
    ///
    /// ```
    /// use mines_engine::format::read_position;
    /// use mines_engine::{Cell, Error, FirstClick};
    ///
    /// let (view, start) = (read_position(b"3x1x1\nH1H")?, Cell::new(1, 0));
    /// let dealt_under = |rule, start| view.clone().dealt_under(rule, start);
    /// assert_eq!(dealt_under(FirstClick::Corner, Some(start))?.first_click(), Some((FirstClick::Corner, start)));
    /// assert_eq!(dealt_under(FirstClick::Corner, None), Err(Error::CoveredStart { start: Cell::new(0, 0) }));
    /// assert_eq!(dealt_under(FirstClick::Opening, Some(start)), Err(Error::NoOpening { start }));
    /// # Ok::<(), Box<dyn std::error::Error>>(())
    /// ```
    pub fn dealt_under(self, rule: FirstClick, start: Option<Cell>) -> Result<Self, Error> {
        let start = self.dims().check(start.unwrap_or(rule.default_start(self.dims())))?;
        match self.number(start) {
            None if !self.open.is_empty() => Err(Error::CoveredStart { start }),
            Some(1..) if rule == FirstClick::Opening => Err(Error::NoOpening { start }),
            _ => Ok(self.with_first_click(rule, start)),
        }
    }

    /// The rule and the start cell, if they are known.
    #[inline(always)]
    pub fn first_click(&self) -> Option<(FirstClick, Cell)> {
        self.first_click
    }

    /// The size and the number of mines.
    #[inline(always)]
    pub fn spec(&self) -> Spec {
        self.spec
    }

    /// The size.
    #[inline(always)]
    pub fn dims(&self) -> Dims {
        self.spec.dims()
    }

    /// The number of mines, flagged or not.
    #[inline(always)]
    pub fn mines(&self) -> usize {
        self.spec.mines()
    }

    /// The open cells.
    #[inline(always)]
    pub fn open(&self) -> &CellSet {
        &self.open
    }

    /// The flagged cells.
    #[inline(always)]
    pub fn flags(&self) -> &CellSet {
        &self.flags
    }

    /// The cells that are neither open nor flagged.
    #[inline(always)]
    pub fn unknown(&self) -> CellSet {
        !&self.open - &self.flags
    }

    /// The number in an open cell.
    #[inline(always)]
    pub fn number(&self, cell: Cell) -> Option<u8> {
        if !self.open.contains(cell) {
            return None;
        }
        let [ones, twos, fours, eights] = &self.numbers;
        Some((ones.bit(cell) | twos.bit(cell) << 1 | fours.bit(cell) << 2 | eights.bit(cell) << 3) as u8)
    }

    /// What shows in a cell.
    #[inline]
    pub fn tile(&self, cell: Cell) -> Tile {
        match self.number(cell) {
            Some(number) => Tile::Open(number),
            None if self.flags.contains(cell) => Tile::Flagged,
            None => Tile::Hidden,
        }
    }

    fn identity(&self) -> impl Eq + std::hash::Hash + '_ {
        (self.spec, self.first_click, &self.open, &self.flags, &self.numbers)
    }
}

impl PartialEq for View {
    fn eq(&self, other: &Self) -> bool {
        self.identity() == other.identity()
    }
}

impl Eq for View {}

impl std::hash::Hash for View {
    fn hash<H: std::hash::Hasher>(&self, state: &mut H) {
        self.identity().hash(state);
    }
}

impl fmt::Display for View {
    fn fmt(&self, f: &mut fmt::Formatter<'_>) -> fmt::Result {
        writeln!(f, "{}", self.spec)?;
        self.dims().cells().try_for_each(|cell| {
            f.write_char(match self.tile(cell) {
                Tile::Hidden => 'H',
                Tile::Flagged => 'F',
                Tile::Open(number) => char::from(b'0' + number),
            })?;
            if cell.x + 1 == self.dims().width() { f.write_char('\n') } else { Ok(()) }
        })
    }
}

impl fmt::Debug for View {
    fn fmt(&self, f: &mut fmt::Formatter<'_>) -> fmt::Result {
        fmt::Display::fmt(self, f)
    }
}
