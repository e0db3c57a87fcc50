//! The number types in which layouts are counted.

use std::ops::{Add, Mul};

use mines_engine::simd::Lanes;

/// Anything that the counting passes can add and multiply.
pub(crate) trait Weight: Copy + Add<Output = Self> + Mul<Output = Self> {
    const ZERO: Self;
    const ONE: Self;
}

/// A single count, never negative, which is zero only if there is truly no layout.
pub(crate) trait Scalar: Weight + PartialEq {
    fn new(value: f64) -> Self;
    fn over(self, total: Self) -> f64;
    fn ln(self) -> f64;
}

impl Weight for f64 {
    const ZERO: Self = 0.0;
    const ONE: Self = 1.0;
}

impl Weight for Lanes {
    const ZERO: Self = Self([0.0; _]);
    const ONE: Self = Self([1.0; _]);
}

impl Scalar for f64 {
    #[inline(always)]
    fn new(value: f64) -> Self {
        value
    }

    #[inline(always)]
    fn over(self, total: Self) -> f64 {
        self / total
    }

    fn ln(self) -> f64 {
        libm::log(self)
    }
}

/// A float that neither overflows nor underflows: `digits * STEP^scale`.
#[derive(Clone, Copy, Debug, PartialEq)]
pub(crate) struct Wide {
    /// Zero, or in `1..STEP`.
    digits: f64,
    scale: i32,
}

/// 2 to the 256th: the product of two `digits` still fits an `f64`.
const STEP: f64 = f64::from_bits((1023 + 256) << 52);

impl Wide {
    #[inline(always)]
    fn carried(digits: f64, scale: i32) -> Self {
        if digits >= STEP { Self { digits: digits / STEP, scale: scale + 1 } } else { Self { digits, scale } }
    }
}

impl Weight for Wide {
    const ZERO: Self = Self { digits: 0.0, scale: i32::MIN / 2 };
    const ONE: Self = Self { digits: 1.0, scale: 0 };
}

impl Scalar for Wide {
    /// `value` must be zero or within a factor of `STEP` of one.
    fn new(value: f64) -> Self {
        match value {
            0.0 => Self::ZERO,
            ..1.0 => Self { digits: value * STEP, scale: -1 },
            _ => Self { digits: value, scale: 0 },
        }
    }

    fn over(self, total: Self) -> f64 {
        libm::scalbn(self.digits / total.digits, 256 * (self.scale - total.scale).clamp(-8, 8))
    }

    fn ln(self) -> f64 {
        libm::log(self.digits) + f64::from(self.scale) * libm::log(STEP)
    }
}

impl Add for Wide {
    type Output = Self;

    #[inline(always)]
    fn add(self, other: Self) -> Self {
        let (large, small) = if self.scale >= other.scale { (self, other) } else { (other, self) };
        match large.scale - small.scale {
            0 => Self::carried(large.digits + small.digits, large.scale),
            1 => Self::carried(large.digits + small.digits / STEP, large.scale),
            _ => large,
        }
    }
}

impl Mul for Wide {
    type Output = Self;

    #[inline(always)]
    fn mul(self, other: Self) -> Self {
        let digits = self.digits * other.digits;
        if digits == 0.0 { Self::ZERO } else { Self::carried(digits, self.scale + other.scale) }
    }
}

#[cfg(test)]
mod tests {
    use super::*;

    #[test]
    fn wide_numbers_keep_tiny_apart_from_zero() {
        let power = |base: f64| (0..5000).fold(Wide::ONE, |product, _| product * Wide::new(base));
        let (tiny, huge) = (power(0.001), power(1000.0));
        assert_ne!(tiny + Wide::ZERO, Wide::ZERO);
        assert_eq!(huge * Wide::ZERO, Wide::ZERO);
        assert!(((tiny * huge).over(Wide::ONE) - 1.0).abs() < 1e-9);
        assert!((huge.over(huge + huge + tiny) - 0.5).abs() < 1e-15);
        assert!((huge.ln() - 5000.0 * 1000_f64.ln()).abs() < 1e-6);
    }
}
