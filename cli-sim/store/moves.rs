//! The file of `--moves`: a replay for each row of the CSV, in the same order.

use std::io::{BufRead, BufReader};
use std::path::{Path, PathBuf};

use anyhow::{Result, ensure};
use cli_common::{Destination, check_signals, is_same_place, usage};

use super::held::Held;
use super::stream::Stream;
use super::{Store, StoreArgs};

/// What each replay starts with.
const FIRST_WORD: &[u8] = b"RawVF_Version";

/// A place for the moves that is ours to write, but has not been changed yet.
pub struct Moves {
    destination: Destination,
    /// The file, locked, if it exists.
    file: Option<Held>,
    kept: u64,
}

pub enum MovesSink {
    Stream(Stream),
    File(Held),
}

impl Moves {
    pub fn claim(path: &Path, args: &StoreArgs, store: Option<&Store>, inputs: &[PathBuf]) -> Result<Self> {
        let ours: Vec<PathBuf> = store.into_iter().flat_map(Store::files).collect();
        let is_shared = ours.iter().any(|file| is_same_place(file, path));
        if is_shared || path == "-" && store.is_some_and(Store::is_stdout) {
            return Err(usage("--moves and the CSV need places of their own"));
        }
        let destination = Destination::check(path, inputs)?;
        if args.resume && destination.file().is_none() {
            return Err(usage(format!("--resume needs a regular file, which {destination} is not")));
        }
        let file = destination.file().filter(|path| path.exists()).map(|path| Held::open(path, false));
        Ok(Self { file: file.transpose()?, destination, kept: 0 })
    }

    pub fn is_stdout(&self) -> bool {
        self.destination.is_stdout()
    }

    /// Finds the end of the replays of an earlier run's rows. A batch's moves are written before its rows,
    /// so there may be more.
    pub fn resume(&mut self, rows: u64) -> Result<()> {
        let mut replays = 0;
        if let Some(held) = &self.file {
            let (mut reader, mut line) = (BufReader::new(&held.file), Vec::new());
            while reader.read_until(b'\n', &mut line)? > 0 && line.ends_with(b"\n") {
                check_signals()?;
                replays += u64::from(line.starts_with(FIRST_WORD));
                if replays > rows || replays == 0 {
                    break;
                }
                self.kept += line.len() as u64;
                line.clear();
            }
        }
        ensure!(replays >= rows, "{} has the moves of only {replays} of its {rows} rows", self.destination);
        Ok(())
    }

    pub fn open(self) -> Result<MovesSink> {
        let Some(path) = self.destination.file() else {
            return Stream::open(self.destination).map(MovesSink::Stream);
        };
        let mut file = self.file.map_or_else(|| Held::open(path, true), Ok)?;
        file.keep(self.kept)?;
        Ok(MovesSink::File(file))
    }
}

impl MovesSink {
    pub fn append(&mut self, replays: &[u8]) -> Result<()> {
        match self {
            Self::Stream(stream) => stream.append(replays),
            Self::File(file) => file.append(replays),
        }
    }
}
