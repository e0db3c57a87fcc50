//! The combinations that a sweep plays, in the order of its rows.

use std::fmt::Display;

use anyhow::Result;
use cli_common::boards::{Boards, default_rule};
use cli_common::{Manifest, usage};
use mines_engine::{Dealer, Dims, FirstClick, Spec, Start};

use super::SweepArgs;
use super::lists::{Lists, note_skipped, skipped};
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
        let tries_all_starts = args.start == Some(Starts::All);
        let Lists { sizes, amounts, rules, boards } =
            args.lists.expand(default_rule(args.no_guess), tries_all_starts)?;
        let mut grid =
            Self { seed, sizes, amounts, rules: rules.clone(), tries_all_starts, cases: Vec::new() };
        let mut skipped = Vec::new();
        for (dims, amount) in boards {
            skipped.extend(rules.iter().filter_map(|&rule| grid.add(args, dims, amount, rule).err()));
        }
        if let (true, Some(first)) = (grid.cases.is_empty(), skipped.first()) {
            return Err(usage(format!("no combination can be played, such as {first}")));
        }
        note_skipped(&skipped);
        Ok(grid)
    }

    /// Adds a case for each start that suits, and describes any that does not.
    fn add(&mut self, args: &SweepArgs, dims: Dims, amount: Amount, rule: FirstClick) -> Result<(), String> {
        let starts: Vec<Option<Start>> = match args.start {
            None => vec![None],
            Some(Starts::One(start)) => vec![Some(start)],
            Some(Starts::All) => dims.cells().map(|cell| Some(Start::At(cell))).collect(),
        };
        let (mines, before) = (amount.mines(dims), self.cases.len());
        let mut refusal = None;
        for start in starts {
            match Spec::new(dims, mines).and_then(|spec| Dealer::new(spec, rule, start)) {
                Ok(dealer) => {
                    let boards =
                        Boards { dealer, no_guess: args.no_guess, seed: self.seed, first_game: args.game };
                    self.cases.push(Case { boards, amount });
                }
                Err(error) => refusal = Some(error),
            }
        }
        refusal.map_or(Ok(()), |why| Err(skipped(dims, mines, rule, self.cases.len() > before, why)))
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
