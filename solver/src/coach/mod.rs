//! Certain moves, explained the way a person would find them.
//!
//! Every search here is bounded by work, not time, so a position always gets the same answer.

mod cases;
mod clue;
mod count;
mod local;
mod prover;
mod wording;

use std::fmt;

use mines_engine::{Cell, CellSet, Certain, View};

use crate::{Contradiction, Solver};
use clue::Position;

/// A kind of argument, simplest first.
#[derive(Clone, Copy, Debug, PartialEq, Eq, PartialOrd, Ord, Hash)]
#[non_exhaustive]
pub enum Argument {
    /// A number has all its mines, or needs all its covered neighbours.
    OneNumber,
    /// Three numbers in a line that still need 1, 2 and 1 mines.
    OneTwoOne,
    /// Four numbers in a line that still need 1, 2, 2 and 1 mines.
    OneTwoTwoOne,
    /// Two numbers side by side that each still need one mine.
    OneOne,
    /// Two numbers side by side that still need one mine and two.
    OneTwo,
    /// Any other two numbers that share covered cells.
    TwoNumbers,
    /// Numbers that share no cell account for all the mines that are left.
    MineCount,
    /// No way to place the mines fits the opposite.
    Cases,
}

impl fmt::Display for Argument {
    fn fmt(&self, f: &mut fmt::Formatter<'_>) -> fmt::Result {
        f.pad(match self {
            Self::OneNumber => "one number",
            Self::OneTwoOne => "1-2-1",
            Self::OneTwoTwoOne => "1-2-2-1",
            Self::OneOne => "1-1",
            Self::OneTwo => "1-2",
            Self::TwoNumbers => "two numbers",
            Self::MineCount => "mine count",
            Self::Cases => "case analysis",
        })
    }
}

/// A certain move with its proof. It displays as a sentence.
///
/// `numbers`, `known_mines` and, if `uses_count`, the board's mine count prove `safe` and `mines`
/// with no help from any other number or flag.
#[derive(Clone, Debug, PartialEq, Eq)]
#[non_exhaustive]
pub struct Hint {
    /// The kind of argument.
    pub argument: Argument,
    /// The cells that it proves safe, in row order.
    pub safe: Vec<Cell>,
    /// The cells that it proves to be mines, in row order.
    pub mines: Vec<Cell>,
    /// The open cells that it rests on.
    pub numbers: Vec<Cell>,
    /// The mines that it takes as known.
    pub known_mines: Vec<Cell>,
    /// Whether it rests on the number of mines on the board.
    pub uses_count: bool,
    sentence: String,
}

impl Hint {
    /// The cell to play first: a safe one if there is any.
    pub fn cell(&self) -> Cell {
        self.safe.iter().chain(&self.mines).copied().next().unwrap_or_default()
    }
}

impl fmt::Display for Hint {
    fn fmt(&self, f: &mut fmt::Formatter<'_>) -> fmt::Result {
        f.write_str(&self.sentence)
    }
}

/// The simplest certain move for a player, and among equals the closest to `near`. It is `None`
/// where no cell is provably safe, so that a guess is due.
///
/// Flags are never trusted. A hint takes a mine as known only if the numbers prove it, and then
/// only if the player has flagged it or one number shows it. Any other mine that is simpler to
/// find than a safe cell comes first, as a hint of its own.
///
/// ```
/// use mines_engine::{Cell, format::read_position};
/// use mines_solver::{Solver, coach};
///
/// let view = read_position(b"5x1x1\nH1HHF")?;
/// let hint = coach::hint(&mut Solver::new(), &view, Cell::new(0, 0))?.unwrap();
/// assert_eq!(hint.argument, coach::Argument::MineCount);
/// assert_eq!(hint.safe, [Cell::new(3, 0), Cell::new(4, 0)]);
/// # Ok::<(), Box<dyn std::error::Error>>(())
/// ```
pub fn hint(solver: &mut Solver, view: &View, near: Cell) -> Result<Option<Hint>, Contradiction> {
    let mut moves = solver.certain(&view.without_flags())?;
    if moves.safe.is_empty() {
        return Ok(None);
    }
    let covered = !view.open();
    let is_full = |number: &Cell| view.number(*number).map(usize::from) == Some(covered.ring(*number).len());
    let full = CellSet::from_cells(view.dims(), (covered.grown() & view.open()).iter().filter(is_full));
    let known = (full.grown() & &covered) | &(view.flags() & &moves.mines);
    moves.mines -= &known;
    Ok(explain(&view.with_flags(&known), &moves, near).map(|mut hint| {
        let unflagged = hint.known_mines.iter().filter(|&&mine| !view.flags().contains(mine));
        let witnessed = unflagged.filter_map(|&mine| Some((mine, full.ring(mine).cells(mine).next()?)));
        hint.sentence += &wording::witnesses(view, witnessed.collect());
        hint
    }))
}

/// The simplest argument for any of `moves`, and among equals the closest to `near`.
///
/// This explains a strategy's decision: the view's flags count as mines, and `moves` must really
/// follow from the view. It gives `None` only if there are no moves.
///
/// ```
/// use mines_engine::{Cell, Game, Rules};
/// use mines_solver::coach::explain;
///
/// let mut game = Game::new("..*.".parse()?);
/// game.open(Cell::new(0, 0));
/// let moves = game.view().deduce(Rules::SinglePoint);
/// let hint = explain(game.view(), &moves, Cell::new(0, 0)).unwrap();
/// assert_eq!(hint.to_string(), "The 1 at 1,0 has no other place for its mine, so 2,0 is a mine.");
/// # Ok::<(), mines_engine::Error>(())
/// ```
pub fn explain(view: &View, moves: &Certain, near: Cell) -> Option<Hint> {
    let position = Position::new(view, moves, near);
    let finding = local::one_number(&position)
        .or_else(|| local::pattern(&position))
        .or_else(|| count::packing(&position))
        .or_else(|| cases::smallest(&position))?;
    let numbers: Vec<Cell> = finding.clues.iter().map(|clue| clue.cell).collect();
    let is_cited = |mine: &Cell| finding.uses_count || finding.clues.iter().any(|clue| clue.touches(*mine));
    let known_mines: Vec<Cell> = view.flags().iter().filter(is_cited).collect();
    Some(Hint {
        sentence: wording::sentence(&finding, &known_mines, position.mines_left),
        argument: finding.argument,
        safe: finding.safe,
        mines: finding.mines,
        numbers,
        known_mines,
        uses_count: finding.uses_count,
    })
}
