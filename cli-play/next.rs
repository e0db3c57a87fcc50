//! The game that follows another.

use std::path::Path;

use anyhow::Result;
use mines_engine::format::Reader;

use crate::load::from_record;
use crate::session::{BoardFile, Session, Settings};

/// The next board of a file or, after its last, the next game of the seed.
pub fn game(settings: Settings, file: Option<BoardFile>) -> Result<Session> {
    match file.map(board_after).transpose()?.flatten() {
        Some(session) => Ok(session),
        None => Session::deal(settings.next_game()),
    }
}

fn board_after(file: BoardFile) -> Result<Option<Session>> {
    // A pipe cannot be read again, a file may be gone by now, and a position or a replay has no next.
    let path = Path::new(&file.path);
    let Some(Ok(reader)) = (path != "-" && path.is_file()).then(|| Reader::open(path)) else {
        return Ok(None);
    };
    let mut records = (0..).zip(reader);
    let is_current = |place: u64, game: Option<u64>| match file.place {
        Some(known) => known == place,
        None => file.game.is_none_or(|wanted| wanted == game.unwrap_or(place)),
    };
    let has_current =
        records.any(|(place, record)| record.is_ok_and(|record| is_current(place, record.game)));
    let Some((place, record)) = records.next().filter(|_| has_current) else { return Ok(None) };
    let record = record?;
    let file = BoardFile { game: record.game.or(Some(place)), place: Some(place), ..file };
    from_record(record, file, None).map(Some)
}
