//! A file that a run holds, and that only ever gains whole records.

use std::fs::File;
use std::io::{self, Seek, SeekFrom, Write};
use std::path::{Path, PathBuf};

use anyhow::{Context, Result};
use cli_common::{hold, usage};

pub struct Held {
    pub file: File,
    pub path: PathBuf,
    /// Where the last whole record ends.
    length: u64,
}

impl Held {
    /// Locks the file, or makes it if `is_new`. Its contents stay as they are.
    pub fn open(path: &Path, is_new: bool) -> Result<Self> {
        let file =
            hold(path, is_new).map_err(|error| usage(format!("cannot write {}: {error}", path.display())))?;
        Ok(Self { file, path: path.to_owned(), length: 0 })
    }

    pub fn length(&self) -> u64 {
        self.length
    }

    /// Cuts the file to its first bytes, and goes on from there.
    pub fn keep(&mut self, length: u64) -> Result<()> {
        self.length = length;
        self.cut().with_context(|| self.failure())
    }

    /// Writes past any buffer of ours, so that even `kill -9` loses nothing.
    pub fn append(&mut self, records: &[u8]) -> Result<()> {
        if let Err(error) = self.file.write_all(records) {
            // A full disk tears a record. Should it stay torn, `--resume` drops it.
            let _ = self.cut();
            return Err(error).context(self.failure());
        }
        self.length += records.len() as u64;
        Ok(())
    }

    fn cut(&mut self) -> io::Result<()> {
        if self.file.metadata()?.len() != self.length {
            self.file.set_len(self.length)?;
        }
        self.file.seek(SeekFrom::Start(self.length)).map(drop)
    }

    fn failure(&self) -> String {
        format!("cannot write {}", self.path.display())
    }
}
