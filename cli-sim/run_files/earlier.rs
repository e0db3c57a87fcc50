//! What the files of a run held before it: whether that may be replaced, and how much can be taken up.

use std::fs::File;
use std::io::{self, BufRead, BufReader, Read, Seek, SeekFrom};

use anyhow::{Context, Result, anyhow, ensure};
use cli_common::{Manifest, check_signals, has_results, usage};
use mines_engine::format::sheet::{CsvHeader, CsvRows};

use super::file::RunFile;
use crate::field::{Fields, Groups, Places};

/// Several times the longest row that we write.
const MAX_LINE_BYTES: u64 = 1024;
/// How much is read at a time.
const BUFFER_BYTES: usize = 1 << 16;
/// What each replay starts with.
const FIRST_WORD: &str = "RawVF_Version";

/// The results of a run, which can take up the rows of an earlier one.
pub trait Resumable: Clone {
    /// The columns that it reads.
    const GROUPS: Groups;
    /// Takes up the next row, and writes the line that this run would have given it.
    fn take_up(&mut self, fields: Fields, line: &mut Vec<u8>) -> Result<()>;
}

impl RunFile {
    /// Fails if the file holds another run than this one. Without a manifest, `has_our_rows` decides.
    pub fn check_replaceable(&self, manifest: &Manifest, has_our_rows: impl FnOnce() -> bool) -> Result<()> {
        let is_run = has_results(&self.head) || self.head.starts_with(FIRST_WORD);
        let checked = match &self.earlier {
            Some(earlier) => earlier.check_same_run(manifest),
            None if !is_run || manifest.shows_in_rows() && has_our_rows() => Ok(()),
            None => Err(anyhow!("no manifest says that it is this one")),
        };
        let advice = "name another file, or add --force to replace it";
        checked
            .map_err(|why| usage(format!("{} holds an earlier run, and {why}; {advice}", self.destination)))
    }

    /// Takes up all but a torn last row, and the other rows of its game. Gives their number and bytes.
    pub fn take_up_rows<R: Resumable>(
        &self,
        manifest: &Manifest,
        header: &str,
        results: &mut R,
    ) -> Result<(u64, u64)> {
        ensure!(
            header.starts_with(self.head.split_inclusive('\n').next().unwrap_or_default()),
            "line 1 is not the header that this command writes"
        );
        let Some(file) = self.file.as_ref().filter(|_| self.head.starts_with(header)) else {
            return Ok((0, 0));
        };
        // The sheet forgives another spelling. A row must be ours to the byte, so its line is read beside it.
        let sheet = CsvRows::new(Reading(file, 0), BUFFER_BYTES, |line| CsvHeader::sniff(line, &[]))?;
        let mut sheet = sheet.context("it has no header")?;
        let mut length = header.len() as u64;
        let mut lines = BufReader::with_capacity(BUFFER_BYTES, Reading(file, length));
        let places = Places::new(R::GROUPS, &sheet.header)?;
        let player = Places::new(&["strategy,revision"], &sheet.header)?;
        let mut expected = Vec::new();
        let mut take_up = |line: &[u8]| {
            let is_row = sheet.advance().unwrap_or(false) && sheet.row.len() == sheet.header.width();
            ensure!(is_row && line != b"\n", "it is not a row of ours");
            let [strategy, revision] = player.fields(&sheet.row).take();
            manifest.check_revision(strategy.bare(), revision.count()?)?;
            expected.clear();
            results.take_up(places.fields(&sheet.row), &mut expected)?;
            let shown = |line: &[u8]| format!("{:?}", String::from_utf8_lossy(&line[..line.len() - 1]));
            ensure!(line == expected, "it is {}, where these options give {}", shown(line), shown(&expected));
            Ok(())
        };
        let (mut line, mut kept) = (Vec::new(), (0, length));
        for rows in 1_u64.. {
            check_signals()?;
            line.clear();
            length += lines.by_ref().take(MAX_LINE_BYTES).read_until(b'\n', &mut line)? as u64;
            if !line.ends_with(b"\n") {
                // A power cut can leave a long tail of zeros.
                ensure!(
                    line.ends_with(b"\0") || lines.fill_buf()?.is_empty(),
                    "line {} is too long",
                    rows + 1
                );
                break;
            }
            take_up(&line).with_context(|| format!("line {}", rows + 1))?;
            if rows.is_multiple_of(manifest.players()) {
                kept = (rows, length);
            }
        }
        Ok(kept)
    }

    /// Keeps the replays of so many rows. A batch's moves are written before its rows, so there may be more.
    pub fn keep_replays(&mut self, rows: u64) -> Result<()> {
        let mut replays = 0;
        if let Some(file) = &self.file {
            let (mut reader, mut line) = (BufReader::new(Reading(file, 0)), Vec::new());
            while reader.read_until(b'\n', &mut line)? > 0 && line.ends_with(b"\n") {
                check_signals()?;
                replays += u64::from(line.starts_with(FIRST_WORD.as_bytes()));
                if replays > rows || replays == 0 {
                    break;
                }
                self.length += line.len() as u64;
                line.clear();
            }
        }
        ensure!(replays >= rows, "{} has the moves of only {replays} of its {rows} rows", self.destination);
        Ok(())
    }
}

/// Reads a file from an offset of its own. Where locks are mandatory, a second handle could not read it.
struct Reading<'a>(&'a File, u64);

impl Read for Reading<'_> {
    fn read(&mut self, buffer: &mut [u8]) -> io::Result<usize> {
        self.0.seek(SeekFrom::Start(self.1))?;
        self.0.read(buffer).inspect(|&count| self.1 += count as u64)
    }
}
