//! The main job: checks the request, then deals, filters and writes.

use anyhow::ensure;
use cli_common::{Pool, Schedule, grouped, note, usage, watch_signals};
use mines_engine::Spec;
use mines_engine::format::Format;
use mines_solver::no_guess::Needs;

use crate::args::GenerateOptions;
use crate::filter::Filter;
use crate::maker::{Attempt, Maker, Order};
use crate::sink::{Sink, refuse_many};
use crate::tally::Tally;

/// A batch of games has at most about this many cells, which bounds the memory.
const CELLS_A_BATCH: usize = 1 << 18;
/// How many finished batches may wait, for each thread.
const LEAD: usize = 2;

pub fn run(options: &GenerateOptions) -> anyhow::Result<()> {
    let order = order(options)?;
    let games = games(options, &order)?;
    watch_signals()?;
    let unit = if order.positions { "positions" } else { "boards" };
    let mut sink = Sink::open(&options.output, order.format, &[], Some(options.count), unit)?;
    if options.boards.seed.is_none() {
        sink.note(format_args!("seed {}", order.boards.seed));
    }
    let mut tally = Tally::new(order.boards.dealer.spec(), order.filter, options.filter.max_attempts);
    let pool = start(order, games, options.threads.count())?;
    while tally.found() < options.count
        && let Some(attempts) = pool.next(|| Ok(()))?
    {
        for attempt in attempts {
            match attempt? {
                Attempt::Hit { game, item } => {
                    sink.put(&item, || file_stem(&order, game))?;
                    tally.hit();
                }
                Attempt::Miss { miss, work } => tally.miss(miss, work)?,
            }
            if tally.found() == options.count {
                break;
            }
        }
        if tally.tried() > tally.found() {
            sink.show(format!("{} games tried", grouped(tally.tried())));
        }
    }
    drop(pool);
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

/// The games to try.
fn games(options: &GenerateOptions, order: &Order) -> anyhow::Result<Schedule> {
    let from_first = |count| Schedule::new(order.boards.first_game, count);
    let past_end = |_| usage(format!("--game and --count pass the last game number, {}", u64::MAX));
    let counted = from_first(Some(options.count)).map_err(past_end)?;
    let may_skip = order.positions || order.filter.bbbv.is_some() || order.filter.needs.is_some();
    if may_skip { from_first(None).map_err(past_end) } else { Ok(counted) }
}

fn start(
    order: Order,
    mut games: Schedule,
    threads: usize,
) -> anyhow::Result<Pool<Vec<anyhow::Result<Attempt>>>> {
    let most = CELLS_A_BATCH.div_ceil(order.boards.dealer.spec().dims().area()) as u64;
    let take = move |size: u64| {
        let batch = games.split_off(size.min(most));
        Ok((batch.count > 0).then_some((batch, batch.count)))
    };
    Pool::start(threads, LEAD * threads, take, move || {
        let mut maker = Maker::new(order);
        move |batch: Schedule, _: &_| Ok(batch.games().map(|game| maker.attempt(game)).collect())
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
