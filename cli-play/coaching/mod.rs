//! What the coach says, for both the full screen and line mode. It never trusts the player's flags.

mod inspect;
mod proof;
pub mod ranking;
pub mod review;

use std::collections::HashMap;

use anyhow::Result;
use mines_engine::{Cell, View};
use mines_solver::coach::{self, Hint};
use mines_solver::{Advice, Solver};

use crate::session::Session;
use crate::words::{cells, percent};
pub use inspect::{Needs, Prospects};
pub use proof::Proof;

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

/// All that a hint may depend on, which leaves out the layout.
pub struct Question {
    view: View,
    near: Cell,
    safe_start: Option<Cell>,
    is_start_marked: bool,
}

impl Question {
    pub fn new(session: &Session, near: Cell) -> Self {
        let view = session.view().clone();
        let safe_start = session.promised_start().filter(|&start| !view.open().contains(start));
        Self { view, near, safe_start, is_start_marked: session.start().is_some() }
    }

    pub fn answer(&self) -> Result<Remark> {
        let mut remark = match self.safe_start {
            Some(start) => Remark::new("Hint:", start_sentence(start, self.is_start_marked))
                .pointing_at(Mark::Safe, start),
            None => self.reasoned(&mut Solver::new())?,
        };
        let is_to_open = |cell: &Cell| matches!(remark.marks.get(cell), Some(Mark::Safe | Mark::Guess));
        let in_the_way: Vec<Cell> = self.view.flags().iter().filter(is_to_open).take(8).collect();
        if !in_the_way.is_empty() {
            remark.text += &format!(" Take your flag off {} first.", cells(in_the_way));
        }
        Ok(remark)
    }

    fn reasoned(&self, solver: &mut Solver) -> Result<Remark> {
        if let Some(hint) = coach::hint(solver, &self.view, self.near)? {
            return Ok(Remark::of_hint(format!("Hint ({}):", hint.argument), &hint));
        }
        let view = self.view.without_flags();
        let Some(advice) = solver.advise(&view)? else { return Ok(Remark::new("Hint:", ALL_MINES)) };
        let mut text = guess_sentence(&advice, solver.odds(&view)?.is_exact());
        if let Some(chance) = advice.win_probability {
            text += &format!(" Perfect play wins {} of the time from here.", percent(chance));
        }
        Ok(Remark::new("Hint:", text).pointing_at(Mark::Guess, advice.cell))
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
