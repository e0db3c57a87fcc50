//! What one pass over a position's layouts tells: its risks, and its name in the table.

use super::bits::Bits;
use super::geometry::{Geometry, SYMMETRIES};
use super::table::Key;

/// The cells that hold a mine in some of a position's layouts, and those of them that do not in all.
#[derive(Clone, Copy)]
pub(super) struct Extent<const WORDS: usize> {
    pub risky: Bits<WORDS>,
    pub unsure: Bits<WORDS>,
}

impl<const WORDS: usize> Extent<WORDS> {
    #[inline(always)]
    pub fn of(layouts: &[Bits<WORDS>]) -> Self {
        let (mut risky, mut mines) = (Bits::EMPTY, Bits::FULL);
        for &layout in layouts {
            (risky, mines) = (risky | layout, mines & layout);
        }
        Self { risky, unsure: risky - mines }
    }
}

/// The risks of the position that was last counted.
pub(super) struct Census<const WORDS: usize> {
    /// For each unsure cell, the layouts with a mine in it.
    pub losses: Vec<u32>,
    unsure: Bits<WORDS>,
    /// Turns a layout into its mines or, where those are fewer, its safe cells.
    flip: Bits<WORDS>,
}

impl<const WORDS: usize> Census<WORDS> {
    pub fn new() -> Self {
        Self { losses: vec![0; Bits::<WORDS>::CELLS], unsure: Bits::EMPTY, flip: Bits::EMPTY }
    }

    #[inline(always)]
    pub fn count(&mut self, layouts: &[Bits<WORDS>], unsure: Bits<WORDS>) {
        let is_dense = 2 * (layouts[0] & unsure).len() > unsure.len();
        (self.unsure, self.flip) = (unsure, if is_dense { unsure } else { Bits::EMPTY });
        let losses = &mut self.losses[..Bits::<WORDS>::CELLS];
        unsure.cells().for_each(|cell| losses[cell] = 0);
        for &layout in layouts {
            ((layout & unsure) ^ self.flip).cells().for_each(|cell| losses[cell] += 1);
        }
        self.flip.cells().for_each(|cell| losses[cell] = layouts.len() as u32 - losses[cell]);
    }

    /// A hash of the layouts that were counted.
    ///
    /// Once no safe cell has anything to tell, the value of a position depends on its unsure cells
    /// alone, so the rest is left out. The risks choose one of its mirror images to stand for all.
    #[inline(always)]
    pub fn key(&self, layouts: &[Bits<WORDS>], geometry: &Geometry<WORDS>) -> Key {
        let mut marks = [0_u32; SYMMETRIES];
        for cell in self.unsure.cells() {
            for (mark, key) in marks.iter_mut().zip(geometry.keys[cell]) {
                *mark = mark.wrapping_add((key as u32).wrapping_mul(self.losses[cell]));
            }
        }
        let symmetry = (0..SYMMETRIES).min_by_key(|&symmetry| marks[symmetry]).unwrap_or(0);
        let hash =
            |cells: Bits<WORDS>| cells.cells().fold(0, |hash, cell| hash ^ geometry.keys[cell][symmetry]);
        let (flip, mut key) = (hash(self.flip), Key::default());
        for &layout in layouts {
            key.add(hash((layout & self.unsure) ^ self.flip) ^ flip);
        }
        key
    }
}
