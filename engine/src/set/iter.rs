//! Goes through a set in row order.

use crate::Cell;
use crate::simd::{BLOCK_HEIGHT, BLOCK_WIDTH};

/// Visits words sixteen at a time, so that empty ones cost no branch.
#[derive(Clone)]
pub(super) struct Cells<'a> {
    words: &'a [u32],
    stride: usize,
    /// The end of the current sixteen.
    next_word: usize,
    /// Those of them that hold cells still to come.
    busy: u32,
    rest: u32,
    origin: Cell,
}

impl<'a> Cells<'a> {
    #[inline(always)]
    pub fn new(words: &'a [u32], stride: usize) -> Self {
        Self { words, stride, next_word: 0, busy: 0, rest: 0, origin: Cell::default() }
    }
}

impl Iterator for Cells<'_> {
    type Item = Cell;

    #[inline(always)]
    fn next(&mut self) -> Option<Cell> {
        if self.rest == 0 {
            while self.busy == 0 {
                let ahead = self.words.get(self.next_word..)?;
                let busy = |words: &[u32]| {
                    words.iter().zip(0..).fold(0, |busy, (&w, i)| busy | u32::from(w != 0) << i)
                };
                self.busy =
                    ahead.first_chunk::<BLOCK_HEIGHT>().map_or_else(|| busy(ahead), |block| busy(block));
                self.next_word += BLOCK_HEIGHT;
            }
            let at = self.next_word - BLOCK_HEIGHT + self.busy.trailing_zeros() as usize;
            self.busy &= self.busy - 1;
            self.rest = self.words[at];
            self.origin = match self.stride {
                1 => Cell::new(0, at),
                stride => Cell::new(at % stride * BLOCK_WIDTH, at / stride),
            };
        }
        let x = self.rest.trailing_zeros() as usize;
        self.rest &= self.rest - 1;
        Some(Cell::new(self.origin.x + x, self.origin.y))
    }
}
