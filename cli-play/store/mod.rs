//! What is kept between runs: unfinished games, finished ones and the statistics.

mod archive;
mod finished;
mod folder;
mod statistics;

use std::fs::{self, File};
use std::io::{self, ErrorKind};
use std::path::Path;

use anyhow::{Context, Result};
use cli_common::shell_word;
use mines_engine::Status;

use crate::document::{Document, NewerVersion};
use crate::session::{Score, Session};
pub use archive::{Archive, Mistake};
pub use finished::{Ending, Finished};
use folder::{Folder, Slot, read_or_default};
use statistics::Entry;
pub use statistics::{Kind, Statistics, Streak, Tally};

pub fn read_statistics() -> Result<Statistics> {
    let path = Folder::locate()?.statistics();
    statistics_in(&path).with_context(|| format!("cannot read {}", path.display()))
}

fn statistics_in(path: &Path) -> Result<Statistics> {
    read_or_default::<Statistics>(path)?.checked()
}

/// Keeps the data folder in step with the game. No failure here stops play: it becomes a warning.
///
/// The default keeps nothing, as suits a piped game.
#[derive(Default)]
pub struct Keeper {
    is_wanted: bool,
    folder: Option<Folder>,
    slot: Option<Slot>,
    statistics: Statistics,
    /// Results that are not yet in the file.
    unwritten: Vec<Entry>,
    /// The number under which this game's last end was kept.
    kept: Option<u64>,
    is_unsaved: bool,
    warnings: Vec<String>,
    warnings_shown: usize,
}

impl Keeper {
    pub fn open() -> Self {
        let mut keeper = Self { is_wanted: true, ..Self::default() };
        keeper.folder = keeper.attempt("Nothing will be saved", Folder::locate());
        let statistics = keeper.current_statistics();
        keeper.statistics = keeper.attempt("Results will not be kept", statistics).unwrap_or_default();
        keeper
    }

    pub fn statistics(&self) -> &Statistics {
        &self.statistics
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

    /// Takes note of a change to the game, and counts its result if it has just ended.
    pub fn changed(&mut self, session: &mut Session) {
        self.is_unsaved = true;
        if session.is_over() {
            self.count(session, session.game().status() == Status::Won);
            self.save(session);
        }
    }

    /// Puts another game in the place of this one, which counts as lost if it was under way.
    pub fn replace(&mut self, session: &mut Session, next: Session) {
        if session.is_under_way() {
            self.count(session, false);
        }
        *session = next;
        self.kept = None;
        self.is_unsaved = true;
        self.save(session);
    }

    /// Writes the automatic save if the game has changed, or removes it if there is nothing to resume.
    pub fn save(&mut self, session: &Session) {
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
            session.write(&path)?;
            anyhow::Ok(shell_word(&path.keep()?.to_string_lossy()))
        };
        let path = rescue()
            .with_context(|| format!("the game is not saved; its board is {}", session.replay_command()))?;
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
        session.write(&self.slot.insert(slot).path)
    }

    fn count(&mut self, session: &mut Session, won: bool) {
        let score = Score { won, assisted: session.assisted };
        let entry = Entry { kind: Kind::of(session), score, earlier: session.counted.replace(score) };
        // As in the statistics, an unaided end stands and one with help gives way to the next.
        let replaced = self.kept.filter(|_| entry.earlier.is_some_and(|earlier| earlier.assisted));
        self.statistics.count(&entry);
        self.unwritten.push(entry);
        self.write_statistics();
        // Whatever stopped the statistics has been reported, and would stop this too.
        if let Some(folder) = self.folder.clone().filter(|_| self.unwritten.is_empty()) {
            let kept = self.keep(&folder, session, replaced);
            self.kept = self.attempt("The finished game was not kept", kept);
        }
    }

    fn keep(&mut self, folder: &Folder, session: &Session, replaced: Option<u64>) -> Result<u64> {
        let (_lock, path) = (folder.lock_results()?, folder.finished_list());
        let list = self.unless_damaged(&path, read_or_default(&path))?.unwrap_or_default();
        archive::keep(folder, list, session, replaced)
    }

    fn write_statistics(&mut self) {
        let Some(folder) = self.folder.as_ref().filter(|_| !self.unwritten.is_empty()) else { return };
        let path = folder.statistics();
        let written = folder.lock_results().and_then(|_lock| {
            // Read afresh, for the results of the games that are running beside this one.
            let mut statistics = self.current_statistics()?;
            self.unwritten.iter().for_each(|entry| statistics.count(entry));
            statistics.write(&path).map(|()| statistics)
        });
        if let Some(statistics) = self.attempt("Results will not be kept", written) {
            self.statistics = statistics;
            self.unwritten.clear();
        }
    }

    fn current_statistics(&mut self) -> Result<Statistics> {
        let Some(path) = self.folder.as_ref().map(Folder::statistics) else {
            return Ok(Statistics::default());
        };
        Ok(self.unless_damaged(&path, statistics_in(&path))?.unwrap_or_default())
    }

    /// Sets a damaged file aside. One that is merely unreadable or too new stays, and is an error.
    fn unless_damaged<T>(&mut self, path: &Path, read: Result<T>) -> Result<Option<T>> {
        let error = match read {
            Ok(contents) => return Ok(Some(contents)),
            Err(error) => error,
        };
        let is_damaged = !error.is::<NewerVersion>() && !error.is::<io::Error>();
        let Some(aside) = is_damaged.then(|| folder::set_aside(path).ok()).flatten() else {
            return Err(error.context(format!("cannot read {}", path.display())));
        };
        self.warn(format!("A damaged file ({error:#}) is kept as {}", aside.display()));
        Ok(None)
    }

    fn attempt<T>(&mut self, consequence: &str, result: Result<T>) -> Option<T> {
        result.map_err(|error| self.warn(format!("{consequence}: {error:#}"))).ok()
    }

    fn warn(&mut self, warning: String) {
        let warning = cli_common::harmless(warning);
        if !self.warnings.contains(&warning) {
            self.warnings.push(warning);
        }
    }
}

fn is_worth_saving(session: &Session) -> bool {
    !session.is_over() && !session.history.moves().is_empty()
}
