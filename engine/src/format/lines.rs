//! Numbered lines, in bounded memory.

use std::io::{self, BufRead, Read};

use super::error::malformed;
use super::text::{Decoded, symbols, trimmed};
use super::{Fault, ReadError};
use crate::{Cell, Dims};

/// The most text for one board with its comments: four times the largest grid with spaced cells.
pub(super) const MAX_BOARD_BYTES: usize = 8 << 20;
/// The most for one JSON object, which may also give a probability for each of a million cells.
pub(super) const MAX_JSON_BYTES: usize = 64 << 20;

/// Splits decoded text into lines. It never waits for input beyond the line that it returns.
pub(super) struct Lines<'a> {
    source: Box<dyn BufRead + Send + 'a>,
    line: String,
    /// Where the part of `line` starts that has not been read as bytes.
    start: usize,
    /// That of the current line, from 1.
    pub number: u64,
    /// Whether `line` is to be given again.
    is_held: bool,
    /// Whether no board or position has been read yet, so that a title may still come.
    pub is_first: bool,
    /// The most bytes for one of them.
    pub limit: usize,
    spent: usize,
}

impl<'a> Lines<'a> {
    pub fn new(source: impl Read + Send + 'a) -> Self {
        Self {
            source: Box::new(Decoded::new(source)),
            line: String::new(),
            start: 0,
            number: 0,
            is_held: false,
            is_first: true,
            limit: MAX_BOARD_BYTES,
            spent: 0,
        }
    }

    /// The next line, without its ending.
    pub fn next(&mut self) -> Result<Option<&str>, Fault> {
        let has_line = std::mem::take(&mut self.is_held) || self.advance()?;
        Ok(has_line.then(|| self.current()))
    }

    /// The next line that is not blank, trimmed.
    pub fn next_filled(&mut self) -> Result<Option<&str>, Fault> {
        while let Some(line) = self.next()? {
            if !trimmed(line).is_empty() {
                return Ok(Some(trimmed(self.current())));
            }
        }
        Ok(None)
    }

    /// The cells in row `y` of a board whose header gave its size.
    pub fn row(&mut self, dims: Dims, y: usize) -> Result<impl Iterator<Item = (Cell, char)>, Fault> {
        let Some(row) = self.next_filled()? else {
            malformed!("the {dims} board ends after {y} of its {} rows", dims.height());
        };
        let cells = symbols(row);
        match cells.clone().count() {
            width if width == dims.width() => {
                Ok(cells.enumerate().map(move |(x, cell)| (Cell::new(x, y), cell)))
            }
            width => malformed!("this row has {width} cells, but the board is {} wide", dims.width()),
        }
    }

    /// Makes [`Self::next`] give the current line once more.
    pub fn hold(&mut self) {
        self.is_held = true;
    }

    pub fn current(&self) -> &str {
        &self.line[self.start..]
    }

    /// Passes over the first bytes of the current line.
    pub fn skip(&mut self, count: usize) {
        self.start += count;
    }

    /// Reads one board or position on a new allowance of bytes, and gives any error its line.
    pub fn one_item<T>(
        &mut self,
        read: impl FnOnce(&mut Self) -> Result<T, ReadError>,
    ) -> Result<T, ReadError> {
        self.renew();
        let item = read(self);
        self.is_first = false;
        item.map_err(|error| match error.fault {
            Fault::Io(_) | Fault::Empty(_) => error,
            _ => error.at_line(self.number),
        })
    }

    /// Starts a new board's allowance of bytes.
    pub fn renew(&mut self) {
        self.spent = 0;
    }

    fn advance(&mut self) -> Result<bool, Fault> {
        if self.source.fill_buf()?.is_empty() {
            return Ok(false);
        }
        (self.number, self.start) = (self.number + 1, 0);
        let mut bytes = std::mem::take(&mut self.line).into_bytes();
        bytes.clear();
        let room = self.limit.saturating_sub(self.spent) as u64;
        self.spent += self.source.by_ref().take(room + 1).read_until(b'\n', &mut bytes)?;
        if self.spent > self.limit {
            return Err(Fault::TooLarge(self.limit));
        }
        bytes.pop_if(|last| *last == b'\n');
        self.line = String::from_utf8(bytes).map_err(io::Error::other)?;
        Ok(true)
    }
}

/// Gives a byte at a time from the current line on, so that line numbers and the limit stay true.
impl Read for Lines<'_> {
    #[inline]
    fn read(&mut self, buffer: &mut [u8]) -> io::Result<usize> {
        if self.start > self.line.len() && !self.advance().map_err(io::Error::other)? {
            return Ok(0);
        }
        buffer[0] = self.line.as_bytes().get(self.start).copied().unwrap_or(b'\n');
        self.start += 1;
        Ok(1)
    }
}
