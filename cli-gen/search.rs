//! Tries games on all threads, and hands out in order those that meet the request.

use anyhow::{Result, bail};
use cli_common::{Pool, grouped};
use mines_engine::format::{Format, Record};
use mines_solver::coach::Grade;
use mines_solver::generate::{Attempt, Found, Request, Tally};

use crate::order::Order;
use crate::sink::{Item, Sink};
use crate::{misses, position};

/// A batch of games has at most about this many cells, which bounds the memory.
const CELLS_A_BATCH: usize = 1 << 18;
/// How many finished batches may wait, for each thread.
const LEAD: usize = 2;

type Batch = Vec<Result<Attempt<Hit>>>;

pub struct Hit {
    pub game: u64,
    pub item: Item,
    pub grade: Option<Grade>,
}

/// Dropping it stops the threads.
pub struct Search {
    pub tally: Tally,
    request: Request,
    pool: Pool<Batch>,
    batch: <Batch as IntoIterator>::IntoIter,
}

impl Search {
    pub fn start(order: Order, mut games: impl Iterator<Item = u64> + Send + 'static) -> Result<Self> {
        let most = CELLS_A_BATCH.div_ceil(order.request.boards.dealer.spec().dims().area());
        let take = move |size: u64| {
            let batch: Vec<u64> = games.by_ref().take(most.min(size as usize)).collect();
            let size = batch.len() as u64;
            Ok((size > 0).then_some((batch, size)))
        };
        let tally = Tally::new(order.request, order.max_attempts);
        let pool = Pool::start(order.threads, LEAD * order.threads, take, || {
            let mut maker = tally.maker();
            let mut attempt = move |game| maker.attempt(game)?.try_map(|found| encode(&order, found));
            move |batch: Vec<u64>, _: &_| Ok(batch.into_iter().map(&mut attempt).collect())
        })?;
        Ok(Self { tally, request: order.request, pool, batch: Vec::new().into_iter() })
    }

    /// Fails if the games run out, or if the search is hopeless.
    pub fn next_hit(&mut self, sink: &Sink) -> Result<Hit> {
        loop {
            for attempt in self.batch.by_ref() {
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
            let Some(batch) = self.pool.next(|| Ok(()))? else {
                bail!("the game numbers ran out: {}", misses::rate(&self.tally));
            };
            self.batch = batch.into_iter();
        }
    }
}

fn encode(order: &Order, Found { game, deal, grade, position, .. }: Found) -> Result<Hit> {
    let (boards, mut record) = (order.request.boards, Record::from(deal));
    (record.game, record.seed) = (Some(game), Some(boards.seed));
    (record.first_click, record.source) = (Some(boards.dealer.rule()), Some(boards.source()));
    let bytes = match position {
        None => order.grading.encode(&record, order.format, grade)?.0,
        Some(position) if order.format == Format::Mine => {
            // The first click is open, so the file's name need not keep it.
            record.start = None;
            position.view.to_string().into_bytes()
        }
        Some(position) => position::to_json(&position, &record, order.ranking, order.grading)?,
    };
    Ok(Hit { game, item: Item::new(record, order.format, bytes), grade })
}
