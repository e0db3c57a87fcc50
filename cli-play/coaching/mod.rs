//! What the coach says, for both the full screen and line mode. It never trusts the player's flags.

mod inspect;
mod proof;
mod question;
pub mod ranking;
pub mod review;

use std::collections::HashMap;

use mines_engine::Cell;
use mines_solver::Advice;
use mines_solver::coach::Hint;

use crate::session::Session;
use crate::words::percent;
pub use inspect::{Needs, Prospects};
pub use proof::Proof;
pub use question::Question;

pub const ALL_MINES: &str = "Every covered cell is a mine.";

/// The part that a cell plays in a remark.
#[derive(Clone, Copy, Debug, PartialEq, Eq)]
pub enum Mark {
    Safe,
    Mine,
    Guess,
    /// A number that the proof rests on.
    Evidence,
    KnownMine,
    /// The move that should have been played.
    Better,
    /// A move of a ranking, by its letter.
    Ranked(char),
    /// Where the position contradicts itself.
    Fault,
    /// A cell that may have been misread.
    Doubt,
}

/// Words about a position, with the cells that they point at.
#[derive(Clone, Debug, Default)]
pub struct Remark {
    pub heading: String,
    pub text: String,
    pub marks: HashMap<Cell, Mark>,
    /// The cell to play.
    pub focus: Option<Cell>,
}

impl Remark {
    pub fn new(heading: impl Into<String>, text: impl Into<String>) -> Self {
        Self { heading: heading.into(), text: text.into(), ..Self::default() }
    }

    pub fn marking(mut self, mark: Mark, cells: impl IntoIterator<Item = Cell>) -> Self {
        self.marks.extend(cells.into_iter().map(|cell| (cell, mark)));
        self
    }

    pub fn pointing_at(self, mark: Mark, cell: Cell) -> Self {
        Self { focus: Some(cell), ..self.marking(mark, [cell]) }
    }

    /// Where to look for a hint's move, or that there is none.
    pub fn of_nudge(hint: Option<&Hint>) -> Self {
        let Some(hint) = hint else {
            return Self::new("Hint:", "No certain move opens a cell, so a guess is due.");
        };
        Self { focus: hint.numbers.first().copied(), ..Self::new("Hint:", hint.nudge()) }
            .marking(Mark::Evidence, hint.numbers.iter().copied())
    }

    pub fn of_hint(heading: String, hint: &Hint) -> Self {
        Self { focus: Some(hint.cell()), ..Self::new(heading, hint.to_string()) }
            .marking(Mark::Evidence, hint.numbers.iter().copied())
            .marking(Mark::KnownMine, hint.known_mines.iter().copied())
            .marking(Mark::Mine, hint.mines.iter().copied())
            .marking(Mark::Safe, hint.safe.iter().copied())
    }
}

impl std::fmt::Display for Remark {
    fn fmt(&self, f: &mut std::fmt::Formatter<'_>) -> std::fmt::Result {
        f.write_str(format!("{} {}", self.heading, self.text).trim())
    }
}

/// Why there are no odds to show yet, if so: they would ignore the first-click rule.
pub fn before_the_start(session: &Session) -> Option<String> {
    let start = session.promised_start().filter(|_| session.view().open().is_empty())?;
    Some(start_sentence(start, session.start().is_some()))
}

fn start_sentence(start: Cell, is_marked: bool) -> String {
    if is_marked {
        format!("The start cell, {start}, is safe.")
    } else {
        format!("The first click is safe anywhere, and {start} is a good one.")
    }
}

pub fn guess_sentence(advice: &Advice, is_exact: bool) -> String {
    let opening = if is_exact {
        "No certain move opens a cell."
    } else {
        "No certain move found within the work budget."
    };
    format!(
        "{opening} The best guess is {}, with {} ({}).",
        advice.cell,
        risk(advice.risk, is_exact),
        advice.reason
    )
}

pub fn risk(chance: f64, is_exact: bool) -> String {
    format!("a risk of {}{}", if is_exact { "" } else { "about " }, percent(chance))
}
