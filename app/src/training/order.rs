//! The exercise that is wanted next. To find it is a job.

use mines_engine::{Cell, Dealer, Spec, View};
use mines_solver::Solver;
use mines_solver::drill::{Exercise, Topic};
use mines_solver::generate::default_rule;
use serde::{Deserialize, Serialize};

use super::{Card, Goal};
use crate::Refusal;

#[derive(Debug, PartialEq, Serialize, Deserialize)]
pub enum Order {
    /// From the first game on from `game` that has one.
    Fresh { topic: Topic, board: Spec, seed: u64, game: u64, goal: Goal },
    /// A position of the player's own, and the cell that was opened or flagged in it.
    Past { view: Box<View>, played: Cell },
}

impl Order {
    pub(super) fn on(topic: Topic, board: Option<Spec>, seed: u64, game: u64) -> Self {
        Self::Fresh { topic, board: board.unwrap_or(topic.board()), seed, game, goal: Goal::Safe }
    }

    pub fn fill(&self) -> Result<Card, Refusal> {
        match *self {
            Self::Fresh { topic, board, seed, game, goal } => {
                let dealer = Dealer::new(board, default_rule(topic != Topic::Guess), None)?;
                let (game, exercise) = Exercise::find(topic, &dealer, seed, game)?;
                Card::new(&exercise, goal, game)
            }
            Self::Past { ref view, played } => {
                let exercise = Exercise::of_mistake(&mut Solver::new(), view, view.dims().check(played)?)?;
                Card::new(&exercise, Goal::Safe, 0)
            }
        }
    }
}
