//! The one reader of replays.

use std::io::Read;
use std::path::Path;

use super::mouse::Recording;
use super::{Replay, avf, evf, mvf, rawvf, rmv};
use crate::format::bytes::Bytes;
use crate::format::error::malformed;
use crate::format::file::{OpenFile, open};
use crate::format::lines::{Lines, MAX_BOARD_BYTES};
use crate::format::text::peek;
use crate::format::{Fault, Format, Input, ReadError, Wanted};

/// Yields the games of an AVF, RMV, EVF, MVF or rawvf file. Only rawvf can hold several. It ends
/// after an error.
#[derive(Debug)]
pub struct Replays<'a> {
    pub(in crate::format) format: Format,
    file: OpenFile<Parser<'a>>,
}

enum Parser<'a> {
    Binary(Option<Box<Replay>>),
    Text(Lines<'a>),
}

impl Replays<'static> {
    /// Opens a file, or stdin for `-`.
    pub fn open(path: &Path) -> Result<Self, ReadError> {
        Self::named(open(path)?, path)
    }
}

impl<'a> Replays<'a> {
    /// Reads enough of `source` to recognise its format.
    pub fn new(source: impl Read + Send + 'a) -> Result<Self, ReadError> {
        Self::start(source, None)
    }

    /// As [`Replays::new`], with a name for messages.
    pub fn named(source: impl Read + Send + 'a, path: &Path) -> Result<Self, ReadError> {
        Self::start(source, Some(path))
    }

    fn start(source: impl Read + Send + 'a, path: Option<&Path>) -> Result<Self, ReadError> {
        match Input::read(source, path, Wanted::Game)? {
            Input::Replays(replays) => Ok(replays),
            other => Err(other.refusal(Wanted::Game, path)),
        }
    }

    pub(in crate::format) fn of(
        format: Format,
        source: impl Read + Send + 'a,
        path: Option<&Path>,
    ) -> Result<Self, Fault> {
        let parser = match format {
            Format::Rawvf => Parser::Text(Lines::new(source)),
            _ => Parser::Binary(Some(Box::new(read_binary(format, source)?.finish()?))),
        };
        Ok(Self { format, file: OpenFile::new(parser, path) })
    }
}

impl Iterator for Replays<'_> {
    type Item = Result<Replay, ReadError>;

    fn next(&mut self) -> Option<Self::Item> {
        self.file.next(|parser| match parser {
            Parser::Binary(replay) => Ok(replay.take().map(|replay| *replay)),
            Parser::Text(lines) => lines.one_item(rawvf::read),
        })
    }
}

pub fn read_binary(format: Format, mut source: impl Read) -> Result<Recording, Fault> {
    let bytes = peek(&mut source, MAX_BOARD_BYTES + 1)?;
    if bytes.len() > MAX_BOARD_BYTES {
        malformed!("too large: a binary replay may have up to {} MiB", MAX_BOARD_BYTES >> 20);
    }
    let read = match format {
        Format::Avf => avf::read,
        Format::Rmv => rmv::read,
        Format::Evf => evf::read,
        _ => mvf::read,
    };
    let name = format.name().to_uppercase();
    read(Bytes(&bytes)).map_err(|fault| Fault::Malformed(format!("cannot read this {name} replay: {fault}")))
}
