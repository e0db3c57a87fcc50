//! The command line, and the options that the main job shares with `sweep`.

use std::collections::HashSet;
use std::hash::Hash;
use std::num::NonZero;
use std::thread;
use std::time::Duration;

use clap::builder::RangedU64ValueParser;
use clap::{Parser, Subcommand};
use mines_solver::StrategyKind;
use mines_solver::cli::{Manual, parse_positive};

use crate::bench::BenchArgs;
use crate::bot::{BotArgs, BotCommand};
use crate::report::ReportArgs;
use crate::run::RunArgs;
use crate::stats::Precision;
use crate::sweep::SweepArgs;
use crate::tournament::{Player, Tournament};

const DEFAULT_GAMES: u64 = 10_000;
/// Each thread holds strategies of its own, and perhaps a bot's process.
const MAX_THREADS: u64 = 1024;

const EXAMPLES: &str = "\
Examples:
  mines-sim --board expert --games 1000000 --seed 1 --output games.csv
  mines-sim --strategy basic,patterns,safest,best --games 100000
  mines-sim --strategy safest,best --precision 0.1
  mines-sim --games 1e7 --seed 1 --shard 1/4 --output part-1.csv --resume
  mines-sim --board beginner --bot 'python3 bot.py' --strategy safest
  mines-sim sweep --sizes 2..30 --first-click unprotected --output study.csv --plot study.svg";

/// Plays many games of Minesweeper, and says how often each strategy wins
#[derive(Debug, Parser)]
#[command(name = "mines-sim", version, args_conflicts_with_subcommands = true, after_help = EXAMPLES)]
pub struct Args {
    #[command(subcommand)]
    pub command: Option<Command>,
    #[command(flatten)]
    pub run: RunArgs,
}

#[derive(Debug, Subcommand)]
pub enum Command {
    /// Play every combination of sizes, mine counts, rules and start cells, to a table and a plot
    Sweep(Box<SweepArgs>),
    /// Summarise per-game CSV files, with shards merged
    Report(ReportArgs),
    /// Measure each strategy's speed, and print a hash of all its moves
    Bench(BenchArgs),
    /// Play one of our strategies for someone else's referee
    Bot(BotArgs),
    #[command(flatten)]
    Manual(Manual),
}

/// Who plays, and for how long.
#[derive(Debug, clap::Args)]
#[command(about = None, long_about = None)]
pub struct PlayArgs {
    /// One or more of random, basic, patterns, safest, lookahead, learned and best, all on the same
    /// boards [default: best]
    #[arg(long, value_name = "LIST", value_delimiter = ',')]
    strategy: Vec<StrategyKind>,
    /// How many games to play, such as 5000, 1_000_000 or 1e6 [default: 10000]
    #[arg(long, value_name = "N", value_parser = parse_positive)]
    pub games: Option<u64>,
    /// Play until every 95% interval is within plus or minus this many percentage points; --games is
    /// then a limit
    #[arg(long, value_name = "POINTS", value_parser = Precision::parse)]
    pub precision: Option<Precision>,
    /// How many threads play; results do not depend on it [default: all cores]
    #[arg(long, value_name = "N", value_parser = RangedU64ValueParser::<usize>::new().range(1..=MAX_THREADS))]
    threads: Option<usize>,
    /// Run this shell command as the strategy `bot`: alone, or beside those of --strategy
    #[arg(long, value_name = "CMD", value_parser = clap::builder::NonEmptyStringValueParser::new())]
    bot: Option<String>,
    /// How long to wait for each of the bot's answers
    #[arg(long, value_name = "SECONDS", default_value = "10", requires = "bot", value_parser = parse_seconds)]
    bot_timeout: Duration,
}

impl PlayArgs {
    /// The most games to play, if there is a limit.
    pub fn game_limit(&self) -> Option<u64> {
        self.games.or(self.precision.is_none().then_some(DEFAULT_GAMES))
    }

    pub fn tournament(&self, writes_rows: bool) -> Tournament {
        let mut players: Vec<Player> = distinct(self.strategy.clone()).into_iter().map(Player::Own).collect();
        let bot = self.bot.clone().map(|shell_line| BotCommand { shell_line, timeout: self.bot_timeout });
        players.extend(bot.map(Player::Bot));
        if players.is_empty() {
            players.push(Player::Own(StrategyKind::default()));
        }
        let threads = self.threads.unwrap_or_else(|| thread::available_parallelism().map_or(1, NonZero::get));
        Tournament { players, threads, precision: self.precision, writes_rows }
    }
}

/// A list of options without its repeats, in the order given.
pub fn distinct<T: Copy + Eq + Hash>(items: impl IntoIterator<Item = T>) -> Vec<T> {
    let mut seen = HashSet::new();
    items.into_iter().filter(|&item| seen.insert(item)).collect()
}

pub fn parse_seconds(text: &str) -> Result<Duration, &'static str> {
    let time = text.trim().parse().ok().and_then(|seconds| Duration::try_from_secs_f64(seconds).ok());
    time.filter(|time| !time.is_zero()).ok_or("write a number of seconds above 0, such as 10 or 0.5")
}

#[cfg(test)]
mod tests {
    use clap::CommandFactory;

    use super::*;

    #[test]
    fn every_help_ends_with_examples_that_parse() {
        let command = Args::command();
        command.clone().debug_assert();
        let ours = ["sweep", "report", "bench", "bot"].map(|name| command.find_subcommand(name).unwrap());
        for command in ours.into_iter().chain([&command]) {
            let help = command.get_after_help().unwrap().to_string();
            assert!(help.starts_with("Examples:\n"));
            for example in help.lines().skip(1) {
                let call = &example[example.find("mines-sim").unwrap()..];
                let words = call.split('\'').enumerate().flat_map(|(place, part)| match place % 2 {
                    0 => part.split_whitespace().collect(),
                    _ => vec![part],
                });
                Args::try_parse_from(words).unwrap_or_else(|error| panic!("{example}: {error}"));
            }
        }
    }
}
