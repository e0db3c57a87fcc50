//! Counts hits and misses, and decides when a search is hopeless.

use std::collections::BTreeMap;
use std::mem::discriminant;

use anyhow::bail;
use cli_common::{PATIENCE, grouped};
use mines_engine::Spec;

use crate::filter::{Filter, Miss, possible_bbbv};
use crate::span::Span;

/// Where no board can exist, just enough to show what the boards are like instead.
const PATIENCE_FOR_IMPOSSIBLE: u64 = 100_000;

/// What a run has seen so far.
pub struct Tally {
    spec: Spec,
    filter: Filter,
    max_attempts: Option<u64>,
    /// The work that each board may take. What one does not use, later ones may.
    patience: u64,
    found: u64,
    tried: u64,
    misses_in_a_row: u64,
    work_on_misses: u64,
    work_since_hit: u64,
    misses: BTreeMap<Miss, u64>,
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
            work_since_hit: 0,
            misses: BTreeMap::new(),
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
        self.work_since_hit = 0;
    }

    /// Fails if the search should end here.
    pub fn miss(&mut self, miss: Miss, work: u64) -> anyhow::Result<()> {
        self.tried += 1;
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
        let misses: Vec<_> = self.misses.iter().collect();
        let kinds = misses.chunk_by(|a, b| discriminant(a.0) == discriminant(b.0));
        let reason = |kind: &[(&Miss, &u64)]| {
            let count = grouped(kind.iter().map(|(_, count)| *count).sum::<u64>());
            format!("{count} {}", self.reason(*kind[0].0, *kind[kind.len() - 1].0))
        };
        kinds.map(reason).collect()
    }

    /// Why some games missed, given the least and the greatest miss of one kind.
    fn reason(&self, least: Miss, greatest: Miss) -> String {
        let Filter { bbbv, needs, difficulty, hard_steps, .. } = self.filter;
        match (least, greatest) {
            (Miss::Bbbv(min), Miss::Bbbv(max)) => {
                format!("missed --3bv {}, with 3BV from {min} to {max}", shown(bbbv))
            }
            (Miss::HardSteps(min), Miss::HardSteps(max)) => {
                format!("missed --hard-steps {}, with {min} to {max}", shown(hard_steps))
            }
            (Miss::Needs, _) => format!("missed --needs {}", shown(needs)),
            (Miss::Difficulty, _) => format!("missed --difficulty {}", shown(difficulty)),
            (Miss::NoGrade, _) => "could not be graded within the budget".to_owned(),
            (Miss::SafeCell, _) => "gave a position with a safe cell".to_owned(),
            (Miss::Repeat, _) => "repeated an earlier position".to_owned(),
            _ => "gave no position where `basic` is stuck and the odds are exact".to_owned(),
        }
    }

    fn advice(&self) -> String {
        if !self.filter.is_impossible(self.spec) {
            return "ask for less, or allow more with --max-attempts".to_owned();
        }
        let Span { min, max } = possible_bbbv(self.spec);
        format!(
            "the request is impossible: a {} board's 3BV is at least {min} and at most {max}, its safe cells",
            self.spec
        )
    }
}

fn shown(option: Option<impl ToString>) -> String {
    option.map(|value| value.to_string()).unwrap_or_default()
}

#[cfg(test)]
mod tests {
    use super::*;

    #[test]
    fn unused_patience_carries_over() {
        let mut tally = Tally::new(Spec::EXPERT, Filter::default(), None);
        tally.hit();
        assert!(tally.miss(Miss::NoPosition, 2 * PATIENCE - 1).is_ok());
        assert!(tally.miss(Miss::NoPosition, 1).is_err());
    }

    #[test]
    fn repeats_get_no_patience_from_earlier_hits() {
        let mut tally = Tally::new(Spec::EXPERT, Filter::default(), None);
        tally.hit();
        assert!(tally.miss(Miss::Repeat, PATIENCE).is_err());
    }

    #[test]
    fn max_attempts_counts_misses_in_a_row_and_ignores_work() {
        let mut tally = Tally::new(Spec::EXPERT, Filter::default(), Some(2));
        assert!(tally.miss(Miss::NoPosition, 9 * PATIENCE).is_ok());
        tally.hit();
        assert!(tally.miss(Miss::NoPosition, 0).is_ok());
        let message = tally.miss(Miss::NoPosition, 0).unwrap_err().to_string();
        assert!(message.contains("1 of 4 games tried met the request (25.0%)"), "{message}");
    }
}
