//! Pixels, and colours between them.

use std::ops::{Add, Mul, Sub};

/// Red, green and blue from 0 to 255, or the difference of two colours.
#[derive(Clone, Copy, Debug, Default)]
pub struct Colour(pub [f32; 3]);

impl Colour {
    pub fn luma(self) -> f32 {
        self.dot(Self([0.299, 0.587, 0.114]))
    }

    pub fn dot(self, other: Self) -> f32 {
        self.0[0] * other.0[0] + self.0[1] * other.0[1] + self.0[2] * other.0[2]
    }

    pub fn length(self) -> f32 {
        self.dot(self).sqrt()
    }

    /// The angle between two differences of colour.
    pub fn degrees_to(self, other: Self) -> f32 {
        (self.dot(other) / (self.length() * other.length())).clamp(-1.0, 1.0).acos().to_degrees()
    }

    /// How far red stands above the other two.
    pub fn redness(self) -> f32 {
        self.0[0] - self.0[1].max(self.0[2])
    }

    pub fn median(colours: &[Self]) -> Option<Self> {
        let channel = |index: usize| median(colours.iter().map(|colour| colour.0[index]));
        Some(Self([channel(0)?, channel(1)?, channel(2)?]))
    }
}

impl Add for Colour {
    type Output = Self;

    fn add(self, other: Self) -> Self {
        Self(std::array::from_fn(|index| self.0[index] + other.0[index]))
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
        Self(self.0.map(|channel| channel * factor))
    }
}

pub fn median(values: impl Iterator<Item = f32>) -> Option<f32> {
    let mut values: Vec<f32> = values.collect();
    let middle = values.len() / 2;
    (!values.is_empty()).then(|| *values.select_nth_unstable_by(middle, f32::total_cmp).1)
}

/// The middles of `count` equal parts of the stretch between two values.
pub fn spread(from: f32, to: f32, count: usize) -> impl Iterator<Item = f32> + Clone {
    (0..count).map(move |part| from + (to - from) * (part as f32 + 0.5) / count as f32)
}

/// An image of at least one pixel.
pub struct Picture {
    pub width: usize,
    pub height: usize,
    /// Three bytes a pixel, in row order.
    pub bytes: Vec<u8>,
}

impl Picture {
    pub fn pixel(&self, x: usize, y: usize) -> Colour {
        Colour(self.bytes.as_chunks().0[y * self.width + x].map(f32::from))
    }

    /// The colour at any point, where a pixel's middle lies half a unit from its corner. The edge's
    /// pixels go on for ever.
    pub fn at(&self, x: f32, y: f32) -> Colour {
        let between = |place: f32, size: usize| {
            let place = (place - 0.5).clamp(0.0, (size - 1) as f32);
            let before = place as usize;
            (before, (before + 1).min(size - 1), place - before as f32)
        };
        let ((left, right, across), (top, bottom, down)) = (between(x, self.width), between(y, self.height));
        let row = |y| self.pixel(left, y) * (1.0 - across) + self.pixel(right, y) * across;
        row(top) * (1.0 - down) + row(bottom) * down
    }

    pub fn contains(&self, x: f32, y: f32) -> bool {
        (0.0..self.width as f32).contains(&x) && (0.0..self.height as f32).contains(&y)
    }

    pub fn shades(&self) -> Shades {
        let luma = |pixel: &[u8; 3]| {
            let [red, green, blue] = pixel.map(u16::from);
            ((77 * red + 150 * green + 29 * blue) >> 8) as u8
        };
        Shades { width: self.width, scale: 1.0, luma: self.bytes.as_chunks().0.iter().map(luma).collect() }
    }
}

/// A picture in greys, perhaps shrunk.
pub struct Shades {
    pub width: usize,
    /// The picture's pixels along one of these.
    pub scale: f32,
    pub luma: Vec<u8>,
}

impl Shades {
    /// Half as wide and high, unless nothing would be left.
    pub fn halved(&self) -> Option<Self> {
        let mut luma = Vec::with_capacity(self.luma.len() / 4);
        for rows in self.luma.chunks_exact(2 * self.width) {
            let (upper, lower) = rows.split_at(self.width);
            let blocks = upper.as_chunks().0.iter().zip(lower.as_chunks().0);
            luma.extend(
                blocks.map(|(&[a, b], &[c, d])| ([a, b, c, d].map(u16::from).iter().sum::<u16>() / 4) as u8),
            );
        }
        (!luma.is_empty()).then_some(Self { width: self.width / 2, scale: 2.0 * self.scale, luma })
    }
}
