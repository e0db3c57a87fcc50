//! A game in progress.

mod changes;
mod history;
mod moves;

use crate::{Board, Cell, CellSet, Certain, FirstClick, Rules, View, kernel};
pub use history::History;
pub use moves::{IllegalMove, Move};

/// How a game stands.
#[derive(Clone, Copy, Debug, PartialEq, Eq, Hash)]
#[cfg_attr(feature = "serde", derive(serde::Serialize, serde::Deserialize), serde(rename_all = "lowercase"))]
pub enum Status {
    /// Safe cells are still covered.
    Playing,
    /// Every safe cell is open. Flags play no part.
    Won,
    /// This mine was opened.
    Lost(Cell),
}

/// A board and what has been uncovered of it. A [`History`] can undo its moves.
///
/// Moves off the board, and moves after the end, change nothing; [`Game::make`] says so.
///
/// ```
/// use mines_engine::{Cell, Game, Status};
///
/// let mut game = Game::new("*../...".parse()?);
/// game.open(Cell::new(1, 1));
/// game.toggle_flag(Cell::new(0, 0));
/// assert_eq!(game.chord(Cell::new(1, 1)), Status::Won);
/// # Ok::<(), mines_engine::Error>(())
/// ```
#[derive(Clone, Debug, PartialEq, Eq)]
pub struct Game {
    board: Board,
    view: View,
    status: Status,
    keeps_flags: bool,
}

impl Game {
    /// A game with every cell covered.
    #[inline(always)]
    pub fn new(board: Board) -> Self {
        Self { view: View::new(board.spec()), board, status: Status::Playing, keeps_flags: false }
    }

    /// The same game, with a view that tells how it was dealt: see [`View::with_first_click`].
    #[inline(always)]
    #[must_use]
    pub fn with_first_click(mut self, rule: FirstClick, start: Cell) -> Self {
        self.view.first_click = Some((rule, start));
        self
    }

    /// The same game under the rule of replays: when a [`Move`] is made, an opening stops at a flag,
    /// which stays and counts for chords. Without this it clears the flag.
    #[must_use]
    pub fn keeping_flags(self) -> Self {
        Self { keeps_flags: true, ..self }
    }

    /// Whether it is played under [`Game::keeping_flags`].
    pub fn keeps_flags(&self) -> bool {
        self.keeps_flags
    }

    /// A game that has come to a position, with any zeros in it flooded. `None` if the position's size,
    /// count or numbers are not the board's.
    pub fn at(board: Board, position: &View) -> Option<Self> {
        let fits = |cell| !board.is_mine(cell) && position.number(cell) == Some(board.number(cell));
        if board.spec() != position.spec() || !position.open().iter().all(fits) {
            return None;
        }
        let mut game = Self::new(board);
        game.play(&Certain { safe: position.open().clone(), mines: position.flags().clone() }, Rules::Flood);
        Some(game)
    }

    /// The hidden layout. Give a player [`Game::view`] instead.
    #[inline]
    pub fn board(&self) -> &Board {
        &self.board
    }

    /// What the player sees.
    #[inline]
    pub fn view(&self) -> &View {
        &self.view
    }

    /// How the game stands.
    #[inline]
    pub fn status(&self) -> Status {
        self.status
    }

    /// Makes a move, or says why it would do nothing.
    pub fn make(&mut self, played: Move) -> Result<Status, IllegalMove> {
        self.check(played)?;
        self.apply(played, &mut Vec::new());
        Ok(self.status)
    }

    pub(crate) fn check(&self, played: Move) -> Result<(), IllegalMove> {
        if self.status == Status::Playing { played.check(&self.view) } else { Err(IllegalMove::GameOver) }
    }

    /// Opens a cell unless it is flagged. A zero floods, and clears any flag in its way.
    pub fn open(&mut self, cell: Cell) -> Status {
        if self.view.flags.contains(cell) { self.status } else { self.click(cell, Rules::Flood) }
    }

    /// Puts a flag on a covered cell or takes it off, and tells whether anything changed.
    pub fn toggle_flag(&mut self, cell: Cell) -> bool {
        if !self.can_play(cell) {
            return false;
        }
        self.view.exhausted = Rules::Flood;
        self.view.flags.remove(cell) || self.view.flags.insert(cell)
    }

    /// Opens the unflagged neighbours of a number that has as many flags as it shows.
    pub fn chord(&mut self, cell: Cell) -> Status {
        let satisfied = |number: u8| usize::from(number) == self.view.flags.ring(cell).len();
        if !self.view.number(cell).is_some_and(satisfied) {
            return self.status;
        }
        let dims = self.view.dims();
        let safe = CellSet::from_cells(dims, dims.neighbours(cell)) - &self.view.flags;
        self.play(&Certain { safe, ..Certain::none(dims) }, Rules::Flood)
    }

    /// Opens a cell, flagged or not, then plays every move that `rules` prove from the view.
    ///
    /// The rules take flags for mines. Where a wrong flag misleads them, they stop short of
    /// opening a mine.
    #[inline(always)]
    pub fn click(&mut self, cell: Cell, rules: Rules) -> Status {
        if !self.can_play(cell) {
            return self.status;
        }
        if self.board.is_mine(cell) {
            self.status = Status::Lost(cell);
        } else {
            let opened = CellSet::single(self.view.dims(), cell);
            self.view.open |= &opened;
            self.sweep(&opened, rules);
        }
        self.status
    }

    /// Flags `moves.mines` and opens `moves.safe`, then goes on as [`Game::click`] does.
    ///
    /// If `moves.safe` holds mines after all, its other cells open and the first mine loses.
    ///
    /// # Panics
    /// If the sets belong to a board of another size.
    #[inline(always)]
    pub fn play(&mut self, moves: &Certain, rules: Rules) -> Status {
        if self.status != Status::Playing {
            return self.status;
        }
        let (hit, opened) = (&moves.safe & self.board.mines(), &moves.safe - self.board.mines());
        self.view.open |= &opened;
        self.view.flags |= &moves.mines;
        self.sweep(&(opened | &moves.mines), rules);
        if let Some(mine) = hit.first() {
            self.status = Status::Lost(mine);
        }
        self.status
    }

    #[inline(always)]
    fn can_play(&self, cell: Cell) -> bool {
        self.status == Status::Playing && self.view.dims().contains(cell) && !self.view.open.contains(cell)
    }

    #[inline(always)]
    fn sweep(&mut self, changed: &CellSet, rules: Rules) {
        self.view.flags -= &self.view.open;
        if kernel::sweep(&mut self.view, self.board.mines(), changed, rules) {
            self.status = Status::Won;
        }
        if rules == Rules::Flood {
            self.view.flags -= &self.view.open;
        }
        self.view.exhausted = rules;
    }
}
