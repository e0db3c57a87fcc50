//! The one reader of boards.

use std::io::{Cursor, Read};
use std::path::Path;

use super::csv::Table;
use super::fields::Field;
use super::notes::{self, Notes};
use super::{Format, Record, grid, jsonl, mbf, mine, pttacg, tatham};
use crate::format::file::{OpenFile, open};
use crate::format::lines::Lines;
use crate::format::replays::{rawvf, read_binary};
use crate::format::text::{head_text, is_title, peek};
use crate::format::{Content, Fault, Input, ReadError, Wanted};
use crate::{Cell, Dims, Spec};

/// Yields the boards of a file in any [`Format`], in constant memory. It ends after an error, and a
/// file with no board is one.
///
/// ```
/// use mines_engine::{Cell, format::{Format, Reader}};
///
/// let mut reader = Reader::new("# start 3,0\n*...\n....\n.*.*\n".as_bytes())?;
/// assert_eq!(reader.format(), Format::Grid);
/// assert_eq!(reader.next().unwrap()?.start, Some(Cell::new(3, 0)));
/// assert!(reader.next().is_none());
/// # Ok::<(), mines_engine::format::ReadError>(())
/// ```
#[derive(Debug)]
pub struct Reader<'a> {
    format: Format,
    file: OpenFile<Parser<'a>>,
    is_first: bool,
    start_in_name: Option<Cell>,
    has_position: bool,
}

type ParseLine = fn(&str) -> Result<Record, Fault>;

enum Parser<'a> {
    Whole(Option<Record>),
    Table(Box<Table<'a>>),
    Json(Lines<'a>),
    Text(Lines<'a>, fn(&mut Lines) -> Result<Option<Record>, ReadError>),
}

impl Reader<'static> {
    /// Opens a file, or stdin for `-`.
    pub fn open(path: &Path) -> Result<Self, ReadError> {
        Self::named(open(path)?, path)
    }
}

impl<'a> Reader<'a> {
    /// Reads enough of `source` to recognise its format.
    pub fn new(source: impl Read + Send + 'a) -> Result<Self, ReadError> {
        Self::start(source, None)
    }

    /// As [`Reader::new`], with a name for messages. `_startX-Y` in it gives the start cell of
    /// boards that have none of their own.
    pub fn named(source: impl Read + Send + 'a, path: &Path) -> Result<Self, ReadError> {
        Self::start(source, Some(path))
    }

    fn start(source: impl Read + Send + 'a, path: Option<&Path>) -> Result<Self, ReadError> {
        match Input::read(source, path, Wanted::Board)? {
            Input::Boards(reader) => Ok(reader),
            other => Err(other.refusal(Wanted::Board, path)),
        }
    }

    pub(in crate::format) fn of(
        format: Format,
        source: impl Read + Send + 'a,
        path: Option<&Path>,
    ) -> Result<Self, ReadError> {
        let file = OpenFile::new(Parser::new(format, Box::new(source))?, path);
        let start_in_name = path.and_then(notes::start_in_name);
        Ok(Self { format, file, is_first: true, start_in_name, has_position: false })
    }

    /// The format that was recognised.
    pub fn format(&self) -> Format {
        self.format
    }

    /// Whether the board that was read last came with a position on it.
    pub fn has_position(&self) -> bool {
        self.has_position
    }

    /// The size and the mines of the first board.
    pub(in crate::format) fn first(mut self) -> Result<Spec, ReadError> {
        let spec = self.next().ok_or(Fault::Empty("board"))??.board.spec();
        if self.format == Format::Grid && spec.dims().height() == 1 {
            // It may be only the top row of a position, in a post with an empty line after every row.
            self.take(Dims::MAX_SIDE).try_for_each(|record| record.map(drop))?;
        }
        Ok(spec)
    }
}

impl Iterator for Reader<'_> {
    type Item = Result<Record, ReadError>;

    fn next(&mut self) -> Option<Self::Item> {
        let is_first = std::mem::take(&mut self.is_first);
        self.file.next(|parser| {
            let Some(mut record) = parser.read(&mut self.has_position)? else {
                return if is_first { Err(Fault::Empty("board").into()) } else { Ok(None) };
            };
            if let (None, Some(start)) = (record.start, self.start_in_name) {
                let in_name = |error| Fault::Malformed(format!("in the file's name, {error}"));
                record.start = Some(record.board.dims().check(start).map_err(in_name)?);
            }
            Ok(Some(record))
        })
    }
}

impl<'a> Parser<'a> {
    fn new(format: Format, mut source: Box<dyn Read + Send + 'a>) -> Result<Self, ReadError> {
        Ok(match format {
            Format::Csv => Self::Table(Box::new(Table::new(source)?)),
            Format::Jsonl => Self::Json(Lines::new(source)),
            Format::Grid => Self::Text(Lines::new(source), grid::read),
            Format::Mine => Self::Text(Lines::new(source), mine::read_record),
            Format::Mbf => {
                let head = peek(&mut source, Content::HEAD_BYTES)?;
                let whole = mbf::parse(&head).map(Record::new).or_else(|_| mbf::parse_hex(&head_text(&head)));
                let lines = Lines::new(Cursor::new(head).chain(source));
                match whole {
                    Ok(record) => Self::Whole(Some(record)),
                    Err(_) => Self::Text(lines, |lines| read_listed(lines, mbf::parse_hex)),
                }
            }
            Format::Pttacg => Self::Text(Lines::new(source), |lines| read_listed(lines, pttacg::parse)),
            Format::Tatham => Self::Text(Lines::new(source), |lines| read_listed(lines, tatham::parse)),
            Format::Rawvf => Self::Text(Lines::new(source), rawvf::read_record),
            Format::Avf | Format::Rmv | Format::Evf | Format::Mvf => {
                let replay = read_binary(format, source)?.replay;
                Self::Whole(Some(Record { start: replay.start(), ..Record::new(replay.board) }))
            }
        })
    }

    fn read(&mut self, has_position: &mut bool) -> Result<Option<Record>, ReadError> {
        match self {
            Self::Whole(record) => Ok(record.take()),
            Self::Table(table) => table.read(),
            Self::Json(lines) => lines.one_item(|lines| {
                let Some(fields) = jsonl::read(lines)? else { return Ok(None) };
                *has_position = fields.get(Field::Position).is_some();
                Ok(Some(fields.into_record()?))
            }),
            Self::Text(lines, read) => lines.one_item(*read),
        }
    }
}

/// The next board of a format that has one a line.
fn read_listed(lines: &mut Lines, parse: ParseLine) -> Result<Option<Record>, ReadError> {
    let (mut notes, is_first) = (Notes::default(), lines.is_first);
    while let Some(line) = lines.next_filled()? {
        if notes::is_comment(line) {
            notes.read(line)?;
        } else if !(is_first && is_title(line)) {
            let listed = parse(line)?;
            let noted = notes.describe(listed.board)?;
            return Ok(Some(Record { start: listed.start.or(noted.start), ..noted }));
        }
    }
    Ok(notes.finish().map(|()| None)?)
}
