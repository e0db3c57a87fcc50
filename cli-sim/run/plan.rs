//! The options of a run, checked and filled in.

use std::path::Path;

use anyhow::Result;
use cli_common::boards::{BoardOptions, Boards, draw_seed};
use cli_common::{Manifest, Schedule, usage};
use mines_engine::{FirstClick, Spec};
use mines_solver::Fingerprint;

use super::RunArgs;
use crate::tournament::{BoardFile, Stock, Tournament};

pub struct Plan {
    pub stock: Stock,
    /// The games of this shard. A file of boards or `--precision` may end them early.
    pub schedule: Schedule,
    /// How many games that is, where it is known.
    pub total: Option<u64>,
    pub manifest: Manifest,
}

impl Plan {
    pub fn new(args: &RunArgs, resumed_seed: Option<u64>, tournament: &Tournament) -> Result<Self> {
        let seed = args.board.seed.or(resumed_seed).unwrap_or_else(draw_seed);
        let limit = if args.boards.is_some() { args.play.games } else { args.play.game_limit() };
        let whole = Schedule::new(args.board.game.unwrap_or(0), limit).map_err(usage)?;
        let manifest = tournament
            .manifest("mines-sim", seed)
            .with("--game", Some(whole.first))
            .with("--games", limit)
            .with("--shard", args.shard);
        let (stock, count, mut manifest) = if let Some(path) = &args.boards {
            let survey = survey(args, path, seed, whole)?;
            let contents =
                survey.map_or(Manifest::STREAM.into(), |(_, hash)| format!("a file with hash {hash}"));
            let manifest = manifest.with("--start", args.board.start).with("--boards", Some(contents));
            let file = BoardFile::open(path, args.board.start, seed)?;
            (Stock::File(Box::new(file)), survey.map(|(boards, _)| boards), manifest)
        } else {
            let boards = BoardOptions { seed: Some(seed), ..args.board.clone() }.resolve(Spec::EXPERT)?;
            let manifest = manifest
                .with("--board", Some(boards.dealer.spec()))
                .with("--first-click", Some(boards.dealer.rule()))
                .with("--start", Some(boards.dealer.start()))
                .with("--no-guess", boards.no_guess.then_some("given"));
            (Stock::Dealt(boards), limit, manifest)
        };
        let whole = Schedule { count: count.unwrap_or(whole.count), ..whole };
        let schedule = args.shard.map_or(whole, |shard| whole.shard(shard));
        manifest.games = (count.is_some() && tournament.precision.is_none()).then_some(whole);
        Ok(Self { stock, schedule, total: count.map(|_| schedule.count), manifest })
    }

    /// The boards, unless they come from a file.
    pub fn dealt(&self) -> Option<Boards> {
        match self.stock {
            Stock::Dealt(boards) => Some(boards),
            Stock::File(_) => None,
        }
    }
}

/// Checks, counts and hashes a file of boards, if it can be read twice.
fn survey(args: &RunArgs, path: &Path, seed: u64, whole: Schedule) -> Result<Option<(u64, Fingerprint)>> {
    if args.board.first_click.is_some_and(|rule| rule != FirstClick::Unprotected) {
        return Err(usage("--boards plays layouts as they are, so --first-click cannot protect them"));
    }
    if path == "-" || path.metadata().is_ok_and(|found| !found.is_file()) {
        let refusal = "--resume needs --boards to be a regular file, to check that it has not changed";
        return if args.output.resume { Err(usage(refusal)) } else { Ok(None) };
    }
    match BoardFile::open(path, args.board.start, seed)?.survey(whole)? {
        (0, _) => Err(usage(format!("--game {} is past the last board of {}", whole.first, path.display()))),
        found => Ok(Some(found)),
    }
}
