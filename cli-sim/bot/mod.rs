//! The bot protocol, from both ends: a referee for other people's solvers, and our own as a bot.

mod answer;
#[cfg_attr(not(unix), path = "unsupported.rs")]
mod process;
mod referee;
mod serve;

use std::time::Duration;

pub use referee::Referee;
pub use serve::BotArgs;

/// How to start a bot, and how long to wait for each of its answers.
#[derive(Clone, Debug)]
pub struct BotCommand {
    pub shell_line: String,
    pub timeout: Duration,
}

/// How long a bot has to tidy up after its input ends, before it is killed.
pub const PARTING: Duration = Duration::from_millis(400);
