//! The one place that says what any bytes are.

mod boards;
mod content;
mod tape;

use std::fmt;
use std::io::{Cursor, Read};
use std::path::Path;

pub use content::Content;
use tape::Tape;

use super::boards::{jsonl, mbf};
use super::error::malformed;
use super::lines::{MAX_BOARD_BYTES, MAX_JSON_BYTES};
use super::positions::{link, tatham};
use super::text::{head_text, is_binary, peek, trimmed};
use super::{Fault, Format, Notation, Positions, ReadError, Reader, Replays, Sketch};

/// What a caller hopes for. It decides a file that is two things at once, and whose fault a damaged one has.
#[derive(Clone, Copy, Debug, PartialEq, Eq)]
pub enum Wanted {
    /// Something to play: a board, even a replay's, before a position.
    Anything,
    /// Boards alone.
    Board,
    /// A position before a board.
    Position,
    /// A game with its moves.
    Game,
}

impl Wanted {
    fn instead(self, found: Content) -> ReadError {
        let wanted = match self {
            Self::Anything | Self::Board => "board file",
            Self::Position => "position",
            Self::Game => "saved game or a replay",
        };
        Fault::WrongKind { found, wanted }.into()
    }

    fn takes_positions(self) -> bool {
        matches!(self, Self::Anything | Self::Position)
    }
}

/// What a file holds, with the reader for it.
///
/// ```
/// use mines_engine::format::{Input, Wanted};
///
/// let read = |text: &'static str, wanted| Input::read(text.as_bytes(), None, wanted);
/// assert!(matches!(read("0 1 ?\n0 1 ?\n", Wanted::Anything)?, Input::Position(_)));
/// // Every mine is marked and every number true, so this is both.
/// assert!(matches!(read("*1\n11\n", Wanted::Anything)?, Input::Boards(_)));
/// assert!(matches!(read("*1\n11\n", Wanted::Position)?, Input::Position(_)));
/// # Ok::<(), mines_engine::format::ReadError>(())
/// ```
pub enum Input<'a> {
    /// Boards with their mines.
    Boards(Reader<'a>),
    /// One position, in any notation or in a picture.
    Position(Sketch),
    /// Two or more positions.
    Positions(Positions<'a>),
    /// Games with their moves and times.
    Replays(Replays<'a>),
    /// All the bytes of a saved game.
    Save(Box<dyn Read + Send + 'a>),
}

impl<'a> Input<'a> {
    /// Reads as much of `source` as shows what it is. Messages give the name, whose extension counts
    /// only where the bytes leave it open. A kind of file that has no reader is refused by name.
    pub fn read(
        source: impl Read + Send + 'a,
        name: Option<&Path>,
        wanted: Wanted,
    ) -> Result<Self, ReadError> {
        Self::recognise(Tape::new(Box::new(source)), name, wanted).map_err(|error| error.in_file(name))
    }

    /// The error for a caller that has no use for this kind.
    pub fn refusal(&self, wanted: Wanted, name: Option<&Path>) -> ReadError {
        wanted.instead(self.content()).in_file(name)
    }

    fn content(&self) -> Content {
        match self {
            Self::Boards(_) => Content::Boards,
            Self::Position(_) => Content::Position,
            Self::Positions(_) => Content::Positions,
            Self::Replays(replays) => Content::Replay(replays.format),
            Self::Save(_) => Content::Save,
        }
    }

    fn recognise(mut tape: Tape<'a>, name: Option<&Path>, wanted: Wanted) -> Result<Self, ReadError> {
        let head = peek(&mut tape, Content::HEAD_BYTES)?;
        // First, because a board of 255x254 starts like UTF-16.
        let Err(mbf_fault) = mbf::parse(&head) else {
            return Self::boards(Format::Mbf, tape.into_source(), name);
        };
        let text = head_text(&head);
        match Content::of(&head, name) {
            Some(Content::Save) => Ok(Self::Save(tape.into_source())),
            Some(Content::Screenshot) if wanted.takes_positions() => {
                Ok(Self::Position(Sketch::of_picture(tape.whole(MAX_JSON_BYTES)?)?))
            }
            Some(Content::Link) if wanted.takes_positions() => {
                let text = head_text(tape.whole(MAX_JSON_BYTES)?);
                let view = link::parse(link::find(&text).unwrap_or(trimmed(&text)))?;
                Ok(Self::Position(Sketch::of_view(&view)?))
            }
            Some(Content::TathamSave) if wanted != Wanted::Game => {
                let save = head_text(tape.whole(MAX_BOARD_BYTES)?);
                if wanted == Wanted::Board {
                    return Self::boards(Format::Tatham, Cursor::new(tatham::game_id(&save)?), name);
                }
                let (view, is_lost) = tatham::position(&save)?;
                let mut sketch = Sketch::of_view(&view)?;
                sketch.is_lost = is_lost;
                Ok(Self::Position(sketch))
            }
            Some(Content::Replay(format)) if matches!(wanted, Wanted::Anything | Wanted::Board) => {
                Self::boards(format, tape.into_source(), name)
            }
            Some(Content::Replay(format)) => {
                Ok(Self::Replays(Replays::of(format, tape.into_source(), name)?))
            }
            Some(found) => Err(wanted.instead(found)),
            None if !is_binary(&text) => Self::of_text(&text, tape, name, wanted),
            None if wanted == Wanted::Position => Err(Fault::Binary.into()),
            None => malformed!("this binary file is no replay, and no .mbf board ({mbf_fault})"),
        }
    }

    /// Text that bears no mark is what its first board or position shows it to be.
    fn of_text(
        head: &str,
        mut tape: Tape<'a>,
        name: Option<&Path>,
        wanted: Wanted,
    ) -> Result<Self, ReadError> {
        let detected = boards::format(head);
        let format = detected.as_ref().ok().copied();
        let board =
            detected.and_then(|format| Ok((format, Reader::of(format, tape.rewound(), None)?.first()?)));
        let is_exact =
            format == Some(Format::Mine) || format == Some(Format::Jsonl) && jsonl::has_key(head, "position");
        match board {
            Ok((format, _)) if wanted != Wanted::Position => {
                return Self::boards(format, tape.into_source(), name);
            }
            Err(error) if error.fault.is_final() || is_exact && wanted == Wanted::Board => return Err(error),
            _ => {}
        }
        if is_exact && matches!(Positions::of(tape.rewound(), None).nth(1), Some(Ok(_))) {
            return Ok(Self::Positions(Positions::of(tape.into_source(), name)));
        }
        let mut sketch = if is_exact {
            Positions::of(tape.rewound(), None).only().and_then(|view| Ok(Sketch::of_view(&view)?))
        } else {
            Sketch::of_typed(tape.rewound())
        };
        // Below the first line of a `.mine` file, only other symbols are a reason to look further.
        if format == Some(Format::Mine) && sketch.is_err() {
            sketch = Sketch::of_typed(tape.rewound()).ok().filter(Sketch::is_respelled).map_or(sketch, Ok);
        }
        match (board, sketch) {
            (_, Ok(sketch)) if sketch.notation == Notation::Exact => Ok(Self::Position(sketch)),
            // A numbered grid is both, and so is one with a single kind of cell.
            (Ok((Format::Grid, spec)), Ok(sketch))
                if sketch.shows_numbers() || [0, spec.dims().area()].contains(&spec.mines()) =>
            {
                Ok(Self::Position(sketch))
            }
            (Ok((format, _)), _) => Self::boards(format, tape.into_source(), name),
            (Err(_), sketch) if is_exact || leans_to_position(head, format, sketch.as_ref().ok(), wanted) => {
                if wanted.takes_positions() {
                    sketch.map(Self::Position)
                } else {
                    Err(wanted.instead(Content::Position))
                }
            }
            (Err(error), _) => Err(error),
        }
    }

    fn boards(format: Format, source: impl Read + Send + 'a, name: Option<&Path>) -> Result<Self, ReadError> {
        Reader::of(format, source, name).map(Self::Boards)
    }
}

/// Whether text that gives no board is a typed position, sound or not, rather than a damaged file of boards.
fn leans_to_position(text: &str, format: Option<Format>, sketch: Option<&Sketch>, wanted: Wanted) -> bool {
    let rows = || text.lines().filter(|line| !line.contains(|letter| matches!(letter, 'a'..='w' | '=')));
    let has_numbers = rows().any(|row| row.contains(|letter| matches!(letter, '1'..='8')));
    let covered_rows = rows().filter(|row| row.contains(['?', '#', 'H', 'F', '!', '|', '⬜', '🚩'])).count();
    match (format, wanted) {
        (None | Some(Format::Grid), Wanted::Position) => true,
        (Some(Format::Jsonl), Wanted::Position) => !jsonl::has_key(text, "layout"),
        (None | Some(Format::Grid | Format::Tatham), _) if has_numbers && covered_rows > 1 => true,
        (None, Wanted::Board) => sketch.is_some_and(|sketch| sketch.is_plausible(2)),
        (None, _) => sketch.is_some_and(|sketch| sketch.is_plausible(1)),
        (Some(_), _) => wanted != Wanted::Board && sketch.is_some_and(|sketch| sketch.is_plausible(2)),
    }
}

impl fmt::Debug for Input<'_> {
    fn fmt(&self, f: &mut fmt::Formatter<'_>) -> fmt::Result {
        f.debug_tuple("Input").field(&self.content()).finish()
    }
}
