//! The rules of `--output`: where results may go, settled before any work is done.

use std::fmt;
use std::fs::{self, File};
use std::io::{self, IsTerminal, Write};
use std::path::{self, Path, PathBuf};

use same_file::Handle;

use crate::draft::{Draft, folder_of};
use crate::guard;
use crate::output::Output;
use crate::process::{named, usage};
use crate::text::escaped;

/// As many links as Linux follows.
const MAX_LINKS: usize = 40;

/// A place for results that has been checked, but not yet touched.
#[derive(Clone, Debug)]
pub struct Destination {
    name: String,
    place: Place,
    pub(crate) is_forced: bool,
}

#[derive(Clone, Debug)]
enum Place {
    Stdout,
    /// A device, FIFO or open descriptor, which is written through.
    Special(PathBuf),
    /// A regular file, present or not, with symlinks followed.
    File(PathBuf),
}

impl Destination {
    /// Checks that `path` can be written, is none of `inputs` and holds no run of `mines-sim`; if not, the
    /// options are at fault.
    ///
    /// Nothing is changed or left behind. `-` is stdout, and among the inputs stdin.
    pub fn check(path: &Path, inputs: &[PathBuf]) -> anyhow::Result<Self> {
        Self::new(path, inputs, false)
    }

    /// As [`check`](Self::check), but if `is_forced` the file may hold a run that has stopped.
    pub fn new(path: &Path, inputs: &[PathBuf], is_forced: bool) -> anyhow::Result<Self> {
        let is_stdout = ["-", "/dev/stdout", "/dev/fd/1"].iter().any(|name| path.as_os_str() == *name);
        let name = if is_stdout { "stdout".to_owned() } else { escaped(path.display()) };
        let written = identity(if is_stdout { Path::new("/dev/stdout") } else { path });
        let read = |input: &PathBuf| identity(if input == "-" { Path::new("/dev/stdin") } else { input });
        if written.is_some() && inputs.iter().any(|input| read(input) == written) {
            return Err(usage(format!("cannot write {name}: it is also an input")));
        }
        let refuse = |error| usage(named(&name)(error));
        let place = if is_stdout { Place::Stdout } else { probe(path).map_err(refuse)? };
        if let Place::File(path) | Place::Special(path) = &place {
            guard::claim(path, is_forced).map_err(refuse)?;
        }
        Ok(Self { place, name, is_forced })
    }

    /// Whether results go to stdout.
    pub fn is_stdout(&self) -> bool {
        matches!(self.place, Place::Stdout)
    }

    /// Whether they go to stdout, and that is a terminal.
    pub fn is_terminal(&self) -> bool {
        self.is_stdout() && io::stdout().is_terminal()
    }

    /// The regular file that will be written, with symlinks followed. It may not exist yet.
    pub fn file(&self) -> Option<&Path> {
        match &self.place {
            Place::File(path) => Some(path),
            Place::Stdout | Place::Special(_) => None,
        }
    }

    /// Empties the destination and writes straight into it: what is written stays after a failure.
    pub fn stream(&self) -> io::Result<Output> {
        let sink: Box<dyn Write + Send> = match &self.place {
            Place::Stdout => Box::new(io::stdout()),
            Place::Special(path) | Place::File(path) => Box::new(File::create(path).map_err(named(self))?),
        };
        Ok(Output::new(self, sink, None))
    }

    /// All or nothing: a regular file stays as it was until [`Output::finish`] succeeds.
    pub fn stage(&self) -> io::Result<Output> {
        let Some(path) = self.file() else { return self.stream() };
        let draft = Draft::create(path).map_err(named(self))?;
        Ok(Output::new(self, Box::new(draft.file.try_clone()?), Some(draft)))
    }
}

impl fmt::Display for Destination {
    fn fmt(&self, f: &mut fmt::Formatter<'_>) -> fmt::Result {
        f.write_str(&self.name)
    }
}

fn probe(path: &Path) -> io::Result<Place> {
    let is_descriptor = ["/dev/fd", "/dev/stderr", "/proc"].iter().any(|root| path.starts_with(root));
    match fs::metadata(path) {
        Ok(found) if found.is_dir() => Err(io::Error::other("it is a folder")),
        // Opening a FIFO would wait for its reader, and closing it again would end that reader.
        Ok(found) if !found.is_file() => Ok(Place::Special(path.to_owned())),
        Ok(_) if is_descriptor => Ok(Place::Special(path.to_owned())),
        Ok(_) => Ok(Place::File(follow_links(path))),
        Err(error) if error.kind() == io::ErrorKind::NotFound => {
            let target = follow_links(path);
            if target.file_name().is_none() || target.to_string_lossy().ends_with(path::is_separator) {
                return Err(io::Error::other("it is not the name of a file"));
            }
            tempfile::tempfile_in(folder_of(&target)).map_err(|error| match error.kind() {
                io::ErrorKind::NotFound => io::Error::other("its folder does not exist"),
                kind => kind.into(),
            })?;
            Ok(Place::File(target))
        }
        Err(error) => Err(error),
    }
}

/// Unlike `canonicalize`, this also follows a link to a file that is yet to be made.
fn follow_links(path: &Path) -> PathBuf {
    let mut path = path.to_owned();
    for _ in 0..MAX_LINKS {
        let Ok(target) = fs::read_link(&path) else { break };
        path = folder_of(&path).join(target);
    }
    path
}

/// Whether two outputs would be one file, which need not exist yet.
pub fn is_same_place(a: &Path, b: &Path) -> bool {
    let place = |path: &Path| {
        let path = follow_links(path);
        Some(folder_of(&path).canonicalize().ok()?.join(path.file_name()?))
    };
    place(a).is_some_and(|a| Some(a) == place(b))
}

/// What is the same for all names of one regular file.
fn identity(path: &Path) -> Option<Handle> {
    path.is_file().then(|| Handle::from_path(path).ok())?
}

#[cfg(all(test, unix))]
mod tests {
    use std::os::unix::fs::{PermissionsExt, symlink};

    use super::*;
    use crate::Usage;

    fn staged(path: &Path, text: &str) -> Output {
        let mut output = Destination::check(path, &[]).unwrap().stage().unwrap();
        output.write_all(text.as_bytes()).and_then(|()| output.flush()).unwrap();
        output
    }

    #[test]
    fn an_unfinished_output_leaves_the_folder_as_it_was() {
        let folder = tempfile::tempdir().unwrap();
        let old = folder.path().join("old");
        fs::write(&old, "before").unwrap();
        drop([staged(&old, "after"), staged(&folder.path().join("new"), "after")]);
        assert_eq!(fs::read_to_string(&old).unwrap(), "before");
        assert_eq!(fs::read_dir(&folder).unwrap().count(), 1);
    }

    #[test]
    fn links_and_permissions_survive() {
        let folder = tempfile::tempdir().unwrap();
        let (link, file) = (folder.path().join("link"), folder.path().join("file"));
        symlink("file", &link).unwrap();
        staged(&link, "first").finish().unwrap();
        fs::set_permissions(&file, fs::Permissions::from_mode(0o640)).unwrap();
        staged(&link, "second").finish().unwrap();
        assert!(link.is_symlink());
        assert_eq!(fs::read_to_string(&file).unwrap(), "second");
        assert_eq!(fs::metadata(&file).unwrap().permissions().mode() & 0o777, 0o640);
    }

    #[test]
    fn a_run_that_begins_during_the_work_is_not_replaced() {
        let folder = tempfile::tempdir().unwrap();
        let path = folder.path().join("games.csv");
        let late = staged(&path, "boards");
        crate::hold(&path, true).and_then(|mut run| run.write_all(b"rows").and(late.finish())).unwrap_err();
        assert_eq!(fs::read_to_string(&path).unwrap(), "rows");
    }

    #[test]
    fn a_new_file_gets_the_usual_permissions() {
        let folder = tempfile::tempdir().unwrap();
        let [ours, usual] = ["ours", "usual"].map(|name| folder.path().join(name));
        staged(&ours, "").finish().and(fs::write(&usual, "")).unwrap();
        assert_eq!(fs::metadata(ours).unwrap().permissions(), fs::metadata(usual).unwrap().permissions());
    }

    #[test]
    fn devices_are_written_through() {
        let null = PathBuf::from("/dev/null");
        assert_eq!(Destination::check(&null, std::slice::from_ref(&null)).unwrap().file(), None);
    }

    #[test]
    fn bad_places_are_faults_in_the_options() {
        let folder = tempfile::tempdir().unwrap();
        let inputs = [folder.path().join("input")];
        fs::write(&inputs[0], "").unwrap();
        fs::hard_link(&inputs[0], folder.path().join("twin")).unwrap();
        for (name, cause) in [
            ("twin", "also an input"),
            (".", "it is a folder"),
            ("absent/file", "folder does not exist"),
            ("absent/", "not the name of a file"),
        ] {
            let error = Destination::check(&folder.path().join(name), &inputs).unwrap_err();
            assert!(error.is::<Usage>() && error.to_string().contains(cause), "{error}");
        }
    }
}
