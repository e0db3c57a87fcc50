//! From a game number to the bytes of a board or position.

use cli_common::boards::Boards;
use mines_engine::format::{Format, Record};
use mines_engine::{Deal, Rng, Stream};
use mines_solver::Solver;

use crate::filter::{Filter, Miss};
use crate::sink::Item;
use crate::{cost, position};

/// What is to be made.
#[derive(Clone, Copy)]
pub struct Order {
    pub boards: Boards,
    pub filter: Filter,
    pub positions: bool,
    pub format: Format,
}

/// What one game gave.
pub enum Attempt {
    /// Boxed, since misses can be a million times as many.
    Hit {
        game: u64,
        item: Box<Item>,
    },
    Miss {
        miss: Miss,
        work: u64,
    },
}

/// One thread's tools for an order.
pub struct Maker {
    order: Order,
    solver: Solver,
}

impl Maker {
    pub fn new(order: Order) -> Self {
        Self { order, solver: Solver::new() }
    }

    pub fn attempt(&mut self, game: u64) -> anyhow::Result<Attempt> {
        let Order { boards, filter, positions, format } = self.order;
        let dims = boards.dealer.spec().dims();
        let mut work = cost::of_dealing(dims);
        let deal = boards.deal_counting(game, &mut work)?;
        if let Err(miss) = filter.check(&deal, &mut work) {
            return Ok(Attempt::Miss { miss, work });
        }
        let item = if positions {
            self.position(deal, game, &mut work)?
        } else {
            Some(Item::board(self.record(deal, game), format)?)
        };
        Ok(match item {
            Some(item) => Attempt::Hit { game, item: Box::new(item) },
            None => Attempt::Miss { miss: Miss::NoPosition, work },
        })
    }

    fn position(&mut self, deal: Deal, game: u64, work: &mut u64) -> anyhow::Result<Option<Item>> {
        let mut rng = Rng::new(self.order.boards.seed, game, Stream::Position);
        *work += cost::of_playing(deal.board.dims());
        let Some(view) = position::choose(&deal, &mut rng) else { return Ok(None) };
        if self.order.format == Format::Mine {
            // The first click is open, so the file's name need not keep it.
            return Ok(Some(Item { record: Record::new(deal.board), bytes: view.to_string().into_bytes() }));
        }
        *work += cost::OF_A_FAILED_COUNT;
        let record = self.record(deal, game);
        Ok(position::to_json(&mut self.solver, &view, &record)?.map(|bytes| Item { record, bytes }))
    }

    fn record(&self, deal: Deal, game: u64) -> Record {
        let boards = &self.order.boards;
        let mut record = Record::from(deal);
        record.game = Some(game);
        record.seed = Some(boards.seed);
        record.first_click = Some(boards.dealer.rule());
        record.source = Some(boards.source());
        record
    }
}
