//! Counts hits and misses, and decides when a search is hopeless.

use std::collections::{BTreeMap, HashSet};
use std::sync::{Arc, Mutex};

use rustc_hash::FxHashMap;

use super::{Attempt, Maker, Miss, PATIENCE, Request, SearchError};

/// Where no board can exist, just enough to show what the boards are like instead.
const PATIENCE_FOR_IMPOSSIBLE: u64 = 100_000;

/// What a search has seen so far. It must be given the games in order.
#[derive(Debug)]
pub struct Tally {
    /// The games that met the request.
    pub found: u64,
    /// All games.
    pub tried: u64,
    /// The work on them.
    pub work: u64,
    misses: FxHashMap<Miss, u64>,
    request: Request,
    max_attempts: Option<u64>,
    /// The work that each board may take. What one does not use, later ones may.
    patience: u64,
    misses_in_a_row: u64,
    work_on_misses: u64,
    work_since_hit: u64,
    seen: Seen,
}

/// The positions that were admitted. A maker looks in it merely to save work.
#[derive(Clone, Debug, Default)]
pub(super) struct Seen(Arc<Mutex<HashSet<u64>>>);

impl Seen {
    pub fn contains(&self, fingerprint: u64) -> bool {
        self.0.lock().is_ok_and(|seen| seen.contains(&fingerprint))
    }

    fn insert(&self, fingerprint: u64) -> bool {
        self.0.lock().is_ok_and(|mut seen| seen.insert(fingerprint))
    }
}

impl Tally {
    /// It gives up after `max_attempts` misses in a row, or else by the work that they took.
    pub fn new(request: Request, max_attempts: Option<u64>) -> Self {
        let is_impossible = request.filter.unreachable_bbbv(request.boards.dealer.spec()).is_some();
        Self {
            found: 0,
            tried: 0,
            work: 0,
            misses: FxHashMap::default(),
            request,
            max_attempts: max_attempts.filter(|_| !is_impossible),
            patience: if is_impossible { PATIENCE_FOR_IMPOSSIBLE } else { PATIENCE },
            misses_in_a_row: 0,
            work_on_misses: 0,
            work_since_hit: 0,
            seen: Seen::default(),
        }
    }

    /// The games that gave nothing, by why they missed.
    pub fn misses(&self) -> BTreeMap<Miss, u64> {
        self.misses.clone().into_iter().collect()
    }

    /// What tries the games for it.
    pub fn maker(&self) -> Maker {
        Maker::new(self.request, self.seen.clone())
    }

    /// Counts the next game, and hands back what it gave. It fails if the search should end here.
    pub fn admit<T>(&mut self, attempt: Attempt<T>) -> Result<Option<T>, SearchError> {
        let Attempt { outcome, work, fingerprint } = attempt;
        self.tried += 1;
        self.work += work;
        let miss = match outcome {
            Ok(_) if fingerprint.is_some_and(|print| !self.seen.insert(print)) => Miss::Repeat,
            Ok(found) => {
                (self.found, self.misses_in_a_row, self.work_since_hit) = (self.found + 1, 0, 0);
                return Ok(Some(found));
            }
            Err(miss) => miss,
        };
        self.misses_in_a_row += 1;
        self.work_on_misses += work;
        self.work_since_hit += work;
        *self.misses.entry(miss).or_default() += 1;
        let is_spent = match self.max_attempts {
            Some(limit) => self.misses_in_a_row >= limit,
            // New positions can run out, so the early ones earn no patience for later.
            None if miss == Miss::Repeat => self.work_since_hit >= self.patience,
            None => self.work_on_misses >= self.patience.saturating_mul(self.found + 1),
        };
        if is_spent { Err(SearchError::GaveUp { found: self.found, tried: self.tried }) } else { Ok(None) }
    }
}

#[cfg(test)]
mod tests {
    use mines_engine::{Dealer, FirstClick, Spec};

    use super::super::{Boards, Filter};
    use super::*;

    /// The place of the game at which a search gives up.
    fn end(max_attempts: Option<u64>, games: &[(Result<(), Miss>, u64)]) -> Option<usize> {
        let dealer = Dealer::new(Spec::EXPERT, FirstClick::Safe, None).unwrap();
        let boards = Boards { dealer, no_guess: false, seed: 1, first_game: 0 };
        let mut tally =
            Tally::new(Request { boards, filter: Filter::default(), positions: None }, max_attempts);
        games
            .iter()
            .position(|&(outcome, work)| tally.admit(Attempt { outcome, work, fingerprint: None }).is_err())
    }

    #[test]
    fn unused_patience_carries_over_but_not_to_repeats() {
        let (hit, miss) = ((Ok(()), 0), |work| (Err(Miss::NoPosition), work));
        assert_eq!(end(None, &[hit, miss(2 * PATIENCE - 1), miss(1)]), Some(2));
        assert_eq!(end(None, &[hit, (Err(Miss::Repeat), PATIENCE)]), Some(1));
        assert_eq!(
            end(Some(2), &[miss(9 * PATIENCE), hit, miss(0), miss(0)]),
            Some(3),
            "misses in a row count"
        );
    }
}
