//! The rows of one plain grid. What a space in them means shows only once all have been seen.

use crate::format::error::malformed;
use crate::format::markup::revealed;
use crate::format::text::{is_filler, symbols, trimmed};
use crate::format::{Fault, ReadError};
use crate::{Board, Cell, CellSet, Dims};

fn is_mine(symbol: char) -> bool {
    matches!(symbol, '*' | 'X' | 'x')
}

fn is_safe(symbol: char) -> bool {
    matches!(symbol, '.' | 'O' | 'o' | '0'..='8')
}

/// Whether the line has cells, and nothing but filler besides.
pub fn is_row(line: &str) -> bool {
    let line = &revealed(line);
    !trimmed(line).is_empty() && symbols(line).all(|symbol| is_mine(symbol) || is_safe(symbol))
}

/// Whether the line could be a row of safe cells spelled as spaces.
pub(super) fn is_spaces(line: &str) -> bool {
    !line.is_empty() && line.bytes().all(|byte| byte == b' ')
}

/// Whether the line is of `*`, `.` and spaces alone.
pub(super) fn is_bare(line: &str) -> bool {
    line.bytes().all(|byte| matches!(byte, b'*' | b'.' | b' '))
}

struct Row {
    text: String,
    line: u64,
}

#[derive(Default)]
pub(super) struct Rows {
    rows: Vec<Row>,
    has_cells: bool,
}

impl Rows {
    pub fn len(&self) -> usize {
        self.rows.len()
    }

    /// Whether there is more than lines of spaces.
    pub fn has_cells(&self) -> bool {
        self.has_cells
    }

    /// Whether the line is as long as the row above it, as it must be where spaces are cells.
    pub fn fits(&self, line: &str) -> bool {
        self.rows.last().is_none_or(|last| last.text.len() == line.len())
    }

    pub fn push(&mut self, text: &str, line: u64) -> Result<(), Fault> {
        let text = &*revealed(text);
        if let Some(symbol) = symbols(text).find(|&symbol| !is_mine(symbol) && !is_safe(symbol)) {
            malformed!("{symbol:?} is not a cell of a grid: write * for a mine and . for a safe cell");
        }
        if self.len() == Dims::MAX_SIDE {
            malformed!("the grid has more than {} rows: put an empty line between boards", Dims::MAX_SIDE);
        }
        self.has_cells |= !is_spaces(text);
        self.rows.push(Row { text: text.to_owned(), line });
        Ok(())
    }

    /// The board, which must be `width` wide if that is known.
    pub fn into_board(mut self, width: Option<usize>) -> Result<Board, ReadError> {
        let has_spaces = self.texts().any(|text| text.contains(' '));
        let spaces_are_cells = match width {
            Some(width) => self.texts().any(|text| symbols(text).count() != width) && self.is_bare(),
            None => has_spaces && self.is_bare() && (!self.spells_safe() || self.mixes_spaces()),
        };
        if !spaces_are_cells {
            self.drop_spaces(width.is_some())?;
        }
        let cells = |row: &Row| row.cells(spaces_are_cells).count();
        let width = width.or(self.rows.first().map(cells)).unwrap_or(0);
        if let Some(row) = self.rows.iter().find(|row| cells(row) != width) {
            let hint =
                if spaces_are_cells { " (spaces are cells here, at the end of a row too)" } else { "" };
            malformed!(
                line = row.line,
                "this row has {} cells, but the grid is {width} wide{hint}",
                cells(row)
            );
        }
        let mut mines = CellSet::empty(Dims::new(width, self.len())?);
        for (y, row) in self.rows.iter().enumerate() {
            let columns = row.cells(spaces_are_cells).enumerate().filter(|&(_, symbol)| is_mine(symbol));
            mines.extend(columns.map(|(x, _)| Cell::new(x, y)));
        }
        let board = Board::new(mines);
        self.check_gaps()?;
        self.check_numbers(&board)?;
        Ok(board)
    }

    /// Lines of spaces around the rows are blank. Among them, they could as well be safe cells.
    fn drop_spaces(&mut self, is_sized: bool) -> Result<(), ReadError> {
        let is_filled = |row: &Row| !is_spaces(&row.text);
        if !is_sized {
            self.rows.truncate(self.rows.iter().rposition(is_filled).map_or(0, |last| last + 1));
            self.rows.drain(..self.rows.iter().position(is_filled).unwrap_or(0));
        }
        if let Some(row) = self.rows.iter().find(|row| !is_filled(row)) {
            malformed!(
                line = row.line,
                "this line of spaces could be a row or a gap: empty it, or write dots"
            );
        }
        Ok(())
    }

    fn texts(&self) -> impl Iterator<Item = &str> + Clone {
        self.rows.iter().map(|row| row.text.as_str())
    }

    /// Whether safe cells have a symbol of their own.
    fn spells_safe(&self) -> bool {
        self.texts().any(|text| text.contains(is_safe))
    }

    fn is_bare(&self) -> bool {
        self.texts().all(is_bare)
    }

    /// Whether the rows are equally long, with spaces that neither separate cells nor indent them.
    fn mixes_spaces(&self) -> bool {
        let mut filled = self.texts().filter(|text| !is_spaces(text));
        let Some(first) = filled.next() else { return false };
        let is_alike = |text: &str| text.bytes().zip(first.bytes()).all(|(a, b)| (a == b' ') == (b == b' '));
        let words = || first.split_whitespace();
        let is_regular = words().count() == 1 || words().all(|word| word.len() == 1);
        filled.clone().all(|text| text.len() == first.len()) && !(is_regular && filled.all(is_alike))
    }

    /// Where safe cells have no symbol, a spreadsheet's empty cells would be lost without a trace.
    fn check_gaps(&self) -> Result<(), ReadError> {
        let has_gap = |row: &&Row| row.text.split(['\t', ',', ';']).any(|field| trimmed(field).is_empty());
        let is_delimited = |row: &&Row| row.text.contains(['\t', ',', ';']);
        if !self.spells_safe()
            && let Some(row) = self.rows.iter().filter(is_delimited).find(has_gap)
        {
            malformed!(line = row.line, "this row has empty cells: write . for a safe cell");
        }
        Ok(())
    }

    /// Digits must be the true numbers, unless 0 stands for every safe cell. This catches grids in
    /// which 1 means a mine, or X a covered cell.
    fn check_numbers(&self, board: &Board) -> Result<(), ReadError> {
        if !self.texts().any(|text| text.bytes().any(|byte| matches!(byte, b'1'..=b'8'))) {
            return Ok(());
        }
        for (cell, symbol) in board.dims().cells().zip(self.texts().flat_map(symbols)) {
            let (mines, line) = (board.number(cell), self.rows[cell.y].line);
            if symbol.to_digit(10).is_some_and(|digit| digit != u32::from(mines)) {
                malformed!(line = line, "cell {cell} shows {symbol}, but touches {mines} mines (* or X)");
            }
        }
        Ok(())
    }
}

impl Row {
    fn cells(&self, spaces_are_cells: bool) -> impl Iterator<Item = char> {
        self.text.chars().filter(move |&letter| spaces_are_cells || !is_filler(letter))
    }
}
