//! `--load`: a board file of any format, a position, or a saved game.

use std::path::Path;

use anyhow::{Result, ensure};
use cli_common::boards::{BoardOptions, draw_seed};
use cli_common::{input_name, note, usage};
use mines_app::analysis::Draft;
use mines_app::game::Next;
use mines_app::read::{self, Input, Wanted};
use mines_app::{BoardFile, Document, Pick, Refusal, Session};
use mines_engine::format::{Reader, Record, Sketch};
use mines_solver::reading::settle;

use crate::args::ReadingArgs;
use crate::{input, position};

pub const ONLY_FOR_POSITIONS: &str =
    "--mines, --mines-left, --legend, --whole, --trust-flags and --ignore-flags go only with a position";

/// The game, and whether the file is its save.
pub fn session(path: &Path, options: &BoardOptions, reading: &ReadingArgs) -> Result<(Session, bool)> {
    let file = BoardFile { path: path.to_string_lossy().into_owned(), game: options.game, place: None };
    match input::open(path, if reading.any_given() { Wanted::Position } else { Wanted::Anything })? {
        Input::Position(sketch) => Ok((from_position(&sketch, file, options, reading)?, false)),
        several @ Input::Positions(_) => Err(several.refusal(Wanted::Anything, Some(path)).into()),
        _ if reading.any_given() => Err(usage(ONLY_FOR_POSITIONS)),
        _ if options.seed.is_some() => Err(usage("--seed goes only with a position, whose layout it draws")),
        Input::Save(bytes) => {
            ensure!(
                !options.any_given(),
                usage("a saved game goes on as it was: leave out --start and --game")
            );
            Ok((Session::read(bytes).map_err(|error| input::in_file(error.into(), path))?, path != "-"))
        }
        Input::Boards(reader) => {
            if reader.format().is_replay() {
                note(
                    "This is a replay, and you play only its board. Its moves are for mines-play watch and review.",
                );
            }
            let missing = || input::no_such_game(path, &Pick { game: options.game, player: None });
            let (_, record) = find(&mut (0..).zip(reader), &file)?.ok_or_else(missing)?;
            Ok((Session::of_record(record, file, options.start, draw_seed()).map_err(usage)?, false))
        }
        other => Err(other.refusal(Wanted::Anything, Some(path)).into()),
    }
}

fn from_position(
    sketch: &Sketch,
    file: BoardFile,
    options: &BoardOptions,
    reading: &ReadingArgs,
) -> Result<Session> {
    let path = Path::new(&file.path).to_owned();
    let settled =
        settle(sketch, &reading.hints()).map_err(|error| position::refusal(error, &input_name(&path)))?;
    ensure!(
        options.start.is_none() && options.game.is_none(),
        usage("a position goes on as it is: leave out --start and --game")
    );
    position::ensure_whole(&settled, "playing on")?;
    let draft = Draft::of_settled(&settled, reading.flag_use());
    let session = read::play_on(&draft, Some(file), options.seed.unwrap_or_else(draw_seed));
    if matches!(session, Err(Refusal::NoCount)) {
        return Err(usage("to play on, give the number of mines with --mines N or --mines-left N"));
    }
    position::tell(&settled);
    session.map_err(|refusal| input::in_file(refusal, &path))
}

/// The next board of the game's file or, after its last, the next game of the seed.
pub fn next(session: &Session) -> Result<Next> {
    let after = session.file.as_ref().map(board_after).transpose()?.flatten();
    Ok(after.map_or(Next::Deal(session.settings.next_game()), |next| Next::Given(next.into())))
}

fn board_after(file: &BoardFile) -> Result<Option<Session>> {
    // A pipe cannot be read again, a file may be gone by now, and a position or a replay has no next.
    let path = Path::new(&file.path);
    let Some(Ok(reader)) = (path != "-" && path.is_file()).then(|| Reader::open(path)) else {
        return Ok(None);
    };
    let records = &mut (0..).zip(reader);
    let Some((place, record)) = find(records, file).ok().flatten().and_then(|_| records.next()) else {
        return Ok(None);
    };
    let record = record?;
    let file = BoardFile { path: file.path.clone(), game: record.game.or(Some(place)), place: Some(place) };
    Ok(Some(Session::of_record(record, file, None, draw_seed())?))
}

/// The board at the file's known place, or with its game number, or in a file without numbers at that place.
fn find(
    records: &mut std::iter::Zip<std::ops::RangeFrom<u64>, Reader>,
    file: &BoardFile,
) -> Result<Option<(u64, Record)>> {
    for (place, record) in records {
        let record = record?;
        let has_number = file.game.is_none_or(|game| game == record.game.unwrap_or(place));
        if file.place.map_or(has_number, |known| known == place) {
            return Ok(Some((place, record)));
        }
    }
    Ok(None)
}
