//! Recognises a format by the start of a file.

use std::io::Read;
use std::path::Path;

use super::error::{excerpt, malformed};
use super::rows::is_row;
use super::text::{decode, is_title, trimmed};
use super::{CsvHeader, Fault, Format, ReadError, csv, grid, jsonl, mbf, mine, notes, pttacg, rawvf, tatham};
use crate::{Dims, Spec};

/// Enough to hold the largest `.mbf` and show that nothing follows it.
pub(super) const HEAD_BYTES: usize = mbf::MAX_BYTES + 1;
/// How far down a header may stand, not counting comments and empty lines.
const MAX_TITLE_LINES: usize = 100;

const REPLAY: &str = "binary replays (AVF, RMV, EVF and MVF) are not supported: convert it to rawvf";
const ARCHIVE: &str = "this is an archive or a workbook: unpack it, or save it as CSV";
const ANALYSIS: &str = "JSMinesweeper's .analysis strings are not supported: save the position as .mine";

/// The format of the file that starts with `head`. Its name serves only to explain a refusal.
pub(super) fn detect(head: &[u8], path: Option<&Path>) -> Result<Format, ReadError> {
    // First, because a board of 255x254 starts like UTF-16.
    let Err(mbf_fault) = mbf::parse(head) else { return Ok(Format::Mbf) };
    let mut text = Vec::new();
    decode(head)?.read_to_end(&mut text)?;
    let found = if is_binary(&text) {
        let fault = format!(
            "this binary file is no .mbf board ({mbf_fault}), and replays (AVF, RMV, EVF and MVF) are not supported"
        );
        Err(Fault::Malformed(fault).into())
    } else {
        detect_text(&String::from_utf8_lossy(&text))
    };
    found.map_err(|error| unsupported(head, path).map_or(error, ReadError::from))
}

fn is_binary(text: &[u8]) -> bool {
    let is_control = |byte: &u8| byte.is_ascii_control() && !byte.is_ascii_whitespace();
    text.iter().take(4).any(is_control) || text.iter().take(256).any(|&byte| byte == 0)
}

/// Names a kind of file that people may well try, but that cannot be read.
pub(super) fn unsupported(head: &[u8], path: Option<&Path>) -> Option<Fault> {
    let extension = path.and_then(Path::extension).map(|extension| extension.to_ascii_lowercase());
    let reason = match (extension.as_ref().and_then(|extension| extension.to_str()), head) {
        (Some("avf" | "rmv" | "evf" | "mvf"), _) | (_, [b'*', b'r', b'm', b'v', ..]) => REPLAY,
        (Some("analysis"), _) => ANALYSIS,
        (_, [b'P', b'K', 3, 4, ..] | [0x1f, 0x8b, 8, ..]) => ARCHIVE,
        _ => return None,
    };
    Some(Fault::Unsupported(reason))
}

fn detect_text(text: &str) -> Result<Format, ReadError> {
    let text = text.replace("\r\n", "\n");
    let is_filled = |line: &str| !trimmed(line).is_empty() && !notes::is_comment(line);
    let (numbers, lines): (Vec<u64>, Vec<&str>) =
        (1..).zip(text.split(['\n', '\r'])).filter(|(_, line)| is_filled(line)).take(MAX_TITLE_LINES).unzip();
    let first = lines.iter().position(|line| !is_title(line)).unwrap_or(0);
    let has = |test: fn(&str) -> bool| lines.iter().any(|line| test(line));
    if lines.is_empty() {
        // Its reader will find a board of spaces, or say that there is none.
        Ok(Format::Grid)
    } else if jsonl::is_json(lines[first]) && has(|line| line.contains('{')) {
        Ok(Format::Jsonl)
    } else if lines.iter().any(|line| is_csv_header(line, &lines)) {
        Ok(Format::Csv)
    } else if has(rawvf::ends_header) && has(rawvf::gives_size) {
        Ok(Format::Rawvf)
    } else {
        by_first_line(&lines, first).map_err(|fault| ReadError::from(fault).at_line(numbers[first]))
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
    } else if lines.iter().any(|line| CsvHeader::sniff(line.as_bytes(), &["width", "height"]).is_some()) {
        malformed!("this table has no column named layout, so it holds no boards");
    } else {
        malformed!(
            "{} starts no known format (csv, jsonl, grid, mine, mbf, pttacg, tatham, rawvf)",
            excerpt(line)
        );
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
