//! The difference between two win rates.

use std::ops::AddAssign;

use super::{Interval, Z_95};

/// Two strategies on the same boards. Only the games that one of them won alone tell them apart.
#[derive(Clone, Copy, Debug, Default, PartialEq, Eq)]
#[cfg_attr(feature = "serde", derive(serde::Serialize))]
pub struct Paired {
    /// Games that both played.
    pub games: u64,
    /// Games that only the first won.
    pub only_a: u64,
    /// Games that only the second won.
    pub only_b: u64,
}

impl Paired {
    /// Adds a game, by whether each of the two won it.
    pub fn count(&mut self, a: bool, b: bool) {
        self.games += 1;
        self.only_a += u64::from(a && !b);
        self.only_b += u64::from(b && !a);
    }

    /// The win rate of `b` less that of `a`, once there is a game.
    pub fn difference(self) -> Option<f64> {
        (self.games > 0).then(|| (self.only_b as f64 - self.only_a as f64) / self.games as f64)
    }

    /// Bonett and Price's interval: Wald's, with one more game for each side. Wald's own has no
    /// width at all until the two have differed, and would claim certainty after ten games.
    pub fn interval(self) -> Interval {
        let games = self.games as f64 + 2.0;
        let (a, b) = ((self.only_a + 1) as f64 / games, (self.only_b + 1) as f64 / games);
        let margin = Z_95 * ((a + b - (b - a) * (b - a)) / games).sqrt();
        Interval { low: (b - a - margin).max(-1.0), high: (b - a + margin).min(1.0) }
    }
}

impl AddAssign for Paired {
    fn add_assign(&mut self, other: Self) {
        self.games += other.games;
        self.only_a += other.only_a;
        self.only_b += other.only_b;
    }
}
