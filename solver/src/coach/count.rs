//! The argument from the mine count: some numbers need every mine that is left.

use mines_engine::{Cell, CellSet, Certain};

use super::argument::Argument;
use super::clue::{Clue, Knowledge};
use super::finding::Finding;

/// A longer list of numbers is no easier to follow than a case analysis.
const MOST_NUMBERS: usize = 10;
/// The number of clues to try, which keeps the search to milliseconds.
const BUDGET: usize = 200_000;

/// The one with the fewest numbers that proves any of the moves.
pub(super) fn packing(known: &Knowledge, moves: &Certain, near: Cell) -> Option<Finding> {
    if let Some(finding) = known.count_alone() {
        return finding.proves_any_of(moves).then_some(finding);
    }
    let mut packing = Packing { safe: &moves.safe & &known.undecided, chosen: Vec::new(), budget: BUDGET };
    let clues = (!packing.safe.is_empty()).then(|| known.clues_from(near))?;
    (0..=MOST_NUMBERS).find(|&most| packing.extend(&clues, known.rest.mines, most))?;
    let safe = known.undecided.iter().filter(|&cell| packing.leaves_out(cell)).collect();
    Some(Finding::alike(Argument::MineCount, packing.chosen, safe, false).with_count(known.rest))
}

struct Packing {
    safe: CellSet,
    chosen: Vec<Clue>,
    budget: usize,
}

impl Packing {
    fn leaves_out(&self, cell: Cell) -> bool {
        !self.chosen.iter().any(|clue| clue.touches(cell))
    }

    /// Adds up to `most` clues that share no cell, need `mines` in all and leave a safe move out.
    fn extend(&mut self, candidates: &[Clue], mines: usize, most: usize) -> bool {
        if mines == 0 {
            return self.safe.iter().any(|cell| self.leaves_out(cell));
        }
        for (index, &clue) in candidates.iter().enumerate() {
            if self.budget == 0 || mines > 8 * most {
                break;
            }
            self.budget -= 1;
            if (1..=mines).contains(&clue.needs) && !self.chosen.iter().any(|other| other.overlaps(clue)) {
                self.chosen.push(clue);
                if self.extend(&candidates[index + 1..], mines - clue.needs, most - 1) {
                    return true;
                }
                self.chosen.pop();
            }
        }
        false
    }
}
