//! `analyze`: the odds of a position, and what its moves are worth.

mod batch;
mod clipboard;
mod text;

use std::io::Cursor;
use std::ops::ControlFlow;
use std::path::Path;

use anyhow::{Context, Result, anyhow, ensure};
use cli_common::{input_name, json, note, print, usage};
use mines_app::Refusal;
use mines_app::analysis::{Analysis, AnalysisJson, Draft, Request};
use mines_app::read::{self, Input, LastPosition, Wanted};
use mines_engine::format::{Sketch, analysis_link};
use mines_engine::{Error, Spec, View};
use mines_solver::NoGuessOdds;
use mines_solver::analysis::{Promise, RankError};
use mines_solver::reading::{Unsettled, settle};

use crate::args::{AnalyzeArgs, usual_limits};
use crate::progress::Progress;
use crate::{input, position, screen};

pub fn run(args: &AnalyzeArgs) -> Result<()> {
    ensure!(!args.interactive || screen::is_available(), usage("--interactive needs a terminal"));
    let (path, given) = match &args.file {
        Some(path) => (path.as_path(), input::open(path, Wanted::Position)?),
        None if args.clipboard => {
            let name = Path::new(clipboard::NAME);
            (name, Input::read(Cursor::new(clipboard::bytes()?), Some(name), Wanted::Position)?)
        }
        None => {
            let blank = View::new(args.board.unwrap_or(Spec::EXPERT));
            return one(&LastPosition::of_sketch(Sketch::of_view(&blank)?), "the blank board", args);
        }
    };
    let found = match given {
        Input::Positions(views) => {
            ensure!(
                args.reading.hints().count.is_none(),
                usage("each of several positions gives its own count of mines")
            );
            ensure!(
                !args.interactive && !args.link,
                usage("--interactive and --link take one position, not several")
            );
            return batch::run(views, args.request(true), args.reading.flag_use());
        }
        other => read::last_position(other, Some(path)).map_err(|refusal| input::in_file(refusal, path))?,
    };
    if let Some(mine) = found.lost_at {
        note(format_args!("This game was lost at {mine}, so this is the position before that move."));
    }
    one(&found, &input_name(path), args)
}

fn one(found: &LastPosition, name: &str, args: &AnalyzeArgs) -> Result<()> {
    let settled = match settle(&found.sketch, &args.reading.hints()) {
        // The analysis board shows a contradiction in place, to be corrected there.
        Err(Unsettled::Impossible { read, .. }) if args.interactive => *read,
        settled => settled.map_err(|error| position::refusal(error, name))?,
    };
    position::tell(&settled);
    let (request, name) = (args.request(args.json), || name.to_owned());
    let draft = request.prepare(found.draft(&settled, args.reading.flag_use()));
    let draft = draft.map_err(in_options).with_context(name)?;
    if args.interactive {
        return screen::analyze(draft, args.ascii);
    }
    if request.wants_ranking {
        position::ensure_whole(&settled, "ranking moves")?;
    }
    if args.link {
        position::ensure_whole(&settled, "a link")?;
        ensure!(settled.has_count, usage("a link needs the number of mines: give --mines N"));
        return Ok(print(analysis_link(&draft.view))?);
    }
    let analysis = with_progress(&draft, &request).with_context(name)?;
    if args.no_guess && args.start.is_none() && analysis.chances.no_guess == Some(NoGuessOdds::Unknown) {
        note("The odds of a no-guess board depend on its first click: name it with --start X,Y.");
    }
    Ok(print(match args.json {
        true => json(&AnalysisJson::new(analysis, settled.position(), settled.doubts))?,
        false => text::report(&analysis),
    })?)
}

/// The best moves of a game's position in words, without its odds.
pub fn best_moves(view: &View, promise: Promise) -> Result<String> {
    let request = Request { is_explained: true, limits: usual_limits(), ..Request::default() };
    Ok(text::moves(&with_progress(&Draft::of_game(view, promise), &request)?, "\n"))
}

fn with_progress(draft: &Draft, request: &Request) -> Result<Analysis> {
    let progress = Progress::new("rollouts a move");
    let analysis = Analysis::of(draft, request, |ranking| {
        progress.show(ranking.rollouts, Some(ranking.planned));
        ControlFlow::Continue(())
    });
    analysis.map_err(in_options)
}

/// A refusal, with the option that it is about.
fn in_options(refusal: Refusal) -> anyhow::Error {
    match refusal {
        Refusal::NoCount => usage("moves can be ranked only with --mines N or --mines-left N"),
        Refusal::Board(Error::CoveredStart { start }) => {
            usage(format!("the start cell, {start}, is not open: name the first click with --start"))
        }
        Refusal::Board(_) | Refusal::Rank(RankError::NoRoom(_)) => usage(refusal),
        Refusal::AlreadyShows { .. } => usage(format!("--assume: {refusal}")),
        Refusal::Rank(RankError::NotCovered(_)) => usage(format!("--cell: {refusal}")),
        Refusal::WrongFlag(why) => {
            anyhow!("a flag that counts as a mine (--trust-flags, --assume) must be wrong: {why}")
        }
        _ => refusal.into(),
    }
}
