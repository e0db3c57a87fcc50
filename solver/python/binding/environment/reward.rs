//! What a click pays.

use mines_engine::{Cell, Status};
use mines_solver::Solver;
use pyo3::prelude::*;

use super::episode::Episode;
use crate::convert::value_error;

/// A click pays for the one of the first four events that it is, and for both measures.
#[derive(Clone, Copy, FromPyObject, IntoPyObject)]
#[pyo3(from_item_all)]
pub struct Rewards {
    win: f64,
    loss: f64,
    /// It opens a safe cell, and the game goes on.
    progress: f64,
    /// Its cell is open already.
    wasted: f64,
    /// Times the share that it opens of the safe cells which the first click left.
    share: f64,
    /// Times the chance that it was safe, unless it is wasted.
    safety: f64,
}

impl Rewards {
    /// Makes a click, and gives its reward.
    pub fn click(&self, episode: &mut Episode, cell: Cell, solver: &mut Solver) -> PyResult<f64> {
        if episode.view().open().contains(cell) {
            return Ok(self.wasted);
        }
        let mut reward = 0.0;
        if self.safety != 0.0 {
            let risk = solver.odds(episode.view()).map_err(value_error)?.mine_chance(cell);
            reward += self.safety * (1.0 - risk.unwrap_or(1.0));
        }
        reward += self.share * episode.open(cell) as f64 / episode.to_open as f64;
        Ok(match episode.status() {
            Status::Won => reward + self.win,
            Status::Lost(_) => reward + self.loss,
            Status::Playing => reward + self.progress,
        })
    }
}
