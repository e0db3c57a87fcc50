//! rawvf, the text replay: lines of `Key: value`, the board, and a line for each event.

use std::time::Duration;

use super::mouse::{Action, Recording};
use super::replay::player_name;
use crate::format::content::{field, gives_size};
use crate::format::error::{excerpt, malformed};
use crate::format::lines::Lines;
use crate::format::text::{digits, words};
use crate::format::{Fault, ReadError};
use crate::{Board, CellSet, Dims};

const ACTIONS: [&str; 6] = ["lc", "lr", "rc", "rr", "mc", "mr"];
const KEYS: [&str; 12] = [
    "Width",
    "Height",
    "Mines",
    "SquareSize",
    "Marks",
    "QuestionMarks",
    "SuperClick",
    "Status",
    "Time",
    "Player",
    "Game",
    "FirstClick",
];

/// The values of those [`KEYS`] that a file gives.
#[derive(Default)]
struct Header([Option<String>; KEYS.len()]);

impl Header {
    fn read(lines: &mut Lines) -> Result<Option<Self>, Fault> {
        let (mut header, mut has_size) = (Self::default(), false);
        while let Some(line) = lines.next()? {
            if field(line, "Board") == Some("") {
                return Ok(Some(header));
            }
            has_size |= gives_size(line);
            for (key, value) in KEYS.iter().zip(&mut header.0) {
                *value = field(line, key).map(str::to_owned).or(value.take());
            }
        }
        if has_size {
            malformed!("the replay ends before its Board: line");
        }
        Ok(None)
    }

    fn text(&self, key: &str) -> Option<&str> {
        self.0[KEYS.iter().position(|&known| known == key)?].as_deref()
    }

    fn is(&self, key: &str, value: &str) -> bool {
        self.text(key).is_some_and(|text| text.eq_ignore_ascii_case(value))
    }

    fn number(&self, key: &str) -> Result<Option<usize>, Fault> {
        let Some(text) = self.text(key) else { return Ok(None) };
        digits(text)
            .map(Some)
            .ok_or_else(|| Fault::Malformed(format!("{key}: is {}, not a number", excerpt(text))))
    }

    fn read_board(&self, lines: &mut Lines) -> Result<Board, ReadError> {
        let (Some(width), Some(height)) = (self.number("Width")?, self.number("Height")?) else {
            malformed!("Width: and Height: must both come before Board:");
        };
        let (dims, stated, first_line) = (Dims::new(width, height)?, self.number("Mines")?, lines.number());
        let mut mines = CellSet::empty(dims);
        for y in 0..dims.height() {
            mines.extend(lines.row(dims, y)?.filter(|&(_, symbol)| symbol == '*').map(|(cell, _)| cell));
        }
        if let Some(stated) = stated.filter(|&stated| stated != mines.len()) {
            let fault = format!("the header gives {stated} mines, but the board has {}", mines.len());
            return Err(ReadError::from(Fault::Malformed(fault)).at_line(first_line));
        }
        Ok(Board::new(mines))
    }
}

/// The next replay's board, whatever its events are.
pub fn read_board(lines: &mut Lines) -> Result<Option<Board>, ReadError> {
    let Some(header) = Header::read(lines)? else { return Ok(None) };
    let board = header.read_board(lines)?;
    for_each_event(lines, |_| Ok(()))?;
    Ok(Some(board))
}

pub(super) fn read(lines: &mut Lines) -> Result<Option<Recording>, ReadError> {
    let Some(header) = Header::read(lines)? else { return Ok(None) };
    let mut recording = Recording::new(header.read_board(lines)?);
    recording.cell_pixels =
        header.number("SquareSize")?.map_or(recording.cell_pixels, |pixels| pixels as i32);
    recording.has_marks = header.is("Marks", "on") || header.is("QuestionMarks", "on");
    recording.left_chords = header.is("SuperClick", "on");
    recording.is_won = header.is("Status", "won");
    let replay = &mut recording.replay;
    replay.time = header
        .text("Time")
        .and_then(milliseconds)
        .and_then(|time| time.try_into().ok())
        .map(Duration::from_millis);
    replay.player = header.text("Player").and_then(|name| player_name(name.as_bytes()));
    replay.game = header.text("Game").and_then(|game| game.parse().ok());
    replay.first_click = header.text("FirstClick").map(str::parse).transpose()?;
    for_each_event(lines, |line| play(&mut recording, line))?;
    Ok(Some(recording))
}

/// The play may be of any length, and another replay may have been appended to it.
fn for_each_event(lines: &mut Lines, mut take: impl FnMut(&str) -> Result<(), Fault>) -> Result<(), Fault> {
    while let Some(line) = lines.next()? {
        let is_field = line.contains(':')
            && ["RawVF_Version", "Player", "Marks"].iter().any(|key| field(line, key).is_some());
        if is_field || gives_size(line) {
            lines.hold();
            break;
        }
        take(line)?;
        lines.renew();
    }
    Ok(())
}

fn milliseconds(seconds: &str) -> Option<i64> {
    seconds
        .replace(',', ".")
        .parse()
        .ok()
        .filter(|seconds: &f64| seconds.is_finite())
        .map(|seconds| (1000.0 * seconds).round() as i64)
}

/// Plays `TIME ACTION [COLUMN ROW] (X Y)`. Other lines tell what the mouse's moves did.
fn play(recording: &mut Recording, line: &str) -> Result<(), Fault> {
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
