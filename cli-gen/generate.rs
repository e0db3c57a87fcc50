//! The main job: checks the request, then deals, filters and writes.

use std::ops::ControlFlow;

use anyhow::ensure;
use cli_common::{grouped, note, usage, watch_signals};
use mines_engine::Spec;
use mines_engine::format::Format;
use mines_solver::no_guess::Needs;

use crate::args::GenerateOptions;
use crate::filter::Filter;
use crate::maker::{Attempt, Maker, Order};
use crate::ordered::Plan;
use crate::sink::{Sink, refuse_many};
use crate::tally::Tally;

/// A batch of games has about this many cells: enough to hide the cost of passing it on.
const CELLS_A_BATCH: usize = 1 << 18;
/// Games that need a search can take long, so threads take few at a time.
const SEARCHES_A_BATCH: usize = 8;
const DEALS_A_BATCH: usize = 1024;

pub fn run(options: &GenerateOptions) -> anyhow::Result<()> {
    let order = order(options)?;
    let plan = plan(options, &order)?;
    watch_signals()?;
    let unit = if order.positions { "positions" } else { "boards" };
    let mut sink = Sink::open(&options.output, order.format, &[], Some(options.count), unit)?;
    if options.boards.seed.is_none() {
        sink.note(format_args!("seed {}", order.boards.seed));
    }
    let mut tally = Tally::new(order.boards.dealer.spec(), order.filter, options.filter.max_attempts);
    let new_worker = || {
        let mut maker = Maker::new(order);
        move |game| maker.attempt(game)
    };
    plan.run(new_worker, |attempts| {
        for attempt in attempts {
            match attempt? {
                Attempt::Hit { game, item } => {
                    sink.put(&item, || file_stem(&order, game))?;
                    tally.hit();
                }
                Attempt::Miss { miss, work } => tally.miss(miss, work)?,
            }
            if tally.found() == options.count {
                return Ok(ControlFlow::Break(()));
            }
        }
        if tally.tried() > tally.found() {
            sink.show(format!("{} games tried", grouped(tally.tried())));
        }
        Ok(ControlFlow::Continue(()))
    })?;
    ensure!(tally.found() == options.count, "the game numbers ran out: {}", tally.rate());
    sink.finish()?;
    if tally.tried() > tally.found() {
        note(tally.rate());
    }
    Ok(())
}

/// Refuses options that do not fit together.
fn order(options: &GenerateOptions) -> anyhow::Result<Order> {
    let boards = options.boards.resolve(Spec::EXPERT)?;
    let filter = Filter { bbbv: options.filter.bbbv, needs: options.filter.needs };
    let positions = options.positions;
    let format = options.output.format().unwrap_or(if positions { Format::Jsonl } else { Format::Grid });
    if boards.no_guess && filter.needs == Some(Needs::Guess) {
        return Err(usage("no board is both --no-guess and --needs guess"));
    }
    if positions && filter.needs == Some(Needs::Basic) {
        return Err(usage(
            "--positions come from where `basic` is stuck, which with --needs basic it never is",
        ));
    }
    if positions && !matches!(format, Format::Jsonl | Format::Mine) {
        return Err(usage(format!("--positions are written as jsonl or mine, not as {format}")));
    }
    format.check(boards.dealer.spec().dims()).map_err(usage)?;
    if options.count > 1 {
        refuse_many(&options.output, format)?;
    }
    Ok(Order { boards, filter, positions, format })
}

fn plan(options: &GenerateOptions, order: &Order) -> anyhow::Result<Plan> {
    let first = order.boards.first_game;
    let last = first
        .checked_add(options.count - 1)
        .ok_or_else(|| usage(format!("--game and --count pass the last game number, {}", u64::MAX)))?;
    let may_skip = order.positions || order.filter.bbbv.is_some() || order.filter.needs.is_some();
    let most = if order.boards.no_guess || order.positions { SEARCHES_A_BATCH } else { DEALS_A_BATCH };
    Ok(Plan {
        jobs: first..=if may_skip { u64::MAX } else { last },
        batch: (CELLS_A_BATCH / order.boards.dealer.spec().dims().area()).clamp(1, most),
        threads: options.threads.count(),
    })
}

/// A name that says how to deal the board again, so that runs can share a folder.
fn file_stem(order: &Order, game: u64) -> String {
    let boards = &order.boards;
    let no_guess = if boards.no_guess { "_no-guess" } else { "" };
    let position = if order.positions { "_position" } else { "" };
    format!(
        "{}_{}{no_guess}_seed{}_game{game:04}{position}",
        boards.dealer.spec(),
        boards.dealer.rule(),
        boards.seed
    )
}
