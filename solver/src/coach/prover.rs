//! Decides whether a few numbers are enough to prove one cell.

use mines_engine::Cell;
use rustc_hash::{FxHashMap, FxHashSet};

use super::clue::{Clue, Rest};

/// What is to be proven.
#[derive(Clone, Copy)]
pub(super) struct Claim {
    pub cell: Cell,
    pub is_mine: bool,
    /// Whether the proof may use the mine count.
    pub uses_count: bool,
}

/// Bit `n` is set if `n` mines can have been placed.
type Totals = u128;
/// For each list of what the clues still need, the totals that lead to it.
type States = FxHashMap<Vec<u8>, Totals>;

/// The cost of a state apart from its length, in the units of the budget.
const STATE_COST: usize = 32;

pub(super) struct Prover {
    rest: Rest,
    budget: usize,
}

impl Prover {
    pub fn new(rest: Rest, budget: usize) -> Self {
        Self { rest, budget }
    }

    /// Whether no placement fits the clues and the opposite of the claim. Out of budget, it says
    /// no. It is quickest when clues that overlap stand close together in the list.
    pub fn proves(&mut self, clues: &[Clue], claim: Claim) -> bool {
        let mines_left = self.rest.mines;
        if self.budget == 0 || claim.uses_count && mines_left >= Totals::BITS as usize {
            return false;
        }
        let mut seen = FxHashSet::default();
        let all = std::iter::once(claim.cell).chain(clues.iter().flat_map(|clue| clue.cells()));
        let cells: Vec<Cell> = all.filter(|&cell| seen.insert(cell)).collect();
        let Some(totals) = self.totals(clues, &cells, claim) else { return false };
        if !claim.uses_count {
            return totals == 0;
        }
        let elsewhere = self.rest.cells - cells.len();
        (mines_left.saturating_sub(elsewhere)..=mines_left).all(|total| totals >> total & 1 == 0)
    }

    /// Goes through the cells, merging the placements that leave the clues with equal needs.
    fn totals(&mut self, clues: &[Clue], cells: &[Cell], claim: Claim) -> Option<Totals> {
        let mut room: Vec<u8> = clues.iter().map(|clue| clue.size() as u8).collect();
        let mut states = States::from_iter([(clues.iter().map(|clue| clue.needs as u8).collect(), 1)]);
        for &cell in cells {
            self.budget = self.budget.saturating_sub(states.len() * (clues.len() + STATE_COST));
            if self.budget == 0 {
                return None;
            }
            let seeing: Vec<usize> = (0..clues.len()).filter(|&index| clues[index].touches(cell)).collect();
            seeing.iter().for_each(|&index| room[index] -= 1);
            let mut next = States::default();
            for mine in
                [0, 1].into_iter().filter(|&mine| cell != claim.cell || mine != u8::from(claim.is_mine))
            {
                let fits = |needs: &[u8]| seeing.iter().all(|&i| (mine..=room[i] + mine).contains(&needs[i]));
                for (needs, &totals) in states.iter().filter(|(needs, _)| fits(needs)) {
                    let mut needs = needs.clone();
                    seeing.iter().for_each(|&index| needs[index] -= mine);
                    *next.entry(needs).or_default() |= if claim.uses_count { totals << mine } else { totals };
                }
            }
            states = next;
        }
        Some(states.into_values().fold(0, |all, totals| all | totals))
    }
}
