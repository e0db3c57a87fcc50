//! What is known of a game without judging it.

use std::fmt;

use cli_common::boards::board_name;
use cli_common::harmless;
use mines_engine::Spec;
use mines_engine::format::Clicks;
use serde::Serialize;

use crate::input::Recorded;

#[derive(Serialize)]
pub struct Facts {
    #[serde(skip)]
    pub spec: Spec,
    pub player: Option<String>,
    pub game: Option<u64>,
    pub seconds: Option<f64>,
    pub bbbv: usize,
    pub clicks: Clicks,
}

impl Facts {
    pub fn of(game: &Recorded) -> Self {
        let (history, replay) = (game.history(), game.replay.as_ref());
        let board = history.game().board();
        Self {
            spec: board.spec(),
            player: game.player().map(str::to_owned),
            game: game.number(),
            seconds: replay.and_then(|replay| replay.time).map(|time| time.as_millis() as f64 / 1000.0),
            bbbv: board.bbbv(),
            clicks: replay.map_or_else(|| history.moves().iter().copied().collect(), |replay| replay.clicks),
        }
    }
}

impl fmt::Display for Facts {
    fn fmt(&self, f: &mut fmt::Formatter<'_>) -> fmt::Result {
        let Clicks { left, right, double } = self.clicks;
        let player = self.player.as_ref().map(|name| format!("{}, ", harmless(name))).unwrap_or_default();
        let time = self.seconds.map(|seconds| format!(", {seconds:.2} s")).unwrap_or_default();
        let (board, bbbv) = (board_name(self.spec), self.bbbv);
        write!(f, "{player}{board}, 3BV {bbbv}{time}; clicks: {left} left, {right} right, {double} double.")
    }
}
