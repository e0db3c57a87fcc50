//! The options of `watch`.

use std::path::PathBuf;

use cli_common::boards::BoardOptions;
use cli_common::bot::BotOptions;
use mines_solver::StrategyKind;

use super::shared::DisplayArgs;

#[derive(Debug, clap::Args)]
pub struct WatchArgs {
    /// A replay or a saved game to show; --game picks among several; - is stdin
    #[arg(value_name = "FILE", conflicts_with_all = ["board", "first_click", "start", "no_guess", "seed", "file", "strategy"])]
    pub recorded: Option<PathBuf>,
    /// Show only this player's games of FILE
    #[arg(long, value_name = "NAME", requires = "recorded")]
    pub player: Option<String>,
    #[command(flatten)]
    pub boards: BoardOptions,
    /// Take the game from the file that mines-sim --boards played; --game is its place there
    #[arg(long = "boards", value_name = "FILE", conflicts_with_all = ["board", "first_click", "no_guess"])]
    pub file: Option<PathBuf>,
    /// random, basic, patterns, safest, lookahead, learned or best
    #[arg(long, value_name = "NAME", default_value_t)]
    pub strategy: StrategyKind,
    /// Watch this shell command play, as mines-sim --bot runs it
    #[arg(long, value_name = "CMD", conflicts_with_all = ["strategy", "recorded"], value_parser = clap::builder::NonEmptyStringValueParser::new())]
    pub bot: Option<String>,
    #[command(flatten)]
    pub bot_options: BotOptions,
    /// Moves a second on the full screen; a timed replay runs at its own pace at 2
    #[arg(long, value_name = "N", default_value_t = 2, value_parser = clap::value_parser!(u32).range(1..=1000))]
    pub speed: u32,
    /// Wait for a key before the first move
    #[arg(long)]
    pub paused: bool,
    #[command(flatten)]
    pub display: DisplayArgs,
}
