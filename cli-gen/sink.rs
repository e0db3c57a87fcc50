//! Where boards go: into one file or stream, or each into a file of its own.

use std::fmt::Display;
use std::fs;
use std::path::{Path, PathBuf};

use anyhow::Result;
use cli_common::{Destination, Output, escaped, note, usage};
use indicatif::ProgressBar;
use mines_engine::Cell;
use mines_engine::format::{Format, Record, Source, Writer};

use crate::args::OutputOptions;

/// The names of the further columns of a CSV.
type Columns = &'static [&'static str];

/// Fails unless the output can take more than one board.
pub fn refuse_many(options: &OutputOptions, format: Format) -> Result<()> {
    if format.holds_many() || options.folder().is_some() {
        return Ok(());
    }
    Err(usage(format!("a {format} file holds only one: write a file for each with --output DIR/")))
}

/// The output, with the progress bar that shares the terminal with it.
pub struct Sink {
    target: Target,
    format: Format,
    pub bar: ProgressBar,
    /// The start cell that the last warning named.
    lost_start: Option<Cell>,
}

enum Target {
    Stream { writer: Writer<Output>, path: Option<PathBuf>, is_terminal: bool },
    Folder(Folder),
}

impl Sink {
    /// Checks the output, which must be none of `inputs`.
    pub fn open(
        options: &OutputOptions,
        format: Format,
        columns: Columns,
        inputs: &[PathBuf],
        bar: ProgressBar,
    ) -> Result<Self> {
        let target = if let Some(path) = options.folder() {
            Target::Folder(Folder::open(path, columns, inputs)?)
        } else {
            let path = options.output.clone();
            let place = Destination::new(path.as_deref().unwrap_or(Path::new("-")), inputs, options.force)?;
            let is_terminal = place.is_terminal();
            if is_terminal && format == Format::Mbf {
                return Err(usage("mbf is a binary format: name a file with --output"));
            }
            Target::Stream {
                writer: Writer::new(place.stage()?, format).with_columns(columns),
                path,
                is_terminal,
            }
        };
        Ok(Self { target, format, bar, lost_start: None })
    }

    /// Writes a board or position. Its `record` is needed only if the bytes lack its start cell. `stem` names
    /// its file, if it gets one of its own.
    pub fn put(
        &mut self,
        bytes: &[u8],
        record: Option<&Record>,
        stem: impl FnOnce() -> String,
    ) -> Result<()> {
        match &mut self.target {
            Target::Folder(folder) => folder.put(bytes, record, self.format, &stem())?,
            Target::Stream { writer, path, is_terminal } => {
                let mut write = || writer.write_encoded(bytes);
                if *is_terminal {
                    self.bar.suspend(write)?
                } else {
                    write()?
                }
                // A dealt board is as good from any other cell. Any other may need no guess from this one.
                if let Some(record) = record.filter(|record| record.source != Some(Source::Dealt))
                    && self.format.loses_start(record, path.as_deref())
                {
                    self.warn_of_lost_start(record.start);
                }
            }
        }
        self.bar.inc(1);
        Ok(())
    }

    fn warn_of_lost_start(&mut self, start: Option<Cell>) {
        let Some(cell) = start.filter(|_| start != self.lost_start) else { return };
        let (format, number) = (self.format, self.bar.position() + 1);
        let which =
            if self.lost_start.is_some() { format!(" from board {number} on") } else { String::new() };
        self.note(format_args!(
            "warning: {format} cannot hold the start cell, which is {cell}{which}; to keep it, put \
             _start{}-{} in the file's name or use --output DIR/",
            cell.x, cell.y
        ));
        self.lost_start = start;
    }

    /// Writes a line to stderr, clear of the bar.
    pub fn note(&self, text: impl Display) {
        self.bar.suspend(|| note(text));
    }

    /// Puts the file in its place. A sink that is dropped instead leaves none.
    pub fn finish(self) -> Result<()> {
        self.bar.finish_and_clear();
        match self.target {
            Target::Stream { writer, .. } => Ok(writer.finish()?.finish()?),
            Target::Folder(_) => Ok(()),
        }
    }
}

/// A folder in which each file appears whole or not at all.
struct Folder {
    path: PathBuf,
    columns: Columns,
    inputs: Vec<PathBuf>,
    is_new: bool,
}

impl Folder {
    fn open(path: &Path, columns: Columns, inputs: &[PathBuf]) -> Result<Self> {
        let folder =
            Self { path: path.to_owned(), columns, inputs: inputs.to_owned(), is_new: !path.exists() };
        fs::create_dir_all(path)
            .and_then(|()| tempfile::tempfile_in(path).map_err(|error| error.kind().into()))
            .map_err(|error| usage(format!("cannot write into {}: {error}", escaped(path.display()))))?;
        Ok(folder)
    }

    fn put(&self, bytes: &[u8], record: Option<&Record>, format: Format, stem: &str) -> Result<()> {
        let name = record.map(|record| format.file_name(stem, record));
        let path = self.path.join(name.unwrap_or_else(|| format!("{stem}.{format}")));
        // Only a file that exists can be an input, and comparing with each of them is slow.
        let inputs = if path.exists() { &self.inputs[..] } else { &[] };
        let mut writer =
            Writer::new(Destination::check(&path, inputs)?.stage()?, format).with_columns(self.columns);
        writer.write_encoded(bytes)?;
        Ok(writer.finish()?.finish()?)
    }
}

impl Drop for Folder {
    fn drop(&mut self) {
        if self.is_new {
            // This fails, as it should, unless the run has left the folder empty.
            let _ = fs::remove_dir(&self.path);
        }
    }
}
