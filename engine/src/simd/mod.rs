//! The vector paths and the run-time choice between them. All `unsafe` code is in this module.
//!
//! A kernel is written once, over [`Block`], and `dispatch!` runs the copy that suits the
//! processor. The x86 block types are private, so their instructions cannot run any other way.

#![allow(unsafe_code)]

#[cfg(target_arch = "x86_64")]
pub mod avx2;
#[cfg(target_arch = "x86_64")]
pub mod avx512;
mod dispatch;
mod lanes;
mod path;
mod portable;
mod rows;
#[cfg(any(target_arch = "aarch64", target_feature = "simd128"))]
mod simd128;

use std::ops::{BitAnd, BitOr, BitXor};

pub use dispatch::{Kernel, plain, run_baseline};
pub use lanes::{LANES, Lanes};
pub use path::SimdPath;
pub use rows::{add_scaled, complement, least_above, places_above, product, rectify};

pub(crate) const BLOCK_WIDTH: usize = 32;
pub(crate) const BLOCK_HEIGHT: usize = 16;

/// A block in memory: bit `x` of word `y` is a cell.
pub(crate) type Rows = [u32; BLOCK_HEIGHT];

/// 32x16 cells in vector registers. The four shifts move every cell one step and bring in zeros.
#[allow(missing_docs)]
pub trait Block: Copy + BitAnd<Output = Self> + BitOr<Output = Self> + BitXor<Output = Self> {
    fn load(rows: Rows) -> Self;
    fn store(self) -> Rows;
    fn without(self, other: Self) -> Self;
    fn left(self) -> Self;
    fn right(self) -> Self;
    fn up(self) -> Self;
    fn down(self) -> Self;
    fn is_empty(self) -> bool;

    #[inline(always)]
    fn empty() -> Self {
        Self::load([0; BLOCK_HEIGHT])
    }
}

/// Implements `&`, `|` and `^` for a block type, given a `zip` macro and the three operations.
macro_rules! bit_operators {
    ($Type:ty, $zip:ident, $and:path, $or:path, $xor:path) => {
        bit_operators!(@one $Type, $zip, BitAnd, bitand, $and);
        bit_operators!(@one $Type, $zip, BitOr, bitor, $or);
        bit_operators!(@one $Type, $zip, BitXor, bitxor, $xor);
    };
    (@one $Type:ty, $zip:ident, $Trait:ident, $method:ident, $op:path) => {
        impl std::ops::$Trait for $Type {
            type Output = Self;

            #[inline(always)]
            fn $method(self, other: Self) -> Self {
                $zip!($op, self, other)
            }
        }
    };
}
use bit_operators;
