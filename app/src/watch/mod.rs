//! Games to watch: a strategy's, a bot's, or one that was recorded.

mod bot;
mod recording;
mod setup;
mod strategy;
mod tape;

use std::time::Duration;

use mines_engine::{Cell, Game};
use mines_solver::{NoGuessOdds, Odds};

use crate::coaching::risk;
use crate::review::Pace;
use crate::words::joined;
use crate::{Refusal, Remark};
pub use bot::{BotPlayer, Clicker};
pub use recording::Recording;
pub use setup::Setup;
pub use strategy::StrategyPlayer;
pub use tape::Tape;

/// A position with the move that is about to be made in it, or the end of the game.
pub struct Moment {
    /// The index of the move.
    pub step: usize,
    /// The moves of the game, once that is known.
    pub steps: Option<usize>,
    pub game: Game,
    pub remark: Remark,
    /// How long the player took over the move, if that was recorded.
    pub pause: Option<Duration>,
}

impl Moment {
    pub fn is_last(&self) -> bool {
        self.steps == Some(self.step)
    }
}

pub trait Show: Send {
    fn title(&self) -> String;

    /// The move with this index or, if the game ends before it, the result.
    fn moment(&mut self, step: usize) -> Result<Moment, Refusal>;

    fn pace(&self) -> Pace {
        Pace::default()
    }
}

/// What the odds say of a click that the numbers do not prove safe, such as "with a risk of 20.0%".
fn danger(cell: Cell, odds: &Odds) -> String {
    if odds.certain().mines.contains(cell) {
        return "a proven mine".to_owned();
    }
    let risk = odds.mine_chance(cell).map(|chance| format!("with {}", risk(chance, odds.is_exact())));
    let is_no_guess = odds.no_guess().is_some_and(|kind| kind != NoGuessOdds::NeedsGuess);
    joined([risk, is_no_guess.then(|| "on a board that needs no guess".to_owned())], " ")
}
