//! A sweep as JSON, as it is played or as it is read back.

use anyhow::Result;
use serde::Serialize;

use super::entry::Entry;
use super::finding::Quantity;
use super::results::Study;
use crate::summary::{Setting, Wins};

#[derive(Serialize)]
struct Root<'a> {
    seed: u64,
    #[serde(skip_serializing_if = "Option::is_none")]
    complete: Option<bool>,
    results: Vec<Combination<'a>>,
}

#[derive(Serialize)]
struct Combination<'a> {
    #[serde(flatten)]
    setting: Setting,
    strategy: &'a str,
    #[serde(flatten)]
    wins: Wins,
    mean_guesses: Option<f64>,
    optimum: Option<f64>,
    no_guess_rate: Option<f64>,
    no_guess_ci95: Option<[f64; 2]>,
    logic_share: Option<f64>,
    logic_share_ci95: Option<[f64; 2]>,
    #[serde(skip_serializing_if = "Option::is_none")]
    seconds_per_move: Option<f64>,
}

impl Study {
    pub fn json(&self, complete: Option<bool>) -> Result<String> {
        let results = self.entries.iter().map(|Entry { case, strategy, finding }| {
            let [no_guess, logic] = [Quantity::NoGuessRate, Quantity::LogicShare].map(|it| finding.share(it));
            Combination {
                setting: case.setting(),
                strategy,
                wins: finding.rate.into(),
                mean_guesses: finding.mean_guesses,
                optimum: finding.optimum,
                no_guess_rate: no_guess.map(|share| share.value),
                no_guess_ci95: no_guess.map(|share| share.interval.into()),
                logic_share: logic.map(|share| share.value),
                logic_share_ci95: logic.map(|share| share.interval.into()),
                seconds_per_move: finding.seconds_per_move,
            }
        });
        Ok(cli_common::json(&Root { seed: self.seed, complete, results: results.collect() })?)
    }
}
