//! A win rate.

use std::ops::AddAssign;

use super::{Interval, Z_95};

/// Wins out of games.
#[derive(Clone, Copy, Debug, Default, PartialEq, Eq)]
pub struct Rate {
    /// Games played.
    pub games: u64,
    /// Games won.
    pub wins: u64,
}

impl Rate {
    /// Adds a game.
    pub fn count(&mut self, won: bool) {
        self.games += 1;
        self.wins += u64::from(won);
    }

    /// The share of games won, once there is a game.
    pub fn value(self) -> Option<f64> {
        (self.games > 0).then(|| self.wins as f64 / self.games as f64)
    }

    /// Wilson's score interval, which gives a true upper bound even for no wins at all.
    pub fn interval(self) -> Interval {
        let (games, wins) = (self.games as f64, self.wins as f64);
        let centre = wins + Z_95 * Z_95 / 2.0;
        let margin = Z_95 * (wins * (games - wins) / games + Z_95 * Z_95 / 4.0).sqrt();
        let scale = games + Z_95 * Z_95;
        Interval {
            low: if self.wins == 0 { 0.0 } else { (centre - margin) / scale },
            high: if self.wins == self.games { 1.0 } else { (centre + margin) / scale },
        }
    }
}

impl AddAssign for Rate {
    fn add_assign(&mut self, other: Self) {
        self.games += other.games;
        self.wins += other.wins;
    }
}

#[cfg(test)]
mod tests {
    use super::*;

    #[test]
    fn wilson_intervals_match_r() {
        // prop.test(wins, games, correct = FALSE)$conf.int
        for (wins, games, low, high) in [(81, 263, 0.255_289, 0.366_210), (0, 20, 0.0, 0.161_125)] {
            let interval = Rate { games, wins }.interval();
            assert!((interval.low - low).abs() < 1e-6 && (interval.high - high).abs() < 1e-6, "{interval:?}");
        }
        assert_eq!(Rate::default().interval(), Interval { low: 0.0, high: 1.0 });
    }
}
