//! Win rates by the number of guesses and by 3BV.

use std::collections::BTreeMap;
use std::ops::RangeInclusive;

use cli_common::Rate;

use super::Standing;

/// One game in this many, at either end, is rare enough to be lumped into the end bin.
const TAIL: u64 = 100;
/// So are this many in a short run, whose ends would otherwise swing on a game or two.
const SHORTEST_TAIL: u64 = 20;
const MAX_BINS: u64 = 16;

/// The win rate for each value of a measure.
pub type Breakdown = BTreeMap<u64, Rate>;

/// The name of a measure, with a standing's bins by it: the same for the table and the plot.
pub type Measure = (&'static str, fn(&Standing) -> Vec<Bin>);

pub const MEASURES: [Measure; 2] =
    [("guesses", |it| bins(&it.by_guesses, MAX_BINS)), ("3BV", |it| bins(&it.by_bbbv, MAX_BINS))];

/// The games whose measure falls in one range.
pub struct Bin {
    /// The least and the greatest value seen.
    pub values: RangeInclusive<u64>,
    pub mean: f64,
    pub rate: Rate,
}

/// About `most` bins of one round width. Games without a guess are a kind of their own, so 0 stands alone.
fn bins(breakdown: &Breakdown, most: u64) -> Vec<Bin> {
    let Some((low, high)) = usual_span(breakdown).map(RangeInclusive::into_inner) else { return Vec::new() };
    let mut widths = (0..7).flat_map(|power| [1, 2, 5].map(|digit| digit * 10_u64.pow(power)));
    let width = widths.find(|width| high / width - low / width < most).unwrap_or(u64::MAX);
    let place = |value: u64| (value > 0).then_some(value.clamp(low, high) / width);
    let entries: Vec<(u64, Rate)> = breakdown.iter().map(|(&value, &rate)| (value, rate)).collect();
    let bins = entries.chunk_by(|a, b| place(a.0) == place(b.0)).map(|entries| {
        let mut rate = Rate::default();
        entries.iter().for_each(|&(_, more)| rate += more);
        let sum: f64 = entries.iter().map(|&(value, rate)| value as f64 * rate.games as f64).sum();
        Bin { values: entries[0].0..=entries[entries.len() - 1].0, mean: sum / rate.games as f64, rate }
    });
    bins.collect()
}

/// The values that are left without the two tails.
fn usual_span(breakdown: &Breakdown) -> Option<RangeInclusive<u64>> {
    let games: u64 = breakdown.values().map(|rate| rate.games).sum();
    let tail = (games / TAIL).max(SHORTEST_TAIL).min(games / 4);
    let past_tail = || {
        let mut games = 0;
        move |(&value, rate): (&u64, &Rate)| {
            games += rate.games;
            (games > tail).then_some(value)
        }
    };
    Some(breakdown.iter().find_map(past_tail())?..=breakdown.iter().rev().find_map(past_tail())?)
}

#[cfg(test)]
mod tests {
    use super::*;

    #[test]
    fn zero_stands_alone_and_the_tail_is_lumped() {
        let games = |value: u64| if value < 10 { 100 } else { 1 };
        let breakdown = (0..10).chain([40, 70]).map(|value| (value, Rate { games: games(value), wins: 1 }));
        let bins = bins(&breakdown.collect(), 3);
        let found: Vec<_> = bins.into_iter().map(|bin| (bin.values, bin.rate.games)).collect();
        assert_eq!(found, [(0..=0, 100), (1..=4, 400), (5..=70, 502)]);
    }

    #[test]
    fn the_ends_of_a_short_run_hold_more_than_a_handful_of_games() {
        let breakdown = [(3, 1), (4, 9), (5, 40), (6, 100), (7, 40), (8, 7), (9, 2), (12, 1)];
        let bins = bins(&breakdown.map(|(value, games)| (value, Rate { games, wins: 1 })).into(), 16);
        let found: Vec<_> = bins.into_iter().map(|bin| (bin.values, bin.rate.games)).collect();
        assert_eq!(found, [(3..=5, 50), (6..=6, 100), (7..=12, 50)]);
    }
}
