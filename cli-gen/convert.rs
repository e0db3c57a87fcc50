//! `mines-gen convert`: rewrites boards in another format.

use std::collections::{HashMap, HashSet};
use std::path::{Path, PathBuf};

use anyhow::Context;
use cli_common::{check_signals, escaped, grouped, progress_bar, watch_signals};
use mines_engine::format::Reader;

use crate::args::ConvertOptions;
use crate::grading::Grading;
use crate::sink::{Sink, refuse_many};

pub fn run(options: &ConvertOptions) -> anyhow::Result<()> {
    let ConvertOptions { files, output, grading } = options;
    let grading = grading.asked();
    let format = output.format().unwrap_or(grading.default_format());
    grading.check(format)?;
    if files.len() > 1 {
        refuse_many(output, format)?;
    }
    watch_signals()?;
    let mut sink = Sink::open(output, format, grading.columns(), files, progress_bar(None, "boards"))?;
    let (mut names, mut ungraded, mut bytes) = (Names::new(files), 0, Vec::new());
    for file in files {
        let mut records = Reader::open(file)?.zip(1_u64..).peekable();
        while let Some((record, number)) = records.next() {
            check_signals()?;
            let record = record?;
            bytes.clear();
            let grade = grading
                .encode(&record, format, None, &mut bytes)
                .with_context(|| format!("{}, board {number}", escaped(file.display())))?;
            ungraded += u64::from(grading != Grading::Off && grade.is_none());
            let has_more = matches!(records.peek(), Some((Ok(_), _)));
            if has_more {
                refuse_many(output, format)?;
            }
            sink.put(&bytes, Some(&record), || names.next(file, number == 1 && !has_more))?;
        }
    }
    // The signal may have ended a pipe that fed us, in the middle of its boards.
    check_signals()?;
    if ungraded > 0 {
        sink.note(format_args!(
            "boards with no grade, for lack of a start cell or of a proof: {}",
            grouped(ungraded)
        ));
    }
    sink.finish()
}

/// Names for the files in a folder: each after its input, and no two alike in any letter case.
struct Names {
    /// The inputs' own stems, which no numbered name may take.
    reserved: HashSet<String>,
    /// For each stem in use, the last number put after it.
    numbers: HashMap<String, u64>,
}

impl Names {
    fn new(files: &[PathBuf]) -> Self {
        Self {
            reserved: files.iter().map(|file| stem(file).to_lowercase()).collect(),
            numbers: HashMap::new(),
        }
    }

    fn next(&mut self, file: &Path, is_only_board: bool) -> String {
        let stem = stem(file);
        let is_first_use = !self.numbers.contains_key(&stem.to_lowercase());
        let number = self.numbers.entry(stem.to_lowercase()).or_default();
        if is_only_board && is_first_use {
            return stem;
        }
        loop {
            *number += 1;
            let name = format!("{stem}_{number:04}");
            if !self.reserved.contains(&name.to_lowercase()) {
                return name;
            }
        }
    }
}

/// The file's name without its extension and any `_startX-Y`, which the format adds again if need be.
fn stem(file: &Path) -> String {
    let name = file.file_stem().filter(|_| file != "-").map_or("board".into(), |stem| stem.to_string_lossy());
    let is_start = |part: &&str| {
        let cell = part.to_lowercase().strip_prefix("start").map(|cell| cell.replace('-', ","));
        cell.is_some_and(|cell| cell.parse::<mines_engine::Cell>().is_ok())
    };
    let mut parts = name.split('_');
    parts.next().into_iter().chain(parts.filter(|part| !is_start(part))).collect::<Vec<_>>().join("_")
}

#[cfg(test)]
mod tests {
    use super::*;

    #[test]
    fn no_two_boards_get_one_name() {
        let files = ["a.mbf", "other/A_start3-3.mine", "a_0001.mbf", "-"].map(PathBuf::from);
        let mut names = Names::new(&files);
        let given = files.each_ref().map(|file| names.next(file, true));
        assert_eq!(given, ["a", "A_0002", "a_0001", "board"]);
        assert_eq!(names.next(&files[3], false), "board_0001");
    }
}
