//! The rows of one setting, by strategy and seed.

use std::collections::BTreeMap;

use anyhow::{Result, ensure};
use cli_common::Paired;
use mines_engine::format::Source;
use mines_engine::{Cell, Dealer, FirstClick, Start};

use super::file_games::FileGames;
use super::missing::SeedGames;
use crate::row::{GameFacts, Row};
use crate::summary::{Section, Setting, Standing};
use crate::tournament::pairs;

/// Every two are compared, so a column of stray names must not pass for strategies.
const MAX_STRATEGIES: usize = 64;

pub struct Group {
    /// Without the start, which a row gives only as a cell.
    pub setting: Setting,
    /// The start cell, while all rows have the same.
    fixed_start: Option<Cell>,
    /// A dealer of random starts, while it has predicted every row's.
    random_starts: Option<Dealer>,
    pub series: Vec<Series>,
}

/// The rows of one revision of one strategy.
pub struct Series {
    pub standing: Standing,
    pub by_seed: BTreeMap<u64, SeedGames>,
    /// The games once more, if their boards come from files.
    pub file_games: FileGames,
}

impl Group {
    pub fn new(setting: Setting, game: &GameFacts) -> Self {
        let random_starts = Dealer::new(game.spec, FirstClick::Unprotected, Some(Start::Random)).ok();
        let mut group = Self { setting, fixed_start: Some(game.start), random_starts, series: Vec::new() };
        group.admit(game);
        group
    }

    /// Whether one `--start` option explains both this row and those before it.
    pub fn admit(&mut self, game: &GameFacts) -> bool {
        let fixed = self.fixed_start.filter(|&start| start == game.start);
        let random =
            self.random_starts.filter(|dealer| dealer.start_cell(game.seed, game.number) == game.start);
        let is_explained = fixed.is_some() || random.is_some();
        if is_explained {
            (self.fixed_start, self.random_starts) = (fixed, random);
        }
        is_explained || self.setting.source == Source::File
    }

    /// Whether `--start random` explains all rows so far.
    pub fn may_be_random(&self) -> bool {
        self.random_starts.is_some() && self.setting.source != Source::File
    }

    pub fn series_for(&mut self, row: &Row) -> Result<&mut Series> {
        let found = self.series.iter().position(|Series { standing, .. }| {
            standing.revision == row.revision && standing.strategy.eq_ignore_ascii_case(row.strategy)
        });
        let place = found.unwrap_or(self.series.len());
        if found.is_none() {
            ensure!(place < MAX_STRATEGIES, "there are more than {MAX_STRATEGIES} strategies and revisions");
            // A bot keeps the spelling that its author gave it.
            let is_ours = row.revision > 0 || row.strategy.eq_ignore_ascii_case("bot");
            let strategy = if is_ours { row.strategy.to_ascii_lowercase() } else { row.strategy.to_owned() };
            let standing = Standing { strategy, revision: row.revision, ..Standing::default() };
            self.series.push(Series { standing, by_seed: BTreeMap::new(), file_games: FileGames::default() });
        }
        Ok(&mut self.series[place])
    }

    pub fn into_section(self) -> Section {
        let duels =
            pairs(self.series.len()).map(|(a, b)| ((a, b), self.compare(&self.series[a], &self.series[b])));
        let duels: Vec<_> = duels.filter(|(_, paired)| paired.games > 0).collect();
        let mut standings: Vec<_> = self.series.into_iter().map(|series| series.standing).collect();
        if self.fixed_start.is_some() {
            standings.iter_mut().for_each(|standing| standing.by_start.clear());
        }
        let start = self.setting.first_click.and(Some(self.fixed_start.map_or(Start::Random, Start::At)));
        Section::new(Setting { start, ..self.setting }, standings, &duels)
    }

    fn compare(&self, ours: &Series, theirs: &Series) -> Paired {
        let mut paired = Paired::default();
        if self.setting.source == Source::File {
            ours.file_games.compare(&theirs.file_games, &mut paired);
        } else {
            let shared =
                ours.by_seed.iter().filter_map(|(seed, ours)| Some((ours, theirs.by_seed.get(seed)?)));
            shared.for_each(|(ours, theirs)| ours.games.compare(&theirs.games, &mut paired));
        }
        paired
    }
}
