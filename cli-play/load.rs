//! `--load`: a board file of any format, or a saved game.

use std::fs::File;
use std::io::{self, Cursor, Read};
use std::path::Path;

use anyhow::{Context, Result};
use cli_common::boards::{BoardOptions, default_rule, draw_seed};
use cli_common::usage;
use mines_engine::format::{Reader, Record, Source, decode};
use mines_engine::{Dealer, FirstClick, Start};

use crate::document::Document;
use crate::session::save::Save;
use crate::session::{BoardFile, Session, Settings};

/// A save names its format within this many bytes.
const HEAD_BYTES: u64 = 4096;

/// Opens a file, or stdin for `-`.
fn open(path: &Path) -> io::Result<Box<dyn Read + Send>> {
    Ok(if path == "-" { Box::new(io::stdin()) } else { Box::new(File::open(path)?) })
}

pub fn session(path: &Path, options: &BoardOptions) -> Result<Session> {
    let cannot_load = || format!("cannot load {}", path.display());
    let (mut rest, mut head) = (open(path).with_context(cannot_load)?, Vec::new());
    rest.by_ref().take(HEAD_BYTES).read_to_end(&mut head).with_context(cannot_load)?;
    let is_save = names_save_format(&head);
    let source = Cursor::new(head).chain(rest);
    if !is_save {
        let record = pick(Reader::named(source, path)?, options.game, path)?;
        return from_record(
            record,
            BoardFile { path: path.to_string_lossy().into_owned(), game: options.game, place: None },
            options.start,
        );
    }
    if options.any_given() {
        return Err(usage("a saved game goes on as it was: leave out --start and --game"));
    }
    let mut session = Session::read(source).with_context(cannot_load)?;
    session.save_path = (path != "-").then(|| path.to_owned());
    Ok(session)
}

fn names_save_format(head: &[u8]) -> bool {
    let mut text = Vec::new();
    // The head may end in the middle of a character; what comes before that is enough.
    let _ = decode(head).and_then(|mut decoded| decoded.read_to_end(&mut text));
    String::from_utf8_lossy(&text).to_lowercase().contains(&format!("\"{}\"", Save::FORMAT))
}

/// The board with this game number, or in a file without numbers the one at this place.
fn pick(reader: Reader, game: Option<u64>, path: &Path) -> Result<Record> {
    for (place, record) in (0..).zip(reader) {
        let record = record?;
        if game.is_none_or(|game| game == record.game.unwrap_or(place)) {
            return Ok(record);
        }
    }
    Err(usage(format!("{} holds no game {}", path.display(), game.unwrap_or_default())))
}

pub fn from_record(record: Record, file: BoardFile, start: Option<Start>) -> Result<Session> {
    let (spec, seed) = (record.board.spec(), draw_seed());
    let chosen = |start| {
        Dealer::new(spec, FirstClick::Unprotected, Some(start)).map(|dealer| dealer.start_cell(seed, 0))
    };
    let start = start.map(chosen).transpose().map_err(usage)?.or(record.start);
    let no_guess = record.source == Some(Source::NoGuess);
    let rule = record.first_click.unwrap_or(default_rule(no_guess));
    let settings = Settings { spec, rule, start: None, no_guess, difficulty: None, seed, game: 0 };
    Ok(Session::on_board(settings, Some(file), record.board, start))
}
