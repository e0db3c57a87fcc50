//! Reads positions: what a player sees, as `.mine` text or as JSON objects that hold it.

use std::io::Read;
use std::path::Path;

use crate::View;
use crate::format::boards::fields::Field;
use crate::format::boards::mine::Sheet;
use crate::format::boards::{jsonl, notes};
use crate::format::error::malformed;
use crate::format::file::{OpenFile, open};
use crate::format::lines::{Lines, MAX_BOARD_BYTES, MAX_JSON_BYTES};
use crate::format::text::is_title;
use crate::format::{Fault, ReadError};

/// The one position in `bytes`.
///
/// ```
/// use mines_engine::{Cell, Tile};
///
/// let view = mines_engine::format::read_position(b"5x1x1\nH1HHH\n")?;
/// assert_eq!(view.tile(Cell::new(1, 0)), Tile::Open(1));
/// # Ok::<(), mines_engine::format::ReadError>(())
/// ```
pub fn read_position(bytes: &[u8]) -> Result<View, ReadError> {
    Positions::new(bytes)?.only()
}

/// Yields the positions of a `.mine` or JSONL file. It ends after an error.
///
/// It never waits for input beyond a position's last line, so it can serve a dialogue.
#[derive(Debug)]
pub struct Positions<'a> {
    file: OpenFile<Lines<'a>>,
    /// The first line decides it.
    is_json: bool,
}

impl Positions<'static> {
    /// Opens a file, or stdin for `-`.
    pub fn open(path: &Path) -> Result<Self, ReadError> {
        Self::named(open(path)?, path)
    }
}

impl<'a> Positions<'a> {
    /// Reads from `source`.
    pub fn new(source: impl Read + Send + 'a) -> Result<Self, ReadError> {
        Ok(Self::of(source, None))
    }

    /// As [`Positions::new`], with a name for messages.
    pub fn named(source: impl Read + Send + 'a, path: &Path) -> Result<Self, ReadError> {
        Ok(Self::of(source, Some(path)))
    }

    pub(in crate::format) fn of(source: impl Read + Send + 'a, path: Option<&Path>) -> Self {
        Self { file: OpenFile::new(Lines::new(source), path), is_json: false }
    }

    /// The next position, which must also be the last.
    pub fn only(mut self) -> Result<View, ReadError> {
        let fault = match (self.next().transpose()?, self.next().transpose()?) {
            (Some(view), None) => return Ok(view),
            (None, _) => Fault::Empty("position"),
            _ => Fault::Malformed("it holds several positions: give one at a time".to_owned()),
        };
        Err(ReadError::from(fault).in_file(self.file.path.as_deref()))
    }
}

impl Iterator for Positions<'_> {
    type Item = Result<View, ReadError>;

    fn next(&mut self) -> Option<Self::Item> {
        let read = |lines: &mut Lines| {
            self.is_json |= lines.is_first && starts_with_json(lines)?;
            Ok(if self.is_json { read_json(lines)? } else { Sheet::read(lines)?.map(|sheet| sheet.view) })
        };
        self.file.next(|lines| lines.one_item(read))
    }
}

fn starts_with_json(lines: &mut Lines) -> Result<bool, Fault> {
    // The first line may be a whole JSON object.
    lines.limit = MAX_JSON_BYTES;
    while let Some(line) = lines.next_filled()? {
        if !is_title(line) && !notes::is_comment(line) {
            lines.limit = MAX_BOARD_BYTES;
            lines.hold();
            return Ok(jsonl::is_json(lines.current()));
        }
    }
    Ok(false)
}

fn read_json(lines: &mut Lines) -> Result<Option<View>, Fault> {
    let Some(fields) = jsonl::read(lines)? else { return Ok(None) };
    fields.check_version()?;
    let Some(text) = fields.get(Field::Position) else {
        malformed!("this object has no field named position");
    };
    match Lines::new(text.as_bytes()).one_item(|lines| Ok(Sheet::read(lines)?)) {
        Ok(Some(sheet)) => fields.describe_position(sheet.view).map(Some),
        Ok(None) => malformed!("its position is empty"),
        Err(error) => malformed!("in its position, {error}"),
    }
}
