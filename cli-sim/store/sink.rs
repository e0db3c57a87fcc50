//! An open CSV.

use std::fs::{self, File};
use std::io::{Seek, SeekFrom, Write};
use std::path::{Path, PathBuf};

use anyhow::{Context, Result};
use cli_common::{Destination, Interrupted, Manifest, note};

use super::stream::Stream;

pub enum Sink {
    /// Stdout, a FIFO or a device.
    Stream(Stream),
    File(Box<RunFile>),
}

pub struct RunFile {
    file: File,
    path: PathBuf,
    /// Where the last whole row ends.
    length: u64,
    header_length: u64,
    manifest: Manifest,
    /// Absent in a folder that takes no new file.
    manifest_file: Option<Destination>,
}

impl Sink {
    pub(super) fn stream(destination: Destination, header: &str) -> Result<Self> {
        let mut sink = Self::Stream(Stream::open(destination)?);
        sink.append(header.as_bytes())?;
        Ok(sink)
    }

    /// Marks the run as unfinished, and cuts the file to its first `kept` bytes.
    pub(super) fn file(file: File, path: &Path, kept: u64, manifest: Manifest, header: &str) -> Result<Self> {
        let manifest_file = Destination::manifest(path)
            .inspect_err(|error| note(format_args!("note: {error}; --resume will go by the rows alone")))
            .ok();
        let (path, header_length) = (path.to_owned(), header.len() as u64);
        let mut run = RunFile { file, path, length: kept, header_length, manifest, manifest_file };
        run.save_manifest()?;
        run.cut().with_context(|| run.failure())?;
        if kept == 0 {
            run.append(header.as_bytes())?;
        }
        Ok(Self::File(Box::new(run)))
    }

    /// Writes whole rows, past any buffer of ours, so that even `kill -9` loses none of them.
    pub fn append(&mut self, rows: &[u8]) -> Result<()> {
        match self {
            Self::Stream(stream) => stream.append(rows),
            Self::File(run) => run.append(rows),
        }
    }

    /// Marks the run as finished, or after a failure says how to go on.
    pub fn close(self, ended: Result<()>) -> Result<()> {
        match (self, ended) {
            (Self::Stream(_), ended) => ended,
            (Self::File(mut run), Ok(())) => {
                run.manifest.finished = true;
                run.save_manifest()
            }
            (Self::File(run), Err(error))
                if run.length == run.header_length && !error.is::<Interrupted>() =>
            {
                // There is nothing to protect, so the corrected command should need no `--force`.
                let _ = run.manifest_file.as_ref().and_then(Destination::file).map(fs::remove_file);
                Err(error)
            }
            (Self::File(run), failure) => {
                note(format_args!(
                    "note: the same command with --resume goes on with {}",
                    run.path.display()
                ));
                failure
            }
        }
    }
}

impl RunFile {
    fn append(&mut self, rows: &[u8]) -> Result<()> {
        if let Err(error) = self.file.write_all(rows) {
            // A full disk tears a row. Should it stay torn, `--resume` drops it.
            let _ = self.cut();
            return Err(error).context(self.failure());
        }
        self.length += rows.len() as u64;
        Ok(())
    }

    fn cut(&mut self) -> std::io::Result<()> {
        if self.file.metadata()?.len() != self.length {
            self.file.set_len(self.length)?;
        }
        self.file.seek(SeekFrom::Start(self.length)).map(drop)
    }

    fn save_manifest(&self) -> Result<()> {
        let Some(destination) = &self.manifest_file else { return Ok(()) };
        let mut output = destination.stage()?;
        writeln!(output, "{}", serde_json::to_string_pretty(&self.manifest)?)?;
        Ok(output.finish()?)
    }

    fn failure(&self) -> String {
        format!("cannot write {}", self.path.display())
    }
}
