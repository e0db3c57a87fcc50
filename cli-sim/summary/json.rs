//! The summary as JSON. Fields may be added, but none is ever renamed or removed.

use std::collections::BTreeMap;

use anyhow::Result;
use cli_common::Rate;
use mines_engine::Cell;
use mines_solver::analysis::Loss;
use serde::Serialize;

use super::{Breakdown, Comparison, Missing, Section, Setting, Standing, Summary};
use crate::figures::mean;
use crate::losses::{Example, Losses};

#[derive(Serialize)]
struct Root<'a> {
    seed: Option<u64>,
    seconds: f64,
    complete: bool,
    results: Vec<Entry<'a>>,
    comparisons: Vec<&'a Comparison>,
    #[serde(skip_serializing_if = "<[_]>::is_empty")]
    missing: &'a [Missing],
}

#[derive(Serialize)]
pub struct Wins {
    games: u64,
    wins: u64,
    win_rate: Option<f64>,
    ci95: [f64; 2],
}

#[derive(Serialize)]
struct Entry<'a> {
    #[serde(flatten)]
    setting: Setting,
    strategy: &'a str,
    revision: u64,
    #[serde(flatten)]
    wins: Wins,
    mean_guesses: Option<f64>,
    first_click_losses: u64,
    #[serde(skip_serializing_if = "Option::is_none")]
    seconds_per_move: Option<f64>,
    #[serde(skip_serializing_if = "Vec::is_empty")]
    by_guesses: Vec<Slice>,
    #[serde(skip_serializing_if = "Vec::is_empty")]
    by_bbbv: Vec<Slice>,
    #[serde(skip_serializing_if = "Vec::is_empty")]
    by_start: Vec<StartSlice>,
    #[serde(flatten)]
    diagnoses: Option<Diagnoses<'a>>,
}

#[derive(Serialize)]
struct Diagnoses<'a> {
    diagnosed: u64,
    needless: u64,
    given_away: Option<f64>,
    given_away_ci95: Option<[f64; 2]>,
    losses: BTreeMap<&'static str, u64>,
    worst: Vec<&'a Example>,
}

#[derive(Serialize)]
struct StartSlice {
    x: usize,
    y: usize,
    #[serde(flatten)]
    wins: Wins,
}

#[derive(Serialize)]
struct Slice {
    value: u64,
    #[serde(flatten)]
    wins: Wins,
}

impl Summary {
    pub fn json(&self) -> Result<String> {
        Ok(cli_common::json(&Root {
            seed: self.seed,
            seconds: self.time.as_secs_f64(),
            complete: self.complete,
            results: self.sections.iter().flat_map(entries).collect(),
            comparisons: self.sections.iter().flat_map(|section| &section.comparisons).collect(),
            missing: &self.missing,
        })?)
    }
}

fn entries(section: &Section) -> impl Iterator<Item = Entry<'_>> {
    let by_start = |(&Cell { x, y }, &rate): (&Cell, &Rate)| StartSlice { x, y, wins: rate.into() };
    section.standings.iter().map(move |standing @ Standing { totals, .. }| Entry {
        setting: section.setting,
        strategy: &standing.strategy,
        revision: standing.revision,
        wins: totals.rate.into(),
        mean_guesses: mean(totals.guesses, totals.rate.games),
        first_click_losses: totals.first_click_losses,
        seconds_per_move: totals.conduct.timing.mean(),
        by_guesses: slices(&standing.by_guesses),
        by_bbbv: slices(&standing.by_bbbv),
        by_start: standing.by_start.iter().map(by_start).collect(),
        diagnoses: (totals.losses.games > 0).then(|| diagnoses(&totals.losses)),
    })
}

fn diagnoses(losses: &Losses) -> Diagnoses<'_> {
    let given_away = losses.given_away();
    Diagnoses {
        diagnosed: losses.games,
        needless: losses.needless,
        given_away: given_away.mean(),
        given_away_ci95: given_away.interval().map(|interval| [interval.low.max(0.0), interval.high]),
        losses: Loss::ALL
            .iter()
            .map(|loss| (loss.name(), losses.kinds.get(loss).copied().unwrap_or(0)))
            .collect(),
        worst: losses.worst.values().collect(),
    }
}

fn slices(breakdown: &Breakdown) -> Vec<Slice> {
    breakdown.iter().map(|(&value, &rate)| Slice { value, wins: rate.into() }).collect()
}

impl From<Rate> for Wins {
    fn from(rate: Rate) -> Self {
        Self { games: rate.games, wins: rate.wins, win_rate: rate.value(), ci95: rate.interval().into() }
    }
}
