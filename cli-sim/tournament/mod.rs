//! Several players on the same boards, on many threads, with the results in game order.

mod board_file;
mod player;
mod pool;
mod schedule;
mod score;
mod supply;
mod worker;

use std::task::Poll;
use std::time::Duration;

use anyhow::Result;
use cli_common::check_signals;

pub use board_file::BoardFile;
pub use player::Player;
pub use schedule::{Schedule, Shard};
pub use score::{Ending, Score, Tally, pairs};
pub use supply::Stock;

use crate::bot;
use crate::stats::Precision;
use pool::Pool;
use supply::Supply;
use worker::Played;

/// How often signals are looked for while a slow game is awaited.
const PATIENCE: Duration = Duration::from_millis(50);

/// Who plays, and how.
#[derive(Clone, Debug)]
pub struct Tournament {
    pub players: Vec<Player>,
    pub threads: usize,
    pub precision: Option<Precision>,
    pub writes_rows: bool,
}

impl Tournament {
    /// The same, with any precision asked of the differences if there are several players.
    pub fn comparing(self) -> Self {
        let is_paired = self.players.len() > 1;
        Self { precision: self.precision.map(|precision| Precision { is_paired, ..precision }), ..self }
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
        let mut pool = Pool::start(self.clone(), Supply::new(stock, schedule, score.games()), threads)?;
        let ended = self.collect(&mut pool, score, observe);
        if self.players.iter().any(|player| matches!(player, Player::Bot(_))) {
            pool.wind_down(bot::PARTING + 2 * PATIENCE);
        }
        // A scheduler signals the bots too, and their death is then only a symptom.
        ended.or_else(|error| check_signals().map_err(Into::into).and(Err(error)))
    }

    fn collect(
        &self,
        pool: &mut Pool<Played>,
        score: &mut Score,
        mut observe: impl FnMut(&[u8], &Score) -> Result<()>,
    ) -> Result<()> {
        while !self.is_settled(score) {
            check_signals()?;
            match pool.poll(PATIENCE)? {
                Poll::Pending => observe(&[], score)?,
                Poll::Ready(None) => break,
                Poll::Ready(Some(played)) => {
                    observe(&played.rows, score)?;
                    score.add(&played.score);
                }
            }
        }
        Ok(())
    }
}
