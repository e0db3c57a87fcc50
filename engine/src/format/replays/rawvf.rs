//! rawvf, the text replay: lines of `Key: value`, the board, and a line for each event.

use std::collections::BTreeMap;
use std::time::Duration;

use super::mouse::{Action, Claim, Recording};
use super::name::player_name;
use super::{GameMode, Replay};
use crate::format::error::{excerpt, malformed};
use crate::format::lines::Lines;
use crate::format::text::{digits, trimmed, words};
use crate::format::{Fault, ReadError, Record};
use crate::{Board, CellSet, Dims, Game};

const ACTIONS: [&str; 6] = ["lc", "lr", "rc", "rr", "mc", "mr"];
const KEYS: [&str; 17] = [
    "Description",
    "RawVF_Version",
    "Program",
    "Mode",
    "Width",
    "Height",
    "Mines",
    "SquareSize",
    "Marks",
    "QuestionMarks",
    "SuperClick",
    "SuperFlag",
    "Status",
    "Time",
    "Player",
    "Game",
    "FirstClick",
];

/// The value in a line `Key: value`.
fn field<'a>(line: &'a str, key: &str) -> Option<&'a str> {
    let (name, value) = line.split_once(':')?;
    trimmed(name).eq_ignore_ascii_case(key).then(|| trimmed(value))
}

pub fn gives_size(line: &str) -> bool {
    ["Width", "Height", "Mines"].iter().any(|key| field(line, key).and_then(digits).is_some())
}

pub fn starts_board(line: &str) -> bool {
    field(line, "Board") == Some("")
}

/// The values of those [`KEYS`] that a file gives.
#[derive(Default)]
struct Header(BTreeMap<&'static str, String>);

impl Header {
    fn read(lines: &mut Lines) -> Result<Option<Self>, Fault> {
        let (mut header, mut has_size) = (Self::default(), false);
        while let Some(line) = lines.next()? {
            if starts_board(line) {
                return Ok(Some(header));
            }
            has_size |= gives_size(line);
            header.0.extend(KEYS.iter().filter_map(|&key| Some((key, field(line, key)?.to_owned()))));
        }
        if has_size {
            malformed!("the replay ends before its Board: line");
        }
        Ok(None)
    }

    fn text(&self, key: &str) -> Option<&str> {
        self.0.get(key).map(String::as_str)
    }

    fn is(&self, key: &str, value: &str) -> bool {
        self.text(key).is_some_and(|text| text.eq_ignore_ascii_case(value))
    }

    fn number(&self, key: &str) -> Result<Option<usize>, Fault> {
        let Some(text) = self.text(key) else { return Ok(None) };
        let Some(number) = digits(text) else { malformed!("{key}: is {}, not a number", excerpt(text)) };
        Ok(Some(number))
    }

    fn read_board(&self, lines: &mut Lines) -> Result<Board, ReadError> {
        let (Some(width), Some(height)) = (self.number("Width")?, self.number("Height")?) else {
            malformed!("Width: and Height: must both come before Board:");
        };
        let (dims, stated, first_line) = (Dims::new(width, height)?, self.number("Mines")?, lines.number);
        let mut mines = CellSet::empty(dims);
        for y in 0..dims.height() {
            mines.extend(lines.row(dims, y)?.filter(|&(_, symbol)| symbol == '*').map(|(cell, _)| cell));
        }
        if let Some(stated) = stated.filter(|&stated| stated != mines.len()) {
            malformed!(
                line = first_line,
                "the header gives {stated} mines, but the board has {}",
                mines.len()
            );
        }
        Ok(Board::new(mines))
    }
}

/// The next replay's board, whatever its events are.
pub fn read_record(lines: &mut Lines) -> Result<Option<Record>, ReadError> {
    let Some(header) = Header::read(lines)? else { return Ok(None) };
    let board = header.read_board(lines)?;
    for_each_event(lines, &header, &board, |_| Ok(()))?;
    Ok(Some(Record::new(board)))
}

pub(super) fn read(lines: &mut Lines) -> Result<Option<Replay>, ReadError> {
    let Some(header) = Header::read(lines)? else { return Ok(None) };
    let board = header.read_board(lines)?;
    // Our own files with no mode were written for openings that clear flags.
    let clears_flags = header.is("Program", "Mines") && header.text("Mode").is_none();
    let mut recording =
        if clears_flags { Recording::of(Game::new(board.clone())) } else { Recording::new(board.clone()) };
    recording.cell_pixels =
        header.number("SquareSize")?.map_or(recording.cell_pixels, |pixels| pixels as i32);
    recording.has_marks = header.is("Marks", "on") || header.is("QuestionMarks", "on");
    recording.left_chords = header.is("SuperClick", "on");
    recording.right_flags_around = header.is("SuperFlag", "on");
    recording.claim = header.text("Status").and_then(claim);
    let replay = &mut recording.replay;
    replay.mode = header.text("Mode").map(GameMode::named).unwrap_or_default();
    let time = header.text("Time").and_then(milliseconds);
    replay.time = time.and_then(|time| time.try_into().ok()).map(Duration::from_millis);
    replay.player = header.text("Player").and_then(|name| player_name(name.as_bytes()));
    replay.game = header.text("Game").and_then(|game| game.parse().ok());
    replay.first_click = header.text("FirstClick").map(str::parse).transpose()?;
    for_each_event(lines, &header, &board, |line| play(&mut recording, line))?;
    Ok(Some(recording.finish()?))
}

/// The play may be of any length, and another replay may have been appended to it.
fn for_each_event(
    lines: &mut Lines,
    header: &Header,
    board: &Board,
    mut take: impl FnMut(&str) -> Result<(), Fault>,
) -> Result<(), ReadError> {
    while let Some(line) = lines.next()? {
        let is_field = line.contains(':');
        if is_field && KEYS.iter().any(|key| field(line, key).is_some()) {
            lines.hold();
            break;
        }
        let is_reset = event_name(line).is_some_and(|name| name.eq_ignore_ascii_case("reset"));
        let is_board = is_field && starts_board(line);
        take(line)?;
        let number = lines.number;
        if is_reset || is_board && header.read_board(lines).ok().as_ref() != Some(board) {
            let fault = Fault::Unsupported("the board changes during this game, so it cannot be replayed");
            return Err(fault.at_line(number));
        }
        lines.renew();
    }
    Ok(())
}

/// An event's first word after its time, if it has one.
fn event_name(line: &str) -> Option<&str> {
    line.split_whitespace().take(2).find(|word| word.starts_with(char::is_alphabetic))
}

/// What a status or an event's name says of the game's end.
fn claim(word: &str) -> Option<Claim> {
    let is_any = |names: &[&str]| names.iter().any(|name| word.eq_ignore_ascii_case(name));
    if is_any(&["won", "win"]) {
        return Some(Claim::Won);
    }
    is_any(&["lost", "loss", "boom", "blast"]).then_some(Claim::Lost)
}

fn milliseconds(seconds: &str) -> Option<i64> {
    let seconds: f64 = seconds.replace(',', ".").parse().ok()?;
    seconds.is_finite().then(|| (1000.0 * seconds).round() as i64)
}

/// Plays `TIME ACTION [COLUMN ROW] (X Y)`. Other lines tell what the mouse's moves did, or how the
/// game ended.
fn play(recording: &mut Recording, line: &str) -> Result<(), Fault> {
    recording.claim = event_name(line).and_then(claim).or(recording.claim);
    let mut parts = line.split_whitespace();
    let (Some(time), Some(name)) = (parts.next(), parts.next().map(str::to_ascii_lowercase)) else {
        return Ok(());
    };
    let action = match ACTIONS.iter().position(|&known| known == name) {
        Some(index) => Action::NUMBERED[index],
        None if name == "sc" => Action::PressToChord,
        None if name == "mt" => Action::ToggleMarks,
        None => return Ok(()),
    };
    // Programs count columns and rows from 0 or from 1, so only the pixels can be trusted.
    let pixel = || {
        let mut numbers = words(line.split_once('(')?.1.split_once(')')?.0).map(|number| number.parse().ok());
        Some([numbers.next()??, numbers.next()??])
    };
    let pixel = pixel().or((action == Action::ToggleMarks).then_some([0; 2]));
    let Some((time, pixel)) = milliseconds(time).zip(pixel) else {
        malformed!("{} is not an event, such as 1.250 lc 3 1 (40 8)", excerpt(line));
    };
    recording.act(time, action, pixel);
    Ok(())
}
