//! `mines-sim bench`: how fast each strategy plays, and a hash that changes when any move does.

use std::hint::black_box;
use std::time::{Duration, Instant};

use anyhow::Result;
use cli_common::Column::{Left, Right};
use cli_common::{Table, grouped, parse_seconds};
use mines_engine::{Dealer, FirstClick, Rng, SimdPath, Spec, Stream};
use mines_solver::{Decision, Playthrough, Strategy, StrategyKind};
use serde::Serialize;

use crate::fingerprint::Fingerprint;
use crate::options::distinct;

const EXAMPLES: &str = "\
Examples:
  mines-sim bench
  MINES_SIMD=portable mines-sim bench --strategy basic,safest --seconds 3";

const SEED: u64 = 1;

/// The games whose moves are hashed: the usual ones, a dense board and one of several vectors.
const SUITE: [(&str, FirstClick, u64); 5] = [
    ("expert", FirstClick::Safe, 100),
    ("expert", FirstClick::Opening, 30),
    ("beginner", FirstClick::Unprotected, 100),
    ("7x5x12", FirstClick::Safe, 30),
    ("70x20x260", FirstClick::Opening, 5),
];

#[derive(Debug, clap::Args)]
#[command(after_help = EXAMPLES)]
pub struct BenchArgs {
    /// The strategies to measure [default: all]
    #[arg(long, value_name = "LIST", value_delimiter = ',')]
    strategy: Vec<StrategyKind>,
    /// How long to time each one, on expert boards and one thread; the hash does not depend on it
    #[arg(long, default_value = "0.5", value_parser = parse_seconds)]
    seconds: Duration,
    /// Print the results as JSON
    #[arg(long)]
    json: bool,
}

#[derive(Serialize)]
struct Findings {
    simd: &'static str,
    hash: Fingerprint,
    strategies: Vec<Measurement>,
}

#[derive(Serialize)]
struct Measurement {
    strategy: &'static str,
    revision: u32,
    games_per_second: f64,
    hash: Fingerprint,
}

impl BenchArgs {
    pub fn execute(self) -> Result<()> {
        let kinds =
            if self.strategy.is_empty() { StrategyKind::ALL.to_vec() } else { distinct(self.strategy) };
        let mut findings =
            Findings { simd: SimdPath::current().name(), hash: Fingerprint::EMPTY, strategies: Vec::new() };
        for kind in kinds {
            let mut strategy = kind.build();
            let hash = hash_moves(&mut *strategy)?;
            let games_per_second = speed(&mut *strategy, self.seconds)?;
            findings.hash.merge(hash);
            findings.strategies.push(Measurement {
                strategy: kind.name(),
                revision: kind.revision(),
                games_per_second,
                hash,
            });
        }
        Ok(cli_common::print(if self.json { serde_json::to_string(&findings)? } else { findings.text() })?)
    }
}

impl Findings {
    fn text(&self) -> String {
        let mut table = Table::new([
            Left("strategy"),
            Right("revision"),
            Right("expert games a second"),
            Left("hash of moves"),
        ]);
        for found in &self.strategies {
            let speed = grouped(found.games_per_second as u64);
            table.push([
                found.strategy.to_owned(),
                found.revision.to_string(),
                speed,
                found.hash.to_string(),
            ]);
        }
        format!("{table}\n\nvector path: {}\nhash of all moves: {}", self.simd, self.hash)
    }
}

fn hash_moves(strategy: &mut dyn Strategy) -> Result<Fingerprint> {
    let mut hash = Fingerprint::EMPTY;
    for (spec, rule, games) in SUITE {
        let dealer = Dealer::new(spec.parse()?, rule, None)?;
        for game in 0..games {
            let mut playthrough =
                Playthrough::new(dealer.deal(SEED, game), Rng::new(SEED, game, Stream::Guesses));
            while let Some(decision) = playthrough.step(strategy) {
                if let Decision::Guess(cell) = decision {
                    hash.add_cell(cell);
                }
                hash.add_cells(playthrough.game().view().open());
            }
            hash.add(playthrough.outcome().won.into());
        }
    }
    Ok(hash)
}

/// Games a second, dealing included.
fn speed(strategy: &mut dyn Strategy, time: Duration) -> Result<f64> {
    /// Enough games that reading the clock costs nothing.
    const ROUND: u64 = 64;
    let dealer = Dealer::new(Spec::EXPERT, FirstClick::Safe, None)?;
    let (began, mut games) = (Instant::now(), 0);
    while games == 0 || began.elapsed() < time {
        for game in games..games + ROUND {
            black_box(mines_solver::play(
                strategy,
                dealer.deal(SEED, game),
                Rng::new(SEED, game, Stream::Guesses),
            ));
        }
        games += ROUND;
    }
    Ok(games as f64 / began.elapsed().as_secs_f64())
}
