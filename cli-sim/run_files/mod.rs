//! The CSV and the moves that a run writes. An earlier file stays whole until there is a game to put
//! in its place, and an earlier run gives way only to itself or to `--force`.

mod earlier;
mod file;
mod pipe;

use std::path::{Path, PathBuf};

use anyhow::Result;
use cli_common::{Interrupted, Manifest, discard_manifest, is_same_place, manifest_path};
use cli_common::{check_signals, note, print_beside, usage, watch_signals};

use crate::report::first_seed;
pub use earlier::Resumable;
use file::RunFile;

/// Where the rows go.
#[derive(Clone, Debug, clap::Args)]
#[command(about = None, long_about = None)]
pub struct OutputArgs {
    /// Write the CSV to this file, or with `-` to stdout
    #[arg(long, value_name = "FILE")]
    pub output: Option<PathBuf>,
    /// Go on with the run in the output file, or start it if there is none
    #[arg(long, requires = "output")]
    pub resume: bool,
    /// Replace the output even if it holds another run, or an unfinished one
    #[arg(long, conflicts_with = "resume")]
    pub force: bool,
}

/// Outputs that are ours to write, but have not been changed yet.
pub struct RunFiles {
    args: OutputArgs,
    csv: Option<RunFile>,
    moves: Option<RunFile>,
}

impl RunFiles {
    pub fn claim(args: &OutputArgs, moves: Option<&Path>, inputs: &[PathBuf]) -> Result<Self> {
        if let Some((csv, moves)) = args.output.as_deref().zip(moves) {
            let is_shared = |a: &Path, b| is_same_place(a, b) || is_same_place(&manifest_path(a), b);
            if moves != "/dev/null" && (is_shared(csv, moves) || is_shared(moves, csv)) {
                return Err(usage("--moves and the CSV need places of their own"));
            }
        }
        let claim = |path: Option<&Path>| path.map(|path| RunFile::claim(path, args, inputs)).transpose();
        let csv = claim(args.output.as_deref())?;
        if let Some(RunFile { earlier: Some(Manifest { finished: false, .. }), destination, .. }) = &csv
            && !args.resume
        {
            let advice = "add --resume to go on with it, or --force to replace it";
            return Err(usage(format!("{destination} holds an unfinished run: {advice}")));
        }
        Ok(Self { args: args.clone(), csv, moves: claim(moves)? })
    }

    fn resumed(&self) -> Option<&RunFile> {
        self.csv.as_ref().filter(|_| self.args.resume)
    }

    /// The seed of the run that is being resumed.
    pub fn seed(&self) -> Option<u64> {
        let csv = self.resumed()?;
        csv.earlier.as_ref().map(|manifest| manifest.seed).or_else(|| first_seed(&csv.head))
    }

    /// Whether the run that is being resumed was begun without this column, and so goes on without it.
    pub fn lacks(&self, column: &str) -> bool {
        self.resumed()
            .and_then(|csv| csv.head.split_once('\n'))
            .is_some_and(|(header, _)| !header.contains(column))
    }

    /// Checks what the files hold, and has `results` take up what there is to resume. From here on, a
    /// signal stops the run in good order.
    pub fn open(mut self, manifest: Manifest, header: &str, results: &mut impl Resumable) -> Result<Sink> {
        watch_signals()?;
        let (header, mut rows) = (format!("{header}\n"), 0);
        match &mut self.csv {
            Some(csv) if self.args.resume => {
                let is_same =
                    csv.earlier.as_ref().map_or(Ok(()), |earlier| earlier.check_same_run(&manifest));
                let resumed = is_same.and_then(|()| {
                    (rows, csv.length) = csv.take_up_rows(&manifest, &header, results)?;
                    self.moves.iter_mut().try_for_each(|moves| moves.keep_replays(rows))
                });
                check_signals()?;
                resumed.map_err(|error| usage(format!("cannot resume {}: {error:#}", csv.destination)))?;
            }
            Some(csv) if !self.args.force => {
                csv.check_replaceable(&manifest, || {
                    csv.take_up_rows(&manifest, &header, &mut results.clone()).is_ok()
                })?;
            }
            _ => {}
        }
        let moves = self.moves.as_ref().filter(|moves| rows == 0 || moves.earlier.is_some());
        if let Some(moves) = moves.filter(|_| !self.args.force) {
            moves.check_replaceable(&manifest, || false)?;
        }
        if rows > 0 && manifest.option("--bot").is_some() {
            note("note: --resume cannot know whether a bot has changed since the rows that it keeps");
        }
        let is_stdout_taken = self.csv.iter().chain(&self.moves).any(|file| file.destination.is_stdout());
        let mut sink = Sink { is_stdout_taken, files: self, manifest, header, has_games: rows > 0 };
        sink.begin()?;
        Ok(sink)
    }
}

/// The open outputs.
pub struct Sink {
    /// The summary then goes to stderr.
    pub is_stdout_taken: bool,
    files: RunFiles,
    manifest: Manifest,
    header: String,
    has_games: bool,
}

impl Sink {
    /// Begins each file that has nothing to lose, and the others once there is a game.
    fn begin(&mut self) -> Result<()> {
        let RunFiles { csv, moves, .. } = &mut self.files;
        for (file, header) in [(moves, ""), (csv, &self.header)] {
            let waiting = file.as_mut().filter(|file| !file.is_begun());
            if let Some(file) = waiting.filter(|file| self.has_games || file.head.is_empty()) {
                file.begin(&self.manifest, header)?;
            }
        }
        Ok(())
    }

    pub fn append(&mut self, rows: &[u8], moves: &[u8]) -> Result<()> {
        self.has_games |= !rows.is_empty() || !moves.is_empty();
        self.begin()?;
        self.files.moves.iter_mut().try_for_each(|file| file.append(moves))?;
        self.files.csv.iter_mut().try_for_each(|file| file.append(rows))
    }

    /// Ends the run. Unless it failed, this prints its `summary`, which is told whether the run is complete.
    pub fn close(mut self, ended: Result<()>, summary: impl FnOnce(bool) -> Result<String>) -> Result<()> {
        // A scheduler signals the bots too, and their death is then only a symptom.
        let ended = ended.map_err(|error| check_signals().err().map_or(error, Into::into));
        let ended = ended.inspect_err(|error| self.abandon(error)).and_then(|()| self.finish());
        if ended.as_ref().err().is_none_or(anyhow::Error::is::<Interrupted>) {
            print_beside(summary(ended.is_ok())?, self.is_stdout_taken)?;
        }
        ended
    }

    fn finish(&mut self) -> Result<()> {
        self.has_games = true;
        self.begin()?;
        self.manifest.finished = true;
        self.files.moves.iter().chain(&self.files.csv).try_for_each(|file| file.mark(&self.manifest))
    }

    /// Says how to go on.
    fn abandon(&self, error: &anyhow::Error) {
        let [csv, moves] = [&self.files.csv, &self.files.moves]
            .map(|file| file.as_ref().filter(|file| file.is_begun())?.destination.file());
        if !self.has_games && !error.is::<Interrupted>() {
            // There is nothing to protect, so the corrected command should need no `--force`.
            csv.into_iter().chain(moves).for_each(discard_manifest);
        } else if let Some(csv) = csv {
            note(format_args!("note: the same command with --resume goes on with {}", csv.display()));
        }
    }
}
