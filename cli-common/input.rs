//! A file to read, or stdin for `-`.

use std::fs::File;
use std::io::{self, Read};
use std::path::Path;

pub fn open_input(path: &Path) -> io::Result<Box<dyn Read + Send>> {
    Ok(if path == "-" { Box::new(io::stdin()) } else { Box::new(File::open(path)?) })
}

/// What messages call it.
pub fn input_name(path: &Path) -> String {
    if path == "-" { "stdin".to_owned() } else { path.display().to_string() }
}
