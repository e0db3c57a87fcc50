//! Win rates by the number of guesses and by 3BV.

use std::collections::BTreeMap;
use std::ops::RangeInclusive;

use super::{Section, Standing};
use crate::stats::Rate;

/// One game in this many, at either end, is rare enough to be lumped into the end bin.
const TAIL: u64 = 200;

/// The win rate for each value of a measure.
pub type Breakdown = BTreeMap<u64, Rate>;

#[derive(Clone, Copy, Debug)]
pub enum Measure {
    Guesses,
    Bbbv,
}

impl Measure {
    pub const ALL: [Self; 2] = [Self::Guesses, Self::Bbbv];

    pub fn name(self) -> &'static str {
        match self {
            Self::Guesses => "guesses",
            Self::Bbbv => "3BV",
        }
    }

    pub fn of(self, standing: &Standing) -> &Breakdown {
        match self {
            Self::Guesses => &standing.by_guesses,
            Self::Bbbv => &standing.by_bbbv,
        }
    }
}

/// Equal ranges of a measure, the same for all of a section's strategies.
#[derive(Clone, Copy, Debug, PartialEq, Eq)]
pub struct Bins {
    width: u64,
    first: u64,
    last: u64,
}

/// The games whose measure falls in one range.
pub struct Bin {
    /// The least and the greatest value seen.
    pub values: RangeInclusive<u64>,
    pub mean: f64,
    pub rate: Rate,
}

impl Bins {
    /// At most `most` bins, of a round width. `most` is 2 or more.
    pub fn new(section: &Section, measure: Measure, most: u64) -> Self {
        let spans = || section.standings.iter().filter_map(|standing| usual_span(measure.of(standing)));
        let low = spans().map(|span| *span.start()).min().unwrap_or(0);
        let high = spans().map(|span| *span.end()).max().unwrap_or(0);
        let mut widths = (0..7).flat_map(|power| [1, 2, 5].map(|digit| digit * 10_u64.pow(power)));
        let width = widths.find(|width| high / width - low / width < most).unwrap_or(u64::MAX);
        Self { width, first: low / width, last: high / width }
    }

    pub fn fill(self, breakdown: &Breakdown) -> Vec<Bin> {
        let entries: Vec<(u64, Rate)> = breakdown.iter().map(|(&value, &rate)| (value, rate)).collect();
        let place = |value: u64| (value / self.width).clamp(self.first, self.last);
        let bins = entries.chunk_by(|a, b| place(a.0) == place(b.0)).map(|entries| {
            let mut total = Rate::default();
            entries.iter().for_each(|&(_, rate)| total += rate);
            let sum: f64 = entries.iter().map(|&(value, rate)| value as f64 * rate.games as f64).sum();
            Bin {
                values: entries[0].0..=entries[entries.len() - 1].0,
                mean: sum / total.games as f64,
                rate: total,
            }
        });
        bins.collect()
    }
}

/// The values that are left without the two tails.
fn usual_span(breakdown: &Breakdown) -> Option<RangeInclusive<u64>> {
    let tail = breakdown.values().map(|rate| rate.games).sum::<u64>() / TAIL;
    let past_tail = || {
        let mut games = 0;
        move |(&value, rate): (&u64, &Rate)| {
            games += rate.games;
            (games > tail).then_some(value)
        }
    };
    Some(breakdown.iter().find_map(past_tail())?..=breakdown.iter().rev().find_map(past_tail())?)
}
