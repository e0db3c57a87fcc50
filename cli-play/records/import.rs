//! `games import`: takes games that were played elsewhere into the history.

use std::fs;
use std::path::{Path, PathBuf};

use anyhow::{Result, ensure};
use cli_common::{grouped, input_name, note_error, print, usage};
use mines_app::records::MOST_GAMES;
use mines_app::words::counted;
use mines_app::{Pick, Session};

use crate::input;
use crate::storage::{Archive, now, unix_time};

/// A file that fails is named, and does not stop the rest.
pub fn run(paths: &[PathBuf]) -> Result<()> {
    let (mut games, mut failures) = (Vec::new(), 0);
    for file in paths.iter().flat_map(|path| input::game_files(path)) {
        if let Err(error) = file.and_then(|file| read(&file, &mut games)) {
            failures += 1;
            note_error("skipped", &error);
        }
        let most = grouped(MOST_GAMES as u64);
        ensure!(
            games.len() <= MOST_GAMES,
            usage(format!("at most {most} imported games are kept: name fewer"))
        );
    }
    ensure!(!games.is_empty(), "there is no game to import");
    games.sort_by_key(|&(_, ended)| ended);
    let done = Archive::import(games)?;
    let news = [
        (done.known, "Passed over", "that your history has"),
        (done.dropped, "Dropped", "of older imports, to make room"),
    ];
    let news = news.into_iter().filter(|&(count, ..)| count > 0);
    let news: String =
        news.map(|(count, verb, why)| format!(" {verb} {} {why}.", counted(count, "game"))).collect();
    print(format_args!(
        "Imported {}.{news}\n`mines-play stats` tells what you miss, and `mines-play drill --mistakes` sets it again.",
        counted(done.added, "game")
    ))?;
    ensure!(failures == 0, "{} could not be imported", counted(failures, "file"));
    Ok(())
}

/// A game is taken to have ended when its file was written.
fn read(path: &Path, games: &mut Vec<(Session, u64)>) -> Result<()> {
    let written = fs::metadata(path).and_then(|found| found.modified()).map_or(u64::MAX, unix_time);
    let before = games.len();
    for game in input::games(path, &Pick::default())?.take(MOST_GAMES + 1) {
        let session = game?.session;
        let is_played = session.history.is_dealt() && !session.history.moves().is_empty();
        games.extend(is_played.then(|| (session, written.min(now()))));
    }
    ensure!(games.len() > before, "{} holds no moves", input_name(path));
    Ok(())
}
