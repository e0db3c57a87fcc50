//! The CSV that a run writes: locked against other runs, kept to whole rows, and resumable.

mod held;
mod moves;
mod sink;
mod stream;

use std::fs::File;
use std::io::{BufRead, BufReader, Read, Seek};
use std::path::{Path, PathBuf};

use anyhow::{Context, Result, ensure};
use cli_common::{Destination, Manifest, check_signals, manifest_path, note, usage};

use held::Held;
pub use moves::Moves;
pub use sink::Sink;

/// Several times the longest row that we write.
const MAX_LINE_BYTES: u64 = 1024;

/// Where the rows go.
#[derive(Clone, Debug, clap::Args)]
#[command(about = None, long_about = None)]
pub struct StoreArgs {
    /// Write the CSV to this file, or with `-` to stdout
    #[arg(long, value_name = "FILE")]
    pub output: Option<PathBuf>,
    /// Go on with the run in the output file, or start it if there is none
    #[arg(long, requires = "output")]
    pub resume: bool,
    /// Replace the output file even if it holds an unfinished run
    #[arg(long, requires = "output", conflicts_with = "resume")]
    pub force: bool,
}

/// Checks the rows of an earlier run against the present one, and takes up their results.
pub trait Replay {
    /// Takes the next line, with its newline.
    fn accept(&mut self, line: &[u8]) -> Result<()>;
    /// Whether the lines so far end where play can go on: no game has only some of its rows.
    fn is_whole(&self) -> bool;
    /// A last check, after the last line.
    fn finish(&mut self) -> Result<()> {
        Ok(())
    }
}

/// An output that is ours to write, but has not been changed yet.
pub struct Store {
    destination: Destination,
    /// The file, locked, if it exists.
    file: Option<Held>,
    /// The earlier run, if there is one to go on with.
    earlier: Option<Earlier>,
}

struct Earlier {
    manifest: Option<Manifest>,
    seed: Option<u64>,
    /// The start of the file.
    head: String,
}

impl Store {
    pub fn claim(output: &Path, args: &StoreArgs, inputs: &[PathBuf]) -> Result<Self> {
        let destination = Destination::force(output, inputs)?;
        if args.resume && destination.file().is_none() {
            return Err(usage(format!("--resume needs a regular file, which {destination} is not")));
        }
        let Some(path) = destination.file() else {
            return Ok(Self { destination, file: None, earlier: None });
        };
        let manifest = Manifest::load(&manifest_path(path));
        if !path.exists() {
            // Someone else's file may have the manifest's name.
            if let (Err(error), false) = (manifest, args.force) {
                return Err(usage(format!("{error:#}; the run's manifest needs that name")));
            }
            return Ok(Self { destination, file: None, earlier: None });
        }
        let file = Held::open(path, false)?;
        let mut earlier = None;
        if args.resume {
            let manifest = manifest
                .map_err(|error| usage(format!("{error:#}; remove it to resume from the rows alone")))?;
            let head = head(&file.file).with_context(|| format!("cannot read {destination}"))?;
            let seed = manifest.as_ref().map(|manifest| manifest.seed).or_else(|| seed_of_first_row(&head));
            earlier = Some(Earlier { manifest, seed, head });
        } else if !args.force {
            let manifest =
                manifest.map_err(|error| usage(format!("{error:#}; add --force to replace it")))?;
            if manifest.is_some_and(|manifest| !manifest.finished) {
                let advice = "add --resume to go on with it, or --force to replace it";
                return Err(usage(format!("{destination} holds an unfinished run: {advice}")));
            }
        }
        Ok(Self { destination, file: Some(file), earlier })
    }

    /// The files that it will write, whether or not they exist yet.
    pub fn files(&self) -> impl Iterator<Item = PathBuf> {
        self.destination.file().into_iter().flat_map(|csv| [csv.to_owned(), manifest_path(csv)])
    }

    pub fn is_stdout(&self) -> bool {
        self.destination.is_stdout()
    }

    /// The seed of the run that is being resumed.
    pub fn seed(&self) -> Option<u64> {
        self.earlier.as_ref()?.seed
    }

    /// Whether the run that is being resumed has just these columns.
    pub fn resumes_with(&self, columns: &[&str]) -> bool {
        self.earlier.as_ref().is_some_and(|earlier| earlier.head.starts_with(&header(columns)))
    }

    /// Replays what there is to resume, and only then changes anything.
    pub fn open(self, manifest: Manifest, columns: &[&str], replay: &mut impl Replay) -> Result<Sink> {
        let header = header(columns);
        let Some(path) = self.destination.file() else {
            return Sink::stream(self.destination, &header);
        };
        let file = self.file.map_or_else(|| Held::open(path, true), Ok)?;
        let mut kept = 0;
        if let Some(earlier) = self.earlier {
            let replayed = earlier
                .manifest
                .map_or(Ok(()), |earlier| earlier.check_same_run(&manifest))
                .and_then(|()| replay_rows(&file.file, &header, replay))
                .and_then(|kept| replay.finish().map(|()| kept));
            check_signals()?;
            kept =
                replayed.map_err(|error| usage(format!("cannot resume {}: {error:#}", self.destination)))?;
        }
        if kept > header.len() as u64 && manifest.option("--bot").is_some() {
            note("note: --resume cannot know whether a bot has changed since the rows that it keeps");
        }
        Sink::file(file, kept, manifest, &header)
    }
}

fn header(columns: &[&str]) -> String {
    columns.join(",") + "\n"
}

fn head(file: &File) -> Result<String> {
    let mut bytes = Vec::new();
    file.take(2 * MAX_LINE_BYTES).read_to_end(&mut bytes)?;
    Ok(String::from_utf8_lossy(&bytes).into_owned())
}

fn seed_of_first_row(head: &str) -> Option<u64> {
    let mut lines = head.lines();
    let column = lines.next()?.split(',').position(|name| name == "seed")?;
    let row = lines.next()?;
    // A torn row may end in the middle of the seed.
    let (whole_fields, _) = row.rsplit_once(',')?;
    whole_fields.split(',').nth(column)?.parse().ok()
}

/// Returns how many bytes to keep: all but a torn last row, and the other rows of its game.
fn replay_rows(mut file: &File, header: &str, replay: &mut impl Replay) -> Result<u64> {
    file.rewind()?;
    let mut reader = BufReader::with_capacity(1 << 16, file);
    let mut line = Vec::new();
    let (mut read, mut kept) = (0, 0);
    for number in 1_u64.. {
        check_signals()?;
        line.clear();
        read += reader.by_ref().take(MAX_LINE_BYTES).read_until(b'\n', &mut line)? as u64;
        ensure!(
            number > 1 || header.as_bytes().starts_with(&line),
            "line 1 is not the header that this command writes"
        );
        if !line.ends_with(b"\n") {
            // A power cut can leave a long tail of zeros.
            let is_last = line.ends_with(b"\0") || reader.fill_buf()?.is_empty();
            ensure!(is_last, "line {number} is too long");
            break;
        }
        if number > 1 {
            replay.accept(&line).with_context(|| format!("line {number}"))?;
        }
        if replay.is_whole() {
            kept = read;
        }
    }
    Ok(kept)
}
