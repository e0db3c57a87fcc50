//! `review`: each guess of a game, priced in winning chance.

mod rows;
mod text;

use std::ops::ControlFlow;
use std::path::PathBuf;

use anyhow::{Context, Result, ensure};
use cli_common::{input_name, json, note_error, print, usage};
use mines_app::review::{Facts, ReviewJson};
use mines_app::words::counted;
use mines_app::{Recorded, Session};
use mines_solver::analysis::{Limits, Review};

use crate::args::ReviewArgs;
use crate::progress::Progress;
use crate::{input, screen};
use rows::Row;
pub use text::report;

pub fn run(args: &ReviewArgs) -> Result<()> {
    ensure!(!args.interactive || screen::is_available(), usage("--interactive needs a terminal"));
    let pick = args.pick.pick();
    match &args.files[..] {
        [path] if !path.is_dir() => {
            let (first, rest) = input::first_game(path, &pick)?;
            let (name, mut rest) = (input_name(path), rest.peekable());
            if !args.interactive && rest.peek().is_some() {
                return many([Ok((name, [Ok(first)].into_iter().chain(rest)))], args);
            }
            ensure!(!first.history().moves().is_empty(), "{name} holds no moves to review");
            one(first, args)
        }
        _ if args.interactive => Err(usage("--interactive takes one file")),
        paths => {
            let open = |file: PathBuf| Ok((input_name(&file), input::games(&file, &pick)?));
            many(paths.iter().flat_map(|path| input::game_files(path)).map(|file| file.and_then(open)), args)
        }
    }
}

/// Each file comes as its name and its games. One that fails is named, and does not stop the rest.
fn many<Games: Iterator<Item = Result<Recorded>>>(
    files: impl IntoIterator<Item = Result<(String, Games)>>,
    args: &ReviewArgs,
) -> Result<()> {
    let (mut rows, progress) = (Vec::new(), Progress::new("games"));
    let mut add = |(file, games): (String, Games)| {
        for game in games {
            let mut game = game?;
            let limits = args.prepare(&mut game.session).context(file.clone())?;
            let review = game.session.review(limits, |_| ControlFlow::Continue(())).context(file.clone())?;
            rows.push(Row { file: file.clone(), facts: Facts::of(&game), review });
            progress.show(rows.len(), None);
        }
        Ok(())
    };
    let errors = files.into_iter().filter_map(|file| file.and_then(&mut add).err());
    let failures = errors.inspect(|error| note_error("skipped", error)).count();
    drop(progress);
    ensure!(!rows.is_empty(), "there is no game to review");
    print(if args.json { rows::json(&rows)? } else { rows::text(&rows) })?;
    ensure!(failures == 0, "{} could not be reviewed", counted(failures, "file"));
    Ok(())
}

fn one(mut game: Recorded, args: &ReviewArgs) -> Result<()> {
    let limits = args.prepare(&mut game.session).map_err(usage)?;
    if args.interactive {
        return screen::review(game.session, limits, args.ascii);
    }
    let (review, facts) = (with_progress(&game.session, limits)?, Facts::of(&game));
    Ok(print(match args.json {
        true => json(&ReviewJson::of(&review, &facts))?,
        false => report(&review, game.replay.map(|_| &facts)),
    })?)
}

pub fn with_progress(session: &Session, limits: Limits) -> Result<Review> {
    let progress = Progress::new("moves");
    Ok(session.review(limits, |review| {
        progress.show(review.reviewed, Some(review.steps));
        ControlFlow::Continue(())
    })?)
}
