//! The command line.

use std::io::{self, IsTerminal};
use std::path::{Path, PathBuf};
use std::str::FromStr;

use anyhow::Context;
use clap::{Parser, Subcommand};
use cli_common::boards::BoardOptions;
use cli_common::bot::BotOptions;
use cli_common::{Levels, Manual, Threads, is_dumb_terminal, parse_count};
use mines_engine::format::{Count, Legend};
use mines_engine::{Cell, FirstClick, Spec, Tile};
use mines_solver::StrategyKind;
use mines_solver::analysis::Limits;
use mines_solver::reading::Hints;

use crate::input::Pick;

use crate::drill::DrillOptions;

const EXAMPLES: &str = "Examples:
  mines-play                              # resume your game, or start a beginner one
  mines-play --board expert --no-guess    # a board that logic alone can clear
  mines-play --load board.mbf             # a board file, a position or a saved game
  mines-play --plain --seed 1             # type moves as lines
  mines-play drill --pattern 1-2-1        # train on one position after another
  mines-play watch --board expert         # see the strongest strategy play
  mines-play analyze screenshot.png       # the best moves of a position, and its odds
  mines-play review game.avf              # what each guess of a replay or a save cost";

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
    /// Watch a strategy play, move by move with its reasons; or watch a replay or a saved game
    #[command(after_help = "Examples:
  mines-play watch --board expert --seed 1 --game 4711 --strategy best
  mines-play watch --strategy patterns --plain
  mines-play watch game.avf")]
    Watch(WatchArgs),
    /// Rank a position's moves by their chance to win, and print its odds
    #[command(after_help = "Examples:
  mines-play analyze screenshot.png
  mines-play analyze typed.txt --mines 12
  mines-play analyze position.mine --cell 4,3 --assume 0,0=1
  printf '5x1x1\\nH1HHH\\n' | mines-play analyze - --json")]
    Analyze(AnalyzeArgs),
    /// Price each guess of a saved game or a replay, and tell skill from luck
    #[command(after_help = "Examples:
  mines-play review game.json
  mines-play review game.avf --interactive
  mines-play review replays/")]
    Review(ReviewArgs),
    /// Train on one position after another: safe cells, patterns, guesses or your past mistakes
    #[command(after_help = "Examples:
  mines-play drill --difficulty hard
  mines-play drill --pattern 1-2-1 --count 10
  mines-play drill --guesses --board expert
  mines-play drill --mistakes")]
    Drill(DrillArgs),
    /// Write a saved game or a replay as rawvf, for other programs
    #[command(after_help = "Examples:\n  mines-play export game.json --output game.rawvf")]
    Export(ExportArgs),
    /// Print your win rates, recent form and streaks, and the points that you give away
    #[command(after_help = "Examples:\n  mines-play stats\n  mines-play stats --json")]
    Stats {
        /// Print one JSON object
        #[arg(long)]
        json: bool,
    },
    /// List your finished games, or review, replay or retry one
    #[command(after_help = "Examples:\n  mines-play games\n  mines-play games --json")]
    Games(GamesArgs),
    #[command(flatten)]
    Manual(Manual),
}

#[derive(Debug, clap::Args)]
pub struct PlayArgs {
    #[command(flatten)]
    pub boards: BoardOptions,
    /// A no-guess board whose hardest step takes one clue (easy), two (medium), three (hard) or more (evil)
    #[arg(long, value_name = "LIST", conflicts_with = "load")]
    pub difficulty: Option<Levels>,
    /// Play a board file or a saved game, or play on from a position; --game picks among several boards
    #[arg(long, value_name = "FILE", conflicts_with_all = ["board", "first_click", "no_guess"])]
    pub load: Option<PathBuf>,
    #[command(flatten)]
    pub display: DisplayArgs,
    #[command(flatten)]
    pub reading: ReadingArgs,
}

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

#[derive(Debug, clap::Args)]
pub struct DrillArgs {
    #[command(flatten)]
    pub options: DrillOptions,
    #[command(flatten)]
    pub display: DisplayArgs,
}

#[derive(Debug, clap::Args)]
pub struct AnalyzeArgs {
    /// A screenshot, typed rows, .mine text, a JSMinesweeper link, a saved game or a replay; - is stdin
    #[arg(required_unless_present_any = ["interactive", "board"])]
    pub file: Option<PathBuf>,
    /// Print one JSON object; a file of many positions gets a line for each
    #[arg(long)]
    pub json: bool,
    /// Open the analysis board, on which you edit the position
    #[arg(long, short, conflicts_with_all = ["json", "top", "cell", "rollouts", "threads"])]
    pub interactive: bool,
    /// How many moves to rank [default: 5; with --json, none]
    #[arg(long, value_name = "N", value_parser = clap::value_parser!(u16).range(1..=1000))]
    pub top: Option<u16>,
    /// Rank this move too; may be repeated
    #[arg(long, value_name = "X,Y")]
    pub cell: Vec<Cell>,
    /// Ask what if a covered cell showed a number, or with =mine held one; may be repeated
    #[arg(long, value_name = "X,Y=N")]
    pub assume: Vec<Assumption>,
    #[command(flatten)]
    pub effort: EffortArgs,
    /// The rule that the game was dealt under; corner and windows change the odds
    #[arg(long, value_name = "RULE")]
    pub first_click: Option<FirstClick>,
    /// The game's first click [default: the rule's usual one]
    #[arg(long, value_name = "X,Y")]
    pub start: Option<Cell>,
    /// Only print a link that opens the position in JSMinesweeper
    #[arg(long, conflicts_with_all = ["json", "interactive"])]
    pub link: bool,
    /// A blank board in place of a file: beginner, intermediate, expert or WxHxM
    #[arg(long, value_name = "BOARD", conflicts_with = "file")]
    pub board: Option<Spec>,
    /// Draw the analysis board with ASCII characters only
    #[arg(long)]
    pub ascii: bool,
    #[command(flatten)]
    pub reading: ReadingArgs,
}

#[derive(Debug, clap::Args)]
#[command(next_help_heading = "Reading a position")]
pub struct ReadingArgs {
    /// All the board's mines, flagged or not
    #[arg(long, value_name = "N")]
    mines: Option<usize>,
    /// What the game's counter shows: the mines less the flags
    #[arg(long, value_name = "N", conflicts_with = "mines", allow_negative_numbers = true)]
    mines_left: Option<isize>,
    /// What typed symbols mean, such as 'x=covered,*=flag,.=0,blank=0'
    #[arg(long, value_name = "LIST", allow_hyphen_values = true)]
    legend: Option<Legend>,
    /// Take flags for covered cells, not for mines
    #[arg(long)]
    pub ignore_flags: bool,
}

impl ReadingArgs {
    pub fn hints(&self) -> Hints {
        let mut hints = Hints::default();
        hints.count = self.mines.map(Count::Total).or(self.mines_left.map(Count::Left));
        (hints.legend, hints.ignore_flags) = (self.legend.clone().unwrap_or_default(), self.ignore_flags);
        hints
    }

    pub fn any_given(&self) -> bool {
        self.hints().count.is_some() || self.legend.is_some() || self.ignore_flags
    }
}

#[derive(Clone, Copy, Debug)]
pub struct Assumption {
    pub cell: Cell,
    pub tile: Tile,
}

impl FromStr for Assumption {
    type Err = anyhow::Error;

    fn from_str(text: &str) -> anyhow::Result<Self> {
        const FORM: &str = "write X,Y=N with a number from 0 to 8, or X,Y=mine";
        let (cell, content) = text.split_once('=').context(FORM)?;
        let tile = match content.trim().to_lowercase().as_str() {
            "mine" | "flag" | "f" | "*" => Tile::Flagged,
            number => Tile::Open(number.parse().ok().filter(|&number| number <= 8).context(FORM)?),
        };
        Ok(Self { cell: cell.parse()?, tile })
    }
}

#[derive(Debug, clap::Args)]
pub struct ReviewArgs {
    /// Saved games, replays (AVF, RMV, EVF, MVF, rawvf) or folders of them; - is stdin
    #[arg(value_name = "FILE", required = true)]
    pub files: Vec<PathBuf>,
    #[command(flatten)]
    pub pick: Pick,
    /// Print one JSON object
    #[arg(long)]
    pub json: bool,
    /// Step through the game on the full screen
    #[arg(long, short, conflicts_with = "json")]
    pub interactive: bool,
    #[command(flatten)]
    pub effort: EffortArgs,
    /// Draw the full screen with ASCII characters only
    #[arg(long)]
    pub ascii: bool,
}

#[derive(Debug, clap::Args)]
pub struct ExportArgs {
    /// A saved game or a replay; - is stdin
    pub file: PathBuf,
    /// Where to write; - is stdout
    #[arg(long, short, value_name = "FILE", default_value = "-")]
    pub output: PathBuf,
    #[command(flatten)]
    pub pick: Pick,
}

#[derive(Debug, clap::Args)]
#[command(group = clap::ArgGroup::new("way").args(["json", "interactive", "replay", "retry"]))]
pub struct GamesArgs {
    /// Review the game with this number, or `last`
    #[arg(value_name = "N")]
    pub game: Option<KeptGame>,
    /// List every kept game, not only the latest 20
    #[arg(long, conflicts_with = "game")]
    pub all: bool,
    /// Print the whole list, or the review, as one JSON object
    #[arg(long)]
    pub json: bool,
    /// Step through the review on the full screen
    #[arg(long, short, requires = "game", conflicts_with = "plain")]
    pub interactive: bool,
    /// Show the game's moves again
    #[arg(long, requires = "game")]
    pub replay: bool,
    /// Play the game's board again, which counts as a game with help
    #[arg(long, requires = "game")]
    pub retry: bool,
    #[command(flatten)]
    pub display: DisplayArgs,
}

impl GamesArgs {
    /// The `watch` or `review` that these options ask for, of a kept game's save.
    pub fn command_for(&self, save: &Path) -> clap::error::Result<Option<Command>> {
        let flags = [
            ("--json", self.json),
            ("--interactive", self.interactive),
            ("--plain", self.display.plain && self.replay),
            ("--ascii", self.display.ascii),
        ];
        let flags = flags.into_iter().filter_map(|(flag, is_given)| is_given.then_some(flag));
        let words = ["mines-play", if self.replay { "watch" } else { "review" }].into_iter().chain(flags);
        Ok(Args::try_parse_from(words.chain(["--"]).map(Path::new).chain([save]))?.command)
    }
}

#[derive(Clone, Copy, Debug)]
pub enum KeptGame {
    Number(u64),
    Last,
}

impl FromStr for KeptGame {
    type Err = &'static str;

    fn from_str(text: &str) -> Result<Self, Self::Err> {
        match text.trim() {
            text if text.eq_ignore_ascii_case("last") => Ok(Self::Last),
            text => text.parse().map(Self::Number).map_err(|_| "write a game's number, or last"),
        }
    }
}

#[derive(Debug, clap::Args)]
pub struct EffortArgs {
    /// Games to play out for each move; four times as many halve the intervals [default: 2000]
    #[arg(long, value_name = "N", value_parser = parse_count)]
    pub rollouts: Option<u64>,
    #[command(flatten)]
    threads: Threads,
}

impl EffortArgs {
    pub fn limits(&self) -> Limits {
        let limits = Limits::default().threads(self.threads.count());
        self.rollouts.map_or(limits, |rollouts| limits.rollouts(rollouts.try_into().unwrap_or(usize::MAX)))
    }
}

/// The limits where no option sets them.
pub fn usual_limits() -> Limits {
    EffortArgs { rollouts: None, threads: Threads::default() }.limits()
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
