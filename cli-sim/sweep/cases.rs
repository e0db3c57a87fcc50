//! The combinations that a sweep plays, in the order of its rows.

use std::fmt::Display;

use anyhow::Result;
use cli_common::Manifest;
use cli_common::boards::Boards;
use mines_engine::{Cell, Error, Spec, Start};

use super::SweepArgs;
use super::lists::Lists;
use super::ranges::Amount;
use crate::summary::Setting;
use crate::tournament::Tournament;

/// One size, mine count, rule and start.
#[derive(Clone, Copy, Debug)]
pub struct Case {
    pub boards: Boards,
    /// The item of `--mines` that gave the count.
    pub amount: Amount,
}

impl Case {
    pub fn spec(&self) -> Spec {
        self.boards.dealer.spec()
    }

    /// `None` for a random one.
    pub fn start(&self) -> Option<Cell> {
        if let Start::At(cell) = self.boards.dealer.start() { Some(cell) } else { None }
    }

    pub fn setting(&self) -> Setting {
        Setting::of(&self.boards)
    }
}

impl SweepArgs {
    /// Lists the cases, with a note for those that describe no possible game.
    pub(super) fn cases(&self, lists: &Lists, seed: u64) -> Result<Vec<Case>> {
        let cases = lists.pose("no combination can be played, such as", |dealer, amount| {
            let boards = Boards { dealer, no_guess: self.no_guess, seed, first_game: self.game };
            Ok::<_, Error>(Case { boards, amount })
        });
        Ok(cases?.concat())
    }

    pub(super) fn manifest(&self, lists: &Lists, seed: u64, tournament: &Tournament) -> Manifest {
        tournament
            .manifest("mines-sim sweep", seed)
            .with("--sizes", listed(&lists.sizes))
            .with("--mines", listed(&lists.amounts))
            .with("--board", listed(&self.lists.board))
            .with("--first-click", listed(&lists.rules))
            .with("--start", self.start)
            .with("--no-guess", self.no_guess.then_some("given"))
            .with("--game", Some(self.game))
            .with("--games", self.play.game_limit())
    }
}

fn listed(items: &[impl Display]) -> Option<String> {
    (!items.is_empty()).then(|| items.iter().map(ToString::to_string).collect::<Vec<_>>().join(","))
}
