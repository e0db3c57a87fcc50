//! What comments and file names say about a board: `# start 3,4`, `_start3-4`, and a board's origin.

use std::path::Path;

use super::Record;
use super::fields::{Field, Fields};
use crate::format::error::{excerpt, malformed};
use crate::format::text::{digits, push_number, trimmed, words};
use crate::format::{Fault, VERSION};
use crate::{Board, Cell};

/// Opens the comment that gives a board's origin, and is followed by the format's version.
const MARK: &str = "mines-grid";
const ORIGIN: [Field; 4] = [Field::Game, Field::Seed, Field::FirstClick, Field::Source];

fn encode_origin(record: &Record, bytes: &mut Vec<u8>) {
    bytes.extend(b"# ");
    bytes.extend(MARK.as_bytes());
    bytes.push(b' ');
    push_number(VERSION, bytes);
    // The height shows up a grid that was cut short, or split by an empty line.
    for field in ORIGIN.into_iter().chain([Field::Height]).filter(|field| field.is_known(record)) {
        bytes.push(b' ');
        bytes.extend(field.name().as_bytes());
        bytes.push(b'=');
        field.value(record).push_to(bytes);
    }
    bytes.push(b'\n');
}

pub(super) fn encode(record: &Record, bytes: &mut Vec<u8>) {
    if ORIGIN.iter().any(|field| field.is_known(record)) {
        encode_origin(record, bytes);
    }
    if let Some(start) = record.start {
        bytes.extend(b"# start ");
        push_number(start.x, bytes);
        bytes.push(b',');
        push_number(start.y, bytes);
        bytes.push(b'\n');
    }
}

pub fn is_comment(line: &str) -> bool {
    trimmed(line).starts_with('#')
}

/// Whether the line is a comment that describes the board below it.
pub(super) fn is_note(line: &str) -> bool {
    after(line, MARK).is_some() || after(line, "start").is_some()
}

/// The rest of a comment that opens with `keyword` and goes on with a number.
fn after<'a>(line: &'a str, keyword: &str) -> Option<&'a str> {
    let comment = trimmed(line).strip_prefix('#')?.trim_start();
    let (word, rest) = comment.split_at_checked(keyword.len())?;
    let rest = rest.trim_start_matches([' ', '\t', ':', '=', '(']).trim_end_matches(')');
    let has_number = rest.starts_with(|first: char| first.is_ascii_digit() || first == '-');
    (word.eq_ignore_ascii_case(keyword) && has_number).then_some(rest)
}

/// What the comments above a board have said so far.
#[derive(Default)]
pub(super) struct Notes {
    start: Option<Cell>,
    origin: Option<Fields<'static>>,
}

impl Notes {
    /// Takes in one comment.
    pub fn read(&mut self, comment: &str) -> Result<(), Fault> {
        if let Some(cell) = after(comment, "start") {
            let numbers: Vec<_> = words(cell).take(3).collect();
            if self.start.replace(numbers.join(",").parse()?).is_some() {
                malformed!("a second start cell is given for one board");
            }
        } else if let Some(origin) = after(comment, MARK) {
            self.origin = Some(Self::fields(origin)?);
        }
        Ok(())
    }

    fn fields(origin: &str) -> Result<Fields<'static>, Fault> {
        let mut words = words(origin);
        let mut fields = Fields::exact();
        fields.set(Field::Version, words.next().unwrap_or_default().to_owned());
        fields.check_version()?;
        for word in words {
            let Some((name, value)) = word.split_once('=') else {
                malformed!("{} is not of the form name=value", excerpt(word));
            };
            Field::named(name).into_iter().for_each(|field| fields.set(field, value.to_owned()));
        }
        Ok(fields)
    }

    /// The board with what was said of it.
    pub fn describe(self, board: Board) -> Result<Record, Fault> {
        let start = self.start.map(|start| board.dims().check(start)).transpose()?;
        Ok(Record { start, ..self.origin.unwrap_or_default().describe(board)? })
    }

    /// Checks, at the end of a file, that no board was announced.
    pub fn finish(self) -> Result<(), Fault> {
        if self.start.is_some() || self.origin.is_some() {
            malformed!("the file ends after comments that describe a board: they belong above it");
        }
        Ok(())
    }
}

/// The cell that `_startX-Y` in a file's name gives.
pub(super) fn start_in_name(path: &Path) -> Option<Cell> {
    let name = path.file_name()?.to_string_lossy().to_ascii_lowercase();
    name.rmatch_indices("_start").find_map(|(at, mark)| {
        let (x, rest) = name[at + mark.len()..].split_once('-')?;
        let y = rest.split(|letter: char| !letter.is_ascii_digit()).next()?;
        Some(Cell::new(digits(x)?, digits(y)?))
    })
}
