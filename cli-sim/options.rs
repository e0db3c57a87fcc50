//! The options that several subcommands share.

use std::collections::HashSet;
use std::hash::Hash;
use std::time::Duration;

use cli_common::{Threads, parse_positive};
use mines_solver::StrategyKind;

use crate::bot::BotCommand;
use crate::precision::Precision;
use crate::tournament::{Player, Tournament};

const DEFAULT_GAMES: u64 = 10_000;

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

    pub fn tournament(&self) -> Tournament {
        let mut players: Vec<Player> = distinct(self.strategy.clone()).into_iter().map(Player::Own).collect();
        let bot = self.bot.clone().map(|shell_line| BotCommand { shell_line, timeout: self.bot_timeout });
        players.extend(bot.map(Player::Bot));
        if players.is_empty() {
            players.push(Player::Own(StrategyKind::default()));
        }
        Tournament { players, threads: self.threads.count(), precision: self.precision, rows: None }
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
