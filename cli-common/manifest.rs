//! What every writer must know of the manifest that `mines-sim` keeps beside its CSV.

use std::fs::{self, File};
use std::io::Read;
use std::path::{Path, PathBuf};

use mines_engine::format::decode;

/// A manifest names its format and says whether the run finished within this many bytes.
const HEAD_BYTES: u64 = 512;

/// Where the manifest of a CSV file is kept.
pub fn manifest_path(csv: &Path) -> PathBuf {
    csv.with_added_extension("run")
}

pub(crate) fn holds_unfinished_run(csv: &Path) -> bool {
    csv.exists() && head(csv).is_some_and(|head| head.contains(r#""finished":false"#))
}

/// Removes the manifest of a file that no longer holds its run.
pub(crate) fn discard(csv: &Path) {
    if head(csv).is_some() {
        // One that stays only makes the next writer ask for `--force`.
        let _ = fs::remove_file(manifest_path(csv));
    }
}

/// The start of the manifest without its blanks, if there is one and it is ours.
fn head(csv: &Path) -> Option<String> {
    let path = Some(manifest_path(csv)).filter(|path| path.is_file())?;
    let mut bytes = Vec::new();
    decode(File::open(path).ok()?).ok()?.take(HEAD_BYTES).read_to_end(&mut bytes).ok()?;
    let head = String::from_utf8_lossy(&bytes).replace(char::is_whitespace, "");
    head.starts_with(r#"{"mines-sim-run":"#).then_some(head)
}
