//! One game of a run, whoever is to play it.

use mines_engine::{Cell, Deal, Game};
use mines_solver::analysis::Promise;

use crate::{Settings, words};

#[derive(Clone)]
pub struct Setup {
    pub settings: Settings,
    pub deal: Deal,
    /// Whether remarks name every cell, for a reader who has no board beside them.
    pub is_spelt_out: bool,
}

impl Setup {
    /// The game before its first click.
    pub fn game(&self) -> Game {
        Game::new(self.deal.board.clone()).with_first_click(self.settings.rule, self.deal.start)
    }

    pub fn promise(&self) -> Promise {
        if self.settings.no_guess { self.settings.no_guess_promise() } else { Promise::None }
    }

    /// How many cells these are, and if need be which.
    pub(super) fn listed(&self, cells: Vec<Cell>, noun: &str) -> String {
        let count = words::counted(cells.len(), noun);
        if self.is_spelt_out && !cells.is_empty() {
            format!("{count} ({})", words::cells(cells))
        } else {
            count
        }
    }
}
