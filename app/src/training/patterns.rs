//! How often each pattern was met and missed, in drills and in games.

use std::collections::BTreeMap;
use std::iter::Sum;
use std::ops::Add;

use mines_engine::History;
use mines_solver::Contradiction;
use mines_solver::coach::{Name, encounters};
use serde::{Deserialize, Serialize};

use super::Progress;
use super::progress::RECENT;
use crate::records::Finished;

/// A trend compares two halves, each with at least so many encounters.
const FEWEST_FOR_A_TREND: u32 = 3;
/// Halves that differ by fewer standard errors count as steady. Chance passes it one time in ten.
const LEAST_Z: f64 = 1.645;

#[derive(Clone, Copy, Debug, Default, PartialEq, Eq, Serialize, Deserialize)]
pub struct Count {
    /// It includes those that were missed.
    pub met: u32,
    pub missed: u32,
}

impl Count {
    pub(super) fn of(is_solved: bool) -> Self {
        Self { met: 1, missed: (!is_solved).into() }
    }

    /// The share that was missed, drawn towards nothing while there are few.
    pub(super) fn weakness(self) -> f64 {
        f64::from(self.missed.min(self.met)) / (f64::from(self.met) + 1.0)
    }
}

impl Add for Count {
    type Output = Self;

    fn add(self, other: Self) -> Self {
        Self { met: self.met.saturating_add(other.met), missed: self.missed.saturating_add(other.missed) }
    }
}

impl Sum for Count {
    fn sum<I: Iterator<Item = Self>>(counts: I) -> Self {
        counts.fold(Self::default(), Add::add)
    }
}

/// The patterns of one game.
#[derive(Clone, Debug, Default, PartialEq, Eq, Serialize, Deserialize)]
pub struct Encounters(BTreeMap<Name, Count>);

impl Encounters {
    /// It takes some hundredths of a second on expert.
    pub fn of(history: &History) -> Result<Self, Contradiction> {
        let mut counts = BTreeMap::<Name, Count>::new();
        for encounter in encounters(history)? {
            let count = counts.entry(encounter.name).or_default();
            *count = *count + Count::of(!encounter.is_missed);
        }
        Ok(Self(counts))
    }
}

#[derive(Clone, Copy, Debug, PartialEq, Eq, Serialize, strum::Display)]
#[serde(rename_all = "lowercase")]
#[strum(serialize_all = "lowercase")]
pub enum Trend {
    Better,
    Steady,
    Worse,
}

impl Trend {
    fn of(earlier: Count, later: Count) -> Option<Self> {
        let share = |count: Count| f64::from(count.missed) / f64::from(count.met);
        let pooled = share(earlier + later);
        let variance =
            pooled * (1.0 - pooled) * (f64::from(earlier.met).recip() + f64::from(later.met).recip());
        (earlier.met.min(later.met) >= FEWEST_FOR_A_TREND).then(|| match share(later) - share(earlier) {
            rise if rise > LEAST_Z * variance.sqrt() => Self::Worse,
            rise if -rise > LEAST_Z * variance.sqrt() => Self::Better,
            _ => Self::Steady,
        })
    }
}

#[derive(Clone, Debug, PartialEq, Serialize)]
pub struct PatternRow {
    pub name: Name,
    #[serde(flatten)]
    pub all: Count,
    /// The later half of the latest drills and games against the earlier, if there are enough.
    pub trend: Option<Trend>,
    pub drills: Count,
    pub games: Count,
    /// That later half.
    #[serde(skip)]
    pub(super) lately: Count,
}

impl PatternRow {
    /// Games whose patterns have not been worked out yet are passed over.
    pub fn of(name: Name, progress: &Progress, games: &[Finished]) -> Self {
        let record = progress.patterns.get(&name).cloned().unwrap_or_default();
        let in_drills: Vec<Count> = record.recent.into_iter().map(Count::of).collect();
        let met = |game: &Finished| Some((game.ended, *game.patterns.as_ref()?.0.get(&name)?));
        let mut in_games: Vec<(u64, Count)> = games.iter().filter_map(met).collect();
        in_games.sort_by_key(|&(ended, _)| ended);
        let in_games: Vec<Count> = in_games.into_iter().map(|(_, count)| count).collect();
        let halves = |counts: &[Count]| {
            let recent = &counts[counts.len().saturating_sub(RECENT)..];
            let (earlier, later) = recent.split_at(recent.len() / 2);
            [earlier, later].map(|half| half.iter().copied().sum::<Count>())
        };
        let [earlier, lately] = [0, 1].map(|half| halves(&in_drills)[half] + halves(&in_games)[half]);
        let (drills, games) = (record.count, in_games.into_iter().sum());
        Self { name, all: drills + games, trend: Trend::of(earlier, lately), drills, games, lately }
    }
}
