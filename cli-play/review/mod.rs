//! `review`: each guess of a game, priced in winning chance.

mod input;
mod json;
mod text;

use std::ops::ControlFlow;
use std::process::ExitCode;

use anyhow::{Result, ensure};
use cli_common::{print, usage};
use mines_engine::History;
use mines_solver::analysis::{Limits, Review, review_with};

use crate::args::ReviewArgs;
use crate::progress::Progress;
use crate::screen;
pub use text::report;

/// Gives an exit code if the screen was left by Ctrl-C or a signal.
pub fn run(args: &ReviewArgs) -> Result<Option<ExitCode>> {
    ensure!(!args.interactive || screen::is_available(), usage("--interactive needs a terminal"));
    let session = input::read(args)?;
    if args.interactive {
        return screen::review(session, args.effort.limits(), args.ascii);
    }
    let review = with_progress(&session.history, args.effort.limits())?;
    print(if args.json { serde_json::to_string(&json::Json::of(&review))? } else { report(&review) })?;
    Ok(None)
}

pub fn with_progress(history: &History, limits: Limits) -> Result<Review> {
    let progress = Progress::new("moves");
    Ok(review_with(history, limits, |review| {
        progress.show(review.reviewed, review.steps);
        ControlFlow::Continue(())
    })?)
}
