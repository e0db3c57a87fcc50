//! A mean with its 95% interval.

use std::fmt;
use std::iter::Sum;
use std::ops::Add;

use super::Z_95;

/// Of one value for each game, shown in percentage points.
#[derive(Clone, Copy, Default)]
pub struct Mean {
    count: f64,
    sum: f64,
    squares: f64,
}

impl Mean {
    /// The mean of one value.
    pub fn of(value: f64) -> Self {
        Self { count: 1.0, sum: value, squares: value * value }
    }

    /// Adds a value.
    pub fn count(&mut self, value: f64) {
        *self = *self + Self::of(value);
    }

    /// Counts the games that gave no value as zero.
    pub fn fill_with_zeros(&mut self, games: u64) {
        self.count = games as f64;
    }

    /// The mean itself.
    pub fn value(&self) -> f64 {
        self.sum / self.count
    }

    /// Half the width of its interval.
    pub fn margin(&self) -> f64 {
        Z_95 * ((self.squares / self.count - self.value().powi(2)).max(0.0) / self.count).sqrt()
    }
}

impl Add for Mean {
    type Output = Self;

    fn add(self, other: Self) -> Self {
        Self {
            count: self.count + other.count,
            sum: self.sum + other.sum,
            squares: self.squares + other.squares,
        }
    }
}

impl Sum for Mean {
    fn sum<I: Iterator<Item = Self>>(means: I) -> Self {
        means.fold(Self::default(), Self::add)
    }
}

impl fmt::Display for Mean {
    fn fmt(&self, f: &mut fmt::Formatter<'_>) -> fmt::Result {
        f.pad(&format!("{:+.3} ± {:.3}", 100.0 * self.value(), 100.0 * self.margin()))
    }
}
