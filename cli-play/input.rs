//! The files that people bring.

use std::fs::File;
use std::io::Read;
use std::path::{Path, PathBuf};

use anyhow::{Context, Result};
use cli_common::boards::draw_seed;
use cli_common::{input_name, note, open_input, usage};
use mines_app::read::{self, Input, Wanted};
use mines_app::words::affixed;
use mines_app::{Pick, Recorded, Refusal};
use mines_engine::format::Content;

/// Opens a file, or stdin for `-`.
pub fn open(path: &Path, wanted: Wanted) -> Result<Input<'static>> {
    let source = open_input(path).with_context(|| cannot_load(path))?;
    Ok(Input::read(source, Some(path), wanted)?)
}

pub fn games(path: &Path, pick: &Pick) -> Result<impl Iterator<Item = Result<Recorded>> + use<>> {
    let (input, owned) = (open(path, Wanted::Game)?, path.to_owned());
    let games =
        read::games(input, Some(path), pick.clone(), draw_seed()).map_err(|why| in_file(why, path))?;
    Ok(games.map(move |game| game.map_err(|why| in_file(why, &owned))))
}

/// The first game that is picked, and the rest.
pub fn first_game(
    path: &Path,
    pick: &Pick,
) -> Result<(Recorded, impl Iterator<Item = Result<Recorded>> + use<>)> {
    let mut games = games(path, pick)?;
    Ok((games.next().ok_or_else(|| no_such_game(path, pick))??, games))
}

/// A file itself, or the saved games and replays in a folder.
pub fn game_files(path: &Path) -> Vec<Result<PathBuf>> {
    if !path.is_dir() {
        return vec![Ok(path.to_owned())];
    }
    let entries = path.read_dir().and_then(|entries| entries.map(|entry| Ok(entry?.path())).collect());
    let mut files: Vec<PathBuf> = match entries.with_context(|| format!("cannot read {}", path.display())) {
        Ok(files) => files,
        Err(error) => return vec![Err(error)],
    };
    files.sort();
    let (games, others): (Vec<_>, Vec<_>) =
        files.into_iter().filter(|file| file.is_file()).partition(|file| holds_moves(file));
    others.iter().for_each(|file| {
        note(format_args!("Passed over {}, which is no saved game or replay.", file.display()))
    });
    games.into_iter().map(Ok).collect()
}

/// Whether a file begins as a saved game or a replay does. One that cannot be opened may.
fn holds_moves(path: &Path) -> bool {
    let mut head = Vec::new();
    let read = File::open(path).and_then(|file| file.take(Content::HEAD_BYTES as u64).read_to_end(&mut head));
    read.is_err()
        || Content::of(&head, Some(path)).is_some_and(|found| found == Content::Save || found.is_replay())
}

pub fn no_such_game(path: &Path, pick: &Pick) -> anyhow::Error {
    let (game, player) = (affixed(" ", pick.game, ""), affixed(" of ", pick.player.as_ref(), ""));
    usage(format!("{} holds no game{game}{player}", input_name(path)))
}

/// A refusal that names the file, as the engine's own errors do by themselves.
pub fn in_file(refusal: Refusal, path: &Path) -> anyhow::Error {
    match refusal {
        Refusal::Unreadable(error) => error.into(),
        _ => anyhow::Error::from(refusal).context(cannot_load(path)),
    }
}

fn cannot_load(path: &Path) -> String {
    format!("cannot load {}", path.display())
}
