//! The command line, and the options that the main job shares with `sweep`.

use std::collections::HashSet;
use std::hash::Hash;
use std::time::Duration;

use clap::{Parser, Subcommand};
use cli_common::{Manual, Threads, parse_positive};
use mines_solver::StrategyKind;

use crate::bench::BenchArgs;
use crate::bot::{BotArgs, BotCommand};
use crate::report::ReportArgs;
use crate::run::RunArgs;
use crate::stats::Precision;
use crate::sweep::SweepArgs;
use crate::tournament::{Player, Tournament};

const DEFAULT_GAMES: u64 = 10_000;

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
    /// Play until the 95% interval of the win rate, or of each difference that is compared, is within
    /// plus or minus this many percentage points; --games is then a limit
    #[arg(long, value_name = "POINTS", value_parser = Precision::parse)]
    pub precision: Option<Precision>,
    #[command(flatten)]
    threads: Threads,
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
        Tournament { players, threads: self.threads.count(), precision: self.precision, writes_rows }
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
