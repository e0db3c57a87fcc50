//! The finished games that are kept, and their reviews.

use std::collections::HashMap;
use std::fs::{self, File};
use std::path::PathBuf;
use std::time::{SystemTime, UNIX_EPOCH};

use anyhow::{Context, Result};
use cli_common::note;
use mines_app::records::{Finished, KeptSave, List, Price};
use mines_app::training::Encounters;
use mines_app::{Document, Session};

use super::folder::{Folder, cannot_read, read_or_default, set_aside};
use crate::saving::write_document;

pub struct Archive {
    folder: Folder,
    list: List,
}

/// What became of some games from elsewhere.
#[derive(Default)]
pub struct Imported {
    pub added: usize,
    /// Those that were kept already.
    pub known: usize,
    /// The older games that made room.
    pub dropped: usize,
}

impl Archive {
    pub fn open() -> Result<Self> {
        Self::open_with(&mut note)
    }

    pub(super) fn open_with(warn: &mut dyn FnMut(String)) -> Result<Self> {
        let folder = Folder::locate()?;
        let is_whole = |list: &List| list.unlisted(&folder.finished_games()).is_empty();
        if let Some(list) = read_or_default(&folder.finished_list()).ok().filter(is_whole) {
            return Ok(Self { folder, list });
        }
        // In a folder that cannot be written, the list is only rebuilt again next time.
        let lock = folder.lock_results();
        let archive = Self::rebuilt(folder, warn)?;
        let _ = lock.and_then(|_lock| archive.write_list());
        Ok(archive)
    }

    /// With an entry for every save, even if the list is lost or damaged. The caller holds the folder's lock.
    pub(super) fn rebuilt(folder: Folder, warn: &mut dyn FnMut(String)) -> Result<Self> {
        let path = folder.finished_list();
        let list = match read_or_default(&path) {
            Err(error) if error.is_damage() => {
                let damaged = |_| format!("{} is damaged ({error})", path.display());
                warn(set_aside(&path, &error).unwrap_or_else(damaged));
                List::default()
            }
            list => list.with_context(|| cannot_read(&path))?,
        };
        let mut archive = Self { folder, list };
        for number in archive.list.unlisted(&archive.folder.finished_games()) {
            if let Ok(session) = archive.session(number) {
                let ended = fs::metadata(archive.path(number))?.modified()?;
                archive.list.add(Finished::of(&session, number, unix_time(ended)));
            }
        }
        Ok(archive)
    }

    /// Keeps a game that has just ended, in place of an earlier end of it if one is given, and returns
    /// its number. The caller has held the folder's lock since it read the list.
    pub(super) fn keep(&mut self, session: &Session, replaced: Option<u64>) -> Result<u64> {
        let number = self.add(session, now(), &self.folder.finished_games())?;
        self.prune(replaced).map(|_| number)
    }

    /// Keeps the games that are not kept yet, each with the time at which it ended.
    pub fn import(games: Vec<(Session, u64)>) -> Result<Imported> {
        let folder = Folder::locate()?;
        let _lock = folder.lock_results()?;
        let (saves, mut imported) = (folder.finished_games(), Imported::default());
        let mut archive = Self::rebuilt(folder, &mut note)?;
        for (session, ended) in games {
            if archive.list.holds(&session, |number| archive.session(number).ok()) {
                imported.known += 1;
            } else {
                archive.add(&session.imported(), ended, &saves)?;
                imported.added += 1;
            }
        }
        Ok(Imported { dropped: archive.prune(None)?, ..imported })
    }

    fn add(&mut self, session: &Session, ended: u64, saves: &[KeptSave]) -> Result<u64> {
        let number = self.list.next_number(saves).context("the games' numbers have run out")?;
        self.folder.make_finished()?;
        write_document(&self.path(number), session)?;
        self.list.add(Finished::of(session, number, ended));
        Ok(number)
    }

    /// Writes the list, and tells how many games had to go.
    fn prune(&mut self, replaced: Option<u64>) -> Result<usize> {
        // The saves go first, or an interruption would bring their games back.
        let dropped = self.list.prune(self.folder.finished_games(), replaced);
        dropped.iter().try_for_each(|&number| fs::remove_file(self.path(number)))?;
        self.write_list().map(|()| dropped.len())
    }

    fn write_list(&self) -> Result<()> {
        write_document(&self.folder.finished_list(), &self.list)
    }

    /// Oldest first.
    pub fn games(&self) -> &[Finished] {
        &self.list.games
    }

    pub fn path(&self, number: u64) -> PathBuf {
        self.folder.finished_game(number)
    }

    pub fn session(&self, number: u64) -> Result<Session> {
        let path = self.path(number);
        let session = File::open(&path).map_err(Into::into).and_then(Session::read);
        session.with_context(|| cannot_read(&path))
    }

    pub fn set_price(&mut self, number: u64, price: &Price) {
        self.amend(|game| game.price = (game.number == number).then(|| price.clone()).or(game.price.take()));
    }

    /// Works out the patterns of the `latest` games that lack them. `watch` is told how many of how many
    /// are done, and its error stops the work. A game that cannot be read is left out.
    pub fn study(&mut self, latest: usize, mut watch: impl FnMut(usize, usize) -> Result<()>) -> Result<()> {
        let games = self.games().iter().rev().take(latest).filter(|game| game.patterns.is_none());
        let (numbers, mut found): (Vec<u64>, _) = (games.map(|game| game.number).collect(), HashMap::new());
        let studied = numbers.iter().enumerate().try_for_each(|(done, &number)| {
            let patterns =
                self.session(number).ok().and_then(|session| Encounters::of(&session.history).ok());
            found.extend(patterns.map(|patterns| (number, patterns)));
            watch(done + 1, numbers.len())
        });
        if !found.is_empty() {
            self.amend(|game| game.patterns = found.get(&game.number).cloned().or(game.patterns.take()));
        }
        studied
    }

    /// Changes each entry, here and in the file. If that cannot be written, the work is only done again.
    fn amend(&mut self, change: impl Fn(&mut Finished)) {
        self.list.games.iter_mut().for_each(&change);
        let path = self.folder.finished_list();
        let _ = self.folder.lock_results().and_then(|_lock| {
            // Read afresh, for the games that have ended meanwhile.
            let mut list: List = read_or_default(&path)?;
            list.games.iter_mut().for_each(&change);
            write_document(&path, &list)
        });
    }
}

/// In seconds since 1970.
pub fn now() -> u64 {
    unix_time(SystemTime::now())
}

pub fn unix_time(time: SystemTime) -> u64 {
    time.duration_since(UNIX_EPOCH).unwrap_or_default().as_secs()
}
