//! A hint in a game: first where to look, then the move.

use anyhow::Result;
use mines_engine::{Cell, View};
use mines_solver::Solver;
use mines_solver::coach::{self, WrongFlags};

use super::{ALL_MINES, Mark, Remark, guess_sentence, start_sentence};
use crate::session::Session;
use crate::words::{cells, percent};

/// More flags than this in the way of a move go unnamed.
const MOST_FLAGS_NAMED: usize = 8;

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

    /// Only where to look. `more` says how to get the move.
    pub fn nudge(&self, more: &str) -> Result<Remark> {
        if self.safe_start.is_some() {
            return self.answer();
        }
        let mut solver = Solver::new();
        let mut remark = Remark::of_nudge(coach::hint(&mut solver, &self.view, self.near)?.as_ref());
        remark.text += &format!(" {more}");
        self.with_flags_checked(remark, &mut solver)
    }

    pub fn answer(&self) -> Result<Remark> {
        let mut solver = Solver::new();
        let remark = match self.safe_start {
            Some(start) => Remark::new("Hint:", start_sentence(start, self.is_start_marked))
                .pointing_at(Mark::Safe, start),
            None => self.reasoned(&mut solver)?,
        };
        self.with_flags_checked(remark, &mut solver)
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

    /// Adds the flags that are in the way of the move, and any others that are provably wrong.
    fn with_flags_checked(&self, mut remark: Remark, solver: &mut Solver) -> Result<Remark> {
        let is_to_open = |cell: &Cell| matches!(remark.marks.get(cell), Some(Mark::Safe | Mark::Guess));
        let in_the_way: Vec<Cell> =
            self.view.flags().iter().filter(is_to_open).take(MOST_FLAGS_NAMED).collect();
        if !in_the_way.is_empty() {
            remark.text += &format!(" Take your flag off {} first.", cells(in_the_way.iter().copied()));
        }
        let is_news = |wrong: &WrongFlags| in_the_way.is_empty() || wrong.cells() != in_the_way;
        let Some(wrong) = WrongFlags::find(solver, &self.view)?.filter(is_news) else { return Ok(remark) };
        remark.text += &format!(" {wrong}");
        Ok(remark.marking(Mark::Fault, wrong.cells().iter().copied()))
    }
}
