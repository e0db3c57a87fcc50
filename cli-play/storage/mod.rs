//! What is kept between runs: unfinished games, finished ones, the statistics and the progress in training.

mod archive;
mod folder;

use std::fs::{self, File};
use std::io::ErrorKind;
use std::path::Path;
use std::time::{Duration, Instant};

use anyhow::{Context, Result};
use cli_common::shell_word;
use mines_app::records::{Ended, Statistics};
use mines_app::training::Progress;
use mines_app::{Document, DocumentError, Effect, Session};

use crate::again;
use crate::args::on_terminal;
use crate::saving::write_document;
pub use archive::{Archive, now, unix_time};
pub use folder::{Folder, read};
use folder::{Slot, cannot_read, read_or_default};

/// The screen's saving waits this long after a move, so that the disk never comes between a key and its frame.
const SAVE_DELAY: Duration = Duration::from_millis(250);
const NO_RESULTS: &str = "Results will not be kept";
const NO_PROGRESS: &str = "Your progress will not be kept";

/// Keeps the data folder in step with the game. No failure here stops play: it becomes a warning.
///
/// The default keeps nothing, as suits a piped game.
#[derive(Default)]
pub struct Storage {
    is_wanted: bool,
    folder: Option<Folder>,
    slot: Option<Slot>,
    statistics: Statistics,
    /// Results that are not yet in the file.
    unwritten: Vec<Ended>,
    /// The number under which this game's last end was kept.
    kept: Option<u64>,
    is_unsaved: bool,
    /// When to call [`Storage::save`] at the latest.
    pub save_due: Option<Instant>,
    warnings: Vec<String>,
    warnings_shown: usize,
}

impl Storage {
    pub fn unless_piped() -> Self {
        if on_terminal() { Self::open() } else { Self::default() }
    }

    pub fn open() -> Self {
        let mut storage = Self { is_wanted: true, ..Self::default() };
        storage.folder = storage.attempt("Nothing will be saved", Folder::locate());
        let statistics = storage.folder.clone().map(|folder| storage.current(&folder.statistics()));
        storage.statistics =
            statistics.and_then(|read| storage.attempt(NO_RESULTS, read)).unwrap_or_default();
        storage
    }

    pub fn is_kept(&self) -> bool {
        self.is_wanted
    }

    pub fn statistics(&self) -> &Statistics {
        &self.statistics
    }

    /// What keeps nothing starts afresh, so that a script always gets the same exercises.
    pub fn progress(&mut self) -> Progress {
        let Some(folder) = self.folder.clone() else { return Progress::default() };
        // Only under the lock is a file that looks damaged sure to be the one that is set aside.
        let progress = read_or_default(&folder.progress())
            .or_else(|_| folder.lock_results().and_then(|_lock| self.current(&folder.progress())));
        self.attempt(NO_PROGRESS, progress).unwrap_or_default()
    }

    /// The finished games, with any trouble as a warning.
    pub fn archive(&mut self) -> Option<Archive> {
        let archive = Archive::open_with(&mut |warning| self.warn(warning));
        self.attempt("Your finished games are left out", archive)
    }

    /// The warnings that have not been asked for yet. None is given twice.
    pub fn new_warnings(&mut self) -> &[String] {
        &self.warnings[std::mem::replace(&mut self.warnings_shown, self.warnings.len())..]
    }

    pub fn all_warnings(&self) -> &[String] {
        &self.warnings
    }

    /// The newest unfinished game that no other process is playing.
    pub fn resume(&mut self) -> Option<Session> {
        self.folder.as_ref()?.games().into_iter().find_map(|path| {
            let resumed = self.resume_from(&path);
            self.attempt("A saved game was not resumed", resumed)?
        })
    }

    fn resume_from(&mut self, path: &Path) -> Result<Option<Session>> {
        let Some(folder) = &self.folder else { return Ok(None) };
        let slot = match folder.claim(path.to_owned()) {
            Ok(None) => return Ok(None),
            // A game in a read-only folder can still be played.
            claim => claim.ok().flatten(),
        };
        let session =
            self.unless_damaged(path, File::open(path).map_err(Into::into).and_then(Session::read))?;
        self.slot = slot.filter(|_| session.is_some());
        Ok(session)
    }

    /// Does what an effect asks of the data folder. A change to the game waits for [`Storage::save`].
    pub fn carry_out(&mut self, effect: Effect) {
        match effect {
            Effect::Save => {
                self.is_unsaved = true;
                self.save_due.get_or_insert(Instant::now() + SAVE_DELAY);
            }
            Effect::Count(ended) => {
                self.count(*ended);
                // A game that has been counted must not be resumed.
                (self.is_unsaved, self.save_due) = (true, Some(Instant::now()));
            }
            Effect::Record(attempt) if let Some(folder) = self.folder.clone() => {
                let record = |progress: &mut Progress| progress.record(&attempt, now());
                let recorded = self.update(&folder, &folder.progress(), record);
                self.attempt(NO_PROGRESS, recorded);
            }
            Effect::Priced(number, price) if let Some(mut archive) = self.archive() => {
                archive.set_price(number, &price);
            }
            _ => {}
        }
    }

    /// Writes the automatic save if the game has changed, or removes it if there is nothing to resume.
    pub fn save(&mut self, session: &Session) {
        self.save_due = None;
        if self.is_unsaved && self.is_wanted {
            let saved = self.write_slot(session);
            self.is_unsaved = self.attempt("The game is not being saved", saved).is_none();
        }
    }

    /// Saves for the last time, if need be among the temporary files, and says how to go on.
    pub fn close(&mut self, session: &Session) -> Result<Option<String>> {
        self.write_statistics();
        self.save(session);
        if !self.is_wanted || !is_worth_saving(session) {
            return Ok(None);
        }
        if !self.is_unsaved {
            return Ok(self.slot.as_ref().map(|_| "Your game is saved. Run mines-play to go on.".to_owned()));
        }
        let rescue = || {
            let path =
                tempfile::Builder::new().prefix("mines-save-").suffix(".json").tempfile()?.into_temp_path();
            write_document(&path, session)?;
            anyhow::Ok(shell_word(&path.keep()?.to_string_lossy()))
        };
        let path = rescue()
            .with_context(|| format!("the game is not saved; its board is {}", again::command(session)))?;
        Ok(Some(format!("Your game is saved in a temporary file. To go on: mines-play --load {path}")))
    }

    fn write_slot(&mut self, session: &Session) -> Result<()> {
        if !is_worth_saving(session) {
            return match self.slot.take().map(|slot| fs::remove_file(&slot.path)) {
                Some(Err(error)) if error.kind() != ErrorKind::NotFound => Err(error.into()),
                _ => Ok(()),
            };
        }
        let slot = match self.slot.take() {
            Some(slot) => slot,
            None => self.folder.as_ref().context("there is no data folder")?.free_slot()?,
        };
        write_document(&self.slot.insert(slot).path, session)
    }

    fn count(&mut self, ended: Ended) {
        self.statistics.count(&ended);
        self.unwritten.extend(self.folder.is_some().then(|| ended.clone()));
        self.write_statistics();
        // Whatever stopped the statistics has been reported, and would stop this too.
        let Some(folder) = self.folder.clone().filter(|_| self.unwritten.is_empty()) else { return };
        let replaced = self.kept.filter(|_| ended.replaces_earlier());
        let kept = folder.lock_results().and_then(|_lock| {
            Archive::rebuilt(folder, &mut |warning| self.warn(warning))?.keep(&ended.session, replaced)
        });
        self.kept = self.attempt("The finished game was not kept", kept);
    }

    fn write_statistics(&mut self) {
        let Some(folder) = self.folder.clone().filter(|_| !self.unwritten.is_empty()) else { return };
        let results = std::mem::take(&mut self.unwritten);
        let count = |statistics: &mut Statistics| results.iter().for_each(|ended| statistics.count(ended));
        let written = self.update(&folder, &folder.statistics(), count);
        match self.attempt(NO_RESULTS, written) {
            Some(statistics) => self.statistics = statistics,
            None => self.unwritten = results,
        }
    }

    /// Changes a file as it is now, since other games and drills may be running beside this one.
    fn update<D: Document + Default>(
        &mut self,
        folder: &Folder,
        path: &Path,
        change: impl FnOnce(&mut D),
    ) -> Result<D> {
        let _lock = folder.lock_results()?;
        let mut document = self.current(path)?;
        change(&mut document);
        write_document(path, &document).map(|()| document)
    }

    fn current<D: Document + Default>(&mut self, path: &Path) -> Result<D> {
        Ok(self.unless_damaged(path, read_or_default(path))?.unwrap_or_default())
    }

    /// Sets a damaged file aside. One that is merely unreadable or too new stays, and is an error.
    fn unless_damaged<T>(&mut self, path: &Path, read: Result<T, DocumentError>) -> Result<Option<T>> {
        match read {
            Err(error)
                if error.is_damage()
                    && let Ok(warning) = folder::set_aside(path, &error) =>
            {
                self.warn(warning);
                Ok(None)
            }
            read => read.map(Some).with_context(|| cannot_read(path)),
        }
    }

    fn attempt<T>(&mut self, consequence: &str, result: Result<T>) -> Option<T> {
        result.map_err(|error| self.warn(format!("{consequence}: {error:#}"))).ok()
    }

    fn warn(&mut self, warning: String) {
        let warning = cli_common::escaped(warning);
        if !self.warnings.contains(&warning) {
            self.warnings.push(warning);
        }
    }
}

fn is_worth_saving(session: &Session) -> bool {
    !session.is_over() && !session.history.moves().is_empty()
}
