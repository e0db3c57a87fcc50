//! `analyze`: the odds of a position, and what its moves are worth.

mod analysis;
mod batch;
mod input;
mod json;
mod text;
mod uncounted;

use std::ops::ControlFlow;
use std::process::ExitCode;

use anyhow::{Context, Result, ensure};
use cli_common::{print, usage};
use mines_engine::View;
use mines_engine::format::analysis_link;

use crate::args::AnalyzeArgs;
use crate::progress::Progress;
use crate::screen;
use analysis::{Analysis, Request};
use input::Input;
use uncounted::Uncounted;

/// Gives an exit code if the analysis board was left by Ctrl-C or a signal.
pub fn run(args: &AnalyzeArgs) -> Result<Option<ExitCode>> {
    ensure!(!args.interactive || screen::is_available(), usage("--interactive needs a terminal"));
    let (mut settled, request) = match input::read(args)? {
        Input::One(settled) => (*settled, Request::new(args, args.json)),
        Input::Many(_) if args.interactive || args.link => {
            return Err(usage("--interactive and --link take one position, not several"));
        }
        Input::Many(views) => return batch::run(views, Request::new(args, true)).map(|()| None),
    };
    let name = || input::name(args);
    let origin = json::Origin {
        position: settled.position(),
        doubts: settled.doubts.iter().copied().map(json::pair).collect(),
    };
    settled.view = request.prepare(settled.view).with_context(name)?;
    if args.interactive {
        return screen::analyze(settled, args.ascii);
    }
    if args.link {
        ensure!(settled.has_count, usage("a link needs the number of mines: give --mines N"));
        print(analysis_link(&settled.view))?;
        return Ok(None);
    }
    if !settled.has_count {
        let found = Uncounted::of(settled.view, &request).with_context(name)?;
        print(if args.json { serde_json::to_string(&found.json(origin))? } else { found.text() })?;
        return Ok(None);
    }
    let analysis = with_progress(settled.view, &request).with_context(name)?;
    print(if args.json { json::line(&analysis, origin)? } else { text::report(&analysis) })?;
    Ok(None)
}

/// The best moves of a position in words, without its odds.
pub fn best_moves(view: View) -> Result<String> {
    Ok(text::moves(&with_progress(view, &Request::usual())?).join("\n"))
}

fn with_progress(view: View, request: &Request) -> Result<Analysis> {
    let progress = Progress::new("rollouts a move");
    Analysis::of(view, request, |ranking| {
        progress.show(ranking.rollouts, ranking.planned);
        ControlFlow::Continue(())
    })
}
