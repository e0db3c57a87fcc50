//! The command line.

use std::io::{self, IsTerminal};
use std::path::PathBuf;

use clap::{Parser, Subcommand};
use cli_common::boards::BoardOptions;
use cli_common::{Manual, is_dumb_terminal};
use mines_solver::StrategyKind;

const EXAMPLES: &str = "Examples:
  mines-play                              # resume your game, or start a beginner one
  mines-play --board expert --no-guess    # a board that logic alone can clear
  mines-play --load board.mbf             # a board file or a saved game
  mines-play --plain --seed 1             # type moves as lines
  mines-play watch --board expert         # see the strongest strategy play
  mines-play analyze position.mine        # the odds of a position";

/// Minesweeper in a terminal, with a coach that shows its working.
///
/// Press ? in the game for the keys. An unfinished game is saved as you play, and resumed when no
/// board or seed is named. Saves and statistics live in your data folder, or in MINES_DATA_DIR.
#[derive(Debug, Parser)]
#[command(name = "mines-play", version, args_conflicts_with_subcommands = true, after_help = EXAMPLES)]
pub struct Args {
    #[command(subcommand)]
    pub command: Option<Command>,
    #[command(flatten)]
    pub play: PlayArgs,
}

#[derive(Debug, Subcommand)]
pub enum Command {
    /// Watch a strategy play a game of mines-sim, move by move with its reasons
    #[command(after_help = "Examples:
  mines-play watch --board expert --seed 1 --game 4711 --strategy best
  mines-play watch --strategy patterns --plain")]
    Watch(WatchArgs),
    /// Print the chance of a mine in each cell of a position, and the best move
    #[command(after_help = "Examples:
  mines-play analyze position.mine
  printf '5x1x1\\nH1HHH\\n' | mines-play analyze - --json")]
    Analyze(AnalyzeArgs),
    /// Print your win rates
    #[command(after_help = "Examples:\n  mines-play stats")]
    Stats,
    #[command(flatten)]
    Manual(Manual),
}

#[derive(Debug, clap::Args)]
pub struct PlayArgs {
    #[command(flatten)]
    pub boards: BoardOptions,
    /// Play a board file of any format, or a saved game; --game picks among several boards
    #[arg(long, value_name = "FILE", conflicts_with_all = ["board", "first_click", "no_guess", "seed"])]
    pub load: Option<PathBuf>,
    #[command(flatten)]
    pub display: DisplayArgs,
}

#[derive(Debug, clap::Args)]
pub struct WatchArgs {
    #[command(flatten)]
    pub boards: BoardOptions,
    /// Take the game from the file that mines-sim --boards played; --game is its place there
    #[arg(long = "boards", value_name = "FILE", conflicts_with_all = ["board", "first_click", "no_guess"])]
    pub file: Option<PathBuf>,
    /// random, basic, patterns, safest, lookahead, learned or best
    #[arg(long, value_name = "NAME", default_value_t)]
    pub strategy: StrategyKind,
    /// Moves a second on the full screen
    #[arg(long, value_name = "N", default_value_t = 2, value_parser = clap::value_parser!(u32).range(1..=1000))]
    pub speed: u32,
    /// Wait for a key before the first move
    #[arg(long)]
    pub paused: bool,
    #[command(flatten)]
    pub display: DisplayArgs,
}

#[derive(Debug, clap::Args)]
pub struct AnalyzeArgs {
    /// A .mine position: a line WxHxM, then rows of digits, H (covered) and F (flag); - is stdin
    pub file: PathBuf,
    /// Print one JSON object
    #[arg(long)]
    pub json: bool,
    /// Take flags for covered cells, not for mines
    #[arg(long)]
    pub ignore_flags: bool,
}

#[derive(Debug, clap::Args)]
pub struct DisplayArgs {
    /// Use plain lines of text, not the full screen
    #[arg(long)]
    pub plain: bool,
    /// Draw with ASCII characters only
    #[arg(long)]
    pub ascii: bool,
}

impl DisplayArgs {
    pub fn is_full_screen(&self) -> bool {
        !self.plain && on_terminal() && !is_dumb_terminal()
    }
}

/// Whether a person is playing, as opposed to a script.
pub fn on_terminal() -> bool {
    io::stdin().is_terminal() && io::stdout().is_terminal()
}
