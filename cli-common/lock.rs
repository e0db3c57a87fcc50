//! Keeps other writers off the files of a live run, and lets readers in.

use std::fs::{File, OpenOptions, TryLockError};
use std::io;
use std::path::Path;

use same_file::Handle;

/// Opens a file to read and write, or makes it if `is_new`. It is ours until it is closed.
pub fn hold(path: &Path, is_new: bool) -> io::Result<File> {
    let file = open(File::options().read(true).write(true).create_new(is_new), path, File::try_lock)?;
    // Another writer may have put its own file in this one's place, just before the lock.
    if Handle::from_file(file.try_clone()?)? == Handle::from_path(path)? { Ok(file) } else { Err(busy()) }
}

/// Fails unless the file could be written now. No run can take it until the result is dropped.
pub(crate) fn claim(path: &Path) -> io::Result<impl Sized + use<>> {
    let file = open(File::options().read(true).write(true), path, File::try_lock_shared)?;
    // Windows cannot replace an open file, and so guards a run's by itself.
    Ok(cfg!(unix).then_some(file))
}

type Lock = fn(&File) -> Result<(), TryLockError>;

#[cfg(not(windows))]
fn open(options: &mut OpenOptions, path: &Path, lock: Lock) -> io::Result<File> {
    match options.open(path) {
        Err(error) if error.kind() == io::ErrorKind::AlreadyExists => Err(busy()),
        // Any other failure to lock passes: some cluster file systems have no locks.
        Ok(file) if matches!(lock(&file), Err(TryLockError::WouldBlock)) => Err(busy()),
        opened => opened,
    }
}

/// A lock would bar readers too. A file that is shared only for reading bars just the writers.
#[cfg(windows)]
fn open(options: &mut OpenOptions, path: &Path, _: Lock) -> io::Result<File> {
    use std::os::windows::fs::OpenOptionsExt;

    const FILE_SHARE_READ: u32 = 1;
    const ERROR_SHARING_VIOLATION: i32 = 32;
    options.share_mode(FILE_SHARE_READ).open(path).map_err(|error| {
        let is_shared = error.raw_os_error() == Some(ERROR_SHARING_VIOLATION);
        if is_shared || error.kind() == io::ErrorKind::AlreadyExists { busy() } else { error }
    })
}

fn busy() -> io::Error {
    io::Error::new(io::ErrorKind::ResourceBusy, "another run is writing it")
}
