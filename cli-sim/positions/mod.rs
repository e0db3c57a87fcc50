//! `--positions FILE`: each position is put to each player once, and the first cell named is scored.

mod examiner;
mod rows;
mod text;

use std::path::Path;
use std::sync::Arc;
use std::time::Instant;

use anyhow::{Context, Result};
use cli_common::{Interrupted, Manifest, Pool, Schedule, usage};
use mines_engine::View;
use mines_engine::format::Positions;
use mines_solver::analysis::Limits;
use mines_solver::benchmark::{Question, Summary};
use mines_solver::{Fingerprint, Solver};
use serde::Serialize;

use crate::run::RunArgs;
use crate::run_files::{RunFiles, Sink};
use crate::tournament::{Conduct, OnFailure, Tournament};
use examiner::Examiner;
use rows::{COLUMNS, Results};

/// How many finished batches may wait for an earlier one.
const LEAD: usize = 32;

/// What is asked, and of whom.
pub struct Exam {
    tournament: Tournament,
    seed: u64,
    limits: Limits,
    /// The number of the first of `views`: its place in the file.
    first: u64,
    views: Vec<View>,
}

#[derive(Serialize)]
struct Json {
    complete: bool,
    seconds: f64,
    #[serde(flatten)]
    summary: serde_json::Value,
}

pub fn execute(args: &RunArgs, path: &Path) -> Result<()> {
    let began = Instant::now();
    let files = RunFiles::claim(&args.output, None, &[path.to_owned()])?;
    let is_stdout_taken = files.takes_stdout();
    let exam = Arc::new(Exam::read(args, path)?);

    cli_common::watch_signals()?;
    let mut results = Results::new(&exam);
    let mut sink = files.open(exam.manifest(), COLUMNS, &mut results)?;
    let mut conducts = vec![Conduct::default(); exam.tournament.players.len()];
    let ended = examine(&exam, &mut results, &mut conducts, &mut sink);
    for (player, conduct) in exam.tournament.players.iter().zip(&conducts) {
        conduct.note_failures(format_args!("positions in which `{}` failed", player.name()));
    }
    let ended = sink.close(ended);

    if ended.as_ref().err().is_none_or(anyhow::Error::is::<Interrupted>) {
        let (summary, complete) = (results.scoreboard.summary(), ended.is_ok());
        let times: Vec<_> = conducts.iter().map(|conduct| conduct.timing.mean()).collect();
        let text = match args.json {
            true => cli_common::json(&Json {
                complete,
                seconds: began.elapsed().as_secs_f64(),
                summary: timed(&summary, &times)?,
            })?,
            false => text::tables(&summary, &times, complete),
        };
        cli_common::print_beside(text, is_stdout_taken)?;
    }
    ended
}

/// The summary with each bot's time, which the library has no clock for.
fn timed(summary: &Summary, times: &[Option<f64>]) -> Result<serde_json::Value> {
    let mut summary = serde_json::to_value(summary)?;
    for (place, time) in times.iter().enumerate().filter(|(_, time)| time.is_some()) {
        summary["results"][place]["seconds_per_move"] = (*time).into();
    }
    Ok(summary)
}

impl Exam {
    /// Reads and checks every position, so that no fault is found after a bot's work.
    fn read(args: &RunArgs, path: &Path) -> Result<Self> {
        let tournament = args.play.tournament(OnFailure::Lose)?;
        let Schedule { first, count, .. } =
            Schedule::new(args.board.game.unwrap_or(0), args.play.games).map_err(usage)?;
        let (mut views, mut solver) = (Vec::new(), Solver::new());
        for (number, view) in
            (0..).take_while(|&number| number < first || number - first < count).zip(Positions::open(path)?)
        {
            let view = view?.without_flags();
            if number >= first {
                Question::check(&mut solver, &view)
                    .with_context(|| format!("{}: position {number}", path.display()))?;
                views.push(view);
            }
        }
        if views.is_empty() {
            return Err(usage(format!("{} has no position {first}", path.display())));
        }
        let usual = Limits::default();
        let limits =
            args.rollouts.map_or(usual, |count| usual.rollouts(count.try_into().unwrap_or(usize::MAX)));
        Ok(Self { tournament, seed: args.board.seed.unwrap_or(0), limits, first, views })
    }

    fn manifest(&self) -> Manifest {
        let mut hash = Fingerprint::EMPTY;
        for view in &self.views {
            let rule = view.first_click().map(|(rule, start)| format!("{rule} {start}"));
            format!("{view}{}", rule.unwrap_or_default()).bytes().for_each(|byte| hash.add(byte.into()));
        }
        self.tournament
            .manifest("mines-sim --positions", self.seed)
            .with("--positions", Some(format!("{} with hash {hash}", self.views.len())))
            .with("--game", Some(self.first))
            .with("--rollouts", Some(self.limits.rollouts))
    }
}

/// Asks the positions that have no rows yet.
fn examine(exam: &Arc<Exam>, results: &mut Results, conducts: &mut [Conduct], sink: &mut Sink) -> Result<()> {
    let done = results.scoreboard.questions();
    let mut places = Schedule { first: done, step: 1, count: exam.views.len() as u64 - done };
    let threads = exam.tournament.threads.min(places.count as usize);
    let take = move |size| {
        Ok(Some(places.split_off(size)).map(|batch| (batch, batch.count)).filter(|(_, size)| *size > 0))
    };
    let pool = Pool::start(threads, LEAD, take, || {
        let mut examiner = Examiner::new(Arc::clone(exam));
        move |batch: Schedule, stop: &_| {
            batch.games().map(|place| examiner.ask(place as usize, stop)).collect::<Result<Vec<_>>>()
        }
    })?;
    let bar = cli_common::progress_bar(Some(exam.views.len() as u64), "positions").with_position(done);
    let mut collect = || {
        while let Some(batch) = pool.next(|| Ok(()))? {
            for answered in batch {
                let rows = results.rows(&answered.question, &answered.answers);
                bar.suspend(|| sink.append(rows.as_bytes(), &[]))?;
                results.scoreboard.add(&answered.question, &answered.answers);
                conducts.iter_mut().zip(&answered.conducts).for_each(|(all, more)| all.add(more));
                bar.inc(1);
            }
        }
        Ok(())
    };
    let ended = collect();
    exam.tournament.wind_down(pool, ended)
}
