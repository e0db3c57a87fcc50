//! `--ramp`: levels in rising difficulty, chosen from a larger sample of boards.

use std::collections::BTreeMap;

use anyhow::Result;
use cli_common::grouped;
use mines_solver::coach::Difficulty;
use mines_solver::generate::PATIENCE;

use crate::order::Order;
use crate::search::{Hit, Search};
use crate::sink::Sink;

/// More levels than any game has, and few enough to keep the sample in memory.
pub const LONGEST_RAMP: u64 = 10_000;
/// The sample has this many boards, or this many for each level if that is more.
const SMALLEST_SAMPLE: u64 = 2000;
const SAMPLE_PER_LEVEL: u64 = 10;

/// For each difficulty, the hard steps and the number of each game.
type Sample = BTreeMap<Difficulty, Vec<(usize, u64)>>;

/// The games of the ramp. Its sample is the first boards that pass the filters, and then more of each
/// difficulty that was named but is rare.
pub fn games(order: Order, sink: &Sink) -> Result<Vec<u64>> {
    let (mut sample, count) = (Sample::new(), order.count as usize);
    let mut search = Search::start(order.for_sampling(None), order.games())?;
    let wanted = SMALLEST_SAMPLE.max(SAMPLE_PER_LEVEL * order.count);
    // After much work, it makes do with fewer.
    while search.tally.found < order.count || search.tally.found < wanted && search.tally.work < PATIENCE {
        add(&mut sample, search.next_hit(sink)?);
    }
    let tried = search.tally.tried;
    drop(search);
    let Some(levels) = order.request.filter.difficulty else {
        for level in Difficulty::ALL.iter().filter(|level| !sample.contains_key(level)) {
            sink.note(format_args!("the ramp has no {level} level: {} games gave none", grouped(tried)));
        }
        return Ok(choose(sample, count));
    };
    let share = count.div_ceil(levels.iter().count());
    for level in levels.iter() {
        if let lacking @ 1.. = share.saturating_sub(sample.get(&level).map_or(0, Vec::len)) {
            let mut search =
                Search::start(order.for_sampling(Some(level)), order.games().skip(tried as usize))?;
            (0..lacking).try_for_each(|_| search.next_hit(sink).map(|hit| add(&mut sample, hit)))?;
        }
    }
    Ok(choose(sample, count))
}

fn add(sample: &mut Sample, hit: Hit) {
    let grade = hit.grade.expect("the filter of a ramp passes only graded boards");
    sample.entry(grade.difficulty).or_default().push((grade.hard_steps, hit.game));
}

/// A level's place in the ramp is also its rank by hard steps among the boards of its difficulty, so that
/// these keep rising from one difficulty to the next.
fn choose(sample: Sample, count: usize) -> Vec<u64> {
    let shares = share_out(count, &sample.values().map(Vec::len).collect::<Vec<_>>());
    let mut chosen = Vec::new();
    for (mut games, share) in sample.into_values().zip(shares) {
        games.sort_unstable();
        let mut first_free = 0;
        for still_to_choose in (1..=share).rev() {
            let rank = (2 * chosen.len() + 1) * games.len() / (2 * count);
            let rank = rank.clamp(first_free, games.len() - still_to_choose);
            chosen.push(games[rank].1);
            first_free = rank + 1;
        }
    }
    chosen
}

/// Parts of `count`, as equal as these limits allow.
fn share_out(count: usize, limits: &[usize]) -> Vec<usize> {
    let mut shares = vec![0; limits.len()];
    for _ in 0..count {
        let open = (0..limits.len()).filter(|&index| shares[index] < limits[index]);
        if let Some(least) = open.min_by_key(|&index| shares[index]) {
            shares[least] += 1;
        }
    }
    shares
}
