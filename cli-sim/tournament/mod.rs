//! Several players on the same boards, on many threads, with the results in game order.

mod board_file;
mod player;
mod pool;
mod schedule;
mod score;
mod supply;

use std::sync::atomic::{AtomicBool, Ordering};
use std::task::Poll;
use std::time::Duration;

use anyhow::Result;
use mines_engine::Deal;
use mines_solver::cli::check_signals;

pub use board_file::BoardFile;
pub use player::Player;
pub use schedule::{Schedule, Shard};
pub use score::{Ending, Score, Tally, pairs};
pub use supply::{Stock, source_of};

use crate::bot;
use crate::row::{GameFacts, Row};
use crate::stats::Precision;
use player::Seat;
use pool::{Job, Pool};
use supply::{Batch, Heading, Supply};

/// How often signals are looked for while a slow game is awaited.
const PATIENCE: Duration = Duration::from_millis(50);
/// About 250 kB of CSV. The pool's lead multiplies this into the bound on memory.
const MAX_BATCH_ROWS: u64 = 4096;

/// Who plays, and how.
#[derive(Clone, Debug)]
pub struct Tournament {
    pub players: Vec<Player>,
    pub threads: usize,
    pub precision: Option<Precision>,
    pub writes_rows: bool,
}

impl Tournament {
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

/// The results of one batch.
pub struct Played {
    score: Score,
    rows: Vec<u8>,
}

impl Job for Tournament {
    type Source = Supply;
    type Batch = Batch;
    type Worker = Table;
    type Output = Played;

    fn take(&self, supply: &mut Supply, mut size: u64) -> Result<Option<(Batch, u64)>> {
        // The last batches shrink, so that all threads end together.
        size = size.min(supply.remaining().div_ceil(self.threads as u64));
        if self.writes_rows {
            size = size.min(MAX_BATCH_ROWS / self.players.len() as u64);
        }
        if self.precision.is_some() {
            size = size.min(Precision::next_check(supply.taken()) - supply.taken());
        }
        supply.take(size)
    }

    fn hire(&self) -> Table {
        Table {
            seats: self.players.iter().map(Player::seat).collect(),
            endings: vec![Ending::default(); self.players.len()],
            rows: Vec::new(),
        }
    }

    fn work(&self, table: &mut Table, batch: Batch, stop: &AtomicBool) -> Result<Played> {
        let mut score = self.empty_score();
        let is_wanted = || !stop.load(Ordering::Relaxed);
        match batch {
            Batch::Dealt(boards, schedule) => {
                let tally = score.tally(boards.dealer.spec());
                let (seed, first_click, source) = (boards.seed, boards.dealer.rule(), source_of(&boards));
                for number in schedule.games().take_while(|_| is_wanted()) {
                    let heading = Heading { number, seed, first_click, source };
                    tally.count(table.play(self, heading, boards.deal(number)?, stop)?);
                }
            }
            Batch::Read(games) => {
                for (heading, deal) in games.into_iter().take_while(|_| is_wanted()) {
                    score.tally(deal.board.spec()).count(table.play(self, heading, deal, stop)?);
                }
            }
        }
        let rows = table.rows.clone();
        table.rows.clear();
        Ok(Played { score, rows })
    }
}

/// One thread's players, with room for their results.
pub struct Table {
    seats: Vec<Seat>,
    endings: Vec<Ending>,
    rows: Vec<u8>,
}

impl Table {
    /// Lets every player play one board.
    #[inline(always)]
    fn play(
        &mut self,
        tournament: &Tournament,
        heading: Heading,
        deal: Deal,
        stop: &AtomicBool,
    ) -> Result<&[Ending]> {
        let Heading { number, seed, first_click, source } = heading;
        let facts = tournament.writes_rows.then(|| {
            let (spec, bbbv) = (deal.board.spec(), deal.board.bbbv() as u64);
            GameFacts { number, seed, spec, first_click, start: deal.start, bbbv, source }
        });
        // The last player gets the board itself, so a lone one pays for no copy.
        let last = self.seats.len() - 1;
        for (seat, ending) in self.seats[..last].iter_mut().zip(&mut self.endings) {
            *ending = seat.play(deal.clone(), seed, number, stop)?;
        }
        self.endings[last] = self.seats[last].play(deal, seed, number, stop)?;
        if let Some(game) = facts {
            for (player, &ending) in tournament.players.iter().zip(&self.endings) {
                Row { game, strategy: player.name(), revision: player.revision(), ending }
                    .write(&mut self.rows);
            }
        }
        Ok(&self.endings)
    }
}
