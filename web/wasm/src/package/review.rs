//! The object of `mines-play review --json`.

use std::num::NonZeroUsize;
use std::ops::ControlFlow;

use mines_app::Pick;
use mines_app::read::{self, Input, Wanted};
use mines_app::review::{Facts, ReviewJson};
use mines_solver::analysis::{Limits, Promise};
use serde::Deserialize;
use tsify::{Ts, Tsify};
use wasm_bindgen::prelude::*;

use super::analyze::CellOrText;
use crate::{Result, refuse};

/// The command's options, in camel case.
#[derive(Default, Deserialize, Tsify)]
#[serde(default, rename_all = "camelCase", deny_unknown_fields)]
pub struct ReviewOptions {
    /// The games played out for each move.
    #[tsify(type = "number")]
    rollouts: Option<NonZeroUsize>,
    /// Picks among several games by number. By default it is the first.
    game: Option<u64>,
    /// Picks among several games by their player.
    player: Option<String>,
    /// The board needs no guess, though its file does not say so.
    no_guess: bool,
    /// The cell that such a board was dealt around, which gives the odds of no-guess boards.
    start: Option<CellOrText>,
}

#[wasm_bindgen]
pub fn review(bytes: &[u8], options: Ts<ReviewOptions>) -> Result<String> {
    let ReviewOptions { rollouts, game, player, no_guess, start } = super::options(&options)?;
    let mut game = read::first_game(Input::read(bytes, None, Wanted::Game)?, None, Pick { game, player }, 0)?;
    let limits = rollouts.map_or(Limits::default(), |rollouts| Limits::default().rollouts(rollouts.into()));
    let promise = match (no_guess, start.as_ref().map(CellOrText::cell).transpose()?) {
        (true, start) => game.session.declare_no_guess(start)?,
        (false, None) => Promise::None,
        (false, Some(_)) => return refuse("start needs noGuess"),
    };
    let review = game.session.review(limits.promise(promise), |_| ControlFlow::Continue(()))?;
    Ok(serde_json::to_string(&ReviewJson::of(&review, &Facts::of(&game)))?)
}
