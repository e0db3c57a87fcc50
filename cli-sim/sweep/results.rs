//! The rows of a sweep: one for each case and strategy.

use anyhow::{Context, Result, ensure};
use cli_common::Schedule;
use mines_engine::Dims;

use super::cases::Case;
use super::entry::Entry;
use super::finding::Finding;
use super::ranges::Amount;
use crate::field::{Fields, Groups};
use crate::run_files::Resumable;
use crate::tournament::Tournament;

/// The rows, as they are played or read back, with the lists that gave them.
#[derive(Clone)]
pub struct Study {
    pub seed: u64,
    pub sizes: Vec<Dims>,
    /// Empty where each board of `--board` brings its own count.
    pub amounts: Vec<Amount>,
    pub tries_all_starts: bool,
    pub entries: Vec<Entry>,
}

/// A study that is being played.
#[derive(Clone)]
pub struct Results<'a> {
    pub study: Study,
    pub cases: &'a [Case],
    pub tournament: &'a Tournament,
    /// The games of each case.
    pub schedule: Schedule,
    pub header: &'a str,
}

impl Results<'_> {
    pub fn cases_done(&self) -> usize {
        self.study.entries.len() / self.tournament.players.len()
    }

    /// Takes the next player's finding, and returns its row.
    pub fn push(&mut self, finding: Finding) -> Result<String> {
        let case = self.cases.get(self.cases_done());
        let case = *case.context("it holds more rows than these options ask for")?;
        let player = &self.tournament.players[self.study.entries.len() % self.tournament.players.len()];
        let entry = self.study.entries.push_mut(Entry { case, strategy: player.name().to_owned(), finding });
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
