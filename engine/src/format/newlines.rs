//! The line ends of every system.

use std::io::{self, BufRead, BufReader, Read};

/// A longer run of CRs is passed on in parts, so that an endless one cannot hold up its reader.
const MAX_RETURNS: usize = 64;

/// Turns CRLF and CR into LF. Several CRs before an LF are one ending, as in a file that was converted
/// twice. Without the LF, each is one.
pub struct Newlines<R> {
    source: BufReader<R>,
    /// Endings that have been consumed, but not yet passed on.
    owed: usize,
    is_at_end: bool,
}

impl<R: Read> Newlines<R> {
    /// Reads from `source`.
    pub fn new(source: R) -> Self {
        Self { source: BufReader::new(source), owed: 0, is_at_end: false }
    }

    /// Whether the last read found the end of the input.
    pub fn is_at_end(&self) -> bool {
        self.is_at_end
    }

    fn skip(&mut self, byte: u8) -> io::Result<bool> {
        let is_next = self.source.fill_buf()?.first() == Some(&byte);
        self.source.consume(is_next.into());
        Ok(is_next)
    }
}

impl<R: Read> Read for Newlines<R> {
    fn read(&mut self, buffer: &mut [u8]) -> io::Result<usize> {
        if self.owed == 0 {
            let text = self.source.fill_buf()?;
            self.is_at_end = text.is_empty();
            if text.first() != Some(&b'\r') {
                let count = (&text[..memchr::memchr(b'\r', text).unwrap_or(text.len())]).read(buffer)?;
                self.source.consume(count);
                return Ok(count);
            }
            while self.owed < MAX_RETURNS && self.skip(b'\r')? {
                self.owed += 1;
            }
            if self.skip(b'\n')? {
                self.owed = 1;
            }
        }
        let count = self.owed.min(buffer.len());
        buffer[..count].fill(b'\n');
        self.owed -= count;
        Ok(count)
    }
}
