//! The small file beside a CSV, or a file of moves, that says which run wrote it, and whether that run finished.

use std::collections::BTreeMap;
use std::fmt::Display;
use std::fs::{self, File};
use std::io::{self, Read, Write};
use std::path::{Path, PathBuf};

use anyhow::{Context, Result, ensure};
use serde::de::DeserializeOwned;
use serde::{Deserialize, Serialize};

use crate::bot::Protocol;
use crate::draft::Draft;
use crate::{Schedule, indented_json};

const VERSION: u32 = 1;
/// Far more than any command line holds.
const MAX_BYTES: u64 = 1 << 22;

/// Where the manifest of a CSV file is kept.
pub fn manifest_path(csv: &Path) -> PathBuf {
    csv.with_added_extension("run")
}

/// The CSV file whose manifest would have this name.
pub fn csv_path(manifest: &Path) -> Option<PathBuf> {
    (manifest.extension()? == "run").then(|| manifest.with_extension(""))
}

/// The fields that the manifests of all releases have.
#[derive(Deserialize)]
struct Head {
    #[serde(rename = "mines-sim-run")]
    _version: u32,
    finished: bool,
}

/// Whether the run in a file has finished, if the file has a manifest.
pub(crate) fn is_finished(csv: &Path) -> Option<bool> {
    let path = Some(manifest_path(csv)).filter(|path| path.is_file())?;
    read(File::open(path).ok()?).ok().map(|head: Head| head.finished)
}

/// Removes the manifest of a file that no longer holds its run.
pub fn discard(csv: &Path) {
    if is_finished(csv).is_some() {
        // One that stays only makes the next writer ask for `--force`.
        let _ = fs::remove_file(manifest_path(csv));
    }
}

fn read<T: DeserializeOwned>(file: File) -> Result<T> {
    let text = mines_engine::format::Decoded::new(file.take(MAX_BYTES));
    Ok(serde_json::from_reader(io::BufReader::new(text))?)
}

#[derive(Clone, Debug, PartialEq, Eq, Serialize, Deserialize)]
pub struct Manifest {
    #[serde(rename = "mines-sim-run")]
    version: u32,
    pub finished: bool,
    pub seed: u64,
    /// The games of all shards together, where they are known beforehand.
    pub games: Option<Schedule>,
    /// Every option that the rows depend on, with defaults filled in.
    options: BTreeMap<String, String>,
    revisions: BTreeMap<String, u64>,
    #[serde(default, skip_serializing_if = "WatchHints::is_empty")]
    pub watch: WatchHints,
}

/// What it takes to show a game of a run, besides its row. No row depends on it.
#[derive(Clone, Debug, Default, PartialEq, Eq, Serialize, Deserialize)]
#[serde(default)]
pub struct WatchHints {
    /// The file of `--boards`.
    pub boards: Option<String>,
    /// The file of `--moves`.
    pub moves: Option<String>,
    /// The command of each bot, by its name.
    pub bots: BTreeMap<String, String>,
    pub protocol: Protocol,
}

impl WatchHints {
    fn is_empty(&self) -> bool {
        *self == Self::default()
    }
}

impl Manifest {
    /// Stands for the contents of an input that can be read only once.
    pub const STREAM: &str = "a stream";

    pub fn new(command: &str, seed: u64, revisions: BTreeMap<String, u64>) -> Self {
        let (options, watch) = Default::default();
        Self { version: VERSION, finished: false, seed, games: None, options, revisions, watch }
            .with("command", Some(command))
            .with("--seed", Some(seed))
    }

    #[must_use]
    pub fn with(mut self, option: &str, value: Option<impl Display>) -> Self {
        self.options.extend(value.map(|value| (option.to_owned(), value.to_string())));
        self
    }

    pub fn option(&self, name: &str) -> Option<&str> {
        self.options.get(name).map(String::as_str)
    }

    pub fn load(path: &Path) -> Result<Option<Self>> {
        use io::ErrorKind::{InvalidFilename, NotFound};

        let failure = || format!("cannot read {}", path.display());
        let manifest: Self = match File::open(path) {
            Err(error) if matches!(error.kind(), NotFound | InvalidFilename) => return Ok(None),
            opened => opened.map_err(Into::into).and_then(read).with_context(failure)?,
        };
        ensure!(manifest.version == VERSION, "{}: it comes from a later release", failure());
        Ok(Some(manifest))
    }

    pub fn save(&self, path: &Path) -> Result<()> {
        let text = indented_json(self)?;
        let saved = Draft::create(path)
            .and_then(|draft| writeln!(&draft.file, "{text}").and_then(|()| draft.publish()));
        saved.with_context(|| format!("cannot write {}", path.display()))
    }

    /// Whether the rows alone tell this run from any other. They do not name a bot's command or a file.
    pub fn shows_in_rows(&self) -> bool {
        ["--bot", "--boards", "--positions"].iter().all(|name| self.option(name).is_none())
    }

    /// Fails with the first thing that would make `wanted` write other rows.
    pub fn check_same_run(&self, wanted: &Self) -> Result<()> {
        for name in self.options.keys().chain(wanted.options.keys()) {
            let [then, now] = [self, wanted].map(|manifest| manifest.option(name).unwrap_or("not given"));
            ensure!(then == now, "it was started with other options: {name} was {then}, and is now {now}");
            ensure!(now != Self::STREAM, "it read {name} from a stream, which may have held others");
        }
        self.revisions.iter().try_for_each(|(name, &then)| wanted.check_revision(name, then))
    }

    /// Fails if this run has the strategy play otherwise than it did `then`.
    pub fn check_revision(&self, strategy: &str, then: u64) -> Result<()> {
        let now = self.revisions.get(strategy).copied().unwrap_or(then);
        ensure!(
            then == now,
            "it holds revision {then} of `{strategy}`, and this release plays revision {now}"
        );
        Ok(())
    }

    /// How many rows are written together.
    pub fn players(&self) -> u64 {
        self.revisions.len() as u64
    }
}
