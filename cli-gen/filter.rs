//! Which boards are wanted.

use cli_common::Levels;
use mines_engine::{Deal, Spec};
use mines_solver::coach::{Grade, Grader};
use mines_solver::no_guess::Needs;

use crate::cost;
use crate::span::Span;

/// Why a game gave nothing.
#[derive(Clone, Copy, Debug, PartialEq, Eq, PartialOrd, Ord)]
pub enum Miss {
    /// Its 3BV is this one.
    Bbbv(usize),
    /// It takes other means.
    Needs,
    /// The search for its proof was cut short.
    NoGrade,
    Difficulty,
    /// It has this many.
    HardSteps(usize),
    /// It has no position to give.
    NoPosition,
    /// Its position is no guess.
    SafeCell,
    /// An earlier game gave the same position.
    Repeat,
}

/// The conditions that a board must meet.
#[derive(Clone, Copy, Debug, Default, PartialEq, Eq)]
pub struct Filter {
    pub bbbv: Option<Span>,
    pub needs: Option<Needs>,
    /// Whether it must have a grade, as it must for the two conditions below.
    pub is_graded: bool,
    pub difficulty: Option<Levels>,
    pub hard_steps: Option<Span>,
}

impl Filter {
    /// Tests the cheaper conditions first, and adds their cost to `work`. Gives the grade if it took one.
    pub fn check(&self, deal: &Deal, work: &mut u64) -> Result<Option<Grade>, Miss> {
        if let Some(span) = self.bbbv {
            let bbbv = deal.board.bbbv();
            if !span.contains(bbbv) {
                return Err(Miss::Bbbv(bbbv));
            }
        }
        if self.needs.is_some() {
            *work += cost::of_playing(deal.board.dims());
            if Needs::of(deal) != self.needs {
                return Err(Miss::Needs);
            }
        }
        if !self.is_graded {
            return Ok(None);
        }
        let mut grader = Grader::new();
        let grade = grader.grade(deal);
        *work += grader.work();
        let grade = grade.ok_or(Miss::NoGrade)?;
        if self.difficulty.is_some_and(|levels| !levels.contains(grade.difficulty)) {
            Err(Miss::Difficulty)
        } else if self.hard_steps.is_some_and(|span| !span.contains(grade.hard_steps)) {
            Err(Miss::HardSteps(grade.hard_steps))
        } else {
            Ok(Some(grade))
        }
    }

    /// Whether the size alone rules out every board.
    pub fn is_impossible(&self, spec: Spec) -> bool {
        self.bbbv.is_some_and(|span| !span.meets(possible_bbbv(spec)))
    }
}

/// The bounds that no board of this size can pass: each safe cell takes at most one click.
pub fn possible_bbbv(spec: Spec) -> Span {
    let safe_cells = spec.dims().area() - spec.mines();
    Span { min: safe_cells.min(1), max: safe_cells }
}
