//! Tries games on all threads, and hands out in order those that meet the request.

use anyhow::bail;
use cli_common::{Pool, grouped};

use crate::filter::Miss;
use crate::maker::{Attempt, Hit, Maker};
use crate::order::Order;
use crate::position::Seen;
use crate::sink::Sink;
use crate::tally::Tally;

/// A batch of games has at most about this many cells, which bounds the memory.
const CELLS_A_BATCH: usize = 1 << 18;
/// How many finished batches may wait, for each thread.
const LEAD: usize = 2;

type Batch = Vec<anyhow::Result<Attempt>>;

pub struct Search {
    pool: Pool<Batch>,
    batch: <Batch as IntoIterator>::IntoIter,
    seen: Seen,
    tally: Tally,
    work: u64,
}

impl Search {
    pub fn start(
        order: Order,
        mut games: impl Iterator<Item = u64> + Send + 'static,
    ) -> anyhow::Result<Self> {
        let spec = order.boards.dealer.spec();
        let most = CELLS_A_BATCH.div_ceil(spec.dims().area());
        let take = move |size: u64| {
            let batch: Vec<u64> = games.by_ref().take(most.min(size as usize)).collect();
            let size = batch.len() as u64;
            Ok((size > 0).then_some((batch, size)))
        };
        let seen = Seen::default();
        let shared = seen.clone();
        let pool = Pool::start(order.threads, LEAD * order.threads, take, move || {
            let mut maker = Maker::new(order, shared.clone());
            move |batch: Vec<u64>, _: &_| Ok(batch.into_iter().map(|game| maker.attempt(game)).collect())
        })?;
        let tally = Tally::new(spec, order.filter, order.max_attempts);
        Ok(Self { pool, batch: Vec::new().into_iter(), seen, tally, work: 0 })
    }

    /// Fails if the games run out, or if the search is hopeless.
    pub fn next_hit(&mut self, sink: &Sink) -> anyhow::Result<Box<Hit>> {
        loop {
            let Attempt { outcome, work } = self.next_attempt(sink)?;
            self.work += work;
            match outcome {
                Ok(hit) if hit.fingerprint.is_some_and(|print| !self.seen.insert(print)) => {
                    self.tally.miss(Miss::Repeat, work)?;
                }
                Ok(hit) => {
                    self.tally.hit();
                    return Ok(hit);
                }
                Err(miss) => self.tally.miss(miss, work)?,
            }
        }
    }

    fn next_attempt(&mut self, sink: &Sink) -> anyhow::Result<Attempt> {
        loop {
            if let Some(attempt) = self.batch.next() {
                return attempt;
            }
            if self.tally.tried() > self.tally.found() {
                sink.show(format!("{} games tried", grouped(self.tally.tried())));
            }
            let Some(batch) = self.pool.next(|| Ok(()))? else {
                bail!("the game numbers ran out: {}", self.tally.rate());
            };
            self.batch = batch.into_iter();
        }
    }

    /// The work on all the games so far.
    pub fn work(&self) -> u64 {
        self.work
    }

    /// Stops the threads.
    pub fn finish(self) -> Tally {
        self.tally
    }
}
