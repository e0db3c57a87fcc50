//! The options that several subcommands share.

use std::collections::HashSet;
use std::hash::Hash;

use anyhow::Result;
use cli_common::bot::BotOptions;
use cli_common::{Threads, parse_positive, usage};
use mines_solver::StrategyKind;

use crate::field::is_plain_name;
use crate::precision::Precision;
use crate::tournament::{OnFailure, Player, Tournament};

const DEFAULT_GAMES: u64 = 10_000;
/// Each thread runs a process for each, and every two are compared.
const MAX_BOTS: usize = 8;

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
    /// Run this shell command as a strategy: alone, or beside those of --strategy. It may be repeated
    #[arg(long, value_name = "CMD", help_heading = "Bots", value_parser = clap::builder::NonEmptyStringValueParser::new())]
    bot: Vec<String>,
    /// A name for each --bot, in the same order [default: bot, or bot1, bot2 and so on]
    #[arg(long, value_name = "NAME", help_heading = "Bots", requires = "bot", value_delimiter = ',', value_parser = parse_name)]
    bot_name: Vec<String>,
    /// What to do when a bot crashes, takes too long or gives an illegal answer [default: stop; with
    /// --positions, lose]
    #[arg(long, value_name = "ACTION", help_heading = "Bots", requires = "bot", ignore_case = true)]
    bot_failure: Option<OnFailure>,
    #[command(flatten)]
    bot_options: BotOptions,
}

impl PlayArgs {
    /// The most games to play, if there is a limit.
    pub fn game_limit(&self) -> Option<u64> {
        self.games.or(self.precision.is_none().then_some(DEFAULT_GAMES))
    }

    /// A tournament that keeps nothing but the score. `on_failure` holds unless the options say otherwise.
    pub fn tournament(&self, on_failure: OnFailure) -> Result<Tournament> {
        let mut players: Vec<Player> = distinct(self.strategy.clone()).into_iter().map(Player::Own).collect();
        let bots = self.bot_names()?.into_iter().zip(&self.bot);
        players
            .extend(bots.map(|(name, line)| Player::Bot { name, command: self.bot_options.command(line) }));
        if players.is_empty() {
            players.push(Player::Own(StrategyKind::default()));
        }
        let (threads, on_failure) = (self.threads.count(), self.bot_failure.unwrap_or(on_failure));
        Ok(Tournament { players, threads, precision: self.precision, on_failure, ..Tournament::default() })
    }

    fn bot_names(&self) -> Result<Vec<String>> {
        let (bots, names) = (self.bot.len(), &self.bot_name);
        let folded: HashSet<String> = names.iter().map(|name| name.to_ascii_lowercase()).collect();
        match names.len() {
            _ if bots > MAX_BOTS => Err(usage(format!("a run takes at most {MAX_BOTS} bots, not {bots}"))),
            0 if bots == 1 => Ok(vec!["bot".to_owned()]),
            0 => Ok((1..=bots).map(|number| format!("bot{number}")).collect()),
            given if given != bots => {
                Err(usage(format!("give one --bot-name for each --bot, not {given} for {bots}")))
            }
            given if given != folded.len() => Err(usage("two bots have the same --bot-name")),
            _ => Ok(names.clone()),
        }
    }
}

fn parse_name(name: &str) -> Result<String, &'static str> {
    match name.parse::<StrategyKind>() {
        Ok(_) => Err("one of our strategies has that name"),
        Err(_) if is_plain_name(name) => Ok(name.to_owned()),
        Err(_) => Err("write up to 40 letters, digits, dots, - and _, starting with a letter"),
    }
}

/// A list of options without its repeats, in the order given.
pub fn distinct<T: Copy + Eq + Hash>(items: impl IntoIterator<Item = T>) -> Vec<T> {
    let mut seen = HashSet::new();
    items.into_iter().filter(|&item| seen.insert(item)).collect()
}
