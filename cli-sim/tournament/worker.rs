//! What each thread of a tournament does: deal, play, count, and format its own rows.

use std::sync::atomic::{AtomicBool, Ordering};

use anyhow::Result;
use mines_engine::Deal;

use super::player::{Seat, play_own};
use super::pool::Job;
use super::supply::{Batch, Heading, Supply};
use super::{Ending, Player, Score, Tournament};
use crate::row::{GameFacts, Row};
use crate::stats::Precision;

/// About 250 kB of CSV. The pool's lead multiplies this into the bound on memory.
const MAX_BATCH_ROWS: u64 = 4096;

/// The results of one batch.
pub struct Played {
    pub score: Score,
    pub rows: Vec<u8>,
}

impl Job for Tournament {
    type Source = Supply;
    type Batch = Batch;
    type Worker = Worker;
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

    fn hire(&self) -> Worker {
        Worker {
            seats: self.players.iter().map(Player::seat).collect(),
            endings: vec![Ending::default(); self.players.len()],
            rows: Vec::new(),
        }
    }

    fn work(&self, worker: &mut Worker, batch: Batch, stop: &AtomicBool) -> Result<Played> {
        let mut score = self.empty_score();
        let is_wanted = || !stop.load(Ordering::Relaxed);
        match batch {
            Batch::Dealt(boards, schedule) => {
                let tally = score.tally(boards.dealer.spec());
                let (seed, first_click, source) = (boards.seed, boards.dealer.rule(), boards.source());
                let numbers = schedule.games().take_while(|_| is_wanted());
                if let ([Seat::Own(strategy)], false) =
                    (&mut worker.seats[..], self.writes_rows || boards.no_guess)
                {
                    // The boards go straight from dealer to strategy. Passing them through the general
                    // path would cost a twentieth of a `basic` game.
                    for number in numbers {
                        tally.count(&[play_own(
                            &mut **strategy,
                            boards.dealer.deal(seed, number),
                            seed,
                            number,
                        )]);
                    }
                } else {
                    for number in numbers {
                        let heading = Heading { number, seed, first_click, source };
                        tally.count(worker.play(self, heading, boards.deal(number)?, stop)?);
                    }
                }
            }
            Batch::Read(games) => {
                for (heading, deal) in games.into_iter().take_while(|_| is_wanted()) {
                    score.tally(deal.board.spec()).count(worker.play(self, heading, deal, stop)?);
                }
            }
        }
        let room = Vec::with_capacity(worker.rows.len() * 5 / 4);
        Ok(Played { score, rows: std::mem::replace(&mut worker.rows, room) })
    }
}

/// One thread's players, with room for their results.
pub struct Worker {
    seats: Vec<Seat>,
    endings: Vec<Ending>,
    rows: Vec<u8>,
}

impl Worker {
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
