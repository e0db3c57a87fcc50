//! What is known of a game without judging it.

use std::fmt;

use mines_engine::Spec;
use mines_engine::format::{Clicks, GameMode};
use serde::Serialize;

use super::Pace;
use crate::Recorded;
use crate::words::affixed;

#[derive(Serialize)]
#[cfg_attr(feature = "typescript", derive(tsify::Tsify))]
pub struct Facts {
    #[serde(skip)]
    pub spec: Spec,
    pub player: Option<String>,
    pub game: Option<u64>,
    pub mode: GameMode,
    pub seconds: Option<f64>,
    pub bbbv: usize,
    pub clicks: Clicks,
    #[serde(flatten)]
    pub pace: Pace,
}

impl Facts {
    pub fn of(game: &Recorded) -> Self {
        let (history, replay) = (game.history(), game.replay.as_ref());
        let board = history.game().board();
        Self {
            spec: board.spec(),
            player: game.player().map(str::to_owned),
            game: game.number(),
            mode: game.session.mode(),
            seconds: replay.and_then(|replay| replay.time).map(|time| time.as_millis() as f64 / 1000.0),
            bbbv: board.bbbv(),
            clicks: replay.map_or_else(|| history.moves().iter().copied().collect(), |replay| replay.clicks),
            pace: Pace::of(game),
        }
    }
}

impl fmt::Display for Facts {
    fn fmt(&self, f: &mut fmt::Formatter<'_>) -> fmt::Result {
        let Clicks { left, right, double } = self.clicks;
        let player = self.player.as_ref().map(|name| format!("{name}, ")).unwrap_or_default();
        let time = self.seconds.map(|seconds| format!(", {seconds:.2} s")).unwrap_or_default();
        let mode = affixed(", mode ", Some(self.mode).filter(|&mode| mode != GameMode::Standard), "");
        write!(f, "{player}{}{mode}, 3BV {}{time}; ", self.spec.label(), self.bbbv)?;
        write!(f, "clicks: {left} left, {right} right, {double} double.")
    }
}
