//! Colours, and a few statistics.

use std::ops::{Add, Mul, Sub};

/// Red, green and blue from 0 to 255, or the difference of two colours.
#[derive(Clone, Copy, Debug, Default)]
pub struct Colour(pub [f32; 3]);

impl Colour {
    pub fn luma(self) -> f32 {
        0.299 * self.0[0] + 0.587 * self.0[1] + 0.114 * self.0[2]
    }

    /// The size of a difference: mostly that in luma, which a JPEG keeps best.
    pub fn size(self) -> f32 {
        let [red, green, blue] = self.0.map(f32::abs);
        self.luma().abs().max(0.6 * red.max(green).max(0.8 * blue))
    }

    pub fn distance(self, other: Self) -> f32 {
        (self - other).size()
    }

    pub fn mean(colours: impl Iterator<Item = Self>) -> Self {
        let (sum, count) =
            colours.fold((Self::default(), 0.0), |(sum, count), colour| (sum + colour, count + 1.0));
        sum * (1.0 / f32::max(count, 1.0))
    }

    pub fn median(colours: &[Self]) -> Self {
        let channel = |channel: usize| colours.iter().map(move |colour| colour.0[channel]);
        Self([0, 1, 2].map(channel).map(|values| median(values).unwrap_or_default()))
    }
}

impl Add for Colour {
    type Output = Self;

    fn add(self, Self([red, green, blue]): Self) -> Self {
        Self([self.0[0] + red, self.0[1] + green, self.0[2] + blue])
    }
}

impl Sub for Colour {
    type Output = Self;

    fn sub(self, other: Self) -> Self {
        self + other * -1.0
    }
}

impl Mul<f32> for Colour {
    type Output = Self;

    fn mul(self, factor: f32) -> Self {
        Self([self.0[0] * factor, self.0[1] * factor, self.0[2] * factor])
    }
}

pub fn median(values: impl Iterator<Item = f32>) -> Option<f32> {
    let mut values: Vec<f32> = values.collect();
    let middle = values.len() / 2;
    (!values.is_empty()).then(|| *values.select_nth_unstable_by(middle, f32::total_cmp).1)
}

/// The least value, or infinity if there is none.
pub fn least(values: impl Iterator<Item = f32>) -> f32 {
    values.fold(f32::INFINITY, f32::min)
}

/// The middles of `count` equal parts of the stretch between two values.
pub fn spread(from: f32, to: f32, count: usize) -> impl Iterator<Item = f32> + Clone {
    (0..count).map(move |part| from + (to - from) * (part as f32 + 0.5) / count as f32)
}
