//! Trains and measures the learned strategies. It is not installed with the three commands.

mod artifacts;
mod boards;
mod calibration;
mod distill;
mod examples;
mod fit;
mod gradient;
mod judge;
mod lesson;
mod levers;
mod measures;
mod pictures;
mod prior;
mod recipe;
mod scored;
mod survey;
mod teach;

use std::path::PathBuf;

use anyhow::{Ok, Result};
use clap::Parser;
use mines_solver::lab::{Config, DEEP_INPUTS, Model, QUICK_INPUTS};

use artifacts::Artifacts;
use calibration::Trust;
use levers::Lever;
use pictures::Pictures;
use recipe::Recipe;
use survey::Games;

/// Trains and measures the learned strategies. RAYON_NUM_THREADS limits the threads.
#[derive(Parser)]
enum Command {
    /// Trains all the nets from seeds. Run it again to go on where it stopped.
    Train {
        /// Where the lessons and nets in the making are kept
        #[arg(long, default_value = "target/training")]
        work: PathBuf,
        /// Where the finished nets go
        #[arg(long, default_value = "solver/data")]
        output: PathBuf,
    },
    /// Trains only the distilled net, the spread net and the prior, from the other two. It is the last step of `train`.
    Distill {
        /// Where the nets are
        #[arg(long, default_value = "solver/data")]
        output: PathBuf,
    },
    /// Trains and measures the screenshot reader.
    #[command(subcommand)]
    Pictures(Pictures),
    /// Shows where `best` loses its games.
    Losses(Games),
    /// Estimates what changes to `best` would gain, on the same boards.
    Compare {
        /// Such as candidates=12,share=0.88, contenders=0.945, pockets=0, layouts=500,budget=1000000, playouts=0,
        /// chains=0, nets=0, close-calls=0 or close-share=0.97
        #[arg(required = true)]
        levers: Vec<Lever>,
        #[command(flatten)]
        games: Games,
    },
    /// Sets the ranking's chances to win against the results of real games.
    Calibration(Trust),
    /// Counts how often the ranking's intervals hold the value that far more rollouts give.
    Coverage(Trust),
    /// Measures `best` against the exact search just beyond its own reach.
    Regret {
        /// A change to `best`, as for `compare`
        lever: Option<Lever>,
        /// The most layouts that a position may have
        #[arg(long, default_value_t = 20_000.0)]
        layouts: f64,
        #[command(flatten)]
        games: Games,
    },
}

fn distill_in(nets: &Artifacts) -> Result<()> {
    let teacher = || {
        Ok(recipe::teacher(nets.get_net("quick.net", QUICK_INPUTS)?, nets.get_net("deep.net", DEEP_INPUTS)?))
    };
    let (distilled, spread) = distill::distill(Box::leak(Box::new(teacher()?)), 5000);
    nets.write("distilled.net", &distilled.clone().into_bytes())?;
    nets.write("spread.net", &spread.into_bytes())?;
    let prior = prior::prior(Box::leak(Box::new(Model { distilled, ..teacher()? })), 3000);
    nets.write("prior.net", &prior.into_bytes())
}

fn main() -> Result<()> {
    match Command::parse() {
        Command::Train { work, output } => {
            let output = Artifacts::open(&output)?;
            let model = Recipe { artifacts: Artifacts::open(&work)?, games_in_piece: 10_000 }.train()?;
            output.write("quick.net", &model.quick.into_bytes())?;
            output.write("deep.net", &model.deep.into_bytes())?;
            distill_in(&output)
        }
        Command::Distill { output } => distill_in(&Artifacts::open(&output)?),
        Command::Pictures(command) => command.run(),
        Command::Losses(games) => measures::losses(&games),
        Command::Compare { levers, games } => measures::compare(&games, &levers),
        Command::Calibration(trust) => trust.calibration(),
        Command::Coverage(trust) => trust.coverage(),
        Command::Regret { lever, layouts, games } => {
            measures::regret(&games, &lever.map_or_else(Config::best, |lever| lever.config), layouts)
        }
    }
}
