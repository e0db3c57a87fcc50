//! Cells as the bits of a few words, in row order.

use std::ops::{BitAnd, BitOr, BitXor, Sub};

/// A set of cells. The search holds millions, so a board of up to 64 cells gets a single word.
#[derive(Clone, Copy, Debug, PartialEq, Eq, PartialOrd, Ord)]
pub(super) struct Bits<const WORDS: usize>([u64; WORDS]);

impl<const WORDS: usize> Bits<WORDS> {
    pub const CELLS: usize = 64 * WORDS;
    pub const EMPTY: Self = Self([0; WORDS]);
    pub const FULL: Self = Self([u64::MAX; WORDS]);

    #[inline(always)]
    pub fn single(cell: usize) -> Self {
        let mut words = [0; WORDS];
        words[cell / 64 % WORDS] = 1 << (cell % 64);
        Self(words)
    }

    #[inline(always)]
    pub fn contains(&self, cell: usize) -> bool {
        self.0[cell / 64 % WORDS] >> (cell % 64) & 1 == 1
    }

    #[inline(always)]
    pub fn len(self) -> u32 {
        self.0.iter().map(|word| word.count_ones()).sum()
    }

    #[inline(always)]
    pub fn meets(self, other: Self) -> bool {
        self & other != Self::EMPTY
    }

    #[inline(always)]
    pub fn cells(mut self) -> impl Iterator<Item = usize> {
        let mut at = 0;
        std::iter::from_fn(move || {
            while *self.0.get(at)? == 0 {
                at += 1;
            }
            let word = self.0[at];
            self.0[at] = word & (word - 1);
            Some(64 * at + word.trailing_zeros() as usize)
        })
    }
}

impl<const WORDS: usize> FromIterator<usize> for Bits<WORDS> {
    fn from_iter<I: IntoIterator<Item = usize>>(cells: I) -> Self {
        cells.into_iter().map(Self::single).fold(Self::EMPTY, Self::bitor)
    }
}

macro_rules! operator {
    ($Trait:ident, $method:ident, |$a:ident, $b:ident| $word:expr) => {
        impl<const WORDS: usize> $Trait for Bits<WORDS> {
            type Output = Self;

            #[inline(always)]
            fn $method(mut self, other: Self) -> Self {
                for at in 0..WORDS {
                    let ($a, $b) = (self.0[at], other.0[at]);
                    self.0[at] = $word;
                }
                self
            }
        }
    };
}

operator!(BitAnd, bitand, |a, b| a & b);
operator!(BitOr, bitor, |a, b| a | b);
operator!(BitXor, bitxor, |a, b| a ^ b);
operator!(Sub, sub, |a, b| a & !b);
