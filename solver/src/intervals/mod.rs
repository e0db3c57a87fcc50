//! Estimates with their 95% intervals, for the commands, the trainer and the analysis alike.

mod mean;
mod paired;
mod rate;

pub use mean::Mean;
pub use paired::Paired;
pub use rate::Rate;

/// The normal quantile that leaves 2.5% in each tail.
pub const Z_95: f64 = 1.959_963_984_540_054;

/// A 95% confidence interval.
#[derive(Clone, Copy, Debug, PartialEq)]
pub struct Interval {
    /// The lower end.
    pub low: f64,
    /// The upper end.
    pub high: f64,
}

impl Interval {
    /// Half the width: the figure after a ± sign.
    pub fn margin(self) -> f64 {
        (self.high - self.low) / 2.0
    }

    /// `above` if it lies wholly above zero, and `below` if wholly below.
    pub fn side<T>(self, above: T, below: T) -> Option<T> {
        (self.low > 0.0).then_some(above).or((self.high < 0.0).then_some(below))
    }
}

impl From<Interval> for [f64; 2] {
    fn from(interval: Interval) -> Self {
        [interval.low, interval.high]
    }
}
