//! What each cell holds in a set of layouts, and so which moves are worth trying.

use std::array::from_fn;

use mines_engine::simd::least_above;

use super::layouts::{Layout, MINE};

/// The outcomes into which one step of the search can split a set.
pub(super) const OUTCOMES: usize = 64;

/// A cell that can show several numbers. Moves order the safest first.
#[derive(Clone, Copy, PartialEq, Eq, PartialOrd, Ord)]
pub(super) struct Move(u32);

impl Move {
    /// Stands for a cell that would tell nothing.
    const NONE: Self = Self(u32::MAX);

    #[inline(always)]
    fn new(cell: usize, losses: u16, spread: u8) -> Self {
        // Among equal guesses, a wider range of numbers tends to tell more.
        let narrowness = if losses == 0 { 0 } else { !spread };
        let rank = u32::from(losses) << 16 | u32::from(narrowness) << 8 | cell as u32;
        if spread > 0 { Self(rank) } else { Self::NONE }
    }

    #[inline(always)]
    pub fn cell(self) -> usize {
        self.0 as usize & 0xff
    }

    /// The layouts in which it is a mine.
    #[inline(always)]
    pub fn losses(self) -> usize {
        self.0 as usize >> 16
    }
}

/// For each cell, its move and its range of numbers.
pub(super) struct Census<const CELLS: usize> {
    /// Each is the rank of a [`Move`].
    moves: [u32; CELLS],
    lowest: [u8; CELLS],
    spread: [u8; CELLS],
}

impl<const CELLS: usize> Census<CELLS> {
    #[inline(always)]
    pub fn of(rows: &[Layout<CELLS>], set: &[u16]) -> Self {
        let (mut losses, mut lowest, mut highest) = ([0; CELLS], [u8::MAX; CELLS], [0_u8; CELLS]);
        // Counting in bytes fits twice as many cells in a vector.
        for run in set.chunks(u8::MAX.into()) {
            let mut mines = [0_u8; CELLS];
            for &layout in run {
                let row = &rows[usize::from(layout)].0;
                for cell in 0..CELLS {
                    // Signed bytes take one instruction to compare.
                    mines[cell] += u8::from(row[cell].cast_signed() >= MINE.cast_signed());
                    lowest[cell] = lowest[cell].min(row[cell]);
                    // With that bit flipped, every number ranks above every mine.
                    highest[cell] = highest[cell].max(row[cell] ^ MINE);
                }
            }
            losses = from_fn(|cell| losses[cell] + u16::from(mines[cell]));
        }
        let (mut moves, mut spread) = ([0; CELLS], [0; CELLS]);
        for cell in 0..CELLS {
            spread[cell] = highest[cell].saturating_sub(MINE).saturating_sub(lowest[cell]);
        }
        for cell in 0..CELLS {
            moves[cell] = Move::new(cell, losses[cell], spread[cell]).0;
        }
        Self { moves, lowest, spread }
    }

    /// The move that follows `previous` in order, or the first. Few are ever asked for, so finding
    /// each with one vector pass beats sorting them.
    #[inline(always)]
    pub fn after(&self, previous: Option<Move>) -> Option<Move> {
        let from = previous.map_or(0, |previous| previous.0 + 1);
        from.checked_add(least_above(&self.moves, from)).map(Move).filter(|&next| next != Move::NONE)
    }

    /// A safe move with those after it, as many as [`OUTCOMES`] can tell apart.
    #[inline(always)]
    pub fn safe_cells_from(&self, first: Move) -> SafeCells {
        let mut safe = SafeCells::default();
        let (mut next, mut outcomes) = (Some(first), 1);
        for (cell, place) in safe.cells.iter_mut().zip(&mut safe.places) {
            let Some(found) = next.filter(|next| next.losses() == 0) else { break };
            let more = outcomes * (usize::from(self.spread[found.cell()]) + 1);
            if more >= OUTCOMES {
                break;
            }
            (*cell, *place) = (found.cell(), outcomes);
            safe.offset += outcomes * usize::from(self.lowest[found.cell()]);
            (next, outcomes) = (self.after(next), more);
        }
        safe
    }
}

/// Cells that are opened together. Their numbers are the digits of one outcome.
#[derive(Default)]
pub(super) struct SafeCells {
    cells: [usize; 4],
    places: [usize; 4],
    offset: usize,
}

impl SafeCells {
    #[inline(always)]
    pub fn outcome<const CELLS: usize>(&self, row: &Layout<CELLS>) -> usize {
        let digit = |at: usize| usize::from(row.0[self.cells[at] % CELLS]) * self.places[at];
        digit(0) + digit(1) + digit(2) + digit(3) - self.offset
    }
}
