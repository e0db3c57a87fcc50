//! What a run or a report found. One value feeds the text, the JSON and the plots.

mod breakdown;
mod json;
mod losses;
mod starts;
mod text;

use std::collections::BTreeMap;
use std::fmt;
use std::time::Duration;

use cli_common::boards::Boards;
use cli_common::{Paired, Rate};
use mines_engine::format::Source;
use mines_engine::{Cell, FirstClick, Spec, Start};
use serde::Serialize;

pub use breakdown::{Breakdown, MEASURES, Measure};
pub use json::Wins;

use crate::figures::verdict;
use crate::tournament::{Duel, Player, Tally, Totals};

#[derive(Debug)]
pub struct Summary {
    /// Absent for a report on several seeds.
    pub seed: Option<u64>,
    pub time: Duration,
    pub complete: bool,
    pub sections: Vec<Section>,
    pub missing: Vec<Missing>,
}

/// The conditions that a set of games shares. Boards from a file share no rule and no start.
#[derive(Clone, Copy, Debug, PartialEq, Eq, Hash, Serialize)]
pub struct Setting {
    #[serde(rename = "board")]
    pub spec: Spec,
    pub first_click: Option<FirstClick>,
    pub start: Option<Start>,
    pub source: Source,
}

impl Setting {
    pub fn of(boards: &Boards) -> Self {
        let dealer = boards.dealer;
        Self {
            spec: dealer.spec(),
            source: boards.source(),
            first_click: Some(dealer.rule()),
            start: Some(dealer.start()),
        }
    }

    pub fn of_file(spec: Spec) -> Self {
        Self { spec, source: Source::File, first_click: None, start: None }
    }
}

impl fmt::Display for Setting {
    fn fmt(&self, f: &mut fmt::Formatter<'_>) -> fmt::Result {
        match self.spec.name() {
            Some(name) => write!(f, "{name} ({})", self.spec)?,
            None => self.spec.fmt(f)?,
        }
        match self.source {
            Source::Dealt => {}
            Source::File => f.write_str(" from a file")?,
            other => write!(f, ", {other}")?,
        }
        match self.first_click.zip(self.start) {
            Some((rule, start)) => write!(f, ", first click {rule} at {start}"),
            None => Ok(()),
        }
    }
}

/// The results under one setting.
#[derive(Debug)]
pub struct Section {
    pub setting: Setting,
    pub standings: Vec<Standing>,
    pub comparisons: Vec<Comparison>,
}

impl Section {
    pub fn new(setting: Setting, mut standings: Vec<Standing>, duels: &[Duel]) -> Self {
        let names: Vec<_> = standings.iter().map(|standing| standing.strategy.clone()).collect();
        for Standing { strategy, revision, label, .. } in &mut standings {
            let is_alone = names.iter().filter(|&name| name == strategy).count() == 1;
            *label = if is_alone { strategy.clone() } else { format!("{strategy}@{revision}") };
        }
        let compare = |&((a, b), paired): &Duel| {
            let ([a, b], interval) = ([a, b].map(|place| standings[place].label.clone()), paired.interval());
            let (difference, verdict) = (paired.difference(), verdict(interval.side(&b, &a)));
            Comparison { setting, a, b, difference, ci95: interval.into(), paired, verdict }
        };
        Self { setting, comparisons: duels.iter().map(compare).collect(), standings }
    }

    pub fn of(setting: Setting, tally: &Tally, players: &[Player]) -> Self {
        let standing = |(player, totals): (&Player, &Totals)| {
            let (strategy, revision) = (player.name().to_owned(), player.revision());
            Standing { strategy, revision, totals: totals.clone(), ..Standing::default() }
        };
        Self::new(setting, players.iter().zip(&tally.players).map(standing).collect(), &tally.duels)
    }
}

/// How one strategy did.
#[derive(Debug, Default)]
pub struct Standing {
    pub strategy: String,
    pub revision: u64,
    /// The name, with the revision if the strategy stands in its section in several.
    pub label: String,
    pub totals: Totals,
    /// Only a report fills these in.
    pub by_guesses: Breakdown,
    pub by_bbbv: Breakdown,
    /// Empty unless the start is random.
    pub by_start: BTreeMap<Cell, Rate>,
}

/// Two standings on the games that both played.
#[derive(Debug, Serialize)]
pub struct Comparison {
    #[serde(flatten)]
    setting: Setting,
    a: String,
    b: String,
    difference: Option<f64>,
    ci95: [f64; 2],
    #[serde(flatten)]
    paired: Paired,
    verdict: String,
}

/// The games that a report's files lack for one strategy and seed.
#[derive(Debug, Serialize)]
pub struct Missing {
    pub board: String,
    pub strategy: String,
    pub seed: u64,
    pub count: u64,
    /// The first few stretches of them, both ends included.
    pub games: Vec<[u64; 2]>,
    /// The shards that they belong to, as `K/N`, where the files' manifests tell.
    pub shards: Vec<String>,
}
