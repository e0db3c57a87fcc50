//! Says which games are absent, and which shards would hold them.

use std::collections::BTreeSet;
use std::ops::RangeInclusive;

use cli_common::{Manifest, Shard};

use super::games::Games;
use crate::summary::Missing;

const MAX_STRETCHES: usize = 10;
const MAX_SHARDS: u64 = 100_000;

/// The whole run, as the manifests beside the files describe it.
#[derive(Clone, Debug)]
struct Planned {
    games: RangeInclusive<u64>,
    shards: Option<u64>,
}

impl Planned {
    fn of(manifest: &Manifest) -> Option<Self> {
        let games = manifest.games?;
        let last = games.first.checked_add(games.count.checked_sub(1)?)?;
        let shard = manifest.option("--shard").and_then(|shard| shard.parse::<Shard>().ok());
        let shards = shard.map(|shard| shard.total).filter(|&total| total <= MAX_SHARDS);
        Some(Self { games: games.first..=last, shards })
    }

    fn join(a: Option<Self>, b: Option<Self>) -> Option<Self> {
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

/// What one strategy played of one seed, and was meant to.
#[derive(Default)]
pub struct SeedGames {
    pub games: Games,
    planned: Option<Planned>,
    /// The header of the input under which a plan was last taken in.
    header: usize,
}

impl SeedGames {
    pub fn take_in_plan(&mut self, header: usize, manifest: Option<&Manifest>) {
        if std::mem::replace(&mut self.header, header) != header {
            self.planned = Planned::join(self.planned.take(), manifest.and_then(Planned::of));
        }
    }

    pub fn absorb(&mut self, other: &Self) {
        self.games.absorb(&other.games);
        self.planned = Planned::join(self.planned.take(), other.planned.clone());
    }

    pub fn missing(&self, board: &str, strategy: &str, seed: u64) -> Option<Missing> {
        let (planned, mut count, mut games, mut shards) =
            (self.planned.as_ref(), 0, Vec::new(), BTreeSet::new());
        let total = planned.and_then(|planned| planned.shards).unwrap_or(0);
        self.games.gaps(planned.map(|planned| &planned.games), |gap| {
            count += gap.end() - gap.start() + 1;
            if games.len() < MAX_STRETCHES {
                games.push([*gap.start(), *gap.end()]);
            }
            shards.extend(gap.take(total as usize).filter_map(|game| planned?.shard_of(game)));
        });
        let shards = shards.into_iter().map(|index| Shard { index, total }.to_string()).collect();
        (count > 0).then(|| Missing {
            board: board.into(),
            strategy: strategy.into(),
            seed,
            count,
            games,
            shards,
        })
    }
}
