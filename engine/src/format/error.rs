//! Why a file could not be read or written.

use std::path::{Path, PathBuf};
use std::{fmt, io};

use super::{Content, Format, VERSION};
use crate::Dims;

/// What is wrong with an input.
#[derive(Debug, thiserror::Error)]
#[non_exhaustive]
pub enum Fault {
    /// It could not be read at all.
    #[error(transparent)]
    Io(#[from] io::Error),
    /// It describes an impossible board or cell.
    #[error(transparent)]
    Invalid(#[from] crate::Error),
    /// It breaks its format's rules. The text says how.
    #[error("{0}")]
    Malformed(String),
    /// Its symbols cannot be read without a [`Legend`](super::Legend), unless it is mended. The text says why.
    #[error("{0}")]
    NeedsLegend(String),
    /// It is neither text nor a picture.
    #[error("this binary file holds no position")]
    Binary,
    /// It is of a kind that cannot be read. The text says which.
    #[error("{0}")]
    Unsupported(&'static str),
    /// It is another kind of file.
    #[error("this is {found}, not a {wanted}")]
    WrongKind {
        /// What it is.
        found: Content,
        /// What was asked for.
        wanted: &'static str,
    },
    /// It was written in a later version of the format.
    #[error("this is version {0} of the format, and this release reads up to version {VERSION}")]
    Version(u64),
    /// More than this many bytes went by without a whole board or position.
    #[error("too large: no board, position or row ends within {} MiB", .0 >> 20)]
    TooLarge(usize),
    /// It holds no board, or no position: the text says which was wanted.
    #[error("there is no {0} in it")]
    Empty(&'static str),
}

impl Fault {
    pub(super) fn at_line(self, line: u64) -> ReadError {
        ReadError::from(self).at_line(line)
    }

    /// Whether it would stop the reader of any format.
    pub(super) fn is_final(&self) -> bool {
        matches!(self, Self::Io(_) | Self::TooLarge(_))
    }
}

/// Returns a [`Fault::Malformed`] with a formatted message, and with a line if one is given.
macro_rules! malformed {
    (line = $line:expr, $($message:tt)+) => {
        return Err($crate::format::Fault::Malformed(format!($($message)+)).at_line($line))
    };
    ($($message:tt)+) => {
        return Err($crate::format::Fault::Malformed(format!($($message)+)).into())
    };
}
pub(super) use malformed;

/// A [`Fault`] and where it is. The message names the file and the line, as far as they are known.
#[derive(Debug, thiserror::Error)]
#[non_exhaustive]
pub struct ReadError {
    /// The file, if the reader was told its name.
    pub path: Option<PathBuf>,
    /// The line, counted from 1.
    pub line: Option<u64>,
    /// The cause.
    pub fault: Fault,
}

impl ReadError {
    pub(super) fn at_line(self, line: u64) -> Self {
        Self { line: self.line.or(Some(line)), ..self }
    }

    pub(super) fn in_file(self, path: Option<&Path>) -> Self {
        Self { path: path.map(Path::to_owned), ..self }
    }
}

impl<Cause: Into<Fault>> From<Cause> for ReadError {
    fn from(cause: Cause) -> Self {
        Self { path: None, line: None, fault: cause.into() }
    }
}

impl fmt::Display for ReadError {
    fn fmt(&self, f: &mut fmt::Formatter<'_>) -> fmt::Result {
        match &self.path {
            Some(path) if path == "-" => f.write_str("stdin: ")?,
            Some(path) => write!(f, "{}: ", path.display())?,
            None => {}
        }
        if let Some(line) = self.line {
            write!(f, "line {line}: ")?;
        }
        self.fault.fmt(f)
    }
}

/// Why a board was not written.
#[derive(Debug, thiserror::Error)]
#[non_exhaustive]
#[allow(missing_docs, reason = "the messages describe the fields")]
pub enum WriteError {
    /// The sink failed.
    #[error(transparent)]
    Io(#[from] io::Error),
    /// The record's start cell is off its board.
    #[error(transparent)]
    Invalid(#[from] crate::Error),
    /// The format has no way to write a board of this size.
    #[error("the {format} format cannot hold a {dims} board: {limit}")]
    Size { format: Format, dims: Dims, limit: &'static str },
    /// A second board was given for a file that holds one.
    #[error("a file in the {0} format holds only one board")]
    OneBoardOnly(Format),
    /// The format can only be read.
    #[error("the {0} format can be read but not written")]
    ReadOnly(Format),
}

/// The start of a user's text, quoted and escaped for a message. Binary data is only called that.
pub fn excerpt(text: &str) -> String {
    const LETTERS: usize = 40;
    let start = || text.chars().take(LETTERS);
    let is_odd =
        |letter: &char| *letter == char::REPLACEMENT_CHARACTER || letter.is_control() && *letter != '\t';
    // Text may have a stray control code, or a few letters of another encoding.
    if start().filter(is_odd).count() > 1 + start().count() / 8 {
        return "binary data".to_owned();
    }
    match text.char_indices().nth(LETTERS) {
        Some((end, _)) => format!("{:?}...", &text[..end]),
        None => format!("{text:?}"),
    }
}
