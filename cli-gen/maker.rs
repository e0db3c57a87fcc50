//! From a game number to the bytes of a board or position.

use mines_engine::format::{Format, Record};
use mines_engine::{Deal, Rng, Stream, View};
use mines_solver::Solver;
use mines_solver::coach::Grade;

use crate::filter::Miss;
use crate::order::Order;
use crate::position::{Seen, Selection};
use crate::sink::Item;
use crate::{cost, position};

/// What one game gave.
pub struct Attempt {
    /// A hit is boxed, since misses can be a million times as many.
    pub outcome: Result<Box<Hit>, Miss>,
    pub work: u64,
}

pub struct Hit {
    pub game: u64,
    pub item: Item,
    pub grade: Option<Grade>,
    /// For a position that must not come twice.
    pub fingerprint: Option<u64>,
}

/// One thread's tools for an order.
pub struct Maker {
    order: Order,
    solver: Solver,
    seen: Seen,
}

impl Maker {
    pub fn new(order: Order, seen: Seen) -> Self {
        Self { order, solver: Solver::new(), seen }
    }

    pub fn attempt(&mut self, game: u64) -> anyhow::Result<Attempt> {
        let Order { boards, filter, positions, grading, format, .. } = self.order;
        let mut work = cost::of_dealing(boards.dealer.spec().dims());
        let deal = boards.deal_counting(game, &mut work)?;
        let outcome = match (filter.check(&deal, &mut work), positions) {
            (Err(miss), _) => Err(miss),
            (Ok(_), Some(selection)) => self.position(deal, game, selection, &mut work)?.map(Box::new),
            (Ok(grade), None) => {
                let record = self.record(deal, game);
                let (bytes, _) = grading.encode(&record, format, grade)?;
                Ok(Box::new(Hit { game, item: Item { record, bytes }, grade, fingerprint: None }))
            }
        };
        Ok(Attempt { outcome, work })
    }

    fn position(
        &mut self,
        deal: Deal,
        game: u64,
        selection: Selection,
        work: &mut u64,
    ) -> anyhow::Result<Result<Hit, Miss>> {
        let mut rng = Rng::new(self.order.boards.seed, game, Stream::Position);
        *work += cost::of_playing(deal.board.dims());
        let Some(view) = position::choose(&deal, &mut rng) else { return Ok(Err(Miss::NoPosition)) };
        let fingerprint = selection.only_guesses.then(|| position::fingerprint(&view));
        let hit =
            |record, bytes| Ok(Ok(Hit { game, item: Item { record, bytes }, grade: None, fingerprint }));
        // The first click is open, so the file's name need not keep it.
        let bare = |view: &View| hit(Record::new(deal.board.clone()), view.to_string().into_bytes());
        if self.order.format == Format::Mine && !selection.only_guesses {
            return bare(&view);
        }
        *work += cost::of_counting(deal.board.dims());
        if fingerprint.is_some_and(|print| self.seen.contains(print)) {
            return Ok(Err(Miss::Repeat));
        }
        let rule = self.order.boards.dealer.rule();
        let view = if rule.moves_a_mine() { view.with_first_click(rule, deal.start) } else { view };
        let odds = self.solver.odds(&view)?;
        if !odds.is_exact() {
            *work += cost::OF_A_FAILED_COUNT;
            Ok(Err(Miss::NoPosition))
        } else if selection.only_guesses && !odds.certain().safe.is_empty() {
            Ok(Err(Miss::SafeCell))
        } else if self.order.format == Format::Mine {
            bare(&view)
        } else {
            let record = self.record(deal, game);
            let bytes = position::to_json(&view, &odds, &record, selection.ranking)?;
            hit(record, bytes)
        }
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
