//! Tries games on all threads, and hands out in order those that meet the request.

use std::ops::Range;
use std::sync::mpsc::{self, Sender};
use std::{mem, vec};

use anyhow::{Result, bail};
use cli_common::{Pool, grouped};
use mines_engine::format::{Format, Record};
use mines_solver::coach::Grade;
use mines_solver::generate::{Attempt, Found, Request, Tally};

use crate::order::Order;
use crate::sink::Sink;
use crate::{misses, position};

/// A batch of games has at most about this many cells, which bounds the memory.
const CELLS_A_BATCH: usize = 1 << 18;
/// How many finished batches may wait, for each thread.
const LEAD: usize = 2;

/// What its games gave, and the bytes of all its hits. With a buffer for each, the threads that make and
/// free them would queue for the allocator.
type Batch = (Vec<Result<Attempt<Hit>>>, Vec<u8>);

pub struct Hit {
    pub game: u64,
    pub grade: Option<Grade>,
    /// Its part of [`Search::bytes`], until the next hit is taken.
    pub bytes: Range<usize>,
    /// Only if the bytes lack its start cell, since a board is slow to box.
    pub record: Option<Box<Record>>,
}

/// Dropping it stops the threads.
pub struct Search {
    pub tally: Tally,
    pub bytes: Vec<u8>,
    attempts: vec::IntoIter<Result<Attempt<Hit>>>,
    /// Takes buffers back to the threads, since fresh memory costs a page fault for every few boards.
    spent: Sender<Vec<u8>>,
    request: Request,
    pool: Pool<Batch>,
}

impl Search {
    pub fn start(order: Order, mut games: impl Iterator<Item = u64> + Send + 'static) -> Result<Self> {
        let most = CELLS_A_BATCH.div_ceil(order.request.boards.dealer.spec().dims().area());
        let (spent, buffers) = mpsc::channel();
        let take = move |size: u64| {
            let batch: Vec<u64> = games.by_ref().take(most.min(size as usize)).collect();
            let size = batch.len() as u64;
            Ok((size > 0).then(|| ((batch, buffers.try_recv().unwrap_or_default()), size)))
        };
        let tally = Tally::new(order.request, order.max_attempts);
        let pool = Pool::start(order.threads, LEAD * order.threads, take, || {
            let mut maker = tally.maker();
            move |(games, mut bytes): (Vec<u64>, Vec<u8>), _: &_| {
                bytes.clear();
                let attempt = |game| maker.attempt(game)?.try_map(|found| encode(&order, found, &mut bytes));
                Ok((games.into_iter().map(attempt).collect(), bytes))
            }
        })?;
        Ok(Self {
            tally,
            bytes: Vec::new(),
            attempts: Default::default(),
            spent,
            request: order.request,
            pool,
        })
    }

    /// Fails if the games run out, or if the search is hopeless.
    pub fn next_hit(&mut self, sink: &Sink) -> Result<Hit> {
        loop {
            for attempt in self.attempts.by_ref() {
                let Ok(admitted) = self.tally.admit(attempt?) else {
                    bail!(misses::explain(&self.tally, self.request));
                };
                if let Some(hit) = admitted {
                    return Ok(hit);
                }
            }
            if self.tally.tried > self.tally.found {
                sink.bar.set_message(format!("{} games tried", grouped(self.tally.tried)));
            }
            let Some((attempts, bytes)) = self.pool.next(|| Ok(()))? else {
                bail!("the game numbers ran out: {}", misses::rate(&self.tally));
            };
            self.attempts = attempts.into_iter();
            // The threads may have ended, and then need none.
            let _ = self.spent.send(mem::replace(&mut self.bytes, bytes));
        }
    }
}

fn encode(order: &Order, found: Found, bytes: &mut Vec<u8>) -> Result<Hit> {
    let (Found { game, deal, grade, position, .. }, first_byte) = (found, bytes.len());
    let (boards, mut record) = (order.request.boards, Record::from(deal));
    (record.game, record.seed) = (Some(game), Some(boards.seed));
    (record.first_click, record.source) = (Some(boards.dealer.rule()), Some(boards.source()));
    match position {
        None => _ = order.grading.encode(&record, order.format, grade, bytes)?,
        Some(position) if order.format == Format::Mine => {
            // The first click is open, so the file's name need not keep it.
            record.start = None;
            bytes.extend(position.view.to_string().as_bytes());
        }
        Some(position) => position::write_json(&position, &record, order.ranking, order.grading, bytes)?,
    }
    let record = order.format.loses_start(&record, None).then(|| Box::new(record));
    Ok(Hit { game, grade, bytes: first_byte..bytes.len(), record })
}
