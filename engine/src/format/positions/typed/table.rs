//! Cuts rows into cells: at delimiters, at spaces, letter by letter, or by the columns they stand in.

use super::axes::{Grid, words};
use crate::Dims;
use crate::format::positions::draft::Draft;
use crate::format::positions::legend::BLANK;
use crate::format::positions::symbols::PERCENT;
use crate::format::{Fault, ReadError};

type Table<'a> = Vec<Vec<&'a str>>;

/// The ways to cut the grid into rows of one length. There is at least one.
pub fn drafts(grid: &Grid) -> Result<Vec<Draft>, ReadError> {
    let rows: Vec<&str> = grid.rows.iter().map(|row| row.text.as_str()).collect();
    let (plain, by_columns) = match delimited(&rows).or_else(|| bare_odds(&rows, grid.header.as_deref()?)) {
        Some(table) => (table, None),
        None if let Some(y) = rows.iter().position(|row| has_empty_box(row)) => {
            let fault = "only some cells are in boxes, so the empty ones cannot be placed: put a ? in each";
            return Err(ReadError::from(Fault::Malformed(fault.to_owned())).at_line(grid.rows[y].line));
        }
        None => (spaced(&rows).unwrap_or_else(|| lettered(&rows)), in_columns(&rows, grid.header.as_deref())),
    };
    let width =
        grid.header.as_ref().map(Vec::len).or(plain.first().map(Vec::len)).ok_or(Fault::Empty("position"))?;
    let odd_row = plain.iter().position(|row| row.len() != width);
    let mut drafts = Vec::new();
    if odd_row.is_none() {
        drafts.push(draft(&plain)?);
    }
    if let Some(table) = by_columns.filter(|table| grid.header.is_none() || table[0].len() == width) {
        drafts.push_mut(draft(&table)?).has_loose_blanks = true;
    }
    match odd_row {
        Some(y) if drafts.is_empty() => {
            let fault = format!("this row has {} cells, but the grid is {width} wide", plain[y].len());
            Err(ReadError::from(Fault::Malformed(fault)).at_line(grid.rows[y].line))
        }
        _ => Ok(drafts),
    }
}

fn draft(table: &Table) -> Result<Draft, Fault> {
    Draft::new(Dims::new(table[0].len(), table.len())?, table.iter().flatten().copied())
}

/// The symbol that this text is, if it is one.
fn symbol(text: &str) -> Option<&str> {
    let text = text.trim();
    // Markdown's bold type.
    let text = text
        .strip_prefix("**")
        .and_then(|text| text.strip_suffix("**"))
        .filter(|text| !text.is_empty())
        .unwrap_or(text);
    match text.chars().count() {
        0 => Some(BLANK),
        1 => Some(text),
        _ if text.strip_suffix('%').is_some_and(|number| number.parse::<f32>().is_ok()) => Some(PERCENT),
        _ => ["-1", "-2"].contains(&text).then_some(text),
    }
}

fn unframed(row: &str) -> &str {
    let row = row.trim_start().strip_prefix('|').unwrap_or(row);
    row.trim_end().strip_suffix('|').unwrap_or(row)
}

/// Whether a row is cut by bars, and two of them have only a space between them.
fn has_empty_box(row: &str) -> bool {
    row.contains("| |") && row.matches('|').count() > 2
}

fn delimited<'a>(rows: &[&'a str]) -> Option<Table<'a>> {
    ['|', '\t', ',', ';', '&'].into_iter().find_map(|delimiter| {
        let table: Table = rows
            .iter()
            .map(|row| unframed(row).split(delimiter).map(symbol).collect())
            .collect::<Option<_>>()?;
        table.iter().any(|row| row.len() > 1).then_some(table)
    })
}

fn spaced<'a>(rows: &[&'a str]) -> Option<Table<'a>> {
    rows.iter().map(|row| words(row).into_iter().map(|(_, word)| symbol(word)).collect()).collect()
}

/// Our odds of a wide board, which have two digits and no percent sign.
fn bare_odds<'a>(rows: &[&'a str], header: &[usize]) -> Option<Table<'a>> {
    let is_chance = |word: &str| word.len() == 2 && word.parse::<u8>().is_ok();
    let cell = |(_, word)| if is_chance(word) { Some(PERCENT) } else { symbol(word) };
    let table: Table =
        rows.iter().map(|row| words(row).into_iter().map(cell).collect()).collect::<Option<_>>()?;
    table.iter().all(|row| row.len() == header.len()).then_some(table)
}

fn letters(text: &str) -> impl Iterator<Item = &str> {
    text.split_inclusive(|_| true)
}

fn lettered<'a>(rows: &[&'a str]) -> Table<'a> {
    rows.iter().map(|row| words(row).into_iter().flat_map(|(_, word)| letters(word)).collect()).collect()
}

/// The table in which gaps are blank cells, if the cells stand in columns and leave gaps.
fn in_columns<'a>(rows: &[&'a str], header: Option<&[usize]>) -> Option<Table<'a>> {
    let placed = |row: &&'a str| -> Vec<(usize, &'a str)> {
        (1..).zip(letters(row)).filter(|(_, letter)| !words(letter).is_empty()).collect()
    };
    let cells: Vec<_> = rows.iter().map(placed).collect();
    let taken = || {
        cells.iter().flatten().map(|&(column, _)| column).chain(header.unwrap_or_default().iter().copied())
    };
    let (mut first, mut last) = (taken().min()?, taken().max()?);
    let pitch = taken().fold(0, |pitch, column| greatest_divisor(pitch, column - first)).max(1);
    let ends = || rows.iter().map(|row| row.chars().count());
    let bars: Vec<usize> =
        (1..).zip(rows[0].chars()).filter(|&(_, letter)| letter == '|').map(|(column, _)| column).collect();
    match bars[..] {
        _ if header.is_some() => {}
        [left, right] if left < first && last < right => {
            // A frame around letters that touch may stand a space away from them.
            let padding = usize::from(pitch == 1 && first > left + 1 && last + 1 < right);
            first -= (first - left - 1 - padding) / pitch * pitch;
            last += (right - last - 1 - padding) / pitch * pitch;
        }
        // With nothing else to be the covered cells, the padding is.
        _ if rows.iter().all(|row| shows_no_cover(row) && row.len() == rows[0].len()) => {
            first -= (first - 1) / pitch * pitch;
            last += (rows[0].len() - last) / pitch * pitch;
        }
        // Rows that only end early are more likely damaged.
        _ if ends().any(|end| end < last) && cells.iter().all(|row| is_full(row, first, pitch)) => {
            return None;
        }
        _ => {}
    }
    let width = (last - first) / pitch + 1;
    Dims::new(width, rows.len()).ok()?;
    let mut table = vec![vec![BLANK; width]; rows.len()];
    for (row, cells) in table.iter_mut().zip(&cells) {
        cells.iter().for_each(|&(column, letter)| row[(column - first) / pitch] = letter);
    }
    let has_long_symbols = spaced(rows).is_some()
        && rows.iter().flat_map(|row| words(row)).any(|(_, word)| word.chars().count() > 1);
    (!has_long_symbols && table.iter().flatten().any(|&cell| cell == BLANK)).then_some(table)
}

/// Whether a row has only numbers, flags and gaps.
pub fn shows_no_cover(row: &str) -> bool {
    row.chars().all(|letter| matches!(letter, '0'..='8' | 'F' | 'M' | '!' | ' ' | '\t'))
}

/// Whether a row's cells leave no gap from the first column on.
fn is_full(cells: &[(usize, &str)], first: usize, pitch: usize) -> bool {
    cells.iter().zip((first..).step_by(pitch)).all(|(&(column, _), expected)| column == expected)
}

fn greatest_divisor(a: usize, b: usize) -> usize {
    if b == 0 { a } else { greatest_divisor(b, a % b) }
}
