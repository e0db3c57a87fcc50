//! Which boards are wanted.

use mines_engine::{Deal, Spec};

use super::{Levels, Span, cost};
use crate::coach::{Grade, Grader};
use crate::no_guess::Needs;

/// Why a game gave nothing.
#[derive(Clone, Copy, Debug, PartialEq, Eq, PartialOrd, Ord, Hash)]
pub enum Miss {
    /// Its 3BV is this one.
    Bbbv(usize),
    /// It takes other means.
    Needs,
    /// The search for its proof was cut short.
    NoGrade,
    /// It is of another level.
    Difficulty,
    /// It has this many hard steps.
    HardSteps(usize),
    /// It has no position to give.
    NoPosition,
    /// Its position is no guess.
    SafeCell,
    /// Its position is a guess, and so has no grade.
    NoSafeCell,
    /// An earlier game gave the same position.
    Repeat,
}

/// The conditions that a board must meet. In a search for positions, those on the grade are the position's.
#[derive(Clone, Copy, Debug, Default, PartialEq, Eq)]
pub struct Filter {
    /// The range of its 3BV.
    pub bbbv: Option<Span>,
    /// The weakest means that clears it.
    pub needs: Option<Needs>,
    /// The levels that it may have.
    pub difficulty: Option<Levels>,
    /// The range of its steps of more than one clue.
    pub hard_steps: Option<Span>,
    /// Whether to grade even if no condition looks at that. A board then passes only with a grade.
    pub is_graded: bool,
}

impl Filter {
    /// Whether it takes grading.
    pub fn needs_grade(&self) -> bool {
        self.is_graded || self.difficulty.is_some() || self.hard_steps.is_some()
    }

    /// Tests the cheaper conditions first, and adds their cost to `work`. Gives the grade if it took one.
    pub(super) fn check(&self, deal: &Deal, work: &mut u64) -> Result<Option<Grade>, Miss> {
        self.check_layout(deal, work)?;
        if !self.needs_grade() {
            return Ok(None);
        }
        let mut grader = Grader::new();
        let grade = grader.grade(deal);
        *work += grader.work();
        self.check_grade(grade.ok_or(Miss::NoGrade)?).map(|()| grade)
    }

    pub(super) fn check_layout(&self, deal: &Deal, work: &mut u64) -> Result<(), Miss> {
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
        Ok(())
    }

    pub(super) fn check_grade(&self, grade: Grade) -> Result<(), Miss> {
        if self.difficulty.is_some_and(|levels| !levels.contains(grade.difficulty)) {
            Err(Miss::Difficulty)
        } else if self.hard_steps.is_some_and(|span| !span.contains(grade.hard_steps)) {
            Err(Miss::HardSteps(grade.hard_steps))
        } else {
            Ok(())
        }
    }

    /// The 3BVs that a size allows, if they rule out every board: each safe cell takes at most one click.
    pub fn unreachable_bbbv(&self, spec: Spec) -> Option<Span> {
        let safe_cells = spec.dims().area() - spec.mines();
        let possible = Span { min: safe_cells.min(1), max: safe_cells };
        self.bbbv.is_some_and(|span| span.min > possible.max || span.max < possible.min).then_some(possible)
    }
}
