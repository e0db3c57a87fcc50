//! The stack of positions that a search is in, and the play between two guesses.
//!
//! A position is a sorted run of layouts, in which each appears once for every deal that gives it.
//! That is all that the rules which move a mine need.

use std::ops::Range;

use super::bits::Bits;
use super::census::{Census, Extent};
use super::geometry::Geometry;
use super::table::{Bound, Key, Table};

/// A position that needs a guess: no safe cell has anything to tell.
#[derive(Clone)]
pub(super) struct Fork {
    pub layouts: Range<usize>,
    pub key: Key,
    /// No play wins more of its layouts.
    pub most: u32,
}

/// A position that safe cells may split further.
pub(super) struct Part<const WORDS: usize> {
    pub layouts: Range<usize>,
    /// Safe cells that show one number in all the layouts.
    pub silent: Bits<WORDS>,
}

pub(super) struct Positions<const WORDS: usize> {
    pub geometry: Geometry<WORDS>,
    pub census: Census<WORDS>,
    pub layouts: Vec<Bits<WORDS>>,
    pub forks: Vec<Fork>,
    parts: Vec<Part<WORDS>>,
    /// The words of layouts looked at.
    pub work: u64,
}

impl<const WORDS: usize> Positions<WORDS> {
    pub fn new(geometry: Geometry<WORDS>, layouts: Vec<Bits<WORDS>>) -> Self {
        Self { geometry, census: Census::new(), layouts, forks: Vec::new(), parts: Vec::new(), work: 0 }
    }

    /// The most bytes in use after a guess among so many layouts. Its survivors are copied, and once
    /// more to be split, and a fork has at least three.
    #[inline(always)]
    pub fn bytes_after_guess(&self, layouts: usize) -> usize {
        (self.layouts.len() + 2 * layouts) * size_of::<Bits<WORDS>>()
            + (self.forks.len() + layouts / 3) * size_of::<Fork>()
    }

    /// Pushes those of the layouts in which the cell is safe.
    #[inline(always)]
    pub fn push_survivors(&mut self, layouts: Range<usize>, cell: usize) -> Range<usize> {
        self.work += (layouts.len() * WORDS) as u64;
        let start = self.layouts.len();
        self.layouts.extend_from_within(layouts);
        let (copy, mut kept) = (&mut self.layouts[start..], 0);
        for at in 0..copy.len() {
            let layout = copy[at];
            copy[kept] = layout;
            kept += usize::from(!layout.contains(cell));
        }
        self.layouts.truncate(start + kept);
        start..start + kept
    }

    /// Splits the layouts by every safe cell, pushes the forks, and returns a bound on the wins. It
    /// stops once that is down to `alpha`.
    #[inline(always)]
    pub fn open_safe_cells(&mut self, whole: Part<WORDS>, table: &Table, alpha: u32) -> u32 {
        let mut most = whole.layouts.len() as u32;
        self.parts.clear();
        self.parts.push(whole);
        'parts: while most > alpha
            && let Some(Part { layouts: range, mut silent }) = self.parts.pop()
        {
            let layouts = &self.layouts[range.clone()];
            self.work += (layouts.len() * WORDS) as u64;
            let Extent { risky, unsure } = Extent::of(layouts);
            if unsure == Bits::EMPTY {
                continue;
            }
            for cell in (self.geometry.cells - risky - silent).cells() {
                if self.geometry.rings[cell].meets(unsure) && self.geometry.tells(cell, layouts) {
                    let middle = self.split(range.clone(), cell);
                    let parts = [middle..range.end, range.start..middle].into_iter();
                    self.parts
                        .extend(parts.filter(|part| part.len() > 1).map(|layouts| Part { layouts, silent }));
                    continue 'parts;
                }
                silent = silent | Bits::single(cell);
            }
            most -= range.len() as u32 - self.push_fork(range, unsure, table);
        }
        most
    }

    /// Moves to the front the layouts in which the cell shows what it does in the first, and returns
    /// their end. Both parts keep their order.
    #[inline(always)]
    fn split(&mut self, range: Range<usize>, cell: usize) -> usize {
        let (ring, top) = (self.geometry.rings[cell], self.layouts.len());
        self.layouts.extend_from_within(range.clone());
        let (stack, others) = self.layouts.split_at_mut(top);
        let layouts = &mut stack[range.clone()];
        let (number, mut alike) = ((layouts[0] & ring).len(), 0);
        for at in 0..layouts.len() {
            let layout = layouts[at];
            (layouts[alike], others[at - alike]) = (layout, layout);
            alike += usize::from((layout & ring).len() == number);
        }
        layouts[alike..].copy_from_slice(&others[..range.len() - alike]);
        self.layouts.truncate(top);
        range.start + alike
    }

    /// Returns a bound on the fork's wins, and pushes the fork unless that is exact.
    #[inline(always)]
    fn push_fork(&mut self, range: Range<usize>, unsure: Bits<WORDS>, table: &Table) -> u32 {
        let layouts = &self.layouts[range.clone()];
        if layouts.len() == 2 {
            return 1;
        }
        self.census.count(layouts, unsure);
        let key = self.census.key(layouts, &self.geometry);
        let bound = table.get(key).unwrap_or_else(|| {
            let (sure, mut wins) = (commonest(layouts), 0);
            for cell in unsure.cells() {
                let survivors = layouts.len() as u32 - self.census.losses[cell];
                if survivors > wins && self.geometry.tells(cell, layouts) {
                    wins = survivors;
                }
            }
            // Two survivors of a cell that tells are both won.
            Bound { wins: wins.max(sure), is_exact: wins <= sure.max(2) }
        });
        if !bound.is_exact {
            self.forks.push(Fork { layouts: range, key, most: bound.wins });
        }
        bound.wins
    }
}

/// The deals of the likeliest layout, which a player wins by betting on it.
#[inline(always)]
pub(super) fn commonest<const WORDS: usize>(layouts: &[Bits<WORDS>]) -> u32 {
    layouts.chunk_by(|a, b| a == b).map(<[_]>::len).max().unwrap_or(0) as u32
}
