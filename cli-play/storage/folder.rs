//! The data folder, which several games may be using at once.

use std::fs::{self, File, TryLockError};
use std::io::{self, ErrorKind};
use std::path::{Path, PathBuf};

use anyhow::{Context, Result};
use etcetera::BaseStrategy;
use mines_app::records::KeptSave;
use mines_app::{Document, DocumentError};

#[derive(Clone)]
pub struct Folder(PathBuf);

/// The place of one unfinished game, which no other process takes while this value lives.
pub struct Slot {
    pub path: PathBuf,
    _lock: File,
}

impl Folder {
    pub fn locate() -> Result<Self> {
        if let Some(path) = std::env::var_os("MINES_DATA_DIR").filter(|path| !path.is_empty()) {
            return Ok(Self(path.into()));
        }
        let platform = etcetera::base_strategy::choose_native_strategy();
        Ok(Self(platform.context("there is no home folder: set MINES_DATA_DIR")?.data_dir().join("mines")))
    }

    pub fn statistics(&self) -> PathBuf {
        self.0.join("statistics.json")
    }

    pub fn progress(&self) -> PathBuf {
        self.0.join("progress.json")
    }

    fn finished(&self) -> PathBuf {
        self.0.join("finished")
    }

    pub fn finished_list(&self) -> PathBuf {
        self.finished().join("list.json")
    }

    pub fn finished_game(&self, number: u64) -> PathBuf {
        self.finished().join(format!("{number}.json"))
    }

    pub fn make_finished(&self) -> io::Result<()> {
        fs::create_dir_all(self.finished())
    }

    pub fn finished_games(&self) -> Vec<KeptSave> {
        let save = |entry: fs::DirEntry| {
            let number = entry.path().file_stem()?.to_str()?.parse().ok()?;
            let bytes = entry.metadata().ok()?.len();
            (entry.path() == self.finished_game(number)).then_some(KeptSave { number, bytes })
        };
        fs::read_dir(self.finished()).into_iter().flatten().flatten().filter_map(save).collect()
    }

    /// Waits until no other process is changing the statistics, the progress or the finished games.
    pub fn lock_results(&self) -> Result<File> {
        let lock = self.lock_file(&self.statistics())?;
        match lock.lock() {
            Err(error) if error.kind() != ErrorKind::Unsupported => {
                Err(error).context("cannot lock the statistics")
            }
            _ => Ok(lock),
        }
    }

    /// The unfinished games, newest first.
    pub fn games(&self) -> Vec<PathBuf> {
        let is_game = |name: &str| name.starts_with("game-") && name.ends_with(".json");
        let entries = fs::read_dir(&self.0).into_iter().flatten().flatten();
        let mut games: Vec<_> =
            entries.filter(|entry| entry.file_name().to_str().is_some_and(is_game)).collect();
        games.sort_by_cached_key(|entry| entry.metadata().and_then(|found| found.modified()).ok());
        games.iter().rev().map(fs::DirEntry::path).collect()
    }

    /// `None` if another process is playing that game.
    pub fn claim(&self, path: PathBuf) -> Result<Option<Slot>> {
        let lock = self.lock_file(&path)?;
        // On a file system without locks, playing on is better than never saving.
        let is_taken = matches!(lock.try_lock(), Err(TryLockError::WouldBlock));
        Ok((!is_taken).then_some(Slot { path, _lock: lock }))
    }

    pub fn free_slot(&self) -> Result<Slot> {
        let mut number = 0_u64;
        loop {
            number += 1;
            let path = self.0.join(format!("game-{number}.json"));
            // Checked again under the lock, since its last holder may just have saved and gone.
            if !path.exists()
                && let Some(slot) = self.claim(path)?.filter(|slot| !slot.path.exists())
            {
                return Ok(slot);
            }
        }
    }

    /// A file of its own, because writing the real one replaces it.
    fn lock_file(&self, path: &Path) -> Result<File> {
        let opened = fs::create_dir_all(&self.0).and_then(|()| File::create(path.with_extension("lock")));
        opened.with_context(|| format!("cannot write in {}", self.0.display()))
    }
}

/// A file that has never been written reads as empty.
pub fn read_or_default<D: Document + Default>(path: &Path) -> Result<D, DocumentError> {
    match File::open(path) {
        Err(error) if matches!(error.kind(), ErrorKind::NotFound | ErrorKind::NotADirectory) => {
            Ok(D::default())
        }
        file => D::read(file?),
    }
}

/// The same, with an error that names the file.
pub fn read<D: Document + Default>(path: &Path) -> Result<D> {
    read_or_default(path).with_context(|| cannot_read(path))
}

pub fn cannot_read(path: &Path) -> String {
    format!("cannot read {}", path.display())
}

/// Renames a damaged file, to a name that none before it has, and says so.
pub fn set_aside(path: &Path, damage: &DocumentError) -> io::Result<String> {
    let mut names = (1_u64..).map(|number| path.with_extension(format!("damaged-{number}")));
    let aside = names.find(|name| !name.exists()).ok_or(ErrorKind::AlreadyExists)?;
    fs::rename(path, &aside).map(|()| format!("A damaged file ({damage}) is kept as {}", aside.display()))
}
