//! The formats, and what each can hold.

use std::path::Path;
use std::str::FromStr;

use strum::{Display, VariantArray, VariantNames};

use super::{Record, csv, grid, jsonl, mbf, mine, notes, pttacg, tatham};
use crate::error::named;
use crate::format::WriteError;
use crate::{Dims, Error};

/// A file format for boards.
#[derive(Clone, Copy, Debug, Default, PartialEq, Eq, Hash, Display, VariantArray, VariantNames)]
#[strum(serialize_all = "lowercase")]
#[non_exhaustive]
pub enum Format {
    /// A row for each board, with its origin and metrics.
    Csv,
    /// The same fields, as one JSON object a line.
    Jsonl,
    /// Rows of `*` and `.`.
    #[default]
    Grid,
    /// The text format of David Hill's solvers.
    Mine,
    /// The binary format of Minesweeper X and Arbiter.
    Mbf,
    /// Links to PTTACG's ZiNi calculator or to LlamaSweeper.
    Pttacg,
    /// Game IDs of Simon Tatham's Mines.
    Tatham,
    /// Text replays. A board alone is not written as one: see [`Replay`](crate::format::Replay).
    Rawvf,
    /// Replays of Minesweeper Arbiter, which can only be read.
    Avf,
    /// Replays of Viennasweeper, which can only be read.
    Rmv,
    /// Replays of Metasweeper, which can only be read.
    Evf,
    /// Replays of Minesweeper Clone, which can only be read.
    Mvf,
}

impl Format {
    /// The formats that can be written.
    pub const WRITABLE: &[Self] =
        &[Self::Csv, Self::Jsonl, Self::Grid, Self::Mine, Self::Mbf, Self::Pttacg, Self::Tatham];

    /// The name in options, which is also the extension of its files.
    pub const fn name(self) -> &'static str {
        <Self as VariantNames>::VARIANTS[self as usize]
    }

    /// The format that a file's extension names, in any letter case.
    pub fn from_path(path: &Path) -> Option<Self> {
        match path.extension()?.to_str()?.to_ascii_lowercase().as_str() {
            "abf" => Some(Self::Mbf),
            "ndjson" => Some(Self::Jsonl),
            extension => extension.parse().ok(),
        }
    }

    /// Whether one file can hold several boards.
    pub const fn holds_many(self) -> bool {
        matches!(self, Self::Csv | Self::Jsonl | Self::Grid | Self::Pttacg | Self::Tatham)
    }

    /// Whether its files are replays, of which a [`Reader`](super::Reader) gives only the boards.
    pub fn is_replay(self) -> bool {
        !Self::WRITABLE.contains(&self)
    }

    /// A name for the record's own file, which keeps the start cell if the format cannot.
    ///
    /// ```
    /// use mines_engine::{Cell, format::{Format, Record}};
    ///
    /// let mut record = Record::new("*...".parse()?);
    /// record.start = Some(Cell::new(3, 0));
    /// assert_eq!(Format::Mbf.file_name("board", &record), "board_start3-0.mbf");
    /// assert!(Format::Mbf.loses_start(&record, Some("board.mbf".as_ref())));
    /// # Ok::<(), mines_engine::Error>(())
    /// ```
    pub fn file_name(self, stem: &str, record: &Record) -> String {
        match record.start.filter(|_| !self.keeps_start(record)) {
            Some(start) => format!("{stem}_start{}-{}.{}", start.x, start.y, self.name()),
            None => format!("{stem}.{}", self.name()),
        }
    }

    /// Whether the record has a start cell that neither this format nor the file's name would keep.
    pub fn loses_start(self, record: &Record, path: Option<&Path>) -> bool {
        record.start.is_some()
            && !self.keeps_start(record)
            && path.and_then(notes::start_in_name) != record.start
    }

    fn keeps_start(self, record: &Record) -> bool {
        matches!(self, Self::Csv | Self::Jsonl | Self::Grid)
            || self == Self::Tatham && tatham::start(record).is_some()
    }

    /// Checks that boards of this size can be written.
    pub fn check(self, dims: Dims) -> Result<(), WriteError> {
        let side = dims.width().max(dims.height());
        let limit = match self {
            _ if self.is_replay() => return Err(WriteError::ReadOnly(self)),
            Self::Mbf if side > mbf::MAX_SIDE => "its sides run up to 255",
            Self::Pttacg if side > pttacg::MAX_SIDE => "its sides run up to 100",
            Self::Tatham if dims.area() < tatham::MIN_AREA => "the game needs at least 10 cells",
            _ => return Ok(()),
        };
        Err(WriteError::Size { format: self, dims, limit })
    }

    /// Appends one board to `bytes`, for [`Writer::write_encoded`](super::Writer::write_encoded).
    ///
    /// This is where the work of writing lies, so threads may each fill a buffer of their own.
    pub fn encode(self, record: &Record, bytes: &mut Vec<u8>) -> Result<(), WriteError> {
        self.encode_with(record, &[], bytes)
    }

    /// The same with further fields for JSONL and CSV, each a name and its value as JSON. CSV takes
    /// only numbers, plain words and null.
    #[doc(hidden)]
    pub fn encode_with(
        self,
        record: &Record,
        extras: &[(&str, String)],
        bytes: &mut Vec<u8>,
    ) -> Result<(), WriteError> {
        let dims = record.board.dims();
        self.check(dims)?;
        record.start.map(|start| dims.check(start)).transpose()?;
        bytes.extend(self.separator());
        match self {
            Self::Csv => csv::encode(record, extras, bytes),
            Self::Jsonl => jsonl::encode(record, extras, bytes),
            Self::Grid => grid::encode(record, bytes),
            Self::Mine => mine::encode(&record.board, bytes),
            Self::Mbf => mbf::encode(&record.board, bytes),
            Self::Pttacg => pttacg::encode(&record.board, bytes),
            Self::Tatham => tatham::encode(record, bytes),
            Self::Rawvf | Self::Avf | Self::Rmv | Self::Evf | Self::Mvf => {
                return Err(WriteError::ReadOnly(self));
            }
        }
        Ok(())
    }

    /// What stands before each board but a file's first.
    pub(super) const fn separator(self) -> &'static [u8] {
        if matches!(self, Self::Grid) { b"\n" } else { b"" }
    }
}

impl FromStr for Format {
    type Err = Error;

    fn from_str(text: &str) -> Result<Self, Error> {
        named(text, "a format: write csv, jsonl, grid, mine, mbf, pttacg or tatham")
    }
}
