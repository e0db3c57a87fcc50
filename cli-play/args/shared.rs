//! The options that several commands take.

use std::io::{self, IsTerminal};

use cli_common::boards::BoardOptions;
use cli_common::{Threads, is_dumb_terminal, parse_count};
use mines_app::Settings;
use mines_app::analysis::FlagUse;
use mines_engine::Spec;
use mines_engine::format::{Count, Legend};
use mines_solver::analysis::Limits;
use mines_solver::generate::{Boards, Levels};
use mines_solver::reading::Hints;

/// A difficulty implies `--no-guess`.
pub fn settings(options: &BoardOptions, difficulty: Option<Levels>) -> anyhow::Result<Settings> {
    let options = BoardOptions { no_guess: options.no_guess || difficulty.is_some(), ..options.clone() };
    let Boards { dealer, no_guess, seed, first_game: game } = options.resolve(Spec::BEGINNER)?;
    let (spec, rule) = (dealer.spec(), dealer.rule());
    Ok(Settings { spec, rule, start: options.start, no_guess, difficulty, seed, game })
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
    /// Take every flag for a mine; otherwise nothing rests on the flags
    #[arg(long, conflicts_with = "ignore_flags")]
    trust_flags: bool,
    /// Leave the flags out altogether
    #[arg(long)]
    ignore_flags: bool,
    /// The picture holds the whole board, even where it shows no edge
    #[arg(long)]
    whole: bool,
}

impl ReadingArgs {
    pub fn hints(&self) -> Hints {
        let mut hints = Hints::default();
        hints.count = self.mines.map(Count::Total).or(self.mines_left.map(Count::Left));
        (hints.legend, hints.ignore_flags) = (self.legend.clone().unwrap_or_default(), self.ignore_flags);
        hints.whole = self.whole;
        hints
    }

    pub fn flag_use(&self) -> FlagUse {
        match (self.trust_flags, self.ignore_flags) {
            (true, _) => FlagUse::Trust,
            (_, true) => FlagUse::Ignore,
            _ => FlagUse::Opinions,
        }
    }

    pub fn any_given(&self) -> bool {
        self.hints().count.is_some()
            || self.legend.is_some()
            || self.whole
            || self.flag_use() != FlagUse::Opinions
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
