//! Eight numbers that are worked on together.

use std::array::from_fn;
use std::ops::{Add, AddAssign, Div, Mul, MulAssign, Sub};

use crate::count::Weight;

/// The same on every vector path, as is the order of every sum, so that all give the same bits.
pub(crate) const LANES: usize = 8;

#[derive(Clone, Copy, Debug, Default)]
#[repr(align(64))]
pub(crate) struct Lanes(pub [f64; LANES]);

impl Lanes {
    #[inline(always)]
    pub const fn splat(value: f64) -> Self {
        Self([value; LANES])
    }

    #[inline(always)]
    pub fn map(self, op: impl Fn(f64) -> f64) -> Self {
        Self(from_fn(|lane| op(self.0[lane])))
    }

    #[inline(always)]
    fn zip(self, other: Self, op: impl Fn(f64, f64) -> f64) -> Self {
        Self(from_fn(|lane| op(self.0[lane], other.0[lane])))
    }

    #[inline(always)]
    pub fn min(self, other: Self) -> Self {
        self.zip(other, |a, b| if a < b { a } else { b })
    }

    #[inline(always)]
    pub fn max(self, other: Self) -> Self {
        self.zip(other, |a, b| if a > b { a } else { b })
    }

    /// One in the lanes below `limit`, zero in the others.
    #[inline(always)]
    pub fn below(self, limit: f64) -> Self {
        self.map(|value| if value < limit { 1.0 } else { 0.0 })
    }

    /// One in the lanes above `limit`, zero in the others.
    #[inline(always)]
    pub fn above(self, limit: f64) -> Self {
        self.map(|value| if value > limit { 1.0 } else { 0.0 })
    }

    /// Whether any lane is above that of `other`.
    #[inline(always)]
    pub fn exceeds(self, other: Self) -> bool {
        self.0.iter().zip(other.0).fold(false, |any, (&a, b)| any | (a > b))
    }

    /// Clamped to `limit` on either side of zero.
    #[inline(always)]
    pub fn within(self, limit: f64) -> Self {
        self.min(Self::splat(limit)).max(Self::splat(-limit))
    }

    /// One minus each lane.
    #[inline(always)]
    pub fn complement(self) -> Self {
        self.map(|value| 1.0 - value)
    }

    #[inline(always)]
    pub fn sum(self) -> f64 {
        let half: [f64; 4] = from_fn(|lane| self.0[lane] + self.0[lane + 4]);
        (half[0] + half[2]) + (half[1] + half[3])
    }
}

impl Weight for Lanes {
    const ZERO: Self = Self::splat(0.0);
    const ONE: Self = Self::splat(1.0);
}

macro_rules! lanewise {
    ($($Op:ident $method:ident),*) => {$(
        impl $Op for Lanes {
            type Output = Self;

            #[inline(always)]
            fn $method(self, other: Self) -> Self {
                self.zip(other, f64::$method)
            }
        }

        impl $Op<f64> for Lanes {
            type Output = Self;

            #[inline(always)]
            fn $method(self, other: f64) -> Self {
                self.$method(Self::splat(other))
            }
        }
    )*};
}

lanewise!(Add add, Sub sub, Mul mul, Div div);

impl AddAssign for Lanes {
    #[inline(always)]
    fn add_assign(&mut self, other: Self) {
        *self = *self + other;
    }
}

impl MulAssign for Lanes {
    #[inline(always)]
    fn mul_assign(&mut self, other: Self) {
        *self = *self * other;
    }
}
