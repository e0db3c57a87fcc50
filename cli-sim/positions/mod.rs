//! `--positions FILE`: each position is put to each player once, and the first cell named is scored.

mod examiner;
mod rows;
mod text;

use std::path::Path;
use std::sync::Arc;
use std::time::Instant;

use anyhow::{Context, Result};
use cli_common::{Manifest, Pool, Schedule, usage};
use mines_engine::View;
use mines_engine::format::Positions;
use mines_solver::analysis::Limits;
use mines_solver::benchmark::Question;
use mines_solver::{Fingerprint, Solver};
use serde::Serialize;

use crate::run::RunArgs;
use crate::run_files::{RunFiles, Sink};
use crate::tournament::{Conduct, OnFailure, Tournament};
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
    let exam = Arc::new(Exam::read(args, path)?);
    let mut results = Results::new(&exam);
    let mut sink = files.open(exam.manifest(), COLUMNS, &mut results)?;
    let mut conducts = vec![Conduct::default(); exam.tournament.players.len()];
    let ended = examine(&exam, &mut results, &mut conducts, &mut sink);
    for (player, conduct) in exam.tournament.players.iter().zip(&conducts) {
        conduct.note_failures(format_args!("positions in which `{}` failed", player.name()));
    }
    sink.close(ended, |complete| {
        let summary = results.scoreboard.summary();
        let times: Vec<_> = conducts.iter().map(|conduct| conduct.timing.mean()).collect();
        if !args.json {
            return Ok(text::tables(&summary, &times, complete));
        }
        // The library has no clock, so each bot's time is added here.
        let mut summary = serde_json::to_value(summary)?;
        for (place, &time) in times.iter().enumerate().filter(|(_, time)| time.is_some()) {
            summary["results"][place]["seconds_per_move"] = time.into();
        }
        Ok(cli_common::json(&Json { complete, seconds: began.elapsed().as_secs_f64(), summary })?)
    })
}

impl Exam {
    /// Reads and checks every position, so that no fault is found after a bot's work.
    fn read(args: &RunArgs, path: &Path) -> Result<Self> {
        let tournament = args.play.tournament(OnFailure::Lose)?;
        let Schedule { first, count, .. } =
            Schedule::new(args.board.game.unwrap_or(0), args.play.games).map_err(usage)?;
        let (mut views, mut solver) = (Vec::new(), Solver::new());
        let numbers = (0..).take_while(|&number| number < first || number - first < count);
        for (number, view) in numbers.zip(Positions::open(path)?) {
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
    let take =
        move |size| Ok((places.count > 0).then(|| places.split_off(size)).map(|batch| (batch, batch.count)));
    let mut pool = Pool::start(threads, LEAD, take, || {
        let (exam, mut seats, mut solver) = (Arc::clone(exam), exam.tournament.seats(), Solver::new());
        move |batch: Schedule, stop: &_| {
            batch
                .games()
                .map(|place| exam.ask(place, &mut seats, &mut solver, stop))
                .collect::<Result<Vec<_>>>()
        }
    })?;
    pool.grace = exam.tournament.grace();
    let bar = cli_common::progress_bar(Some(exam.views.len() as u64), "positions").with_position(done);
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
}
