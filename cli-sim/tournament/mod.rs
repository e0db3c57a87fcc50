//! Several players on the same boards, on many threads, with the results in game order.

mod board_file;
mod conduct;
mod player;
mod score;
mod supply;
mod worker;

use std::time::Duration;

use anyhow::Result;
use cli_common::bot::{BotCommand, PARTING, Protocol};
use cli_common::{Manifest, Pool, Schedule, WatchHints};

pub use board_file::BoardFile;
pub use conduct::{Conduct, OnFailure};
pub use player::{Player, Seat};
pub use score::{Duel, Score, Tally, Totals, pairs};
pub use supply::Stock;

use crate::precision::Precision;
use crate::row::Extras;
use worker::{Worker, Written};

/// How many finished batches may wait for an earlier one: a second's worth or so.
const LEAD: usize = 128;
/// About 250 kB of CSV. [`LEAD`] multiplies this into the bound on memory.
const MAX_BATCH_ROWS: u64 = 4096;
/// An expert game's moves take hundreds of times the room of its row.
const MAX_BATCH_REPLAYS: u64 = 32;

/// Who plays, and how.
#[derive(Clone, Debug, Default)]
pub struct Tournament {
    pub players: Vec<Player>,
    pub threads: usize,
    pub precision: Option<Precision>,
    /// What a row holds besides the usual.
    pub extras: Extras,
    pub keeps_rows: bool,
    pub keeps_moves: bool,
    pub on_failure: OnFailure,
    /// For the commands that show the worst games.
    pub watch: WatchHints,
}

impl Tournament {
    /// The manifest of a run, with the options that say who plays.
    pub fn manifest(&self, command: &str, seed: u64) -> Manifest {
        let revisions = self.players.iter().map(|player| (player.name().to_owned(), player.revision()));
        let lines: Vec<&str> = self.bots().map(|(_, command)| command.shell_line.as_str()).collect();
        let protocol =
            self.bots().map(|(_, command)| command.protocol).find(|&protocol| protocol != Protocol::Text);
        let mut manifest = Manifest::new(command, seed, revisions.collect())
            .with("--strategy", Some(self.players.iter().map(Player::name).collect::<Vec<_>>().join(",")))
            .with("--bot", (!lines.is_empty()).then(|| lines.join("\n")))
            .with("--bot-protocol", protocol)
            .with("--precision", self.precision.map(|precision| precision.points))
            .with("--diagnose", self.extras.diagnosis.then_some("given"))
            .with("--moves", self.keeps_moves.then_some("given"));
        manifest.watch = self.watch.clone();
        manifest
    }

    /// The bots with their names.
    pub fn bots(&self) -> impl Iterator<Item = (&String, &BotCommand)> {
        self.players.iter().filter_map(|player| match player {
            Player::Bot { name, command } => Some((name, command)),
            Player::Own(_) => None,
        })
    }

    #[inline]
    fn needs_clicks(&self) -> bool {
        self.extras.diagnosis || self.keeps_moves
    }

    /// Says how often each bot lost by failing, if any did.
    pub fn note_failures(&self, score: &Score) {
        for (place, player) in self.players.iter().enumerate() {
            score
                .totals(place)
                .conduct
                .note_failures(format_args!("games that `{}` lost by failing", player.name()));
        }
    }

    /// Whether a check falls on this count of games, and finds the precision that was asked for.
    pub fn is_settled(&self, score: &Score) -> bool {
        self.precision
            .is_some_and(|precision| Precision::is_check(score.games()) && score.is_within(precision))
    }

    /// Plays the games of the schedule that `score` does not hold yet, and adds them to it.
    ///
    /// `observe` gets what each batch has written, with the score before it, and nothing while a slow game
    /// is awaited. Whatever ends the tournament, `score` covers just the rows that it accepted.
    pub fn play(
        &self,
        mut stock: Stock,
        schedule: Schedule,
        score: &mut Score,
        mut observe: impl FnMut(&Written, &Score) -> Result<()>,
    ) -> Result<()> {
        if self.is_settled(score) {
            return Ok(());
        }
        let (tournament, mut rest) = (self.clone(), schedule);
        rest.split_off(score.games());
        let threads = rest.count.min(self.threads as u64) as usize;
        let take = move |size: u64| {
            let most = tournament.largest_batch(schedule.count - rest.count, rest.count);
            stock.take(&mut rest, size.min(most))
        };
        let mut pool = Pool::start(threads, LEAD, take, || {
            let mut worker = Worker::new(self.clone());
            move |batch, stop: &_| worker.work(batch, stop)
        })?;
        pool.grace = self.grace();
        while !self.is_settled(score)
            && let Some((more, written)) = pool.next(|| observe(&Written::default(), score))?
        {
            observe(&written, score)?;
            score.add(&more);
        }
        Ok(())
    }

    pub fn seats(&self) -> Vec<Seat> {
        self.players.iter().map(Player::seat).collect()
    }

    /// The time that any bots need to end in good order.
    pub fn grace(&self) -> Option<Duration> {
        self.bots().next().map(|_| PARTING)
    }

    fn largest_batch(&self, games_taken: u64, games_left: u64) -> u64 {
        let players = self.players.len() as u64;
        let limits = [
            self.keeps_rows.then_some(MAX_BATCH_ROWS / players),
            self.keeps_moves.then_some(MAX_BATCH_REPLAYS / players),
            self.precision.map(|_| Precision::next_check(games_taken) - games_taken),
        ];
        // The last batches shrink, so that all threads end together.
        limits.into_iter().flatten().fold(games_left.div_ceil(self.threads as u64), u64::min)
    }
}
