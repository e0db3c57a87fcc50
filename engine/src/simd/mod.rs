//! The vector paths and the run-time choice between them. All `unsafe` code is in this module.
//!
//! A kernel is written once, over [`Block`], and [`dispatch`] runs the copy that suits the
//! processor. The x86 block types are private, so their instructions cannot run any other way.

#![allow(unsafe_code)]

#[cfg(target_arch = "x86_64")]
mod avx2;
#[cfg(target_arch = "x86_64")]
mod avx512;
mod path;
mod portable;

use std::ops::{BitAnd, BitOr, BitXor};

pub use path::SimdPath;

pub(crate) const BLOCK_WIDTH: usize = 32;
pub(crate) const BLOCK_HEIGHT: usize = 16;

/// A block in memory: bit `x` of word `y` is a cell.
pub(crate) type Rows = [u32; BLOCK_HEIGHT];

/// 32x16 cells in vector registers. The four shifts move every cell one step and bring in zeros.
pub(crate) trait Block:
    Copy + BitAnd<Output = Self> + BitOr<Output = Self> + BitXor<Output = Self>
{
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

/// Work that can run on any path. `run` and all that it calls must be `#[inline(always)]`, as only
/// inlined code is compiled with the path's instructions.
pub(crate) trait Kernel {
    type Output;

    fn run<B: Block>(self) -> Self::Output;
}

#[inline(always)]
pub(crate) fn dispatch<K: Kernel>(kernel: K) -> K::Output {
    match SimdPath::current() {
        // SAFETY: a path becomes current only after its features were detected on this processor.
        #[cfg(target_arch = "x86_64")]
        SimdPath::Avx512 => unsafe { avx512::run(kernel) },
        // SAFETY: as above.
        #[cfg(target_arch = "x86_64")]
        SimdPath::Avx2 => unsafe { avx2::run(kernel) },
        _ => portable::run(kernel),
    }
}

/// Runs ordinary code compiled for the current vector path.
///
/// The closure is compiled once for each path. Mark it, and the hot functions that it calls,
/// `#[inline(always)]`: code that is not inlined keeps the baseline instruction set.
///
/// ```
/// let words = [0b1011_u64; 64];
/// let ones = mines_engine::vectorized(#[inline(always)] || words.iter().map(|w| w.count_ones()).sum::<u32>());
/// assert_eq!(ones, 192);
/// ```
#[inline(always)]
pub fn vectorized<R>(work: impl FnOnce() -> R) -> R {
    struct Plain<F>(F);

    impl<R, F: FnOnce() -> R> Kernel for Plain<F> {
        type Output = R;

        #[inline(always)]
        fn run<B: Block>(self) -> R {
            (self.0)()
        }
    }

    dispatch(Plain(work))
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
