//! Files that are made once and then found again, so that a stopped run can go on.

use std::fs;
use std::io::Write;
use std::path::{Path, PathBuf};

use anyhow::{Context, Result};
use mines_solver::lab::Net;
use tempfile::NamedTempFile;

use crate::lesson::{self, Lesson};

pub struct Artifacts(PathBuf);

impl Artifacts {
    pub fn open(folder: &Path) -> Result<Self> {
        fs::create_dir_all(folder).with_context(|| format!("cannot create {}", folder.display()))?;
        Ok(Self(folder.to_owned()))
    }

    pub fn has(&self, name: &str) -> bool {
        self.0.join(name).exists()
    }

    pub fn lessons(&self, name: &str) -> Result<Vec<Lesson>> {
        lesson::from_bytes(&self.read(name)?)
            .with_context(|| format!("cannot read {name}: not a whole file of lessons of this version"))
    }

    /// The stored net or, if there is none yet, a new one.
    pub fn net(&self, name: &str, inputs: usize, make: impl FnOnce() -> Result<Net>) -> Result<Net> {
        if !self.has(name) {
            self.write(name, &make()?.into_bytes())?;
        }
        self.get_net(name, inputs)
    }

    pub fn get_net(&self, name: &str, inputs: usize) -> Result<Net> {
        Net::from_bytes(inputs, &self.read(name)?)
            .with_context(|| format!("{name} is not a net with {inputs} inputs"))
    }

    fn read(&self, name: &str) -> Result<Vec<u8>> {
        let path = self.0.join(name);
        fs::read(&path).with_context(|| format!("cannot read {}", path.display()))
    }

    /// A file gets its name only when it is whole.
    pub fn write(&self, name: &str, bytes: &[u8]) -> Result<()> {
        let path = self.0.join(name);
        NamedTempFile::new_in(&self.0)
            .and_then(|mut draft| draft.write_all(bytes).and_then(|()| Ok(draft.persist(&path)?)))
            .with_context(|| format!("cannot write {}", path.display()))?;
        eprintln!("wrote {}", path.display());
        Ok(())
    }
}
