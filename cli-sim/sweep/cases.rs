//! The combinations that a sweep plays, in the order of its rows.

use std::fmt::Display;

use anyhow::Result;
use cli_common::Manifest;
use cli_common::boards::{Boards, default_rule};
use mines_engine::{Cell, Dims, Error, FirstClick, Spec, Start};

use super::SweepArgs;
use super::lists::Lists;
use super::ranges::{Amount, Starts};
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

#[derive(Debug)]
pub struct Grid {
    pub seed: u64,
    pub sizes: Vec<Dims>,
    /// Empty where each board of `--board` brings its own count.
    pub amounts: Vec<Amount>,
    pub rules: Vec<FirstClick>,
    pub tries_all_starts: bool,
    pub cases: Vec<Case>,
}

impl Grid {
    /// Lists the cases, with a note for those that describe no possible game.
    pub fn new(args: &SweepArgs, seed: u64) -> Result<Self> {
        let lists = args.lists.expand(default_rule(args.no_guess), args.start)?;
        let cases = lists.pose("no combination can be played, such as", |dealer, amount| {
            let boards = Boards { dealer, no_guess: args.no_guess, seed, first_game: args.game };
            Ok::<_, Error>(Case { boards, amount })
        })?;
        let (Lists { sizes, amounts, rules, .. }, tries_all_starts) =
            (lists, args.start == Some(Starts::All));
        Ok(Self { seed, sizes, amounts, rules, tries_all_starts, cases: cases.concat() })
    }

    pub fn manifest(&self, args: &SweepArgs, tournament: &Tournament) -> Manifest {
        tournament
            .manifest("mines-sim sweep", self.seed)
            .with("--sizes", listed(&self.sizes))
            .with("--mines", listed(&self.amounts))
            .with("--board", listed(&args.lists.board))
            .with("--first-click", listed(&self.rules))
            .with("--start", args.start)
            .with("--no-guess", args.no_guess.then_some("given"))
            .with("--game", Some(args.game))
            .with("--games", args.play.game_limit())
    }
}

fn listed(items: &[impl Display]) -> Option<String> {
    (!items.is_empty()).then(|| items.iter().map(ToString::to_string).collect::<Vec<_>>().join(","))
}
