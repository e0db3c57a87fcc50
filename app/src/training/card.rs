//! An exercise and its answers, in words.

use mines_engine::{Cell, View};
use mines_solver::Solver;
use mines_solver::analysis::Limits;
use mines_solver::coach::{Hint, Name};
use mines_solver::drill::{Answer, Exercise};
use serde::{Deserialize, Serialize};

use crate::coaching::{best_guess, review};
use crate::words::{affixed, percent};
use crate::{Mark, Refusal, Remark, Tone};

/// What the player is to point at.
#[derive(Clone, Copy, Debug, PartialEq, Eq, Serialize, Deserialize)]
#[serde(rename_all = "kebab-case")]
pub enum Goal {
    /// A safe cell or, if there is none, a good guess.
    Safe,
    Mine,
}

#[derive(Clone, Debug, PartialEq, Serialize, Deserialize)]
pub struct Card {
    /// Its flags are proven mines.
    pub view: View,
    pub goal: Goal,
    /// The game of its seed that it comes from.
    pub game: u64,
    /// That of the step that it is about. A guess has neither.
    pub name: Option<Name>,
    pub rating: Option<f64>,
    pub(super) nudge: Remark,
    pub(super) solution: Remark,
}

/// An answer with its explanation.
#[derive(Clone, Debug, Serialize, Deserialize)]
pub struct Marked {
    pub is_right: bool,
    pub remark: Remark,
}

impl Card {
    pub(super) fn new(exercise: &Exercise, goal: Goal, game: u64) -> Result<Self, Refusal> {
        let (view, key) = (exercise.view().clone(), exercise.steps().first());
        let solution = match (key, goal) {
            (None, _) => best_guess(&mut Solver::new(), &view, "Solution:")?,
            (Some(key), Goal::Mine) => Remark::of_hint(Remark::naming("Solution", key), key),
            (Some(key), Goal::Safe) => Remark::of_proof(Remark::naming("Solution", key), exercise.steps()),
        };
        let (name, rating) = (key.and_then(Hint::name), exercise.rating());
        Ok(Self { view, goal, game, name, rating, nudge: Remark::of_nudge(key), solution })
    }

    /// It goes by proof, so any cell that is provably what was asked for is right.
    pub fn mark(&self, cell: Cell, limits: Limits) -> Result<Marked, Refusal> {
        let answer = Answer::of(&self.view, cell, limits)?;
        let is_right = match self.goal {
            Goal::Safe => answer.is_right(),
            Goal::Mine => matches!(answer, Answer::Mine(_)),
        };
        let remark = match answer {
            Answer::Guess(judgement) => review::judged(&judgement),
            Answer::Safe(steps) | Answer::Mine(steps) if is_right => self.proven(cell, "Right", &steps, true),
            Answer::Safe(steps) => self.proven(cell, "Not a mine", &steps, false),
            Answer::Mine(steps) => self.proven(cell, "A mine", &steps, false),
            Answer::Unproven(risk) => {
                let heading = if self.goal == Goal::Safe { "Not safe." } else { "Not for certain." };
                let remark = Remark::new(heading, format!("{cell} has a risk of {}.", percent(risk)));
                self.with_solution(remark.pointing_at(Mark::Guess, cell), "The answer")
            }
        };
        Ok(Marked { is_right, remark: remark.toned(if is_right { Tone::Good } else { Tone::Bad }) })
    }

    fn proven(&self, cell: Cell, verdict: &str, steps: &[Hint], is_right: bool) -> Remark {
        let heading = |name| format!("{verdict}{}.", affixed(" (", name, ")"));
        if matches!(self.solution.marks.get(&cell), Some(Mark::Safe | Mark::Mine)) {
            return Remark { heading: heading(self.name), ..self.solution.clone() };
        }
        let name = Hint::hardest(steps).and_then(Hint::name);
        let remark = Remark::of_proof(heading(name), steps);
        match is_right {
            true if name == self.name => remark,
            true => self.with_solution(remark, "The intended answer"),
            false => self.with_solution(remark, "The answer"),
        }
    }

    /// The solution after a remark and a `lead`.
    fn with_solution(&self, remark: Remark, lead: &str) -> Remark {
        let text = format!("{} {lead}{}: {}", remark.text, affixed(" (", self.name, ")"), self.solution.text);
        let steps = [remark.in_turn(), self.solution.in_turn()].concat();
        let mut both = Remark { heading: remark.heading, text, steps, ..self.solution.clone() };
        let is_verdict = |(_, mark): &(Cell, Mark)| matches!(mark, Mark::Safe | Mark::Mine | Mark::Guess);
        both.marks.extend(remark.marks.into_iter().filter(is_verdict));
        both
    }
}
