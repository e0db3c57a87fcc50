//! Files that appear whole or not at all.

use std::fs::{self, File};
use std::io::{self, Seek};
use std::path::{Path, PathBuf};

use tempfile::Builder;

/// A file that has no name until it is complete, so that not even `kill -9` leaves it behind.
pub(crate) struct Draft {
    pub file: File,
    pub target: PathBuf,
    is_beside_target: bool,
}

impl Draft {
    pub fn create(target: &Path) -> io::Result<Self> {
        let beside = tempfile::tempfile_in(folder_of(target));
        let is_beside_target = beside.is_ok();
        let file = match beside {
            // A writable file in a read-only folder can still be overwritten from elsewhere.
            Err(error) if error.kind() == io::ErrorKind::PermissionDenied && target.exists() => {
                tempfile::tempfile()?
            }
            beside => beside?,
        };
        Ok(Self { file, target: target.to_owned(), is_beside_target })
    }

    pub fn publish(&self) -> io::Result<()> {
        if !self.is_beside_target {
            return self.copy_to(File::create(&self.target)?).map(drop);
        }
        let name = |path: &Path| self.link(path).map(|()| None).or_else(|_| File::create_new(path).map(Some));
        let named =
            Builder::new().prefix(".mines-").suffix(".part").make_in(folder_of(&self.target), name)?;
        let (empty, path) = named.into_parts();
        let copy = empty.map(|empty| self.copy_to(empty)).transpose()?;
        let file = copy.as_ref().unwrap_or(&self.file);
        if let Ok(old) = fs::metadata(&self.target) {
            // File systems without permissions refuse this, and have none to lose.
            let _ = file.set_permissions(old.permissions());
            // Otherwise a power cut could lose both the old contents and the new.
            file.sync_data()?;
        }
        Ok(path.persist(&self.target)?)
    }

    /// Gives the file a name, as Linux can without a copy.
    #[cfg(target_os = "linux")]
    fn link(&self, path: &Path) -> io::Result<()> {
        use std::os::fd::AsRawFd;

        use rustix::fs::{AtFlags, CWD, linkat};

        let own = format!("/proc/self/fd/{}", self.file.as_raw_fd());
        Ok(linkat(CWD, own, CWD, path, AtFlags::SYMLINK_FOLLOW)?)
    }

    #[cfg(not(target_os = "linux"))]
    fn link(&self, _: &Path) -> io::Result<()> {
        Err(io::ErrorKind::Unsupported.into())
    }

    fn copy_to(&self, mut copy: File) -> io::Result<File> {
        (&self.file).rewind()?;
        io::copy(&mut &self.file, &mut copy).map(|_| copy)
    }
}

pub(crate) fn folder_of(path: &Path) -> &Path {
    path.parent().filter(|folder| !folder.as_os_str().is_empty()).unwrap_or(Path::new("."))
}
