//! `analyze`: the odds of a position, and what its moves are worth.

mod analysis;
mod batch;
mod input;
mod json;
mod text;

use std::ops::ControlFlow;
use std::process::ExitCode;

use anyhow::{Context, Result, ensure};
use cli_common::{print, usage};

use crate::args::AnalyzeArgs;
use crate::progress::Progress;
use crate::screen;
use analysis::{Analysis, Request};
use input::Input;

/// Gives an exit code if the analysis board was left by Ctrl-C or a signal.
pub fn run(args: &AnalyzeArgs) -> Result<Option<ExitCode>> {
    ensure!(!args.interactive || screen::is_available(), usage("--interactive needs a terminal"));
    let (view, request) = match input::read(args)? {
        Input::One(view) => (*view, Request::new(args, args.json)),
        Input::Many(_) if args.interactive => {
            return Err(usage("the analysis board takes one position, not several"));
        }
        Input::Many(views) => return batch::run(views, Request::new(args, true)).map(|()| None),
    };
    let name = || input::name(args);
    let view = request.prepare(view).with_context(name)?;
    if args.interactive {
        return screen::analyze(view, args.ascii);
    }
    let progress = Progress::new("rollouts a move");
    let analysis = Analysis::of(view, &request, |ranking| {
        progress.show(ranking.rollouts, ranking.planned);
        ControlFlow::Continue(())
    });
    drop(progress);
    let analysis = analysis.with_context(name)?;
    print(if args.json { json::line(&analysis)? } else { text::report(&analysis) })?;
    Ok(None)
}
