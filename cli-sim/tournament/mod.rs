//! Several players on the same boards, on many threads, with the results in game order.

mod board_file;
mod player;
mod score;
mod supply;
mod worker;

use anyhow::Result;
use cli_common::{Manifest, Pool, Schedule, check_signals};

pub use board_file::BoardFile;
pub use player::Player;
pub use score::{Score, Tally, pairs};
pub use supply::Stock;

use crate::bot;
use crate::precision::Precision;
use crate::row::Extras;
use supply::Supply;
use worker::{Played, Worker};

/// How many finished batches may wait for an earlier one: a second's worth or so.
const LEAD: usize = 128;
/// About 250 kB of CSV. [`LEAD`] multiplies this into the bound on memory.
const MAX_BATCH_ROWS: u64 = 4096;

/// Who plays, and how.
#[derive(Clone, Debug)]
pub struct Tournament {
    pub players: Vec<Player>,
    pub threads: usize,
    pub precision: Option<Precision>,
    /// The further columns of the CSV, if one is written.
    pub rows: Option<Extras>,
}

impl Tournament {
    /// The same, with any precision asked of the differences if there are several players.
    pub fn comparing(self) -> Self {
        let is_paired = self.players.len() > 1;
        Self { precision: self.precision.map(|precision| Precision { is_paired, ..precision }), ..self }
    }

    /// The manifest of a run, with the options that say who plays.
    pub fn manifest(&self, command: &str, seed: u64) -> Manifest {
        let revisions = self.players.iter().map(|player| (player.name().to_owned(), player.revision()));
        let bot = self.players.iter().find_map(|player| match player {
            Player::Bot(command) => Some(&command.shell_line),
            Player::Own(_) => None,
        });
        Manifest::new(command, seed, revisions.collect())
            .with("--strategy", Some(self.players.iter().map(Player::name).collect::<Vec<_>>().join(",")))
            .with("--bot", bot)
            .with("--precision", self.precision.map(|precision| precision.points))
    }

    pub fn empty_score(&self) -> Score {
        Score::new(self.players.len())
    }

    /// Whether a check falls on this count of games, and finds the precision that was asked for.
    pub fn is_settled(&self, score: &Score) -> bool {
        self.precision
            .is_some_and(|precision| Precision::is_check(score.games()) && score.is_within(precision))
    }

    /// Plays the schedule and adds it to `score`, which may hold the games before it.
    ///
    /// `observe` gets each batch's CSV rows, with the score before them, and no rows while a slow game
    /// is awaited. Whatever ends the tournament, `score` covers just the rows that it accepted.
    pub fn play(
        &self,
        stock: Stock,
        schedule: Schedule,
        score: &mut Score,
        observe: impl FnMut(&[u8], &Score) -> Result<()>,
    ) -> Result<()> {
        if self.is_settled(score) {
            return Ok(());
        }
        let threads = self.threads.min(usize::try_from(schedule.count).unwrap_or(usize::MAX));
        let (taker, hirer) = (self.clone(), self.clone());
        let mut supply = Supply::new(stock, schedule, score.games());
        let take = move |size| supply.take(taker.batch_size(&supply, size));
        let pool = Pool::start(threads, LEAD, take, move || {
            let mut worker = Worker::new(hirer.clone());
            move |batch, stop: &_| worker.work(batch, stop)
        })?;
        let ended = self.collect(&pool, score, observe);
        if self.players.iter().any(|player| matches!(player, Player::Bot(_))) {
            pool.wind_down(bot::PARTING);
        }
        // A scheduler signals the bots too, and their death is then only a symptom.
        ended.or_else(|error| check_signals().map_err(Into::into).and(Err(error)))
    }

    fn batch_size(&self, supply: &Supply, mut size: u64) -> u64 {
        // The last batches shrink, so that all threads end together.
        size = size.min(supply.remaining().div_ceil(self.threads as u64));
        if self.rows.is_some() {
            size = size.min(MAX_BATCH_ROWS / self.players.len() as u64);
        }
        if self.precision.is_some() {
            size = size.min(Precision::next_check(supply.taken()) - supply.taken());
        }
        size
    }

    fn collect(
        &self,
        pool: &Pool<Played>,
        score: &mut Score,
        mut observe: impl FnMut(&[u8], &Score) -> Result<()>,
    ) -> Result<()> {
        while !self.is_settled(score)
            && let Some(played) = pool.next(|| observe(&[], score))?
        {
            observe(&played.rows, score)?;
            score.add(&played.score);
        }
        Ok(())
    }
}
