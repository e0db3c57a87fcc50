//! How a bot is started and spoken to.

use std::time::Duration;

use mines_solver::benchmark::Failure;

use super::protocol::Protocol;
use crate::{parse_seconds, shell_word};

/// How long a bot has to tidy up after its input ends, before it is killed.
pub const PARTING: Duration = Duration::from_millis(400);

/// A bot gave no answer at all. Any other error means that its answer was illegal.
#[derive(Debug, thiserror::Error)]
#[error("{1}")]
pub struct NoAnswer(pub Failure, pub String);

#[derive(Clone, Debug)]
pub struct BotCommand {
    pub shell_line: String,
    /// For each of its answers.
    pub timeout: Duration,
    pub protocol: Protocol,
    /// Whether its stderr is dropped, as it must be under a full screen.
    pub is_muted: bool,
}

/// The options that go with a `--bot`, to `#[command(flatten)]` into a command's own.
#[derive(Clone, Copy, Debug, clap::Args)]
#[command(about = None, long_about = None)]
pub struct BotOptions {
    /// How long to wait for each of a bot's answers
    #[arg(long, value_name = "SECONDS", default_value = "10", help_heading = "Bots", requires = "bot", value_parser = parse_seconds)]
    bot_timeout: Duration,
    /// How to talk to a bot: json also gives the rule, the start and each game's end
    #[arg(
        long,
        value_name = "NAME",
        default_value = "text",
        help_heading = "Bots",
        requires = "bot",
        ignore_case = true
    )]
    bot_protocol: Protocol,
}

impl BotOptions {
    pub fn command(self, shell_line: &str) -> BotCommand {
        let (timeout, protocol) = (self.bot_timeout, self.bot_protocol);
        BotCommand { shell_line: shell_line.to_owned(), timeout, protocol, is_muted: false }
    }
}

/// The options with which `mines-play watch` starts this bot.
pub fn watch_options(shell_line: &str, protocol: Protocol) -> String {
    let protocol = if protocol == Protocol::Json { " --bot-protocol json" } else { "" };
    format!("--bot {}{protocol}", shell_word(shell_line))
}
