//! `mines-sim report`: the summary of per-game CSVs of any size, or a sweep's table and plot once more.

mod file_games;
mod games;
mod group;
mod ledger;
mod missing;
mod picture;
mod reader;
mod seeds;

use std::path::{Path, PathBuf};
use std::time::Instant;

use anyhow::{Context, Result, bail};
use cli_common::{Manifest, input_name, note, open_input};
use indicatif::ProgressBar;

use crate::plot;
use crate::sweep::{self, PlotArgs, SavedSweep};
use ledger::Ledger;
use reader::Item;
use seeds::SeedCheck;

const EXAMPLES: &str = "\
Examples:
  mines-sim report games.csv --plot games.svg
  mines-sim report part-*.csv --json
  mines-sim report study.csv --plot study.svg --scale linear
  zcat games.csv.gz | mines-sim report -";

#[derive(Debug, clap::Args)]
#[command(after_help = EXAMPLES)]
pub struct ReportArgs {
    /// Per-game CSV files or the CSV of one sweep; `-` is stdin
    #[arg(value_name = "FILE", required = true)]
    files: Vec<PathBuf>,
    /// Print the summary as JSON
    #[arg(long)]
    json: bool,
    /// Draw the win rate by guesses and by 3BV, or the sweep's plot, as SVG
    #[arg(long, value_name = "FILE")]
    plot: Option<PathBuf>,
    #[command(flatten)]
    look: PlotArgs,
}

impl ReportArgs {
    pub fn execute(self) -> Result<()> {
        let began = Instant::now();
        let plot = self.plot.as_deref().map(|path| plot::destination(path, &self.files)).transpose()?;
        let size = |path: &PathBuf| Some(path.metadata().ok().filter(|found| found.is_file())?.len());
        let bar = cli_common::progress_bar(self.files.iter().map(size).sum(), "bytes");
        let (mut ledger, mut sweep) = (Ledger::default(), SavedSweep::default());
        for path in self.files.iter().filter(|path| !self.is_manifest(path)) {
            read_file(path, &mut ledger, &mut sweep, &bar)?;
        }
        drop(bar);
        ledger.note_doubts();

        let (summary, study) = (ledger.into_summary(began.elapsed()), sweep.into_study());
        let text = match (&study, summary.sections.is_empty()) {
            (None, true) => bail!("there are no games to report: the input has only a header"),
            (Some(_), false) => bail!("the table of a sweep cannot be reported together with per-game rows"),
            (Some(study), _) if self.json => study.json(None)?,
            (Some(study), _) => format!("{}\n\nA sweep with seed {}.", study.tables(), study.seed),
            (None, _) if self.json => summary.json()?,
            (None, _) => summary.to_string(),
        };
        if let Some(plot) = &plot {
            let figure = study.map(|study| sweep::figure(&study, &self.look)).transpose()?;
            figure.unwrap_or_else(|| picture::figure(&summary)).save(plot)?;
        }
        Ok(cli_common::print_beside(text, plot.is_some_and(|plot| plot.is_stdout()))?)
    }

    /// `report results/*` also names the manifests.
    fn is_manifest(&self, path: &Path) -> bool {
        cli_common::csv_path(path).is_some_and(|csv| self.files.contains(&csv))
    }
}

/// The seed of the first whole row, in the start of a run's or a sweep's CSV.
pub fn first_seed(head: &str) -> Option<u64> {
    let mut seed = None;
    // What comes after that row may well be cut short.
    let _ = reader::read(head.as_bytes(), |item| {
        seed = seed.or(match item {
            Item::Header | Item::Torn(_) => None,
            Item::Game(row) => Some(row.game.seed),
            Item::Sweep(row) => Some(row.case.boards.seed),
        });
        Ok(())
    });
    seed
}

fn read_file(path: &Path, ledger: &mut Ledger, sweep: &mut SavedSweep, bar: &ProgressBar) -> Result<()> {
    let name = input_name(path);
    let input = open_input(path).with_context(|| format!("cannot read {name}"))?;
    // The rows are enough for the totals. A manifest only adds what else was planned.
    let manifest =
        path.canonicalize().ok().and_then(|path| Manifest::load(&cli_common::manifest_path(&path)).ok()?);
    ledger.begin_file(manifest);
    let mut seeds = SeedCheck::default();
    let read = reader::read(bar.wrap_read(input), |item| {
        match item {
            Item::Header => ledger.headers += 1,
            Item::Sweep(row) => sweep.enter(row.clone())?,
            Item::Game(row) => seeds.check(&row.game).and_then(|()| ledger.enter(row))?,
            Item::Torn(line) => {
                let text = format!("note: {name}: line {line}: the last row is cut short, and left out");
                bar.suspend(|| note(text));
                ledger.is_incomplete = true;
            }
        }
        Ok(())
    });
    read.context(name)
}
