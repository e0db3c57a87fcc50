//! Says which games are absent, and which shards would hold them.

use std::collections::BTreeSet;
use std::ops::RangeInclusive;

use cli_common::{Manifest, Shard};

use super::games::Games;
use crate::summary::Gaps;

const MAX_STRETCHES: usize = 10;
const MAX_SHARDS: u64 = 100_000;

/// The whole run, as the manifests beside the files describe it.
#[derive(Clone, Debug)]
pub struct Planned {
    games: RangeInclusive<u64>,
    shards: Option<u64>,
}

impl Planned {
    pub fn of(manifest: &Manifest) -> Option<Self> {
        let games = manifest.games?;
        let last = games.first.checked_add(games.count.checked_sub(1)?)?;
        let shards = manifest.shard().map(|shard| shard.total).filter(|&total| total <= MAX_SHARDS);
        Some(Self { games: games.first..=last, shards })
    }

    pub fn join(a: Option<Self>, b: Option<Self>) -> Option<Self> {
        match (a, b) {
            (Some(a), Some(b)) => Some(Self {
                shards: a.shards.filter(|_| a.shards == b.shards && a.games == b.games),
                games: *a.games.start().min(b.games.start())..=*a.games.end().max(b.games.end()),
            }),
            (a, b) => a.or(b),
        }
    }

    fn shard_of(&self, game: u64) -> Option<u64> {
        let total = self.shards.filter(|_| self.games.contains(&game))?;
        Some((game - self.games.start()) % total + 1)
    }
}

pub fn find(games: &Games, planned: Option<&Planned>) -> Option<Gaps> {
    let mut gaps = Gaps::default();
    let mut shards = BTreeSet::new();
    let total = planned.and_then(|planned| planned.shards).unwrap_or(0);
    games.gaps(planned.map(|planned| &planned.games), |gap| {
        gaps.count += gap.end() - gap.start() + 1;
        if gaps.games.len() < MAX_STRETCHES {
            gaps.games.push([*gap.start(), *gap.end()]);
        }
        shards.extend(gap.take(total as usize).filter_map(|game| planned?.shard_of(game)));
    });
    gaps.shards = shards.into_iter().map(|index| Shard { index, total }.to_string()).collect();
    (gaps.count > 0).then_some(gaps)
}
