//! The main job: games to a CSV and a summary.

mod plan;
mod resume;

use std::io::{self, IsTerminal};
use std::path::PathBuf;
use std::time::Instant;

use anyhow::Result;
use cli_common::boards::BoardOptions;
use cli_common::{Shard, WatchHints, note, parse_count};
use indicatif::ProgressBar;

use crate::options::PlayArgs;
use crate::row::Extras;
use crate::run_files::{OutputArgs, RunFiles};
use crate::summary::{Section, Setting, Summary};
use crate::tournament::{OnFailure, Player, Score, Tally, Tournament};
use plan::Plan;
use resume::Resumption;

const NOT_FOR_POSITIONS: [&str; 9] =
    ["board", "boards", "first_click", "start", "no_guess", "precision", "shard", "diagnose", "moves"];

#[derive(Debug, clap::Args)]
#[command(about = None, long_about = None)]
pub struct RunArgs {
    #[command(flatten)]
    pub board: BoardOptions,
    /// Play the boards in this file as they are, each from its own start cell if it has one; any
    /// format, `-` for stdin
    #[arg(long, value_name = "FILE", conflicts_with_all = ["board", "no_guess"])]
    boards: Option<PathBuf>,
    /// Put each position in this file to each player once, and score the first cell named; `-` is stdin
    #[arg(long, value_name = "FILE", conflicts_with_all = NOT_FOR_POSITIONS)]
    positions: Option<PathBuf>,
    /// Games to play out for the cost of a cell that is not proven safe; 0 prices only endgames [default: 2000]
    #[arg(long, value_name = "N", requires = "positions", value_parser = parse_count)]
    pub rollouts: Option<u64>,
    #[command(flatten)]
    pub play: PlayArgs,
    /// Play only part K of N: every Nth game, from the Kth. `report` merges the parts
    #[arg(long, value_name = "K/N", requires = "seed", conflicts_with = "precision")]
    shard: Option<Shard>,
    #[command(flatten)]
    pub output: OutputArgs,
    /// Print the summary as JSON
    #[arg(long)]
    pub json: bool,
    /// Say why each game was lost: in the summary, and in more columns of the CSV
    #[arg(long)]
    diagnose: bool,
    /// Record every game in this file, for `mines-play watch` and `review`
    #[arg(long, value_name = "FILE")]
    moves: Option<PathBuf>,
}

impl RunArgs {
    pub fn execute(self) -> Result<()> {
        if let Some(path) = &self.positions {
            return crate::positions::execute(&self, path);
        }
        let began = Instant::now();
        let files = RunFiles::claim(&self.output, self.moves.as_deref(), self.boards.as_slice())?;
        let tournament = self.tournament(&files)?;
        let plan = Plan::new(&self, files.seed(), &tournament)?;

        let header = tournament.extras.header();
        let mut resumption = Resumption::new(&plan, &tournament);
        let mut sink = files.open(plan.manifest.clone(), &header, &mut resumption)?;
        let mut score = resumption.score;
        let (seed, dealt, resumed) = (plan.manifest.seed, plan.dealt(), score.games());
        if let Some(boards) = dealt {
            // A run that ends before its first game still has a line for each strategy.
            score.tally(boards.dealer.spec());
        }
        // A bar would tear rows that share its terminal.
        let bar = if sink.is_stdout_taken && io::stdout().is_terminal() {
            ProgressBar::hidden()
        } else {
            // With --precision, the total is estimated as the games come in.
            cli_common::progress_bar(plan.total.or(tournament.precision.map(|_| 0)), "games")
        };
        bar.set_position(resumed);
        bar.reset_eta();
        let ended = tournament.play(plan.stock, plan.schedule, &mut score, |written, score| {
            show_progress(&bar, &tournament, score, plan.schedule.count);
            sink.append(&written.rows, &written.moves)
        });
        drop(bar);
        tournament.note_failures(&score);
        sink.close(ended, |complete| {
            let setting = |spec| dealt.as_ref().map_or(Setting::of_file(spec), Setting::of);
            let section = |tally: &Tally| Section::of(setting(tally.spec), tally, &tournament.players);
            let (sections, time) = (score.tallies().map(section).collect(), began.elapsed());
            let summary = Summary { seed: Some(seed), time, complete, sections, missing: Vec::new() };
            if self.json { summary.json() } else { Ok(summary.with_speed(score.games() - resumed)) }
        })?;
        if tournament.precision.is_some_and(|precision| !score.is_within(precision)) {
            note("note: the games ran out before the intervals were as narrow as --precision asks");
        }
        Ok(())
    }

    fn tournament(&self, files: &RunFiles) -> Result<Tournament> {
        let mut tournament = self.play.tournament(OnFailure::Stop)?;
        if let Some(precision) = &mut tournament.precision {
            precision.is_paired = tournament.players.len() > 1;
        }
        tournament.keeps_rows = self.output.output.is_some();
        tournament.keeps_moves = self.moves.is_some();
        tournament.extras = Extras {
            board_hash: self.boards.is_some() && !files.lacks("board_hash"),
            diagnosis: self.diagnose,
            given_away: self.diagnose && !files.lacks("given_away"),
        };
        if self.diagnose {
            let name = |path: &Option<PathBuf>| {
                let path = path.as_ref().filter(|path| *path != "-" && (path.is_file() || !path.exists()))?;
                Some(path.to_string_lossy().into_owned())
            };
            let bots =
                tournament.bots().map(|(name, command)| (name.clone(), command.shell_line.clone())).collect();
            let protocol = tournament.bots().map(|(_, command)| command.protocol).next().unwrap_or_default();
            tournament.watch =
                WatchHints { boards: name(&self.boards), moves: name(&self.moves), bots, protocol };
        }
        Ok(tournament)
    }
}

fn show_progress(bar: &ProgressBar, tournament: &Tournament, score: &Score, limit: u64) {
    if bar.is_hidden() {
        return;
    }
    if let Some(needed) = tournament.precision.and_then(|precision| score.games_needed(precision)) {
        bar.set_length(needed.min(limit));
    }
    let running_rate = |(place, player): (usize, &Player)| {
        let rate = score.totals(place).rate;
        // Several margins would not fit on the line.
        let margin =
            (tournament.players.len() == 1).then(|| format!("±{:.2}", 100.0 * rate.interval().margin()));
        Some(format!("{} {:.2}{}%", player.name(), 100.0 * rate.value()?, margin.unwrap_or_default()))
    };
    let rates: Vec<String> = tournament.players.iter().enumerate().filter_map(running_rate).collect();
    bar.set_position(score.games());
    bar.set_message(rates.join(", "));
}
