//! Reviews the games of several files and folders.

use std::path::{Path, PathBuf};

use anyhow::{Context, Result, ensure};
use cli_common::{note, note_error, print};
use mines_solver::analysis::review;

use super::facts::Facts;
use super::rows::{self, Row};
use crate::args::ReviewArgs;
use crate::input::{InputFile, Recorded};
use crate::progress::Progress;
use crate::words::counted;

pub struct Many<'a> {
    args: &'a ReviewArgs,
    rows: Vec<Row>,
    failures: usize,
    progress: Progress,
}

impl<'a> Many<'a> {
    pub fn new(args: &'a ReviewArgs) -> Self {
        Self { args, rows: Vec::new(), failures: 0, progress: Progress::new("games") }
    }

    /// Reviews a file, or the games in a folder. One that fails is named, and does not stop the rest.
    pub fn add_path(&mut self, path: &Path) {
        let added = if path.is_dir() {
            self.add_folder(path)
        } else {
            InputFile::open(path).and_then(|file| self.add_file(file))
        };
        self.count_failure(added);
    }

    fn add_folder(&mut self, folder: &Path) -> Result<()> {
        let entries = folder.read_dir().and_then(|entries| entries.map(|entry| Ok(entry?.path())).collect());
        let mut paths: Vec<PathBuf> = entries.with_context(|| format!("cannot read {}", folder.display()))?;
        paths.sort();
        for path in paths.iter().filter(|path| path.is_file()) {
            let added = InputFile::open(path).and_then(|file| {
                if file.holds_moves() {
                    return self.add_file(file);
                }
                note(format_args!("Passed over {}, which is no saved game or replay.", file.name()));
                Ok(())
            });
            self.count_failure(added);
        }
        Ok(())
    }

    fn add_file(&mut self, file: InputFile) -> Result<()> {
        let name = file.name();
        self.add_games(&name, Recorded::all(file, &self.args.pick)?)
    }

    pub fn add_games(&mut self, file: &str, games: impl Iterator<Item = Result<Recorded>>) -> Result<()> {
        for game in games {
            let game = game?;
            let review = review(game.history(), self.args.effort.limits()).context(file.to_owned())?;
            self.rows.push(Row { file: file.to_owned(), facts: Facts::of(&game), review });
            self.progress.count(self.rows.len());
        }
        Ok(())
    }

    pub fn count_failure(&mut self, result: Result<()>) {
        if let Err(error) = result {
            self.failures += 1;
            note_error("skipped", &error);
        }
    }

    pub fn print(self) -> Result<()> {
        let Self { args, rows, failures, progress } = self;
        drop(progress);
        ensure!(!rows.is_empty(), "there is no game to review");
        print(if args.json { rows::json(&rows)? } else { rows::text(&rows) })?;
        ensure!(failures == 0, "{} could not be reviewed", counted(failures, "file"));
        Ok(())
    }
}
