//! Sorts rows by setting, strategy and seed, and adds them up.

use std::collections::{BTreeMap, BTreeSet, HashMap};
use std::time::Duration;

use anyhow::{Result, ensure};
use cli_common::{Manifest, Paired};
use mines_engine::format::Source;
use mines_engine::{Cell, Dealer, FirstClick, Start};

use super::games::Games;
use super::missing::{self, Planned};
use crate::row::{GameFacts, Row};
use crate::summary::{Comparison, Missing, Section, Setting, Standing, Summary};
use crate::tournament::pairs;

/// Every two are compared, so a column of stray names must not pass for strategies.
const MAX_STRATEGIES: usize = 64;

#[derive(Default)]
pub struct Ledger {
    groups: Vec<Group>,
    /// The places of the groups that differ only in their start.
    index: HashMap<Setting, Vec<usize>>,
    /// The place of the last row's group, which is nearly always the next row's too.
    current: usize,
    file: usize,
    manifest: Option<Manifest>,
    is_incomplete: bool,
}

/// The rows of one setting.
struct Group {
    /// Without the start, which a row gives only as a cell.
    setting: Setting,
    /// The start cell, while all rows have the same.
    fixed_start: Option<Cell>,
    /// A dealer of random starts, while it has predicted every row's.
    random_starts: Option<Dealer>,
    series: Vec<Series>,
}

/// The rows of one revision of one strategy.
struct Series {
    standing: Standing,
    by_seed: BTreeMap<u64, Played>,
}

#[derive(Default)]
struct Played {
    games: Games,
    planned: Option<Planned>,
    /// The last file whose plan was taken in.
    file: usize,
}

impl Ledger {
    pub fn begin_file(&mut self, manifest: Option<Manifest>) {
        self.file += 1;
        self.is_incomplete |= manifest.as_ref().is_some_and(|manifest| !manifest.finished);
        self.manifest = manifest;
    }

    pub fn mark_incomplete(&mut self) {
        self.is_incomplete = true;
    }

    pub fn enter(&mut self, row: &Row) -> Result<()> {
        let Row { game, ending, strategy, .. } = row;
        self.current = self.group_for(game);
        let series = self.groups[self.current].series_for(row)?;
        let played = series.by_seed.entry(game.seed).or_default();
        let is_new = played.games.insert(game.number, ending.won);
        ensure!(is_new, "game {} of seed {} appears twice for `{strategy}`", game.number, game.seed);
        if played.file != self.file {
            played.file = self.file;
            let manifest = self.manifest.as_ref().filter(|manifest| manifest.seed == game.seed);
            played.planned = Planned::join(played.planned.take(), manifest.and_then(Planned::of));
        }
        let standing = &mut series.standing;
        standing.rate.count(ending.won);
        standing.guesses += ending.guesses;
        standing.first_click_losses += u64::from(ending.is_first_click_loss());
        standing.by_guesses.entry(ending.guesses).or_default().count(ending.won);
        standing.by_bbbv.entry(game.bbbv).or_default().count(ending.won);
        Ok(())
    }

    fn group_for(&mut self, game: &GameFacts) -> usize {
        let first_click = (game.source != Source::File).then_some(game.first_click);
        let setting = Setting { spec: game.spec, source: game.source, first_click, start: None };
        if self
            .groups
            .get_mut(self.current)
            .is_some_and(|group| group.setting == setting && group.admit(game))
        {
            return self.current;
        }
        let places = self.index.entry(setting).or_default();
        places.iter().copied().find(|&place| self.groups[place].admit(game)).unwrap_or_else(|| {
            places.push(self.groups.len());
            self.groups.push(Group::new(setting, game));
            self.groups.len() - 1
        })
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
        let mut from_files: BTreeMap<(&str, u64), Played> = BTreeMap::new();
        for Group { setting, series, .. } in &self.groups {
            for Series { standing, by_seed } in series {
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

impl Played {
    fn absorb(&mut self, other: &Self) {
        self.games.absorb(&other.games);
        self.planned = Planned::join(self.planned.take(), other.planned.clone());
    }

    fn missing(&self, board: &str, strategy: &str, seed: u64) -> Option<Missing> {
        let gaps = missing::find(&self.games, self.planned.as_ref())?;
        Some(Missing { board: board.to_owned(), strategy: strategy.to_owned(), seed, gaps })
    }
}

impl Group {
    fn new(setting: Setting, game: &GameFacts) -> Self {
        let random_starts = Dealer::new(game.spec, FirstClick::Unprotected, Some(Start::Random)).ok();
        let mut group = Self { setting, fixed_start: Some(game.start), random_starts, series: Vec::new() };
        group.admit(game);
        group
    }

    /// Whether one `--start` option explains both this row and those before it.
    fn admit(&mut self, game: &GameFacts) -> bool {
        let fixed = self.fixed_start.filter(|&start| start == game.start);
        let random =
            self.random_starts.filter(|dealer| dealer.start_cell(game.seed, game.number) == game.start);
        let is_explained = fixed.is_some() || random.is_some();
        if is_explained {
            (self.fixed_start, self.random_starts) = (fixed, random);
        }
        is_explained || self.setting.source == Source::File
    }

    fn series_for(&mut self, row: &Row) -> Result<&mut Series> {
        let found = self.series.iter().position(|Series { standing, .. }| {
            standing.revision == row.revision && standing.strategy.eq_ignore_ascii_case(row.strategy)
        });
        let place = found.unwrap_or(self.series.len());
        if found.is_none() {
            ensure!(place < MAX_STRATEGIES, "there are more than {MAX_STRATEGIES} strategies and revisions");
            let standing = Standing::new(&row.strategy.to_ascii_lowercase(), row.revision);
            self.series.push(Series { standing, by_seed: BTreeMap::new() });
        }
        Ok(&mut self.series[place])
    }

    fn into_section(self) -> Section {
        let compare = |(a, b): (usize, usize)| {
            let mut paired = Paired::default();
            for (seed, ours) in &self.series[a].by_seed {
                if let Some(theirs) = self.series[b].by_seed.get(seed) {
                    ours.games.compare(&theirs.games, &mut paired);
                }
            }
            (paired.games > 0).then_some(Comparison { a, b, paired })
        };
        let start = self.fixed_start.map_or(Start::Random, Start::At);
        Section {
            setting: Setting { start: self.setting.first_click.and(Some(start)), ..self.setting },
            comparisons: pairs(self.series.len()).filter_map(compare).collect(),
            standings: self.series.into_iter().map(|series| series.standing).collect(),
        }
    }
}
