//! Carries a probe's number through the counting passes.
//!
//! Giving each mine beside the probe a factor `z` turns every count into a polynomial whose
//! coefficient of `z^n` covers the layouts in which the probe sees `n` mines. Each lane holds the
//! polynomial's value at one point, so that a product of polynomials is a single multiplication.
//! The coefficients are recovered at the end.

use std::array::from_fn;
use std::sync::LazyLock;

use super::{LANES, Lanes};
use crate::count::{Weight, choose};

/// Chebyshev points, scaled by a quarter, at which rounding errors stay around 1e-10.
///
/// Eight points fit seven mines. At these, `z^8` equals `z^6 / 8` and far smaller terms. So where a
/// cell shows an 8 with chance `e`, the chance `p` of another number is off by less than `e`, and a
/// risk after it by less than `e / 8p`. On expert, `e` is about 3e-6.
pub(crate) const POINTS: Lanes = Lanes([-0.2452, -0.2079, -0.1389, -0.0488, 0.0488, 0.1389, 0.2079, 0.2452]);

pub(crate) struct Tables {
    /// By cells beside the probe, other cells, and mines among them all.
    ways: [[[Lanes; 9]; 9]; 9],
    /// For each point, the coefficients of the polynomial that is one there and zero at the others.
    basis: [Lanes; LANES],
}

pub(crate) static TABLES: LazyLock<Box<Tables>> = LazyLock::new(|| {
    let ways = |near: usize, far: usize, mines: usize| {
        let term = |sum: Lanes, seen: usize| sum * POINTS + choose(near, seen) * choose(far, mines - seen);
        (0..=mines).rev().fold(Lanes::ZERO, term)
    };
    let basis = |point: usize| {
        let others = POINTS.0.into_iter().filter(|&other| other != POINTS.0[point]);
        others.fold(Lanes(from_fn(|n| f64::from(n == 0))), |product, other| {
            let times_z = Lanes(from_fn(|n| if n > 0 { product.0[n - 1] } else { 0.0 }));
            (times_z - product * other) / (POINTS.0[point] - other)
        })
    };
    Box::new(Tables {
        ways: from_fn(|near| from_fn(|far| from_fn(|mines| ways(near, far, mines)))),
        basis: from_fn(basis),
    })
});

impl Tables {
    /// The ways to lay each number of mines in `near` cells beside the probe and `far` others.
    #[inline(always)]
    pub fn ways(&self, near: usize, far: usize) -> &[Lanes; 9] {
        &self.ways[near][far]
    }

    /// Turns values at the points into coefficients, of which the first so many are needed.
    #[inline(always)]
    pub fn interpolate(&self, values: &mut Lanes, needed: usize) {
        values.mix(&self.basis, needed);
    }
}

#[cfg(test)]
mod tests {
    use super::*;

    #[test]
    fn coefficients_come_back_from_values() {
        let mut coefficients = TABLES.ways(7, 3)[7];
        TABLES.interpolate(&mut coefficients, LANES);
        for (seen, &found) in coefficients.0.iter().enumerate() {
            assert!((found - choose(7, seen) * choose(3, 7 - seen)).abs() < 1e-8, "{coefficients:?}");
        }
    }
}
