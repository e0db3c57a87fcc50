//! Branch and bound over sets of layouts.
//!
//! A guess keeps the layouts in which its cell is safe. Safe cells then split them by their numbers,
//! until each part is won or is a fork, which needs the next guess. A fork wins at most the layouts
//! that survive its safest guess, and the sum of these bounds refutes most guesses at once.

use std::ops::{ControlFlow, Range};

use mines_engine::vectorized;

use super::bits::Bits;
use super::census::Extent;
use super::geometry::Geometry;
use super::positions::{Fork, Part, Positions, commonest};
use super::table::{Bound, Table};
use super::unproven::Unproven;
use super::{Prover, Question, deals};

/// The work between two calls of the watcher: about a millisecond.
const WATCH_EVERY: u64 = 1 << 17;

type Watch<'a> = &'a mut dyn FnMut(u64) -> ControlFlow<()>;

/// Orders the safest first.
#[derive(Clone, Copy, PartialEq, Eq, PartialOrd, Ord)]
struct Guess {
    losses: u32,
    cell: usize,
}

struct Search<'a, const WORDS: usize> {
    positions: Positions<WORDS>,
    /// The most bytes that the positions may take.
    memory: usize,
    guesses: Vec<Guess>,
    table: &'a mut Table,
    watch: Watch<'a>,
    /// The work at the watcher's last call.
    watched: u64,
}

/// How many of a question's `deals` the best play wins.
pub(super) fn solve<const WORDS: usize>(
    prover: &mut Prover,
    Question { spec, rule, start }: Question,
    deals: u64,
    watch: Watch,
) -> Result<u64, Unproven> {
    let (table, memory) = (&mut prover.table, prover.layout_bytes);
    if deals * size_of::<Bits<WORDS>>() as u64 > memory as u64 {
        return Err(Unproven::OutOfMemory);
    }
    let positions = Positions::new(Geometry::<WORDS>::new(spec.dims()), deals::list(spec, rule, start));
    let mut search = Search { positions, memory, guesses: Vec::new(), table, watch, watched: 0 };
    let layouts = search.survivors(0..search.positions.layouts.len(), spec.dims().index(start))?;
    search.play_on(Part { layouts, silent: Bits::EMPTY }, 0).map(u64::from)
}

impl<const WORDS: usize> Search<'_, WORDS> {
    /// The wins of the survivors of a guess if they exceed `alpha`; otherwise a bound that does not.
    fn play_on(&mut self, survivors: Part<WORDS>, alpha: u32) -> Result<u32, Unproven> {
        let first = self.positions.forks.len();
        let mut most = vectorized!(|| self.positions.open_safe_cells(survivors, self.table, alpha));
        if most > alpha {
            // Small forks cost little, and what they lose need not be proven of the large ones.
            self.positions.forks[first..].sort_unstable_by_key(|fork| fork.layouts.len());
        }
        for at in first..self.positions.forks.len() {
            if most <= alpha {
                break;
            }
            let fork = self.positions.forks[at].clone();
            let others = most - fork.most;
            most = others + self.wins(fork, alpha.saturating_sub(others))?;
        }
        self.positions.forks.truncate(first);
        Ok(most)
    }

    /// A fork's wins, on the same terms as [`Search::play_on`].
    fn wins(&mut self, fork: Fork, alpha: u32) -> Result<u32, Unproven> {
        if let Some(known) = self.table.get(fork.key).filter(|known| known.is_exact || known.wins <= alpha) {
            return Ok(known.wins);
        }
        let before = self.positions.work;
        let found = vectorized!(|| self.best_guess(fork.layouts, alpha))?;
        self.table.put(fork.key, found, self.positions.work - before);
        Ok(found.wins)
    }

    #[inline(always)]
    fn best_guess(&mut self, fork: Range<usize>, alpha: u32) -> Result<Bound, Unproven> {
        let Positions { layouts, census, geometry, .. } = &mut self.positions;
        let (layouts, first) = (&layouts[fork.clone()], self.guesses.len());
        let Extent { risky, unsure } = Extent::of(layouts);
        census.count(layouts, unsure);
        self.guesses.extend(unsure.cells().map(|cell| Guess { losses: census.losses[cell], cell }));
        self.guesses[first..].sort_unstable();

        let (silent, bet) = (geometry.cells - risky, commonest(layouts));
        let (mut best, mut tried) = (bet, Bits::EMPTY);
        for at in first..self.guesses.len() {
            let Guess { losses, cell } = self.guesses[at];
            let (most, alpha) = (fork.len() as u32 - losses, alpha.max(best));
            if most <= alpha {
                best = best.max(most);
                break;
            }
            // A cell that can show only one number may as well wait until it is safe.
            if !self.positions.geometry.tells(cell, &self.positions.layouts[fork.clone()]) {
                continue;
            }
            let survivors = self.survivors(fork.clone(), cell)?;
            // If surviving this guess proves an earlier one safe, that one is no worse.
            if tried - Extent::of(&self.positions.layouts[survivors.clone()]).risky == Bits::EMPTY {
                best = best.max(self.play_on(Part { layouts: survivors.clone(), silent }, alpha)?);
                tried = tried | Bits::single(cell);
            }
            self.positions.layouts.truncate(survivors.start);
        }
        self.guesses.truncate(first);
        Ok(Bound { wins: best, is_exact: best > alpha || best == bet })
    }

    /// Makes a guess, if the watcher and the memory allow one more.
    #[inline(always)]
    fn survivors(&mut self, layouts: Range<usize>, cell: usize) -> Result<Range<usize>, Unproven> {
        if self.positions.work - self.watched >= WATCH_EVERY {
            self.watched = self.positions.work;
            if (self.watch)(self.watched).is_break() {
                return Err(Unproven::Cancelled);
            }
        }
        if self.positions.bytes_after_guess(layouts.len()) > self.memory {
            return Err(Unproven::OutOfMemory);
        }
        Ok(self.positions.push_survivors(layouts, cell))
    }
}
