//! Writes boards one after another.

use std::io::Write;

use super::{Format, Record, csv};
use crate::format::WriteError;

/// Writes a file of boards. It makes a write for each, so give it a buffered sink.
#[derive(Debug)]
pub struct Writer<W> {
    sink: W,
    format: Format,
    extra_columns: &'static [&'static str],
    has_begun: bool,
}

impl<W: Write> Writer<W> {
    /// A writer that has written nothing yet.
    pub fn new(sink: W, format: Format) -> Self {
        Self { sink, format, extra_columns: &[], has_begun: false }
    }

    /// Names in a CSV's header the further fields that [`Format::encode_with`] is given.
    #[doc(hidden)]
    #[must_use]
    pub fn with_columns(self, extra_columns: &'static [&'static str]) -> Self {
        Self { extra_columns, ..self }
    }

    /// Writes one board. See [`Format::loses_start`] for formats that have no start cell.
    pub fn write(&mut self, record: &Record) -> Result<(), WriteError> {
        let mut bytes = Vec::with_capacity(2 * record.board.dims().area());
        self.format.encode(record, &mut bytes)?;
        self.write_encoded(&bytes)
    }

    /// Writes whole boards made by [`Format::encode`]: one, unless the format
    /// [holds many](Format::holds_many).
    pub fn write_encoded(&mut self, mut boards: &[u8]) -> Result<(), WriteError> {
        if boards.is_empty() {
            return Ok(());
        }
        if !self.has_begun {
            self.begin()?;
            boards = boards.strip_prefix(self.format.separator()).unwrap_or(boards);
        } else if !self.format.holds_many() {
            return Err(WriteError::OneBoardOnly(self.format));
        }
        Ok(self.sink.write_all(boards)?)
    }

    /// Flushes the sink and hands it back.
    pub fn finish(mut self) -> Result<W, WriteError> {
        self.begin()?;
        self.sink.flush()?;
        Ok(self.sink)
    }

    fn begin(&mut self) -> Result<(), WriteError> {
        if !std::mem::replace(&mut self.has_begun, true) && self.format == Format::Csv {
            self.sink.write_all(csv::header(self.extra_columns).as_bytes())?;
        }
        Ok(())
    }
}
