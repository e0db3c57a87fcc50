//! Counts hits and misses, and decides when a search is hopeless.

use anyhow::bail;
use cli_common::grouped;
use mines_engine::Spec;

use crate::filter::{BbbvRange, Filter, Miss};

/// The work that each board may take, a few seconds' worth. What one does not use, later ones may.
const PATIENCE: u64 = 50_000_000;
/// Where no board can exist, just enough to show what the boards are like instead.
const PATIENCE_FOR_IMPOSSIBLE: u64 = 100_000;

/// What a run has seen so far.
pub struct Tally {
    spec: Spec,
    filter: Filter,
    max_attempts: Option<u64>,
    patience: u64,
    found: u64,
    tried: u64,
    misses_in_a_row: u64,
    work_on_misses: u64,
    /// The 3BV of the boards that missed by it.
    bbbv_seen: Option<BbbvRange>,
    bbbv_misses: u64,
    needs_misses: u64,
    position_misses: u64,
}

impl Tally {
    pub fn new(spec: Spec, filter: Filter, max_attempts: Option<u64>) -> Self {
        let is_impossible = filter.is_impossible(spec);
        Self {
            spec,
            filter,
            max_attempts: max_attempts.filter(|_| !is_impossible),
            patience: if is_impossible { PATIENCE_FOR_IMPOSSIBLE } else { PATIENCE },
            found: 0,
            tried: 0,
            misses_in_a_row: 0,
            work_on_misses: 0,
            bbbv_seen: None,
            bbbv_misses: 0,
            needs_misses: 0,
            position_misses: 0,
        }
    }

    pub fn found(&self) -> u64 {
        self.found
    }

    pub fn tried(&self) -> u64 {
        self.tried
    }

    pub fn hit(&mut self) {
        self.found += 1;
        self.tried += 1;
        self.misses_in_a_row = 0;
    }

    /// Fails if the search should end here.
    pub fn miss(&mut self, miss: Miss, work: u64) -> anyhow::Result<()> {
        self.tried += 1;
        self.misses_in_a_row += 1;
        self.work_on_misses += work;
        match miss {
            Miss::Bbbv(bbbv) => {
                self.bbbv_misses += 1;
                self.bbbv_seen =
                    Some(self.bbbv_seen.map_or(BbbvRange::only(bbbv), |seen| seen.including(bbbv)));
            }
            Miss::Needs => self.needs_misses += 1,
            Miss::NoPosition => self.position_misses += 1,
        }
        let is_spent = match self.max_attempts {
            Some(limit) => self.misses_in_a_row >= limit,
            None => self.work_on_misses >= self.patience.saturating_mul(self.found + 1),
        };
        if is_spent {
            bail!("gave up: {}; {}; {}", self.rate(), self.reasons().join("; "), self.advice());
        }
        Ok(())
    }

    /// How many of the games tried were wanted.
    pub fn rate(&self) -> String {
        let share = match self.found {
            0 => "0%".to_owned(),
            found if found * 100 >= self.tried => format!("{:.1}%", 100.0 * found as f64 / self.tried as f64),
            found => format!("1 in {}", grouped(self.tried / found)),
        };
        format!("{} of {} games tried met the request ({share})", grouped(self.found), grouped(self.tried))
    }

    fn reasons(&self) -> Vec<String> {
        let mut reasons = Vec::new();
        if let (Some(wanted), Some(BbbvRange { min, max })) = (self.filter.bbbv, self.bbbv_seen) {
            reasons.push(format!(
                "{} missed --3bv {wanted}, with 3BV from {min} to {max}",
                grouped(self.bbbv_misses)
            ));
        }
        if let (Some(needs), misses @ 1..) = (self.filter.needs, self.needs_misses) {
            reasons.push(format!("{} missed --needs {needs}", grouped(misses)));
        }
        if self.position_misses > 0 {
            let misses = grouped(self.position_misses);
            reasons.push(format!("{misses} gave no position where `basic` is stuck and the odds are exact"));
        }
        reasons
    }

    fn advice(&self) -> String {
        if !self.filter.is_impossible(self.spec) {
            return "ask for less, or allow more with --max-attempts".to_owned();
        }
        let BbbvRange { min, max } = BbbvRange::possible(self.spec);
        format!(
            "the request is impossible: a {} board's 3BV is at least {min} and at most {max}, its safe cells",
            self.spec
        )
    }
}

#[cfg(test)]
mod tests {
    use super::*;

    const ANY: Filter = Filter { bbbv: None, needs: None };

    #[test]
    fn unused_patience_carries_over() {
        let mut tally = Tally::new(Spec::EXPERT, ANY, None);
        tally.hit();
        assert!(tally.miss(Miss::NoPosition, 2 * PATIENCE - 1).is_ok());
        assert!(tally.miss(Miss::NoPosition, 1).is_err());
    }

    #[test]
    fn max_attempts_counts_misses_in_a_row_and_ignores_work() {
        let mut tally = Tally::new(Spec::EXPERT, ANY, Some(2));
        assert!(tally.miss(Miss::NoPosition, 9 * PATIENCE).is_ok());
        tally.hit();
        assert!(tally.miss(Miss::NoPosition, 0).is_ok());
        let message = tally.miss(Miss::NoPosition, 0).unwrap_err().to_string();
        assert!(message.contains("1 of 4 games tried met the request (25.0%)"), "{message}");
    }
}
