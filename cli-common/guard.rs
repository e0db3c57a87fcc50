//! Keeps other writers off the files of `mines-sim`'s runs, and lets readers in.

use std::fs::{File, OpenOptions, TryLockError};
use std::io::{self, Read};
use std::path::Path;

use same_file::Handle;

use crate::draft::Draft;
use crate::manifest;

/// Opens a file to read and write, or makes it if `is_new`. It is ours until it is closed.
pub fn hold(path: &Path, is_new: bool) -> io::Result<File> {
    let file = open(File::options().read(true).write(true).create_new(is_new), path, File::try_lock)?;
    // Another writer may have put its own file in this one's place, just before the lock.
    if Handle::from_file(file.try_clone()?)? == Handle::from_path(path)? { Ok(file) } else { Err(busy()) }
}

/// Fails if the file belongs to a live run or, unless `is_forced`, holds any run. No run can take it
/// until the result is dropped.
pub(crate) fn claim(path: &Path, is_forced: bool) -> io::Result<impl Sized + use<>> {
    if let Some(Err(error)) = manifest::csv_path(path).filter(|csv| csv.is_file()).map(|csv| share(&csv))
        && error.kind() == io::ErrorKind::ResourceBusy
    {
        return Err(error);
    }
    let Some(lock) = path.is_file().then(|| share(path)).transpose()? else { return Ok(None) };
    let contents = match manifest::is_finished(path) {
        _ if is_forced => return Ok(Some(lock)),
        Some(false) => "an unfinished run",
        None if !has_results(&head(&File::open(path)?)?) => return Ok(Some(lock)),
        _ => "a run",
    };
    Err(io::Error::other(format!(
        "it holds {contents} of mines-sim, which only --output with --force replaces"
    )))
}

/// Puts a draft in its place, unless a run has begun there since that was checked.
pub(crate) fn replace(draft: &Draft, is_forced: bool) -> io::Result<()> {
    let _claim = claim(&draft.target, is_forced)?;
    draft.publish().map(|()| manifest::discard(&draft.target))
}

/// The start of a file: enough for the header and the first row of a run.
pub fn head(file: &File) -> io::Result<String> {
    let mut bytes = Vec::new();
    file.take(2048).read_to_end(&mut bytes)?;
    Ok(String::from_utf8_lossy(&bytes).into_owned())
}

/// Whether a file that starts so has the rows of a run, whatever became of its manifest.
pub fn has_results(head: &str) -> bool {
    head.split_once('\n').is_some_and(|(header, rows)| header.contains(",strategy,") && !rows.is_empty())
}

/// Fails unless the file could be written now.
fn share(path: &Path) -> io::Result<impl Sized + use<>> {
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
