//! The CSV of an earlier sweep, read back to be shown and drawn again.

use std::collections::HashSet;

use anyhow::{Result, ensure};

use super::cases::{Case, Grid};
use super::entry::Entry;
use super::ranges::Amount;
use super::{PlotArgs, json, picture, text};
use crate::options::distinct;
use crate::plot::Figure;
use crate::summary::Setting;

/// The rows of one sweep.
#[derive(Default)]
pub struct SavedSweep {
    rows: Vec<Entry>,
    seen: HashSet<(Setting, Amount, String)>,
}

impl SavedSweep {
    pub fn is_empty(&self) -> bool {
        self.rows.is_empty()
    }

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

    pub fn figure(&self, args: &PlotArgs) -> Result<Figure> {
        picture::figure(&self.grid(), &self.rows, args)
    }

    pub fn text(&self) -> String {
        let grid = self.grid();
        format!("{}\n\nA sweep with seed {}.", text::tables(&grid, &self.rows), grid.seed)
    }

    pub fn json(&self) -> Result<String> {
        json::summary(self.rows[0].case.boards.seed, None, &self.rows)
    }

    /// The lists that give these rows.
    fn grid(&self) -> Grid {
        let cases: Vec<Case> = self.rows.iter().map(|row| row.case).collect();
        let dealers = || cases.iter().map(|case| case.boards.dealer);
        let sizes = distinct(dealers().map(|dealer| dealer.spec().dims()));
        let mut amounts = distinct(cases.iter().map(|case| case.amount));
        // Counts that several sizes do not share came with their boards, from `--board`.
        let are_counts = amounts.iter().all(|amount| matches!(amount, Amount::Count(_)));
        if are_counts && sizes.len() > 1 && distinct(cases.iter().map(Case::spec)).len() == amounts.len() {
            amounts.clear();
        }
        let boards = distinct(dealers().map(|dealer| (dealer.spec(), dealer.rule())));
        let tries_all_starts = distinct(cases.iter().map(Case::setting)).len() > boards.len();
        let rules = distinct(dealers().map(|dealer| dealer.rule()));
        Grid { seed: cases[0].boards.seed, sizes, amounts, rules, tries_all_starts, cases }
    }
}
