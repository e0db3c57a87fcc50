//! `mines-sim sweep`: the win rate for every combination of options.

mod cases;
mod entry;
mod facets;
mod finding;
mod json;
mod lists;
mod optimum;
mod picture;
mod ranges;
mod results;
mod saved;
mod text;

use std::path::{Path, PathBuf};

use anyhow::Result;
use cli_common::boards::{default_rule, draw_seed};
use cli_common::{Destination, Schedule, note, parse_count, usage};
use mines_solver::no_guess::Hopeless;

use crate::options::PlayArgs;
use crate::plot::{self, Scale};
use crate::run_files::{OutputArgs, RunFiles, Sink};
use crate::tournament::{OnFailure, Score, Stock};
pub use entry::Entry;
use entry::{COLUMNS, LOGIC_COLUMNS};
use finding::{Finding, Quantity};
pub use lists::ListArgs;
use optimum::Optima;
pub use picture::figure;
pub use ranges::Starts;
use results::{Results, Study};
pub use saved::SavedSweep;

const EXAMPLES: &str = "\
Examples:
  mines-sim sweep --sizes 2..30 --seed 1 --output study.csv --plot study.svg
  mines-sim sweep --sizes 8..16 --mines 12%,16%,20% --strategy safest --plot density.svg
  mines-sim sweep --sizes 10,30 --mines 5..35%:5 --plot logic.svg --measure logic-share
  mines-sim sweep --board beginner,expert --strategy basic,best --first-click safe,opening
  mines-sim sweep --board beginner --start all --games 1e5 --output starts.csv --plot starts.svg";

#[derive(Debug, clap::Args)]
#[command(after_help = EXAMPLES)]
pub struct SweepArgs {
    #[command(flatten)]
    lists: ListArgs,
    /// The first click: X,Y, `random`, or `all` for each cell in turn [default: the rule's usual one]
    #[arg(long, value_name = "X,Y")]
    start: Option<Starts>,
    /// Only boards that logic clears from the start cell
    #[arg(long)]
    no_guess: bool,
    /// The seed of every combination [default: a short one is drawn and shown]
    #[arg(long, value_name = "S")]
    seed: Option<u64>,
    /// The number of each combination's first game
    #[arg(long, value_name = "N", default_value = "0", value_parser = parse_count)]
    game: u64,
    #[command(flatten)]
    play: PlayArgs,
    #[command(flatten)]
    output: OutputArgs,
    /// Print the results as JSON; there is then a CSV only with --output
    #[arg(long)]
    json: bool,
    /// Draw curves with error bands and heat maps, as SVG
    #[arg(long, value_name = "FILE")]
    plot: Option<PathBuf>,
    #[command(flatten)]
    look: PlotArgs,
}

/// The options that go with a sweep's `--plot`.
#[derive(Debug, clap::Args)]
#[command(about = None, long_about = None)]
pub struct PlotArgs {
    /// What the plot of a sweep shows [default: win-rate]
    #[arg(long, value_name = "NAME", requires = "plot", ignore_case = true)]
    measure: Option<Quantity>,
    /// How it spaces the rates [default: log where most are tiny]
    #[arg(long, requires = "plot", ignore_case = true)]
    scale: Option<Scale>,
}

impl SweepArgs {
    pub fn execute(mut self) -> Result<()> {
        if !self.json {
            self.output.output.get_or_insert("-".into());
        }
        let output = self.output.output.as_deref();
        let plot = self.plot.as_deref().map(|path| plot_destination(path, output)).transpose()?;
        let files = RunFiles::claim(&self.output, None, &[])?;
        let schedule = Schedule::new(self.game, self.play.game_limit()).map_err(usage)?;
        let seed = self.seed.or(files.seed()).unwrap_or_else(draw_seed);
        let lists = self.lists.expand(default_rule(self.no_guess), self.start)?;
        let cases = &self.cases(&lists, seed)?;
        let tournament = &self.play.tournament(OnFailure::Stop)?;
        let manifest = self.manifest(&lists, seed, tournament);

        let header = if files.lacks(LOGIC_COLUMNS) { COLUMNS } else { &format!("{COLUMNS},{LOGIC_COLUMNS}") };
        let (sizes, amounts, tries_all_starts) =
            (lists.sizes, lists.amounts, self.start == Some(Starts::All));
        let study = Study { seed, sizes, amounts, tries_all_starts, entries: Vec::new() };
        let mut results = Results { study, cases, tournament, schedule, header };
        let mut sink = files.open(manifest, header, &mut results)?;
        let rows_take_stdout = sink.is_stdout_taken;
        sink.is_stdout_taken |= plot.as_ref().is_some_and(Destination::is_stdout);
        let ended = play(&mut results, &mut sink);
        sink.close(ended, |complete| match self.json {
            true => results.study.json(Some(complete)),
            false => Ok(text::summary(&results, rows_take_stdout)),
        })?;
        plot.map_or(Ok(()), |plot| figure(&results.study, &self.look)?.save(&plot))
    }
}

fn plot_destination(plot: &Path, output: Option<&Path>) -> Result<Destination> {
    if output.is_some_and(|output| cli_common::is_same_place(plot, output)) && plot != "/dev/null" {
        return Err(usage("--plot and the CSV need places of their own"));
    }
    plot::destination(plot, output.map(Path::to_owned).as_slice())
}

/// Plays the cases that have no rows yet, each on all threads.
fn play(results: &mut Results, sink: &mut Sink) -> Result<()> {
    let Results { cases, tournament, schedule, .. } = *results;
    // A resumed file may have had some rows of the next case.
    results.study.entries.truncate(results.cases_done() * tournament.players.len());
    let remaining = &cases[results.cases_done()..];
    let total =
        (remaining.len() as u64).checked_mul(schedule.count).filter(|_| tournament.precision.is_none());
    let bar = cli_common::progress_bar(total, "games");
    let mut optima = Optima::default();
    let mut games_before = 0;
    for case in remaining {
        bar.set_message(format!("{} of {}: {}", results.cases_done() + 1, cases.len(), case.setting()));
        let mut score = Score::new(&tournament.players);
        let played = tournament.play(Stock::Dealt(case.boards), schedule, &mut score, |_, score| {
            bar.set_position(games_before + score.games());
            Ok(())
        });
        games_before += score.games();
        bar.suspend(|| tournament.note_failures(&score));
        match played {
            Err(error) if error.is::<Hopeless>() => {
                bar.suspend(|| note(format_args!("note: no games for {}: {error}", case.setting())));
                score = Score::new(&tournament.players);
            }
            played => played?,
        }
        let (spec, optimum) = (case.spec(), optima.of(&case.boards));
        let findings = score.tally(spec).players.iter().map(|totals| Finding::new(totals, spec, optimum));
        let rows = findings.map(|finding| results.push(finding)).collect::<Result<String>>()?;
        // The rows may go to the bar's terminal.
        bar.suspend(|| sink.append(rows.as_bytes(), &[]))?;
    }
    Ok(())
}
