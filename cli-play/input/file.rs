//! A file that is looked at before it is read, even if it is a pipe.

use std::fs::File;
use std::io::{self, Cursor, Read};
use std::path::{Path, PathBuf};

use anyhow::{Context, Result};
use mines_engine::format::Content;

/// More than one board or position may take.
const MOST_HEAD_BYTES: usize = 65 << 20;

pub struct InputFile {
    pub path: PathBuf,
    pub content: Option<Content>,
    head: Vec<u8>,
    rest: Box<dyn Read + Send>,
}

impl InputFile {
    /// Opens a file, or stdin for `-`.
    pub fn open(path: &Path) -> Result<Self> {
        let rest: Box<dyn Read + Send> = if path == "-" {
            Box::new(io::stdin())
        } else {
            Box::new(File::open(path).with_context(|| cannot_load(path))?)
        };
        let mut file = Self { path: path.to_owned(), content: None, head: Vec::new(), rest };
        file.read_more(Content::HEAD_BYTES)?;
        file.content = Content::of(&file.head, Some(path));
        Ok(file)
    }

    /// What messages call it.
    pub fn name(&self) -> String {
        if self.path == *"-" { "stdin".to_owned() } else { self.path.display().to_string() }
    }

    /// Whether it is a saved game or a replay.
    pub fn holds_moves(&self) -> bool {
        self.content.is_some_and(|content| content == Content::Save || content.is_replay())
    }

    /// Whether its start passes a test, for which more and more of it is read.
    pub fn starts_with(&mut self, test: impl Fn(&[u8]) -> bool) -> Result<bool> {
        while !test(&self.head) {
            if self.read_more(self.head.len().min(MOST_HEAD_BYTES - self.head.len()))? == 0 {
                return Ok(false);
            }
        }
        Ok(true)
    }

    /// All of it, or more than any position may take.
    pub fn whole(&mut self) -> Result<&[u8]> {
        self.read_more(MOST_HEAD_BYTES - self.head.len())?;
        Ok(&self.head)
    }

    pub fn into_reader(self) -> impl Read + Send {
        Cursor::new(self.head).chain(self.rest)
    }

    fn read_more(&mut self, count: usize) -> Result<usize> {
        let read = self
            .rest
            .by_ref()
            .take(count as u64)
            .read_to_end(&mut self.head)
            .with_context(|| cannot_load(&self.path))?;
        if read < count {
            // A terminal would wait for a second end of input.
            self.rest = Box::new(io::empty());
        }
        Ok(read)
    }
}

pub fn cannot_load(path: &Path) -> String {
    format!("cannot load {}", path.display())
}
