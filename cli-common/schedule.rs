//! Which game numbers a run plays.

use std::fmt;
use std::str::FromStr;

use serde::{Deserialize, Serialize};

/// Evenly spaced game numbers.
#[derive(Clone, Copy, Debug, PartialEq, Eq, Serialize, Deserialize)]
pub struct Schedule {
    pub first: u64,
    pub step: u64,
    pub count: u64,
}

impl Schedule {
    /// `count` games in a row or, without a count, as many as there are numbers.
    pub fn new(first: u64, count: Option<u64>) -> Result<Self, String> {
        let room = (u64::MAX - first).saturating_add(1);
        match count.unwrap_or(room) {
            count if count <= room => Ok(Self { first, step: 1, count }),
            count => Err(format!("{count} games from number {first} pass the last number, {}", u64::MAX)),
        }
    }

    /// Every Nth game. Shards interleave, so they take equally long and a lost one leaves holes.
    pub fn shard(mut self, shard: Shard) -> Self {
        self.split_off(shard.index - 1);
        Self { step: shard.total, count: self.count.div_ceil(shard.total), ..self }
    }

    /// Removes up to `count` games from the front, and returns them.
    pub fn split_off(&mut self, count: u64) -> Self {
        let front = Self { count: count.min(self.count), ..*self };
        // Wraps only once no game is left.
        self.first = self.first.wrapping_add(front.count.wrapping_mul(self.step));
        self.count -= front.count;
        front
    }

    pub fn games(self) -> impl Iterator<Item = u64> {
        (0..self.count).map(move |index| self.first + index * self.step)
    }
}

/// One of several parts of a run: `K/N`, with K from 1.
#[derive(Clone, Copy, Debug, PartialEq, Eq)]
pub struct Shard {
    pub index: u64,
    pub total: u64,
}

impl fmt::Display for Shard {
    fn fmt(&self, f: &mut fmt::Formatter<'_>) -> fmt::Result {
        write!(f, "{}/{}", self.index, self.total)
    }
}

impl FromStr for Shard {
    type Err = &'static str;

    fn from_str(text: &str) -> Result<Self, Self::Err> {
        let shard = text.split_once('/').and_then(|(index, total)| {
            Some(Self { index: index.trim().parse().ok()?, total: total.trim().parse().ok()? })
        });
        shard
            .filter(|shard| (1..=shard.total).contains(&shard.index))
            .ok_or("write K/N with K from 1 to N, such as 1/4")
    }
}

#[cfg(test)]
mod tests {
    use super::*;

    #[test]
    fn shards_share_out_every_game_once() {
        for (first, count, total) in [(0, 10, 3), (7, 2, 5), (u64::MAX - 4, 5, 2), (3, 9, 1)] {
            let whole = Schedule::new(first, Some(count)).unwrap();
            let shards = (1..=total).map(|index| whole.shard(Shard { index, total }));
            let mut games: Vec<u64> = shards.flat_map(Schedule::games).collect();
            games.sort_unstable();
            assert_eq!(games, whole.games().collect::<Vec<_>>());
        }
    }

    #[test]
    fn game_numbers_never_wrap() {
        assert!(Schedule::new(u64::MAX, Some(2)).is_err());
        assert_eq!(Schedule::new(u64::MAX, None).unwrap().count, 1);
    }
}
