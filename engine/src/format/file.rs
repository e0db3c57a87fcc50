//! What the readers of boards, positions and replays share.

use std::fmt;
use std::fs::File;
use std::io::{self, Read};
use std::path::{Path, PathBuf};

use super::ReadError;

/// Opens a file, or stdin for `-`.
pub fn open(path: &Path) -> Result<Box<dyn Read + Send>, ReadError> {
    if path == "-" {
        return Ok(Box::new(io::stdin()));
    }
    Ok(Box::new(File::open(path).map_err(|error| ReadError::from(error).in_file(Some(path)))?))
}

/// A file that is read an item at a time. An error names it, and ends it.
pub struct OpenFile<Parser> {
    parser: Option<Box<Parser>>,
    pub path: Option<PathBuf>,
}

impl<Parser> OpenFile<Parser> {
    pub fn new(parser: Parser, path: Option<&Path>) -> Self {
        Self { parser: Some(Box::new(parser)), path: path.map(Path::to_owned) }
    }

    pub fn next<T>(
        &mut self,
        read: impl FnOnce(&mut Parser) -> Result<Option<T>, ReadError>,
    ) -> Option<Result<T, ReadError>> {
        let item = read(self.parser.as_mut()?).transpose();
        self.parser.take_if(|_| !matches!(item, Some(Ok(_))));
        Some(item?.map_err(|error| error.in_file(self.path.as_deref())))
    }
}

impl<Parser> fmt::Debug for OpenFile<Parser> {
    fn fmt(&self, f: &mut fmt::Formatter<'_>) -> fmt::Result {
        self.path.fmt(f)
    }
}
