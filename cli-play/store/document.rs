//! JSON files of our own, which name their format and version.

use std::io::{Read, Write};
use std::path::Path;

use anyhow::{Context, Result, ensure};
use mines_engine::format::decode;
use mines_solver::cli::Destination;
use serde::de::DeserializeOwned;
use serde::{Deserialize, Serialize};
use serde_json::{Map, Value};

use crate::load::read_limited;

/// A file that is not damaged, only beyond this release.
#[derive(Debug, thiserror::Error)]
#[error("it is of version {0}, which needs a newer release of mines-play")]
pub struct NewerVersion(u64);

#[derive(Serialize, Deserialize)]
struct Envelope<T> {
    format: String,
    version: u64,
    #[serde(flatten)]
    contents: T,
}

pub trait Document: Serialize + DeserializeOwned {
    const FORMAT: &str;
    const VERSION: u64;

    fn read(source: impl Read + Send) -> Result<Self> {
        let bytes = read_limited(decode(source)?)?;
        let Envelope::<Map<String, Value>> { format, version, contents } = serde_json::from_slice(&bytes)?;
        ensure!(format.trim().eq_ignore_ascii_case(Self::FORMAT), "it is not a {} file", Self::FORMAT);
        ensure!(version <= Self::VERSION, NewerVersion(version));
        Ok(serde_json::from_value(contents.into())?)
    }

    fn to_json(&self) -> Result<String> {
        let envelope = Envelope { format: Self::FORMAT.to_owned(), version: Self::VERSION, contents: self };
        Ok(serde_json::to_string_pretty(&envelope).context("cannot encode the file")? + "\n")
    }

    /// All or nothing: after a failure or a kill, the old file is whole.
    fn write(&self, path: &Path) -> Result<()> {
        let mut output = Destination::check(path, &[])?.stage()?;
        output.write_all(self.to_json()?.as_bytes())?;
        Ok(output.finish()?)
    }
}
