//! `mines-sim bot`: one of our strategies behind the bot protocol.

use std::path::Path;

use anyhow::{Context, Result, bail, ensure};
use mines_engine::format::Positions;
use mines_engine::{Cell, Rng, Stream, View};
use mines_solver::{Decision, Solver, Strategy, StrategyKind};

use super::answer;

const EXAMPLES: &str = r"Examples:
  printf '5x1x1\nH1HHH\n' | mines-sim bot --strategy safest
  mines-sim --bot 'mines-sim bot --strategy safest' --strategy safest";

#[derive(Debug, clap::Args)]
#[command(after_help = EXAMPLES)]
pub struct BotArgs {
    /// random, basic, patterns, safest, lookahead, learned or best
    #[arg(long, value_name = "NAME", default_value_t)]
    strategy: StrategyKind,
    /// The seed of the random guesses of random, basic and patterns
    #[arg(long, value_name = "S", default_value_t = 0)]
    seed: u64,
}

impl BotArgs {
    pub fn execute(self) -> Result<()> {
        let mut bot = Bot {
            strategy: self.strategy.build(),
            solver: Solver::new(),
            rng: Rng::new(self.seed, 0, Stream::Guesses),
        };
        for (number, view) in (1_u64..).zip(Positions::open(Path::new("-"))?) {
            let cells = bot.choose(&view?).with_context(|| format!("position {number} on stdin"))?;
            cli_common::print(answer::format(cells.into_iter()))?;
        }
        Ok(())
    }
}

struct Bot {
    strategy: Box<dyn Strategy + Send>,
    solver: Solver,
    rng: Rng,
}

impl Bot {
    /// The cells that the strategy knows to be safe, else its guess. Flags are not trusted.
    fn choose(&mut self, position: &View) -> Result<Vec<Cell>> {
        let mut view = position.without_flags();
        // A strategy may take for granted that some layout fits.
        self.solver.certain(&view)?;
        ensure!(view.unknown().len() > view.mines(), "the game is over: only mines are covered");
        loop {
            match self.strategy.decide(&view, &mut self.rng) {
                Decision::Certain(certain) if !certain.safe.is_empty() => {
                    return Ok(certain.safe.iter().collect());
                }
                Decision::Certain(certain) if !certain.mines.is_empty() => {
                    view = view.with_flags(&(certain.mines | view.flags()));
                }
                Decision::Guess(cell) => return Ok(vec![cell]),
                _ => bail!("the strategy has no move here"),
            }
        }
    }
}
