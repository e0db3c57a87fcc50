//! One strategy's losses by their kind, with the worst game of each.

use std::collections::BTreeMap;

use cli_common::bot::watch_options;
use cli_common::{WatchHints, shell_word};
use mines_engine::format::Source;
use mines_solver::StrategyKind;
use mines_solver::analysis::{Diagnosis, Loss};
use mines_solver::intervals::Mean;
use serde::Serialize;

use crate::row::{GameFacts, Row};
use crate::sums::Sums;

/// The winning chance given away is added up in millionths, as rows keep it.
const MILLION: f64 = 1e6;

/// The sum of the diagnoses.
#[derive(Clone, Debug, Default)]
pub struct Losses {
    /// The games that have one, won or lost.
    pub games: u64,
    pub needless: u64,
    given_away: Sums,
    pub kinds: BTreeMap<Loss, u64>,
    /// A mine under the first click has no place here: it says nothing about the player.
    pub worst: BTreeMap<Loss, Example>,
}

/// A lost game.
#[derive(Clone, Debug, Serialize)]
pub struct Example {
    loss: Loss,
    game: u64,
    seed: u64,
    pub fatal_x: Option<usize>,
    pub fatal_y: Option<usize>,
    pub fatal_risk: Option<f64>,
    #[serde(skip)]
    revealed: usize,
    /// Shows it move by move.
    pub command: String,
}

impl Losses {
    /// Adds a row, if it has a diagnosis.
    pub fn count(&mut self, row: &Row, hints: &WatchHints) {
        let Some(Diagnosis { loss, fatal, fatal_risk, needless, .. }) = row.diagnosis else { return };
        self.games += 1;
        self.needless += needless as u64;
        row.given_away
            .into_iter()
            .for_each(|chance| self.given_away.count((chance * MILLION).round() as u64));
        let Some(loss) = loss else { return };
        *self.kinds.entry(loss).or_default() += 1;
        let (game, seed, revealed) = (row.game.number, row.game.seed, row.outcome.revealed);
        let (fatal_x, fatal_y) = fatal.map(|cell| (cell.x, cell.y)).unzip();
        let example =
            Example { loss, game, seed, fatal_x, fatal_y, fatal_risk, revealed, command: String::new() };
        if loss != Loss::FirstClick && self.is_worst(&example) {
            self.worst.insert(loss, Example { command: watch_command(row, hints), ..example });
        }
    }

    pub fn add(&mut self, other: &Self) {
        self.games += other.games;
        self.needless += other.needless;
        self.given_away.add(other.given_away);
        other.kinds.iter().for_each(|(&loss, games)| *self.kinds.entry(loss).or_default() += games);
        for (&loss, example) in &other.worst {
            if self.is_worst(example) {
                self.worst.insert(loss, example.clone());
            }
        }
    }

    /// The winning chance given away in a game.
    pub fn given_away(&self) -> Mean {
        self.given_away.mean(MILLION)
    }

    /// The riskier click comes first, and then the game that is quicker to watch.
    fn is_worst(&self, example: &Example) -> bool {
        let rank = |it: &Example| (-it.fatal_risk.unwrap_or(0.0), it.revealed, it.seed, it.game);
        self.worst.get(&example.loss).is_none_or(|worst| rank(example) < rank(worst))
    }
}

/// Capitals stand for what neither the row nor the hints tell.
fn watch_command(row: &Row, hints: &WatchHints) -> String {
    let GameFacts { number, seed, spec, first_click, start, source, .. } = row.game;
    if let Some(moves) = &hints.moves {
        return format!("mines-play watch {} --game {number} --player {}", shell_word(moves), row.strategy);
    }
    let dealt = || format!("--board {} --first-click {first_click}", spec.label());
    let boards = match source {
        Source::File => format!("--boards {}", shell_word(hints.boards.as_deref().unwrap_or("FILE"))),
        Source::NoGuess => dealt() + " --no-guess",
        _ => dealt(),
    };
    let player = match row.strategy.parse::<StrategyKind>() {
        Ok(kind) => format!("--strategy {kind}"),
        Err(_) => watch_options(hints.bots.get(row.strategy).map_or("CMD", String::as_str), hints.protocol),
    };
    format!("mines-play watch {boards} --start {start} --seed {seed} --game {number} {player}")
}
