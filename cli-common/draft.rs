//! Files that appear whole or not at all.

use std::fs::{self, File};
use std::io;
use std::path::{Path, PathBuf};
use std::sync::{Mutex, MutexGuard, PoisonError};

use tempfile::TempPath;

use crate::manifest;

/// The drafts now being written, for a process that must end without unwinding.
static DRAFTS: Mutex<Vec<PathBuf>> = Mutex::new(Vec::new());

/// A temporary file that either takes its target's place or is removed.
pub(crate) struct Draft {
    pub file: File,
    path: TempPath,
    target: PathBuf,
    is_beside_target: bool,
}

impl Draft {
    pub fn create(target: &Path) -> io::Result<Self> {
        let mut builder = tempfile::Builder::new();
        builder.prefix(".mines-").suffix(".part");
        // `create_new` gives the permissions of any new file, where tempfile's own are private.
        let beside = builder.make_in(folder_of(target), |path| File::create_new(path));
        let is_beside_target = beside.is_ok();
        let draft = match beside {
            // A writable file in a read-only folder can still be overwritten from elsewhere.
            Err(error) if error.kind() == io::ErrorKind::PermissionDenied && target.exists() => {
                builder.tempfile()?
            }
            beside => beside?,
        };
        let (file, path) = draft.into_parts();
        if is_beside_target && let Ok(old) = fs::metadata(target) {
            // File systems without permissions refuse this, and have none to lose.
            let _ = file.set_permissions(old.permissions());
        }
        let mut drafts = drafts();
        drafts.retain(|draft| draft.exists());
        drafts.push(path.to_path_buf());
        Ok(Self { file, path, target: target.to_owned(), is_beside_target })
    }

    pub fn publish(self) -> io::Result<()> {
        if !self.is_beside_target {
            return io::copy(&mut File::open(&self.path)?, &mut File::create(&self.target)?).map(drop);
        }
        if self.target.exists() {
            // Otherwise a power cut could lose both the old contents and the new.
            self.file.sync_data()?;
        }
        self.path.persist(&self.target)?;
        manifest::discard(&self.target);
        Ok(())
    }
}

fn drafts() -> MutexGuard<'static, Vec<PathBuf>> {
    DRAFTS.lock().unwrap_or_else(PoisonError::into_inner)
}

/// Removes every unfinished file, just before the process is ended.
pub(crate) fn discard_staged() {
    for draft in drafts().drain(..) {
        let _ = fs::remove_file(draft);
    }
}

pub(crate) fn folder_of(path: &Path) -> &Path {
    path.parent().filter(|folder| !folder.as_os_str().is_empty()).unwrap_or(Path::new("."))
}
