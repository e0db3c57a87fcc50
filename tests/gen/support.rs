//! Runs the command in a folder of its own.

use std::fs;
use std::path::{Path, PathBuf};
use std::process::Command;

use mines_engine::Deal;
use mines_engine::format::{Reader, Record};
use tempfile::TempDir;

pub const PROGRAM: &str = env!("CARGO_BIN_EXE_mines-gen");

/// How a run ended.
pub struct Ran {
    pub code: Option<i32>,
    pub stdout: Vec<u8>,
    pub stderr: String,
}

impl From<std::process::Output> for Ran {
    fn from(output: std::process::Output) -> Self {
        let stderr = String::from_utf8(output.stderr).unwrap();
        Self { code: output.status.code(), stdout: output.stdout, stderr }
    }
}

impl Ran {
    #[track_caller]
    pub fn succeeds(self) -> Self {
        assert_eq!(self.code, Some(0), "{}", self.stderr);
        self
    }

    #[track_caller]
    pub fn fails(self, code: i32, cause: &str) -> Self {
        assert_eq!(self.code, Some(code), "{}", self.stderr);
        assert!(self.stderr.contains(cause), "no {cause:?} in {}", self.stderr);
        assert_eq!(self.stderr.matches("error:").count(), 1, "{}", self.stderr);
        self
    }

    #[track_caller]
    pub fn text(self) -> String {
        String::from_utf8(self.succeeds().stdout).unwrap()
    }

    #[track_caller]
    pub fn records(self) -> Vec<Record> {
        Reader::new(&self.succeeds().stdout[..]).unwrap().map(Result::unwrap).collect()
    }
}

pub struct Folder(TempDir);

impl Folder {
    pub fn new() -> Self {
        Self(tempfile::tempdir().unwrap())
    }

    pub fn path(&self, name: &str) -> PathBuf {
        self.0.path().join(name)
    }

    pub fn command(&self, arguments: &str) -> Command {
        let mut command = Command::new(PROGRAM);
        command.args(arguments.split_whitespace()).current_dir(&self.0);
        command
    }

    pub fn run(&self, arguments: &str) -> Ran {
        self.command(arguments).output().unwrap().into()
    }

    pub fn write(&self, name: &str, contents: impl AsRef<[u8]>) {
        fs::write(self.path(name), contents).unwrap();
    }

    pub fn read(&self, name: &str) -> String {
        fs::read_to_string(self.path(name)).unwrap()
    }

    pub fn records(&self, name: &str) -> Vec<Record> {
        Reader::open(&self.path(name)).unwrap().map(Result::unwrap).collect()
    }

    /// The names in a subfolder, sorted.
    pub fn list(&self, name: &str) -> Vec<String> {
        names_in(&self.path(name))
    }
}

pub fn names_in(folder: &Path) -> Vec<String> {
    let entries = fs::read_dir(folder).unwrap();
    let mut names: Vec<_> = entries.map(|entry| entry.unwrap().file_name().into_string().unwrap()).collect();
    names.sort();
    names
}

pub fn run(arguments: &str) -> Ran {
    Folder::new().run(arguments)
}

pub fn deal_of(record: &Record) -> Deal {
    Deal { board: record.board.clone(), start: record.start.expect("the start cell is kept") }
}
