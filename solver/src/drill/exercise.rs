//! One position, and what an answer to it is worth.

use mines_engine::{Cell, CellSet, Certain, View};

use super::rating::rating;
use crate::analysis::{Judgement, Limits, RankError, Verdict, judge};
use crate::coach::{Hint, explain, explanation};
use crate::{Contradiction, Solver};

/// A position in which the player is to open one cell. Its flags are proven mines.
#[derive(Clone, Debug, PartialEq, Eq)]
pub struct Exercise {
    pub(super) view: View,
    pub(super) steps: Vec<Hint>,
}

/// What opening a cell comes to. It goes by proof and never by luck, so the layout plays no part.
#[derive(Clone, Debug, PartialEq)]
pub enum Answer {
    /// The cell is safe, by these steps.
    Safe(Vec<Hint>),
    /// It is a mine, by these steps, and another cell is safe.
    Mine(Vec<Hint>),
    /// It has this chance of being a mine, and another cell is safe.
    Unproven(f64),
    /// No cell is safe, and this is the price of the guess.
    Guess(Judgement),
}

impl Answer {
    /// Judges a covered cell in a position whose flags are proven mines.
    pub fn of(view: &View, cell: Cell, limits: Limits) -> Result<Self, RankError> {
        if !view.unknown().contains(cell) {
            return Err(RankError::NotCovered(cell));
        }
        let solver = &mut Solver::new();
        let odds = solver.odds(view)?;
        Ok(match odds.certain() {
            Certain { safe, .. } if safe.is_empty() => Self::Guess(judge(view, cell, limits)?),
            Certain { safe, .. } if safe.contains(cell) => Self::Safe(explanation(solver, view, cell)?),
            Certain { mines, .. } if mines.contains(cell) => Self::Mine(explanation(solver, view, cell)?),
            _ => Self::Unproven(odds.mine_chance(cell).unwrap_or_default()),
        })
    }

    /// Whether the cell is safe, or a guess that gives away next to nothing.
    pub fn is_right(&self) -> bool {
        match self {
            Self::Safe(_) => true,
            Self::Mine(_) | Self::Unproven(_) => false,
            Self::Guess(judgement) => judgement.verdict <= Verdict::Good,
        }
    }
}

impl Exercise {
    /// A position in which the player once went wrong at `played`. Its own flags give way to
    /// the mines that the numbers prove, but that cell can always be opened again. If it is safe, as
    /// under a wrong flag, the solution is about it.
    pub fn of_mistake(solver: &mut Solver, view: &View, played: Cell) -> Result<Self, Contradiction> {
        let Certain { safe, mut mines } = solver.certain(&view.without_flags())?;
        mines.remove(played);
        let view = view.with_flags(&mines);
        let safe = if safe.contains(played) { CellSet::from_cells(view.dims(), [played]) } else { safe };
        let moves = Certain { safe, ..Certain::none(view.dims()) };
        Ok(Self { steps: explain(&view, &moves, played).into_iter().collect(), view })
    }

    /// What the player sees.
    pub fn view(&self) -> &View {
        &self.view
    }

    /// The step that opens a cell, or `None` if it calls for a guess.
    pub fn solution(&self) -> Option<&Hint> {
        self.steps.last()
    }

    /// The step that it is about and, if that finds only mines, the one that then opens a cell.
    pub fn steps(&self) -> &[Hint] {
        &self.steps
    }

    /// How hard it is, on the scale of Glicko ratings. A guess has none.
    pub fn rating(&self) -> Option<f64> {
        Some(rating(&self.view, self.steps.first()?))
    }

    /// Any cell that is provably safe is right, whether or not the solution opens it.
    pub fn judge(&self, cell: Cell, limits: Limits) -> Result<Answer, RankError> {
        Answer::of(&self.view, cell, limits)
    }
}
