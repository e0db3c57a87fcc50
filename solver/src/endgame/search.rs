//! Finds how many of a set of layouts the best play wins.
//!
//! Opening a cell splits the layouts in which it is safe by the number that it shows. A safe cell
//! that splits them is opened at once. Otherwise every guess is tried, safest first, until none can
//! beat the best so far. A cell that can show only one number is never worth a guess while another
//! can show two.

use std::ops::Range;

use mines_engine::{Rng, Stream, vectorized};
use rustc_hash::FxHashMap;

use super::Limits;
use super::layouts::{Layout, MINE};

/// The outcome of opening a mine; the others are the numbers.
const LOST: usize = 9;
/// The outcome for each entry of a layout. A comparison would compile to a branch that cannot be predicted.
static OUTCOME: [u8; 256] = {
    let (mut outcomes, mut number) = ([LOST as u8; 256], 0);
    while number < LOST {
        outcomes[number] = number as u8;
        number += 1;
    }
    outcomes
};

/// What is known of a set's wins.
#[derive(Clone, Copy)]
enum Bound {
    Exactly(u32),
    AtMost(u32),
}

/// A cell worth trying. Orders the safest first.
#[derive(Clone, Copy, PartialEq, Eq, PartialOrd, Ord)]
struct Move(u32);

impl Move {
    #[inline(always)]
    fn new(cell: usize, losses: u16, spread: u8) -> Self {
        // Among equals, a wider range of numbers tends to tell more.
        Self(u32::from(losses) << 16 | u32::from(!spread) << 8 | cell as u32)
    }

    fn cell(self) -> usize {
        self.0 as usize & 0xff
    }

    fn losses(self) -> usize {
        self.0 as usize >> 16
    }
}

/// For each cell, the layouts of a set that have a mine in it, and its range of numbers in the others.
struct Census<const CELLS: usize> {
    losses: [u16; CELLS],
    lowest: [u8; CELLS],
    highest: [u8; CELLS],
}

impl<const CELLS: usize> Census<CELLS> {
    #[inline(always)]
    fn of(rows: &[Layout<CELLS>], set: &[u16]) -> Self {
        let (mut losses, mut lowest, mut highest) = ([0; CELLS], [u8::MAX; CELLS], [0; CELLS]);
        // Counting in bytes fits twice as many cells in a vector.
        for run in set.chunks(u8::MAX.into()) {
            let mut mines = [0_u8; CELLS];
            for &layout in run {
                let row = &rows[usize::from(layout)].0;
                for cell in 0..CELLS {
                    mines[cell] += u8::from(row[cell] >= MINE);
                    lowest[cell] = lowest[cell].min(row[cell]);
                    // With that bit flipped, every number ranks above every mine.
                    highest[cell] = highest[cell].max(row[cell] ^ MINE);
                }
            }
            losses.iter_mut().zip(mines).for_each(|(losses, mines)| *losses += u16::from(mines));
        }
        highest.iter_mut().for_each(|highest| *highest = highest.saturating_sub(MINE));
        Self { losses, lowest, highest }
    }
}

#[derive(Default)]
pub(super) struct Search {
    /// A stack of sets, each a run of layout indices.
    sets: Vec<u16>,
    moves: Vec<Move>,
    /// By the sum of a set's keys. Two sets share one with a chance of 2^-64, which is ignored.
    table: FxHashMap<u64, Bound>,
    /// A random word for each layout.
    keys: Vec<u64>,
    replies: usize,
    /// At zero the search gives up. What its table holds stays true, so it can be given more.
    pub work_left: usize,
}

impl Search {
    /// The best cell and its wins; `None` if the budget runs out or no cell can be safe.
    pub fn solve<const CELLS: usize>(
        &mut self,
        rows: &[Layout<CELLS>],
        cells: usize,
        limits: Limits,
    ) -> Option<(usize, usize)> {
        self.begin(rows.len(), limits)?;
        let (wins, cell) = self.best_move(rows, 0..rows.len(), 0);
        // Where nothing tells the layouts apart, any cell that can be safe will do.
        let losses = |&cell: &usize| rows.iter().filter(|row| row.0[cell] >= MINE).count();
        let cell = cell.or_else(|| (0..cells).min_by_key(losses).filter(|cell| losses(cell) < rows.len()))?;
        (self.work_left > 0).then_some((cell, wins))
    }

    pub fn begin(&mut self, layouts: usize, limits: Limits) -> Option<()> {
        self.sets.clear();
        self.sets.extend(0..u16::try_from(layouts).ok()?);
        if self.keys.len() < layouts {
            let mut rng = Rng::new(0, 0, Stream::Guesses);
            self.keys = std::iter::repeat_with(|| rng.next_u64()).take(layouts.next_power_of_two()).collect();
        }
        self.table.clear();
        // Clearing costs as much as the largest search so far, unless the room is given back.
        self.table.shrink_to(1 << 10);
        self.table.reserve(layouts);
        (self.replies, self.work_left) = (limits.replies, limits.budget);
        Some(())
    }

    /// The set's wins if they exceed `alpha`; otherwise some bound on them that does not.
    #[inline(always)]
    pub fn wins<const CELLS: usize>(
        &mut self,
        rows: &[Layout<CELLS>],
        set: Range<usize>,
        alpha: usize,
    ) -> usize {
        match self.sets[set.clone()] {
            [] | [_] => return set.len(),
            [a, b] => return 1 + usize::from(told_apart(&rows[usize::from(a)], &rows[usize::from(b)])),
            _ => {}
        }
        let key = self.sets[set.clone()]
            .iter()
            .fold(0_u64, |sum, &layout| sum.wrapping_add(self.keys[usize::from(layout)]));
        match self.table.get(&key) {
            Some(&Bound::Exactly(wins)) => return wins as usize,
            Some(&Bound::AtMost(wins)) if wins as usize <= alpha => return wins as usize,
            _ => {}
        }
        let wins = self.best_move(rows, set, alpha).0;
        if self.work_left > 0 {
            let bound = if wins > alpha { Bound::Exactly } else { Bound::AtMost };
            self.table.insert(key, bound(wins as u32));
        }
        wins
    }

    fn best_move<const CELLS: usize>(
        &mut self,
        rows: &[Layout<CELLS>],
        set: Range<usize>,
        alpha: usize,
    ) -> (usize, Option<usize>) {
        vectorized(
            #[inline(always)]
            || {
                if self.work_left == 0 {
                    return (0, None);
                }
                let first_move = self.moves.len();
                self.list_moves(rows, set.clone());
                if set.len() < rows.len() {
                    self.moves.truncate(first_move.saturating_add(self.replies));
                }
                // Whatever one does, one layout is won.
                let (mut best, mut best_cell) = (1, None);
                for at in first_move..self.moves.len() {
                    let next = self.moves[at];
                    let (survivors, alpha) = (set.len() - next.losses(), alpha.max(best));
                    if survivors <= alpha {
                        best = best.max(survivors);
                        break;
                    }
                    let wins = self.open(rows, set.clone(), next.cell(), alpha);
                    if wins > best {
                        (best, best_cell) = (wins, Some(next.cell()));
                    }
                }
                self.moves.truncate(first_move);
                (best, best_cell)
            },
        )
    }

    /// Pushes one safe cell that tells something or, if there is none, every guess that does.
    #[inline(always)]
    fn list_moves<const CELLS: usize>(&mut self, rows: &[Layout<CELLS>], set: Range<usize>) {
        self.work_left = self.work_left.saturating_sub(set.len());
        let Census { losses, lowest, highest } = Census::of(rows, &self.sets[set]);
        let first = self.moves.len();
        for base in (0..CELLS).step_by(64) {
            let mask = |test: &dyn Fn(usize) -> bool| {
                (0..64).fold(0_u64, |mask, bit| mask | u64::from(test(base + bit)) << bit)
            };
            let telling = mask(&|cell| lowest[cell] < highest[cell]);
            let safe = telling & mask(&|cell| losses[cell] == 0);
            let mut cells = if safe != 0 { safe & safe.wrapping_neg() } else { telling };
            if safe != 0 {
                self.moves.truncate(first);
            }
            while cells != 0 {
                let cell = (base + cells.trailing_zeros() as usize) % CELLS;
                self.moves.push(Move::new(cell, losses[cell], highest[cell] - lowest[cell]));
                cells &= cells - 1;
            }
            if safe != 0 {
                return;
            }
        }
        self.moves[first..].sort_unstable();
    }

    /// The wins after opening a cell, on the same terms as [`Search::wins`].
    #[inline(always)]
    pub fn open<const CELLS: usize>(
        &mut self,
        rows: &[Layout<CELLS>],
        set: Range<usize>,
        cell: usize,
        alpha: usize,
    ) -> usize {
        self.work_left = self.work_left.saturating_sub(set.len());
        let shown = |layout: u16| usize::from(OUTCOME[usize::from(rows[usize::from(layout)].0[cell])]);
        let mut sizes = [0; LOST + 1];
        for &layout in &self.sets[set.clone()] {
            sizes[shown(layout)] += 1;
        }
        let base = self.sets.len();
        let mut ends = [base; LOST + 1];
        for number in 0..LOST {
            ends[number + 1] = ends[number] + sizes[number];
        }
        self.sets.resize(base + set.len(), 0);
        let sets = self.sets.as_mut_slice();
        for at in set.clone() {
            let layout = sets[at];
            let end = &mut ends[shown(layout)];
            let place = *end;
            *end = place + 1;
            sets[place] = layout;
        }
        let mut upper_bound = set.len() - sizes[LOST];
        for (&size, &end) in sizes[..LOST].iter().zip(&ends) {
            if size > 1 && upper_bound > alpha {
                let others = upper_bound - size;
                upper_bound = others + self.wins(rows, end - size..end, alpha.saturating_sub(others));
            }
        }
        self.sets.truncate(base);
        upper_bound
    }
}

/// Whether a cell that is safe in both layouts shows different numbers.
#[inline(always)]
fn told_apart<const CELLS: usize>(a: &Layout<CELLS>, b: &Layout<CELLS>) -> bool {
    a.0.iter().zip(&b.0).fold(false, |apart, (&a, &b)| apart | ((a | b < MINE) & (a != b)))
}
