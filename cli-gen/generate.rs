//! The main job: searches and writes.

use cli_common::{note, progress_bar, watch_signals};

use crate::args::GenerateOptions;
use crate::order::Order;
use crate::search::Search;
use crate::sink::Sink;
use crate::{misses, ramp};

pub fn run(options: &GenerateOptions) -> anyhow::Result<()> {
    let order = Order::new(options)?;
    watch_signals()?;
    let bar =
        progress_bar(Some(order.count), if options.positions.positions { "positions" } else { "boards" });
    let mut sink = Sink::open(&options.output, order.format, order.grading.columns(), &[], bar)?;
    if options.boards.seed.is_none() {
        sink.note(format_args!("seed {}", order.request.boards.seed));
    }
    let mut search = match options.ramp {
        true => Search::start(order, ramp::games(order, &sink)?.into_iter())?,
        false => Search::start(order, order.games())?,
    };
    for place in 1..=order.count {
        let hit = search.next_hit(&sink)?;
        let stem = || order.file_stem(hit.game, options.ramp.then_some(place));
        sink.put(&search.bytes[hit.bytes], hit.record.as_deref(), stem)?;
    }
    sink.finish()?;
    if search.tally.tried > search.tally.found {
        note(misses::rate(&search.tally));
    }
    Ok(())
}
