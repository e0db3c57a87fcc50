//! Recognises the format of boards by the first lines of a text.

use crate::format::boards::rows::is_row;
use crate::format::boards::{csv, grid, jsonl, mbf, mine, notes, pttacg, tatham};
use crate::format::error::{excerpt, malformed};
use crate::format::replays::rawvf;
use crate::format::sheet::CsvHeader;
use crate::format::text::{is_title, trimmed};
use crate::format::{Content, Fault, Format, ReadError};
use crate::{Dims, Spec};

/// How far down a header may stand, not counting comments and empty lines.
const MAX_TITLE_LINES: usize = 100;

const _: () =
    assert!(Content::HEAD_BYTES > mbf::MAX_BYTES, "the head must show that nothing follows an .mbf");

pub fn format(text: &str) -> Result<Format, ReadError> {
    let is_filled = |line: &str| !trimmed(line).is_empty() && !notes::is_comment(line);
    let (numbers, lines): (Vec<u64>, Vec<&str>) =
        (1..).zip(text.lines()).filter(|(_, line)| is_filled(line)).take(MAX_TITLE_LINES).unzip();
    let first = lines.iter().position(|line| !is_title(line)).unwrap_or(0);
    let has = |test: fn(&str) -> bool| lines.iter().any(|line| test(line));
    if mbf::is_hex(text) {
        Ok(Format::Mbf)
    } else if lines.is_empty() {
        // Its reader will find a board of spaces, or say that there is none.
        Ok(Format::Grid)
    } else if jsonl::is_json(lines[first]) && has(|line| line.contains('{')) {
        Ok(Format::Jsonl)
    } else if lines.iter().any(|line| is_csv_header(line, &lines)) {
        Ok(Format::Csv)
    } else {
        by_first_line(&lines, first).map_err(|fault| fault.at_line(numbers[first]))
    }
}

/// The lone word "Layout" may also be the title of a grid.
fn is_csv_header(line: &str, lines: &[&str]) -> bool {
    csv::sniff(line).is_some_and(|header| header.width() > 1 || !lines.iter().any(|line| is_row(line)))
}

fn by_first_line(lines: &[&str], first: usize) -> Result<Format, Fault> {
    let line = trimmed(lines[first]);
    if pttacg::is_link(line) {
        Ok(Format::Pttacg)
    } else if tatham::is_id(line) {
        Ok(Format::Tatham)
    } else if mine::is_header(line) && !is_numbered_row(line, lines.get(first + 1).copied()) {
        Ok(Format::Mine)
    } else if grid::is_grid(line) || line.starts_with(['*', '.']) {
        Ok(Format::Grid)
    } else if lines.iter().any(|line| rawvf::gives_size(line)) {
        Ok(Format::Rawvf)
    } else if lines.iter().any(|line| CsvHeader::sniff(line, &["width", "height"]).is_some()) {
        malformed!("this table has no column named layout, so it holds no boards");
    } else {
        let line = excerpt(line);
        malformed!("{line} starts no known format (csv, jsonl, grid, mine, mbf, pttacg, tatham, rawvf)");
    }
}

/// `1X2X1` could head a `.mine` file, but is a row of a numbered grid if the next line is as long.
fn is_numbered_row(line: &str, next: Option<&str>) -> bool {
    let is_like = |next: &str| is_row(next) && trimmed(next).len() == line.len() && !has_width(line, next);
    is_row(line) && next.map_or(line.contains('X'), is_like)
}

/// Whether `row` could be the first row below the `.mine` header `line`.
fn has_width(line: &str, row: &str) -> bool {
    let width = line.parse().map(Spec::dims).map(Dims::width);
    width == Ok(trimmed(row).len()) && trimmed(row).bytes().all(|byte| byte.is_ascii_digit())
}
