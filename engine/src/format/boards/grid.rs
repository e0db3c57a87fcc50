//! Plain grids: a line for each row, perhaps below a line `ROWS COLUMNS` as in UVa problem 10189.

use itertools::Itertools;

use super::Record;
use super::notes::{self, Notes};
use super::rows::{Rows, is_bare, is_row, is_spaces};
use crate::format::bitmap::STARS;
use crate::format::error::{excerpt, malformed};
use crate::format::lines::Lines;
use crate::format::text::{digits, is_filler, is_title, symbols, trimmed, words};
use crate::format::{Fault, ReadError};
use crate::{Board, Dims};

pub(super) fn encode(record: &Record, bytes: &mut Vec<u8>) {
    notes::encode(record, bytes);
    STARS.spell(&record.board, b'\n', bytes);
    bytes.push(b'\n');
}

pub fn is_grid(line: &str) -> bool {
    is_row(line) || size(line).is_some()
}

/// The rows and the columns in a size line.
fn size(line: &str) -> Option<(usize, usize)> {
    let (rows, columns) = words(line).collect_tuple()?;
    digits(rows).zip(digits(columns))
}

pub(super) fn read(lines: &mut Lines) -> Result<Option<Record>, ReadError> {
    let mut notes = Notes::default();
    while let Some(line) = lines.next()? {
        if notes::is_comment(line) {
            check_comment(line)?;
            notes.read(line)?;
        } else if is_spaces(line) || !trimmed(line).is_empty() && !is_title(line) {
            let first_line = lines.number;
            if let Some(board) = read_board(lines)? {
                let record = notes.describe(board);
                return record.map(Some).map_err(|fault| fault.at_line(first_line));
            }
        }
    }
    notes.finish()?;
    Ok(None)
}

/// Reads on from the current line. Gives nothing if that was only blank space or the closing `0 0`.
fn read_board(lines: &mut Lines) -> Result<Option<Board>, ReadError> {
    let (first, number) = (lines.current().to_owned(), lines.number);
    if let Some((rows, columns)) = size(&first)
        && !starts_narrow_grid(&first, lines)?
    {
        if (rows, columns) == (0, 0) {
            return Ok(None);
        }
        let dims = Dims::new(columns, rows).map_err(|error| ReadError::from(error).at_line(number))?;
        return read_sized(lines, dims).map(Some);
    }
    let mut rows = Rows::default();
    rows.push(&first, number).map_err(|fault| fault.at_line(number))?;
    read_unsized(lines, &mut rows)?;
    rows.has_cells().then(|| rows.into_board(None)).transpose()
}

/// Whether two numbers are not a size, but the top row of a numbered grid that is two cells wide.
fn starts_narrow_grid(line: &str, lines: &mut Lines) -> Result<bool, Fault> {
    let is_pair =
        |line: &str| is_row(line) && symbols(line).count() == 2 && trimmed(line).contains(is_filler);
    let Some(next) = lines.next()? else { return Ok(false) };
    let is_numbered = is_pair(line) && is_pair(next) && !next.contains(['.', 'O', 'o']);
    lines.hold();
    // Both cells of such a row touch the same mines. `2 2` fits either reading, and is a size.
    Ok(is_numbered && matches!(size(line), Some((0, 0) | (1, 1))))
}

fn read_sized(lines: &mut Lines, dims: Dims) -> Result<Board, ReadError> {
    let (mut rows, height) = (Rows::default(), dims.height());
    while rows.len() < height {
        if lines.next()?.is_none() {
            let found = rows.len();
            malformed!("the grid ends after {found} of its {height} rows (the size line gives rows first)");
        }
        let line = lines.current();
        let is_bare_row = is_spaces(line) && line.len() == dims.width() && rows.fits(line);
        if is_bare_row || !trimmed(line).is_empty() && !notes::is_comment(line) {
            rows.push(line, lines.number)?;
        }
    }
    let board = rows.into_board(Some(dims.width()))?;
    if let Some(line) = lines.next()? {
        if is_row(line) && size(line).is_none() {
            malformed!("the grid has more than the {height} rows that its size line gives");
        }
        lines.hold();
    }
    Ok(board)
}

fn read_unsized(lines: &mut Lines, rows: &mut Rows) -> Result<(), Fault> {
    while lines.next()?.is_some() {
        let line = lines.current();
        let is_blank = trimmed(line).is_empty() && !(is_spaces(line) && rows.fits(line));
        // Lines of spaces above a board are its rows only if they fit it.
        let follows_gap = !rows.has_cells() && (!rows.fits(line) || !is_bare(line));
        if is_blank || follows_gap || notes::is_note(line) {
            lines.hold();
            break;
        }
        if notes::is_comment(line) {
            check_comment(line)?;
        } else {
            rows.push(line, lines.number)?;
        }
    }
    Ok(())
}

/// Some people draw mines as `#`. Their rows must not vanish as comments.
fn check_comment(line: &str) -> Result<(), Fault> {
    if line.contains('.') && trimmed(line).chars().all(|letter| matches!(letter, '#' | '.')) {
        malformed!("{} could be a row or a comment: write * for a mine", excerpt(line));
    }
    Ok(())
}
