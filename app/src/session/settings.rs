//! The choices that a game is dealt from.

use mines_engine::{Dealer, Error, FirstClick, Spec, Start};
use mines_solver::analysis::Promise;
use mines_solver::generate::{Boards, Levels};
use serde::{Deserialize, Serialize};

#[derive(Clone, Copy, Debug, PartialEq, Eq, Serialize, Deserialize)]
pub struct Settings {
    #[serde(rename = "board")]
    pub spec: Spec,
    #[serde(rename = "first_click")]
    pub rule: FirstClick,
    /// `None` leaves the start to the player, or on a no-guess board to the rule.
    #[serde(rename = "start_option", deserialize_with = "Option::deserialize")]
    pub start: Option<Start>,
    pub no_guess: bool,
    /// For no-guess boards. Games of any other difficulty are passed over.
    #[serde(default, skip_serializing_if = "Option::is_none")]
    pub difficulty: Option<Levels>,
    pub seed: u64,
    pub game: u64,
}

impl Settings {
    /// Ordinary games, from the first of a seed.
    pub fn plain(spec: Spec, rule: FirstClick, seed: u64) -> Self {
        Self { spec, rule, start: None, no_guess: false, difficulty: None, seed, game: 0 }
    }

    pub fn boards(self) -> Result<Boards, Error> {
        let dealer = Dealer::new(self.spec, self.rule, self.start)?;
        Ok(Boards { dealer, no_guess: self.no_guess, seed: self.seed, first_game: self.game })
    }

    /// That of the no-guess board that they deal.
    pub(crate) fn no_guess_promise(self) -> Promise {
        self.boards().map_or(Promise::NoGuess, |it| Promise::of_deal(&it.dealer, self.seed, self.game))
    }

    pub fn next_game(self) -> Self {
        Self { game: self.game.wrapping_add(1), ..self }
    }

    /// The next game on another board, where the old start may not lie.
    pub fn next_game_on(self, spec: Spec) -> Self {
        Self { spec, start: None, ..self.next_game() }
    }
}
