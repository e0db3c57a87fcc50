//! Sorts rows by setting, strategy and seed, and adds them up.

use std::collections::{BTreeMap, BTreeSet, HashMap};
use std::time::Duration;

use anyhow::{Result, ensure};
use cli_common::{Manifest, WatchHints, grouped, note};
use mines_engine::format::Source;
use mines_solver::StrategyKind;

use super::file_games::Origin;
use super::group::{Group, Series};
use super::missing::SeedGames;
use crate::row::{GameFacts, Row};
use crate::summary::{Missing, Setting, Summary};

#[derive(Default)]
pub struct Ledger {
    groups: Vec<Group>,
    /// The places of the groups that differ only in their start.
    index: HashMap<Setting, Vec<usize>>,
    /// The place of the last row's group, which is nearly always the next row's too.
    current: usize,
    manifest: Option<Manifest>,
    pub is_incomplete: bool,
    /// How many headers have come.
    pub headers: usize,
    /// The origins of the games from files, with `None` for those that have hashes.
    origins: BTreeSet<Option<Origin>>,
    /// Games that only repeat an earlier one under another seed.
    repeats: u64,
}

impl Ledger {
    pub fn begin_file(&mut self, manifest: Option<Manifest>) {
        self.is_incomplete |= manifest.as_ref().is_some_and(|manifest| !manifest.finished);
        self.manifest = manifest;
    }

    pub fn enter(&mut self, row: &Row) -> Result<()> {
        let Row { game, outcome, strategy, .. } = row;
        self.current = self.group_for(game);
        let group = &mut self.groups[self.current];
        let manifest = self.manifest.as_ref().filter(|manifest| manifest.seed == game.seed);
        let may_be_random = group.may_be_random();
        let series = group.series_for(row)?;
        let played = series.by_seed.entry(game.seed).or_default();
        let mut is_new = played.games.insert(game.number, outcome.won);
        let mut is_repeat = false;
        if game.source == Source::File {
            let origin = Origin::new(manifest.filter(|_| game.board_hash.is_none()), self.headers);
            self.origins.insert(game.board_hash.is_none().then_some(origin));
            let (board, games) = (origin.board(game), &mut series.file_games);
            is_repeat = games.has_under_other_seed(board, game.seed) && !uses_seed(strategy);
            // Where nothing tells boards apart, a number that comes twice may well be one game.
            let is_known = game.board_hash.is_some() || matches!(origin, Origin::Hashed { .. });
            is_new = is_repeat || games.insert(board, game, outcome.won) && (is_known || is_new);
        }
        ensure!(is_new, "game {} of seed {} appears twice for `{strategy}`", game.number, game.seed);
        played.take_in_plan(self.headers, manifest);
        if is_repeat {
            self.repeats += 1;
            return Ok(());
        }
        let standing = &mut series.standing;
        standing.totals.count(*outcome);
        standing.by_guesses.entry(outcome.guesses as u64).or_default().count(outcome.won);
        standing.by_bbbv.entry(game.bbbv as u64).or_default().count(outcome.won);
        if may_be_random {
            standing.by_start.entry(game.start).or_default().count(outcome.won);
        }
        if row.diagnosis.is_some() {
            let none = WatchHints::default();
            standing.totals.losses.count(row, manifest.map_or(&none, |manifest| &manifest.watch));
        }
        Ok(())
    }

    fn group_for(&mut self, game: &GameFacts) -> usize {
        let first_click = (game.source != Source::File).then_some(game.first_click);
        let setting = Setting { spec: game.spec, source: game.source, first_click, start: None };
        let current = self.groups.get_mut(self.current);
        if current.is_some_and(|group| group.setting == setting && group.admit(game)) {
            return self.current;
        }
        let places = self.index.entry(setting).or_default();
        places.iter().copied().find(|&place| self.groups[place].admit(game)).unwrap_or_else(|| {
            places.push(self.groups.len());
            self.groups.push(Group::new(setting, game));
            self.groups.len() - 1
        })
    }

    /// Says what the reader of the summary should know about the games from files.
    pub fn note_doubts(&self) {
        if self.origins.len() > 1 {
            note(
                "note: some rows do not say which boards of a file they played (they have no `board_hash`), so they \
                 are not paired with those of other runs, and may repeat them",
            );
        }
        if self.repeats > 0 {
            let why = "their strategy had played the same board under another seed";
            note(format_args!("note: {} rows are left out: {why}", grouped(self.repeats)));
        }
    }

    pub fn into_summary(self, time: Duration) -> Summary {
        let series = self.groups.iter().flat_map(|group| &group.series);
        let seeds: BTreeSet<u64> = series.flat_map(|series| series.by_seed.keys().copied()).collect();
        let missing = self.missing();
        Summary {
            seed: seeds.first().copied().filter(|_| seeds.len() == 1),
            time,
            complete: !self.is_incomplete && missing.is_empty(),
            sections: self.groups.into_iter().map(Group::into_section).collect(),
            missing,
        }
    }

    fn missing(&self) -> Vec<Missing> {
        let mut missing = Vec::new();
        // A file numbers its boards in one sequence, whatever their sizes.
        let mut from_files: BTreeMap<(&str, u64), SeedGames> = BTreeMap::new();
        for Group { setting, series, .. } in &self.groups {
            for Series { standing, by_seed, .. } in series {
                for (&seed, played) in by_seed {
                    if setting.source == Source::File {
                        from_files.entry((&standing.strategy, seed)).or_default().absorb(played);
                    } else {
                        missing.extend(played.missing(&setting.spec.to_string(), &standing.strategy, seed));
                    }
                }
            }
        }
        missing.extend(
            from_files.iter().filter_map(|(&(strategy, seed), all)| all.missing("file", strategy, seed)),
        );
        missing
    }
}

/// Whether another seed makes another game of the same board. A bot is never told the seed.
fn uses_seed(strategy: &str) -> bool {
    strategy.parse().is_ok_and(|kind: StrategyKind| !kind.is_deterministic())
}
