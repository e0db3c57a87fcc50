//! An open destination.

use std::io::{self, BufWriter, Write};
use std::path::Path;

use crate::draft::{Draft, Licence};
use crate::process::named;

const BUFFER_BYTES: usize = 1 << 16;

/// A buffered writer whose errors name the file. Call [`finish`](Self::finish) when done.
pub struct Output {
    writer: BufWriter<Box<dyn Write + Send>>,
    name: String,
    draft: Option<Draft>,
}

impl Output {
    pub(crate) fn direct(sink: impl Write + Send + 'static, name: &str) -> Self {
        let writer = BufWriter::with_capacity(BUFFER_BYTES, Box::new(sink) as _);
        Self { writer, name: name.to_owned(), draft: None }
    }

    pub(crate) fn staged(target: &Path, licence: Licence, name: &str) -> io::Result<Self> {
        let draft = Draft::create(target, licence)?;
        let output = Self::direct(draft.file.try_clone()?, name);
        Ok(Self { draft: Some(draft), ..output })
    }

    /// Flushes, and puts a staged file in its place.
    pub fn finish(mut self) -> io::Result<()> {
        self.flush()?;
        self.draft.map_or(Ok(()), Draft::publish).map_err(|error| named(&error, &self.name))
    }
}

impl Write for Output {
    fn write(&mut self, bytes: &[u8]) -> io::Result<usize> {
        self.writer.write(bytes).map_err(|error| named(&error, &self.name))
    }

    fn flush(&mut self) -> io::Result<()> {
        self.writer.flush().map_err(|error| named(&error, &self.name))
    }
}
