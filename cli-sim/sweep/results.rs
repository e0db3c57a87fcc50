//! The rows of a sweep: one for each case and strategy.

use anyhow::{Context, Result, ensure};
use cli_common::Schedule;

use super::cases::Grid;
use super::entry::Entry;
use super::finding::Finding;
use crate::field::{Fields, Groups};
use crate::run_files::Resumable;
use crate::tournament::{Tally, Tournament};

#[derive(Clone)]
pub struct Results<'a> {
    pub grid: &'a Grid,
    pub tournament: &'a Tournament,
    /// The games of each case.
    pub schedule: Schedule,
    header: &'a str,
    entries: Vec<Entry>,
}

impl<'a> Results<'a> {
    pub fn new(grid: &'a Grid, tournament: &'a Tournament, schedule: Schedule, header: &'a str) -> Self {
        Self { grid, tournament, schedule, header, entries: Vec::new() }
    }

    pub fn cases_done(&self) -> usize {
        self.entries.len() / self.tournament.players.len()
    }

    /// The rows of the cases that are done. A resumed file may have had some of the next.
    pub fn entries(&self) -> &[Entry] {
        &self.entries[..self.cases_done() * self.tournament.players.len()]
    }

    /// Takes the next case's results, and returns its rows.
    pub fn record(&mut self, tally: &Tally, optimum: Option<f64>) -> Result<String> {
        self.entries.truncate(self.entries().len());
        tally.players.iter().map(|totals| self.push(Finding::new(totals, tally.spec, optimum))).collect()
    }

    fn push(&mut self, finding: Finding) -> Result<String> {
        let case = self.grid.cases.get(self.cases_done());
        let case = *case.context("it holds more rows than these options ask for")?;
        let player = &self.tournament.players[self.entries.len() % self.tournament.players.len()];
        let entry = self.entries.push_mut(Entry { case, strategy: player.name().to_owned(), finding });
        Ok(entry.line(player.revision(), self.header))
    }
}

impl Resumable for Results<'_> {
    const GROUPS: Groups = Entry::GROUPS;

    fn take_up(&mut self, fields: Fields, line: &mut Vec<u8>) -> Result<()> {
        let Entry { case, finding, .. } = Entry::parse(fields)?;
        line.extend(self.push(finding)?.bytes());
        let games = finding.rate.games;
        let is_count_right = games == self.schedule.count
            || self.tournament.precision.is_some() && games < self.schedule.count
            || case.boards.no_guess && games == 0;
        ensure!(is_count_right, "it has {games} games, which these options do not give");
        Ok(())
    }
}
