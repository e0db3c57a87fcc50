//! Floats that are worked on together.
//!
//! Plain loops over the lanes compile to vectors for every target but WebAssembly, which needs them spelt out.

#![allow(missing_docs)]

#[cfg(target_feature = "simd128")]
use std::arch::wasm32::*;
use std::array::from_fn;
use std::ops::{Add, AddAssign, Div, Mul, MulAssign, Sub};

/// The same on every vector path, as is the order of every sum, so that all give the same bits.
pub const LANES: usize = 8;

#[derive(Clone, Copy, Debug, Default)]
#[repr(align(64))]
pub struct Lanes(pub [f64; LANES]);

/// Combines two [`Lanes`] by one operation, given for a single lane and for a WebAssembly vector.
macro_rules! lanewise {
    ($first:expr, $second:expr, |$a:ident, $b:ident| $scalar:expr, $vector:expr) => {{
        #[cfg(not(target_feature = "simd128"))]
        let lanes = Lanes(from_fn(|lane| {
            let ($a, $b) = ($first.0[lane], $second.0[lane]);
            $scalar
        }));
        #[cfg(target_feature = "simd128")]
        let lanes = {
            let (first, second) = ($first.vectors(), $second.vectors());
            Lanes::from_vectors(from_fn(|at| {
                let ($a, $b) = (first[at], second[at]);
                $vector
            }))
        };
        lanes
    }};
}

#[cfg(target_feature = "simd128")]
impl Lanes {
    #[inline(always)]
    fn vectors(self) -> [v128; 4] {
        // SAFETY: both types are 64 bytes in which every bit pattern is valid.
        unsafe { std::mem::transmute::<Self, [v128; 4]>(self) }
    }

    #[inline(always)]
    fn from_vectors(vectors: [v128; 4]) -> Self {
        // SAFETY: as above.
        unsafe { std::mem::transmute::<[v128; 4], Self>(vectors) }
    }
}

impl Lanes {
    #[inline(always)]
    pub fn splat(value: f64) -> Self {
        #[cfg(target_feature = "simd128")]
        return Self::from_vectors([f64x2_splat(value); 4]);
        #[cfg(not(target_feature = "simd128"))]
        Self([value; LANES])
    }

    #[inline(always)]
    pub fn min(self, other: Self) -> Self {
        lanewise!(self, other, |a, b| if a < b { a } else { b }, f64x2_pmin(b, a))
    }

    #[inline(always)]
    pub fn max(self, other: Self) -> Self {
        lanewise!(self, other, |a, b| if a > b { a } else { b }, f64x2_pmax(b, a))
    }

    /// One in the lanes below `limit`, zero in the others.
    #[inline(always)]
    pub fn below(self, limit: f64) -> Self {
        Self::splat(limit).where_greater(self)
    }

    /// One in the lanes above `limit`, zero in the others.
    #[inline(always)]
    pub fn above(self, limit: f64) -> Self {
        self.where_greater(Self::splat(limit))
    }

    #[inline(always)]
    fn where_greater(self, other: Self) -> Self {
        lanewise!(
            self,
            other,
            |a, b| if a > b { 1.0 } else { 0.0 },
            v128_and(f64x2_gt(a, b), f64x2(1.0, 1.0))
        )
    }

    /// Whether any lane is above that of `other`.
    #[inline(always)]
    pub fn exceeds(self, other: Self) -> bool {
        #[cfg(target_feature = "simd128")]
        return {
            let [a, b, c, d] = lanewise!(self, other, |a, b| (), f64x2_gt(a, b)).vectors();
            v128_any_true(v128_or(v128_or(a, b), v128_or(c, d)))
        };
        #[cfg(not(target_feature = "simd128"))]
        self.0.iter().zip(other.0).fold(false, |any, (&a, b)| any | (a > b))
    }

    /// Itself or else zero, with no branch.
    #[inline(always)]
    pub fn masked(self, is_kept: bool) -> Self {
        let mask = u64::from(is_kept).wrapping_neg();
        lanewise!(self, self, |a, _b| f64::from_bits(a.to_bits() & mask), v128_and(a, u64x2_splat(mask)))
    }

    /// Clamped to `limit` on either side of zero.
    #[inline(always)]
    pub fn within(self, limit: f64) -> Self {
        self.min(Self::splat(limit)).max(Self::splat(-limit))
    }

    /// One minus each lane.
    #[inline(always)]
    pub fn complement(self) -> Self {
        Self::splat(1.0) - self
    }

    /// Becomes the sum of the rows, each times one of its lanes. Lanes from `needed` on may be left as they are.
    #[inline(always)]
    #[cfg_attr(not(target_feature = "simd128"), expect(unused_variables))]
    pub fn mix(&mut self, rows: &[Self; LANES], needed: usize) {
        let factors = self.0;
        #[cfg(not(target_feature = "simd128"))]
        {
            *self = sum_of_eight(|row| rows[row] * factors[row], Self::add);
        }
        // A vector at a time, since WebAssembly has too few registers for all.
        #[cfg(target_feature = "simd128")]
        for (at, pair) in self.0.as_chunks_mut().0.iter_mut().take(needed.div_ceil(2)).enumerate() {
            let term = |row: usize| {
                let [low, high] = rows[row].0.as_chunks().0[at];
                f64x2_mul(f64x2(low, high), f64x2_splat(factors[row]))
            };
            let sum = sum_of_eight(term, |a, b| f64x2_add(a, b));
            *pair = [f64x2_extract_lane::<0>(sum), f64x2_extract_lane::<1>(sum)];
        }
    }

    #[inline(always)]
    pub fn sum(self) -> f64 {
        let half: [f64; 4] = from_fn(|lane| self.0[lane] + self.0[lane + 4]);
        (half[0] + half[2]) + (half[1] + half[3])
    }
}

#[inline(always)]
fn sum_of_eight<T>(term: impl Fn(usize) -> T, add: impl Fn(T, T) -> T) -> T {
    add(add(add(term(0), term(1)), add(term(2), term(3))), add(add(term(4), term(5)), add(term(6), term(7))))
}

macro_rules! arithmetic {
    ($($Op:ident $method:ident $vector:ident),*) => {$(
        impl $Op for Lanes {
            type Output = Self;

            #[inline(always)]
            fn $method(self, other: Self) -> Self {
                lanewise!(self, other, |a, b| a.$method(b), $vector(a, b))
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

arithmetic!(Add add f64x2_add, Sub sub f64x2_sub, Mul mul f64x2_mul, Div div f64x2_div);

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
