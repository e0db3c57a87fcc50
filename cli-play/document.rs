//! JSON files of our own, which name their format and version.

use std::io::{Read, Write};
use std::path::Path;

use anyhow::{Context, Result, ensure};
use cli_common::Destination;
use mines_engine::format::decode;
use serde::de::DeserializeOwned;
use serde::{Deserialize, Serialize};

/// Enough for the largest layout with a long game on it, even as UTF-16.
const MOST_BYTES: usize = 16 << 20;

/// A file that is not damaged, only beyond this release.
#[derive(Debug, thiserror::Error)]
#[error("it is of version {0}, which needs a newer release of mines-play")]
pub struct NewerVersion(u64);

#[derive(Serialize, Deserialize)]
struct Header {
    format: String,
    version: u64,
}

#[derive(Serialize)]
struct Envelope<'a, T> {
    #[serde(flatten)]
    header: Header,
    #[serde(flatten)]
    contents: &'a T,
}

pub trait Document: Serialize + DeserializeOwned {
    const FORMAT: &str;
    const VERSION: u64;

    fn read(source: impl Read + Send) -> Result<Self> {
        let bytes = read_limited(decode(source)?)?;
        let Header { format, version } = serde_json::from_slice(&bytes)?;
        ensure!(format.trim().eq_ignore_ascii_case(Self::FORMAT), "it is not a {} file", Self::FORMAT);
        ensure!(version <= Self::VERSION, NewerVersion(version));
        Ok(serde_json::from_slice(&bytes)?)
    }

    fn to_json(&self) -> Result<String> {
        let header = Header { format: Self::FORMAT.to_owned(), version: Self::VERSION };
        let json = serde_json::to_string_pretty(&Envelope { header, contents: self })? + "\n";
        check_size(json.len()).context("the file could not be read again")?;
        Ok(json)
    }

    /// All or nothing: after a failure or a kill, the old file is whole.
    fn write(&self, path: &Path) -> Result<()> {
        let mut output = Destination::check(path, &[])?.stage()?;
        output.write_all(self.to_json()?.as_bytes())?;
        Ok(output.finish()?)
    }
}

fn read_limited(source: impl Read) -> Result<Vec<u8>> {
    let mut bytes = Vec::new();
    source.take(MOST_BYTES as u64 + 1).read_to_end(&mut bytes)?;
    check_size(bytes.len()).map(|()| bytes)
}

fn check_size(bytes: usize) -> Result<()> {
    ensure!(bytes <= MOST_BYTES, "it is larger than the limit of {} MB", MOST_BYTES >> 20);
    Ok(())
}
