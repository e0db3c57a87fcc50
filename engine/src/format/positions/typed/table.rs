//! Cuts rows into cells: at delimiters, at spaces, letter by letter, or by the columns they stand in.

use itertools::Itertools;

use super::Grid;
use super::cells::{is_digit, is_gap, lettered, placed_tokens, spaced, tokens};
use super::margins::{Edges, Table};
use crate::Dims;
use crate::format::ReadError;
use crate::format::error::malformed;
use crate::format::positions::draft::{Blanks, Draft};
use crate::format::positions::legend::BLANK;
use crate::format::positions::symbols::{PERCENT, symbol};

const TWO_GRIDS: &str = "its columns have a gap between them, as between two grids: give one position";
const SOME_BOXES: &str = "only some cells are in boxes, so the empty ones cannot be placed: put a ? in each";
const ROW_WITH_GAP: &str = "this row has a gap, and the rows differ in length: put a ? in each covered cell";

type Cells<'a> = Vec<Vec<&'a str>>;

/// The ways to cut the grid into rows of one length. There is at least one.
pub fn drafts(grid: &Grid) -> Result<Vec<Draft>, ReadError> {
    let ((cells, by_columns), header) = (cut(grid)?, grid.header.as_deref());
    let plain = Table { cells, blanks: Blanks::Written, edges: Edges::Shown };
    let width = header.map_or_else(|| plain.usual_width(), <[usize]>::len);
    let are_blank = |cells: &[&str]| cells.iter().all(|&cell| cell == BLANK);
    let fits = |row: &[&str]| !row.is_empty() && are_blank(row.get(width..).unwrap_or(row));
    let odd_row = plain.cells.iter().zip(&grid.rows).find(|(cells, _)| !fits(cells));
    let odd_row = odd_row.map(|(cells, row)| (row.number, cells.len()));
    // One symbol a row says nothing without the column that it stands in.
    let needs_columns = by_columns.as_ref().is_some_and(|table| table.has_wide_gap() || width == 1);
    let plain = (odd_row.is_none() && !needs_columns).then(|| plain.with_width(width));
    let by_columns = by_columns.filter(|table| header.is_none() || table.cells[0].len() == width);
    let mut drafts: Vec<Draft> = Vec::new();
    for table in by_columns.iter().chain(&plain) {
        let more = table.drafts(&grid.omissions, header.is_some())?;
        // The same cells, cut by columns, come with the blanks that they leave out.
        if !drafts.iter().any(|draft| draft.dims == more[0].dims && draft.symbols == more[0].symbols) {
            drafts.splice(..0, more);
        }
    }
    match odd_row {
        _ if !drafts.is_empty() => Ok(drafts),
        Some((line, cells)) => {
            malformed!(line = line, "this row has {cells} cells, but the grid is {width} wide")
        }
        None => malformed!(line = grid.rows[0].number, "{TWO_GRIDS}"),
    }
}

/// The cells that follow one another in each row and, if gaps could be cells too, the table with those.
fn cut(grid: &Grid) -> Result<(Cells<'_>, Option<Table<'_>>), ReadError> {
    let (rows, header) = (&grid.texts().collect_vec(), grid.header.as_deref());
    let row_that = |test: fn(&str) -> bool| grid.rows.iter().find(|row| test(&row.cells));
    if let Some(cells) = delimited(rows, header.is_some()).or_else(|| bare_odds(rows, header?)) {
        return Ok((cells, None));
    } else if let Some(row) = row_that(has_empty_box) {
        malformed!(line = row.number, "{SOME_BOXES}");
    } else if let Some(cells) = long_symbols(rows) {
        return Ok((cells, None));
    }
    let by_columns = in_columns(rows, header);
    if let Some(row) = row_that(skips_a_cell).filter(|_| by_columns.is_none()) {
        malformed!(line = row.number, "{ROW_WITH_GAP}");
    }
    Ok((rows.iter().map(|row| lettered(row)).collect(), by_columns))
}

fn unframed<'a>(row: &'a str, delimiter: &str) -> &'a str {
    let bars = if delimiter == "||" { &["||", "|"][..] } else { &["|"] };
    let row = bars.iter().find_map(|bar| row.trim_start().strip_prefix(bar)).unwrap_or(row);
    bars.iter().find_map(|bar| row.trim_end().strip_suffix(bar)).unwrap_or(row)
}

/// Whether bars only part the cells of a row, so that the spaces at its ends are as wide as a cell.
fn has_no_frame(row: &str) -> bool {
    let widths: Vec<_> = row.split('|').map(|part| part.chars().count()).collect();
    matches!(widths[..], [1, 1, .., 1] | [2, 3, .., 2])
}

/// Whether a row is cut by bars, and two of them have only a space between them.
fn has_empty_box(row: &str) -> bool {
    row.contains("| |") && row.matches('|').count() > 2
}

/// Whether a row's cells stand a space apart, but for room for one more.
fn skips_a_cell(row: &str) -> bool {
    let steps = || placed_tokens(row).tuple_windows().map(|((end, _), (next, _))| next - end);
    steps().min() == Some(2) && steps().max() > Some(2) && steps().all(|step| step % 2 == 0)
}

fn delimited<'a>(rows: &[&'a str], has_header: bool) -> Option<Cells<'a>> {
    let may_have_frame = has_header || !rows.iter().all(|row| has_no_frame(row));
    ["||", "|", "\t", ",", ";", "&"].into_iter().find_map(|delimiter| {
        let rows = rows.iter().map(|row| if may_have_frame { unframed(row, delimiter) } else { row });
        let cells: Cells =
            rows.map(|row| row.split(delimiter).map(symbol).collect()).collect::<Option<_>>()?;
        cells.iter().any(|row| row.len() > 1).then_some(cells)
    })
}

/// The cells, if some take several letters. Among cells that touch, `11` between blanks only seems to.
fn long_symbols<'a>(rows: &[&'a str]) -> Option<Cells<'a>> {
    let cells: Cells = rows.iter().map(|row| spaced(row)).collect::<Option<_>>()?;
    let most_letters = if cells.iter().map(Vec::len).all_equal() { 1 } else { 2 };
    let is_long = |token: &str| {
        token.chars().count() > most_letters || token == "-1" && rows.iter().all(|row| !row.contains("--"))
    };
    rows.iter().flat_map(|row| tokens(row)).any(is_long).then_some(cells)
}

/// Our odds of a wide board, which have two digits and no percent sign.
fn bare_odds<'a>(rows: &[&'a str], header: &[usize]) -> Option<Cells<'a>> {
    let is_chance = |token: &str| token.len() == 2 && token.parse::<u8>().is_ok();
    let cell = |token| if is_chance(token) { Some(PERCENT) } else { symbol(token) };
    let cells: Cells = rows.iter().map(|row| tokens(row).map(cell).collect()).collect::<Option<_>>()?;
    cells.iter().all(|row| row.len() == header.len()).then_some(cells)
}

/// The table in which gaps are blank cells, as far as the text reaches, if the cells stand in columns and leave any.
fn in_columns<'a>(rows: &[&'a str], header: Option<&[usize]>) -> Option<Table<'a>> {
    let letters = |row: &'a str| (1..).zip(row.matches(|_| true));
    let placed = |row| letters(row).filter(|(_, letter)| !letter.starts_with(is_gap));
    let taken = rows.iter().flat_map(|row| placed(row)).map(|(column, _)| column);
    let taken = taken.chain(header.unwrap_or_default().iter().copied());
    let (first, last) = taken.clone().minmax().into_option()?;
    let pitch = taken.fold(0, |pitch, column| greatest_divisor(pitch, column - first));
    let (is_spread, pitch) = (pitch != 1 && header.is_none(), pitch.max(1));
    let bars =
        |row| letters(row).filter(|&(_, letter)| letter == "|").map(|(column, _)| column).collect_vec();
    let shortest = rows.iter().map(|row| row.chars().count()).min()?;
    // The first and the last column that a cell could stand in.
    let (edges, left, right) = match bars(rows[0])[..] {
        _ if header.is_some() => (Edges::Shown, first, last),
        [left, right]
            if left < first && last < right && rows.iter().all(|row| bars(row) == [left, right]) =>
        {
            (if pitch == 1 { Edges::MaybePadded } else { Edges::Shown }, left + 1, right - 1)
        }
        [left] if left < first => (Edges::Unseen, left + 1, shortest.max(last)),
        [] => (Edges::Unseen, 1, shortest.max(last)),
        _ if rows.iter().any(|row| bars(row).len() > 2) => return None,
        _ => (Edges::Unseen, first, last),
    };
    let start = first - (first - left) / pitch * pitch;
    let width = (right - start) / pitch + 1;
    Dims::new(width, rows.len()).ok()?;
    let mut cells = vec![vec![BLANK; width]; rows.len()];
    for (cells, row) in cells.iter_mut().zip(rows) {
        placed(row).for_each(|(column, letter)| cells[(column - start) / pitch] = letter);
    }
    let is_trimmed = header.is_none() && shortest < last;
    let blanks = match (is_trimmed, is_spread) {
        (true, _) => Blanks::Trimmed,
        (_, true) => Blanks::Spread,
        _ => Blanks::Gaps,
    };
    let table = Table { cells, blanks, edges };
    let is_damaged = is_trimmed && !ends_in_zeros(&table.cells, rows, |x| start + x * pitch);
    (table.has_blanks() && !is_damaged).then_some(table)
}

/// Whether the cells that rows lack at their ends could be zeros, which touch only open cells.
fn ends_in_zeros(cells: &Cells, rows: &[&str], column: impl Fn(usize) -> usize) -> bool {
    let is_open = |&cell: &&str| cell == BLANK || is_digit(cell) && cell != "0";
    rows.iter().enumerate().all(|(y, row)| {
        let length = row.chars().count();
        let Some(x) = (0..cells[y].len()).find(|&x| column(x) > length) else { return true };
        let near = &cells[y.saturating_sub(1)..cells.len().min(y + 2)];
        near.iter().all(|row| row[x.saturating_sub(1)..].iter().all(is_open))
    })
}

fn greatest_divisor(a: usize, b: usize) -> usize {
    if b == 0 { a } else { greatest_divisor(b, a % b) }
}
