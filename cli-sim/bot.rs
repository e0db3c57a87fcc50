//! `mines-sim bot`: one of our strategies behind the bot protocol.

use std::io;
use std::path::Path;

use anyhow::{Context, Result, ensure};
use cli_common::bot::{Message, Protocol};
use mines_engine::format::{Decoded, Positions};
use mines_engine::{Cell, FirstClick, Rng, Stream, View};
use mines_solver::{Solver, StrategyKind};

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
    /// The rule that the positions were dealt under: unprotected, safe, opening, corner or windows
    #[arg(long, value_name = "RULE")]
    first_click: Option<FirstClick>,
    /// Where the first click was [default: the rule's usual cell]
    #[arg(long, value_name = "X,Y", requires = "first_click")]
    start: Option<Cell>,
    /// How the referee talks; in json, each position may name its own rule and start
    #[arg(long, value_name = "NAME", default_value = "text", ignore_case = true)]
    protocol: Protocol,
}

impl BotArgs {
    pub fn execute(self) -> Result<()> {
        let (mut strategy, mut solver) = (self.strategy.build(), Solver::new());
        let mut rng = Rng::new(self.seed, 0, Stream::Guesses);
        let mut choose = |view: View| {
            // A strategy may take for granted that some layout fits.
            solver.certain(&view)?;
            ensure!(view.unknown().len() > view.mines(), "the game is over: only mines are covered");
            let clicks: Vec<Cell> = strategy.clicks(&view, &mut rng).iter().collect();
            ensure!(!clicks.is_empty(), "the strategy has no move here");
            Ok(clicks)
        };
        for (number, view) in (1_u64..).zip(self.positions()?) {
            let cells = self.with_rule(view?).and_then(|view| choose(view.without_flags()));
            let cells = cells.with_context(|| format!("position {number} on stdin"))?;
            cli_common::print(self.protocol.answer(&cells)?)?;
        }
        Ok(())
    }

    fn positions(&self) -> Result<Box<dyn Iterator<Item = Result<View>>>> {
        if self.protocol == Protocol::Text {
            return Ok(Box::new(Positions::open(Path::new("-"))?.map(|view| Ok(view?))));
        }
        let mut input = Decoded::new(io::stdin());
        let positions = (1_u64..).map_while(move |number| {
            let position = Message::read(&mut input).transpose()?.and_then(Message::into_position);
            Some(position.with_context(|| format!("message {number} on stdin")))
        });
        Ok(Box::new(positions.filter_map(Result::transpose)))
    }

    fn with_rule(&self, view: View) -> Result<View> {
        match self.first_click {
            Some(rule) if view.first_click().is_none() => Ok(view.dealt_under(rule, self.start)?),
            _ => Ok(view),
        }
    }
}
