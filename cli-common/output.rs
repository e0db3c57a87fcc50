//! An open destination.

use std::io::{self, BufWriter, Write};

use crate::draft::Draft;
use crate::process::named;
use crate::{Destination, guard};

const BUFFER_BYTES: usize = 1 << 16;

/// A buffered writer whose errors name the file. Call [`finish`](Self::finish) when done.
pub struct Output {
    writer: BufWriter<Box<dyn Write + Send>>,
    destination: Destination,
    draft: Option<Draft>,
}

impl Output {
    pub(crate) fn new(destination: &Destination, sink: Box<dyn Write + Send>, draft: Option<Draft>) -> Self {
        // A terminal shows each result as soon as it is made.
        let room = if destination.is_terminal() { 0 } else { BUFFER_BYTES };
        Self { writer: BufWriter::with_capacity(room, sink), destination: destination.clone(), draft }
    }

    /// Flushes, and puts a staged file in its place.
    pub fn finish(mut self) -> io::Result<()> {
        self.flush()?;
        let Some(draft) = &self.draft else { return Ok(()) };
        guard::replace(draft, self.destination.is_forced).map_err(named(&self.destination))
    }
}

impl Write for Output {
    fn write(&mut self, bytes: &[u8]) -> io::Result<usize> {
        self.writer.write(bytes).map_err(named(&self.destination))
    }

    fn flush(&mut self) -> io::Result<()> {
        self.writer.flush().map_err(named(&self.destination))
    }
}
