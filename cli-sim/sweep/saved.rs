//! The CSV of an earlier sweep, read back to be shown and drawn again.

use std::collections::HashSet;

use anyhow::{Result, ensure};

use super::cases::Case;
use super::entry::Entry;
use super::ranges::Amount;
use super::results::Study;
use crate::options::distinct;
use crate::summary::Setting;

/// The rows of one sweep.
#[derive(Default)]
pub struct SavedSweep {
    rows: Vec<Entry>,
    seen: HashSet<(Setting, Amount, String)>,
}

impl SavedSweep {
    pub fn enter(&mut self, row: Entry) -> Result<()> {
        let run = |row: &Entry| (row.case.boards.seed, row.case.boards.no_guess);
        let is_same_run = self.rows.first().is_none_or(|first| run(first) == run(&row));
        ensure!(
            is_same_run,
            "this row has another seed or source than the first: report one sweep at a time"
        );
        let is_new = self.seen.insert((row.case.setting(), row.case.amount, row.strategy.clone()));
        ensure!(is_new, "{} appears twice for `{}`", row.case.setting(), row.strategy);
        self.rows.push(row);
        Ok(())
    }

    /// With the lists that give these rows, if there are any.
    pub fn into_study(self) -> Option<Study> {
        let (seed, cases) = (self.rows.first()?.case.boards.seed, || self.rows.iter().map(|row| &row.case));
        let sizes = distinct(cases().map(|case| case.spec().dims()));
        let mut amounts = distinct(cases().map(|case| case.amount));
        // Counts that several sizes do not share came with their boards, from `--board`.
        let are_counts = amounts.iter().all(|amount| matches!(amount, Amount::Count(_)));
        if are_counts && sizes.len() > 1 && distinct(cases().map(Case::spec)).len() == amounts.len() {
            amounts.clear();
        }
        let boards = distinct(cases().map(|case| (case.spec(), case.boards.dealer.rule())));
        let tries_all_starts = distinct(cases().map(Case::setting)).len() > boards.len();
        Some(Study { seed, sizes, amounts, tries_all_starts, entries: self.rows })
    }
}
