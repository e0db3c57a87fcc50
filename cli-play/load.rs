//! `--load`: a board file of any format, a position, or a saved game.

use std::path::Path;

use anyhow::{Context, Result, ensure};
use cli_common::boards::{BoardOptions, default_rule, draw_seed};
use cli_common::{note, usage};
use mines_engine::format::{Content, Fault, Notation, Reader, Record, Sketch, Source};
use mines_engine::{Dealer, FirstClick, Rng, Start, Stream};
use mines_solver::Solver;
use mines_solver::reading::{Settled, settle};

use crate::args::ReadingArgs;
use crate::input::{InputFile, cannot_load, position};
use crate::session::{BoardFile, Session, Settings};

pub const ONLY_FOR_POSITIONS: &str =
    "--mines, --mines-left, --legend and --ignore-flags go only with a position";

pub fn session(path: &Path, options: &BoardOptions, reading: &ReadingArgs) -> Result<Session> {
    let mut input = InputFile::open(path)?;
    let file = BoardFile { path: path.to_string_lossy().into_owned(), game: options.game, place: None };
    if let Some(settled) = find_position(&mut input, reading)? {
        return from_position(&settled, file, options).with_context(|| cannot_load(path));
    }
    ensure!(!reading.any_given(), usage(ONLY_FOR_POSITIONS));
    ensure!(options.seed.is_none(), usage("--seed goes only with a position, whose layout it draws"));
    if input.content != Some(Content::Save) {
        let is_replay = input.holds_moves();
        let record = pick(Reader::named(input.into_reader(), path)?, options.game, path)?;
        if is_replay {
            note(
                "This is a replay, and you play only its board. Its moves are for mines-play watch and review.",
            );
        }
        return from_record(record, file, options.start);
    }
    ensure!(!options.any_given(), usage("a saved game goes on as it was: leave out --start and --game"));
    let mut session = Session::read(input.into_reader()).with_context(|| cannot_load(path))?;
    session.save_path = (path != "-").then(|| path.to_owned());
    Ok(session)
}

/// The position in a file that holds no board. A damaged board must not pass for one.
fn find_position(input: &mut InputFile, reading: &ReadingArgs) -> Result<Option<Settled>> {
    let (name, path, content) = (input.name(), input.path.clone(), input.content);
    let first_board = |bytes: &[u8]| Reader::new(bytes)?.next().transpose();
    let is_surely_one = match content {
        Some(Content::Screenshot | Content::Link) => true,
        Some(_) => return Ok(None),
        None if !reading.any_given() && input.starts_with(|head| first_board(head).is_ok())? => {
            return Ok(None);
        }
        None => {
            first_board(input.whole()?).is_err_and(|error| matches!(error.fault, Fault::WrongKind { .. }))
        }
    };
    let sketch = match Sketch::named(input.whole()?, &path) {
        Err(_) if !is_surely_one => return Ok(None),
        sketch => sketch?,
    };
    let is_surely_one = is_surely_one || reading.any_given() || sketch.notation == Notation::Exact;
    match settle(&sketch, &reading.hints()) {
        Ok(settled) if is_surely_one || !settled.view.open().is_empty() => Ok(Some(settled)),
        Err(error) if is_surely_one => Err(position::refusal(error, &name)),
        _ => Ok(None),
    }
}

fn from_position(settled: &Settled, file: BoardFile, options: &BoardOptions) -> Result<Session> {
    let (view, seed) = (&settled.view, options.seed.unwrap_or_else(draw_seed));
    ensure!(
        options.start.is_none() && options.game.is_none(),
        usage("a position goes on as it is: leave out --start and --game")
    );
    ensure!(
        settled.has_count,
        usage("to play on, give the number of mines with --mines N or --mines-left N")
    );
    position::tell(settled);
    let board = Solver::new().draw_layout(view, &mut Rng::new(seed, 0, Stream::Layout))?;
    let board = board.context("this position is too large to draw a fair layout for")?;
    let session = Session::at_position(
        Settings::plain(view.spec(), default_rule(false), seed),
        Some(file),
        board,
        view,
    )?;
    ensure!(!session.is_over(), "nothing is left to open in this position");
    Ok(session)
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
