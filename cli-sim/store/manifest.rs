//! The small file beside a CSV that says which run wrote it, and whether that run finished.

use std::collections::BTreeMap;
use std::fmt::Display;
use std::fs::File;
use std::io::{self, Read, Write};
use std::path::Path;

use anyhow::{Context, Result, bail, ensure};
use cli_common::Destination;
use serde::{Deserialize, Serialize};

use crate::tournament::{Player, Schedule, Shard, Tournament};

const VERSION: u32 = 1;
/// Far more than any command line holds.
const MAX_BYTES: u64 = 1 << 22;

/// The first two fields keep their names and places: the other commands look for them too.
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
}

impl Manifest {
    pub fn new(command: &str, seed: u64, tournament: &Tournament) -> Self {
        let players = &tournament.players;
        let revisions = players.iter().map(|player| (player.name().to_owned(), player.revision())).collect();
        let bot = players.iter().find_map(|player| match player {
            Player::Bot(command) => Some(&command.shell_line),
            Player::Own(_) => None,
        });
        Self { version: VERSION, finished: false, seed, games: None, options: BTreeMap::new(), revisions }
            .with("command", Some(command))
            .with("--seed", Some(seed))
            .with("--strategy", Some(players.iter().map(Player::name).collect::<Vec<_>>().join(",")))
            .with("--bot", bot)
            .with("--precision", tournament.precision.map(|precision| precision.points))
    }

    #[must_use]
    pub fn with(mut self, option: &str, value: Option<impl Display>) -> Self {
        self.options.extend(value.map(|value| (option.to_owned(), value.to_string())));
        self
    }

    pub fn shard(&self) -> Option<Shard> {
        self.options.get("--shard")?.parse().ok()
    }

    pub fn load(path: &Path) -> Result<Option<Self>> {
        use io::ErrorKind::{InvalidFilename, NotFound};

        let manifest = match File::open(path) {
            Err(error) if matches!(error.kind(), NotFound | InvalidFilename) => return Ok(None),
            opened => opened.map_err(Into::into).and_then(Self::read),
        };
        manifest.map(Some).with_context(|| format!("cannot read {}", path.display()))
    }

    fn read(file: impl Read) -> Result<Self> {
        let text = mines_engine::format::decode(file.take(MAX_BYTES))?;
        let manifest: Self = serde_json::from_reader(io::BufReader::new(text))?;
        ensure!(manifest.version == VERSION, "it comes from a later release");
        Ok(manifest)
    }

    pub fn save(&self, destination: &Destination) -> Result<()> {
        let mut output = destination.stage()?;
        writeln!(output, "{}", serde_json::to_string_pretty(self)?)?;
        Ok(output.finish()?)
    }

    /// Fails with the first thing that would make `wanted` write other rows.
    pub fn check_same_run(&self, wanted: &Self) -> Result<()> {
        let shown =
            |manifest: &Self, name| manifest.options.get(name).map_or("not given", String::as_str).to_owned();
        for name in self.options.keys().chain(wanted.options.keys()) {
            let (then, now) = (shown(self, name), shown(wanted, name));
            ensure!(then == now, "it was started with other options: {name} was {then}, and is now {now}");
        }
        for (name, &now) in &wanted.revisions {
            check_revision(name, self.revisions.get(name).copied().unwrap_or(now), now)?;
        }
        Ok(())
    }
}

pub fn check_revision(strategy: &str, then: u64, now: u64) -> Result<()> {
    if then != now {
        bail!("it holds revision {then} of `{strategy}`, and this release plays revision {now}");
    }
    Ok(())
}
