//! `.mine`: a line `WxHxN`, then the rows of a board or of a position.

use super::{Record, notes};
use crate::format::bitmap::Alphabet;
use crate::format::error::{excerpt, malformed};
use crate::format::lines::Lines;
use crate::format::text::{is_title, symbols, trimmed};
use crate::format::{Fault, ReadError};
use crate::{Board, CellSet, Error, Spec, Tile, View};

/// The spelling that both JSMinesweeper and the Java coach load.
static COVERED: Alphabet = Alphabet::new(b'M', b'H');

pub(super) fn encode(board: &Board, bytes: &mut Vec<u8>) {
    bytes.extend(format!("{}\n", board.spec()).as_bytes());
    COVERED.spell(board, b'\n', bytes);
    bytes.push(b'\n');
}

/// Whether the line has the form `WxHxN`, be the numbers in range or not.
pub fn is_header(line: &str) -> bool {
    let line = trimmed(line);
    line.starts_with(|first: char| first.is_ascii_digit())
        && !matches!(line.parse::<Spec>(), Err(Error::Syntax { .. }))
}

/// Whether the line is made of cells. The notes of David Hill's programs have words in them.
fn is_row(line: &str) -> bool {
    symbols(line).all(|symbol| matches!(symbol, 'H' | 'h' | 'F' | 'f' | 'M' | 'm' | '?' | '0'..='8'))
}

/// The contents of one `.mine` text.
pub struct Sheet {
    /// What a player would see.
    pub view: View,
    /// The cells marked as mines, flagged or not.
    marked: CellSet,
    /// That of its header.
    line: u64,
}

impl Sheet {
    /// Reads the next text. Notes between one's rows and the next header are passed over.
    pub fn read(lines: &mut Lines) -> Result<Option<Self>, Fault> {
        let is_first = lines.is_first;
        while let Some(line) = lines.next_filled()? {
            if is_header(line) {
                let spec = line.parse()?;
                return Self::read_rows(lines, spec).map(Some);
            }
            if is_first && !is_title(line) && !notes::is_comment(line) {
                malformed!("{} is not the first line of a .mine file: WxHxM, such as 9x9x10", excerpt(line));
            }
            if is_row(line) {
                malformed!("{} is a row too many for the height that the first line gives", excerpt(line));
            }
        }
        Ok(None)
    }

    fn read_rows(lines: &mut Lines, spec: Spec) -> Result<Self, Fault> {
        let dims = spec.dims();
        let mut sheet = Self { view: View::new(spec), marked: CellSet::empty(dims), line: lines.number };
        for y in 0..dims.height() {
            for (cell, symbol) in lines.row(dims, y)? {
                match symbol {
                    'H' | 'h' | 'm' | '?' => {}
                    'F' | 'f' | 'M' => sheet.view.set(cell, Tile::Flagged)?,
                    '0'..='8' => sheet.view.set(cell, Tile::Open(symbol as u8 - b'0'))?,
                    _ => malformed!(
                        "{symbol:?} at {cell} is not a cell: write 0 to 8, H if covered or F for a flag"
                    ),
                }
                if matches!(symbol, 'F' | 'f' | 'M' | 'm' | '?') {
                    sheet.marked.insert(cell);
                }
            }
        }
        Ok(sheet)
    }
}

/// The next text as a board, if every mine is marked and the open numbers agree.
pub(super) fn read_record(lines: &mut Lines) -> Result<Option<Record>, ReadError> {
    let Some(Sheet { view, marked, line }) = Sheet::read(lines)? else { return Ok(None) };
    let (count, mines, board) = (marked.len(), view.mines(), Board::new(marked));
    if count != mines {
        malformed!(
            line = line,
            "this is a position, not a board: it marks {count} mines, and its header gives {mines}"
        );
    }
    if let Some(cell) = view.open().iter().find(|&cell| view.number(cell) != Some(board.number(cell))) {
        malformed!(
            line = line,
            "this is not a board: the number at {cell} does not fit the mines marked around it"
        );
    }
    Ok(Some(Record::new(board)))
}
