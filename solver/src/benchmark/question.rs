//! One position, and what an answer to it is worth.

use mines_engine::{Cell, View};
use strum::{Display, EnumString};

use crate::analysis::{Limits, RankError, judge};
use crate::coach::{Difficulty, Name};
use crate::generate::Position;
use crate::{Contradiction, Odds, Solver};

/// What a position asks of a player. It displays as a difficulty, or as `guess`.
#[derive(Clone, Copy, Debug, PartialEq, Eq, PartialOrd, Ord, Hash, Display)]
pub enum Level {
    /// To find a safe cell. The simplest takes a step of this difficulty.
    #[strum(to_string = "{0}")]
    Safe(Difficulty),
    /// To guess well, since no cell is safe.
    #[strum(to_string = "guess")]
    Guess,
}

/// A position in which a player is to open one cell.
#[derive(Clone, Debug)]
pub struct Question(Position);

/// Why a position makes no question.
#[derive(Clone, Copy, Debug, PartialEq, Eq, thiserror::Error)]
#[non_exhaustive]
pub enum QuestionError {
    /// No layout fits it.
    #[error(transparent)]
    Contradiction(#[from] Contradiction),
    /// It has no move.
    #[error("the game is over: only mines are covered")]
    GameOver,
}

/// What opening a cell is worth. Chances are shares from 0 to 1.
#[derive(Clone, Copy, Debug, PartialEq)]
#[cfg_attr(feature = "serde", derive(serde::Serialize))]
pub struct Score {
    /// The cell.
    pub cell: Cell,
    /// Whether the numbers prove it safe.
    pub proven: bool,
    /// Its chance of being a mine.
    pub risk: f64,
    /// The winning chance that it gives away, as [`judge`] prices it. `None` where that has no figure.
    pub cost: Option<f64>,
}

/// Why a player gave no cell that can be scored.
#[derive(Clone, Copy, Debug, PartialEq, Eq, PartialOrd, Ord, Hash, Display, EnumString)]
#[strum(serialize_all = "lowercase")]
pub enum Failure {
    /// It took too long.
    Timeout,
    /// It ended without an answer.
    Crash,
    /// Its answer was no covered cell.
    Illegal,
}

#[cfg(feature = "serde")]
mines_engine::serde_as_text!(Failure);

impl Question {
    /// Counts and grades a position. Its flags are left out.
    pub fn new(solver: &mut Solver, view: &View) -> Result<Self, QuestionError> {
        let view = view.without_flags();
        let odds = Self::odds(solver, &view)?;
        Ok(Self(Position { view, odds, proof: None }.graded(solver)?))
    }

    /// Fails where [`Question::new`] would, without the work of grading.
    pub fn check(solver: &mut Solver, view: &View) -> Result<(), QuestionError> {
        Self::odds(solver, &view.without_flags()).map(drop)
    }

    fn odds(solver: &mut Solver, view: &View) -> Result<Odds, QuestionError> {
        let odds = solver.odds(view)?;
        if view.unknown().len() > view.mines() { Ok(odds) } else { Err(QuestionError::GameOver) }
    }

    /// What the player is shown.
    pub fn view(&self) -> &View {
        &self.0.view
    }

    /// As [`Position::level`].
    pub fn level(&self) -> Option<Level> {
        self.0.level()
    }

    /// As [`Position::pattern`].
    pub fn pattern(&self) -> Option<Name> {
        self.0.pattern()
    }

    /// Whether some cell is proven safe.
    pub fn has_safe_cell(&self) -> bool {
        !self.0.odds.certain().safe.is_empty()
    }

    /// Any proven cell is as good as any other. Only the price of another cell takes `limits`, and time.
    pub fn score(&self, cell: Cell, limits: Limits) -> Result<Score, RankError> {
        let risk = self.0.odds.mine_chance(cell).ok_or(RankError::NotCovered(cell))?;
        let proven = self.0.odds.certain().safe.contains(cell);
        let cost =
            if proven { Some(0.0) } else { judge(self.view(), cell, limits)?.cost.map(|cost| cost.value) };
        Ok(Score { cell, proven, risk, cost })
    }

    /// The scores of several players' answers. They often agree, so each cell is priced only once.
    pub fn score_all(
        &self,
        answers: impl IntoIterator<Item = Result<Cell, Failure>>,
        limits: Limits,
    ) -> Result<Vec<Result<Score, Failure>>, RankError> {
        let mut scores: Vec<Result<Score, Failure>> = Vec::new();
        for answer in answers {
            scores.push(match answer {
                Ok(cell) if let Some(&same) = scores.iter().flatten().find(|it| it.cell == cell) => Ok(same),
                Ok(cell) => Ok(self.score(cell, limits)?),
                Err(failure) => Err(failure),
            });
        }
        Ok(scores)
    }
}
