//! A hint in a game: first where to look, then the move.

use mines_engine::{Cell, View};
use mines_solver::coach::{self, WrongFlags};
use mines_solver::{Contradiction, Solver};
use serde::{Deserialize, Serialize};

use super::{ALL_MINES, reasons_for, risk, start_sentence};
use crate::words::{affixed, cells, joined, percent};
use crate::{Mark, Remark, Session};

/// More flags than this in the way of a move go unnamed.
const MOST_FLAGS_NAMED: usize = 8;

/// All that a hint may depend on, which leaves out the layout.
#[derive(Debug, PartialEq, Serialize, Deserialize)]
pub struct Question {
    view: View,
    pub(crate) near: Cell,
    /// Whether the move is wanted, and not only where to look.
    pub(crate) wants_move: bool,
    safe_start: Option<Cell>,
    is_start_marked: bool,
}

/// The answer to a question.
#[derive(Clone, Debug, Default, Serialize, Deserialize)]
pub struct Tip {
    pub remark: Remark,
    /// Whether it only says where to look, so that asking again gives the move.
    pub is_nudge: bool,
    /// What is wrong with the player's flags, if anything.
    pub caution: String,
}

impl Tip {
    /// All of it in one remark. `more` tells how to get the move after a nudge.
    pub fn worded(&self, more: &str) -> Remark {
        let more = if self.is_nudge { more } else { "" };
        Remark {
            text: joined([&self.remark.text, more, &self.caution].map(String::from), " "),
            ..self.remark.clone()
        }
    }
}

impl Question {
    /// The view is one that the session's game has had.
    pub fn new(session: &Session, view: View, near: Cell, wants_move: bool) -> Self {
        let safe_start = session.promised_start().filter(|&start| !view.open().contains(start));
        Self { view, near, wants_move, safe_start, is_start_marked: session.start().is_some() }
    }

    pub fn answer(&self) -> Result<Tip, Contradiction> {
        let solver = &mut Solver::new();
        let remark = match self.safe_start {
            Some(start) => Remark::new("Hint:", start_sentence(start, self.is_start_marked))
                .pointing_at(Mark::Safe, start),
            None if self.wants_move => self.reasoned(solver)?,
            None => Remark::of_nudge(coach::hint(solver, &self.view, self.near)?.as_ref()),
        };
        self.with_flags_checked(remark, solver)
    }

    fn reasoned(&self, solver: &mut Solver) -> Result<Remark, Contradiction> {
        match coach::hint(solver, &self.view, self.near)? {
            Some(hint) => Ok(Remark::of_hint(Remark::naming("Hint", &hint), &hint)),
            None => best_guess(solver, &self.view.without_flags(), "Hint:"),
        }
    }

    /// Adds the flags that are in the way of the move, and any others that are provably wrong.
    fn with_flags_checked(&self, remark: Remark, solver: &mut Solver) -> Result<Tip, Contradiction> {
        let is_to_open = |cell: &Cell| matches!(remark.marks.get(cell), Some(Mark::Safe | Mark::Guess));
        let in_the_way: Vec<Cell> =
            self.view.flags().iter().filter(is_to_open).take(MOST_FLAGS_NAMED).collect();
        let is_news = |wrong: &WrongFlags| in_the_way.is_empty() || wrong.cells() != in_the_way;
        let wrong = WrongFlags::find(solver, &self.view)?.filter(is_news);
        let take_off =
            (!in_the_way.is_empty()).then(|| format!("Take your flag off {} first.", cells(in_the_way)));
        Ok(Tip {
            remark: remark.marking(Mark::Fault, wrong.iter().flat_map(WrongFlags::cells).copied()),
            is_nudge: !self.wants_move && self.safe_start.is_none(),
            caution: joined([take_off, wrong.map(|wrong| wrong.to_string())], " "),
        })
    }
}

/// The move where no cell is safe. Flags count as mines.
pub fn best_guess(solver: &mut Solver, view: &View, heading: &str) -> Result<Remark, Contradiction> {
    let Some(advice) = solver.advise(view)? else { return Ok(Remark::new(heading, ALL_MINES)) };
    let is_exact = solver.odds(view)?.is_exact();
    let stuck = if is_exact { "opens a cell" } else { "found within the work budget" };
    let (risk, reasons) = (risk(advice.risk, is_exact), reasons_for(&advice, solver, view)?);
    let wins = affixed(" Perfect play wins ", advice.win_probability.map(percent), " of the time from here.");
    let text =
        format!("No certain move {stuck}. The best guess is {}, with {risk}{reasons}{wins}", advice.cell);
    Ok(Remark::new(heading, text).pointing_at(Mark::Guess, advice.cell))
}
