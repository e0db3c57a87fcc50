//! Takes the axes off a grid.
//!
//! Along the edge of a real position, no three numbers count up or down to a corner. So cells are never
//! taken for numbered axes. Letters may name cells, and blank cells may lie beyond what seems the edge.

use std::ops::Range;

use itertools::Itertools;

use super::cells::{is_gap, lettered, placed_tokens, shows_no_cover, tokens};
use super::{Grid, Line};
use crate::format::positions::draft::Omission;

/// The shortest run of labels that is an axis by itself.
const LEAST_LABELS: usize = 3;
const AXIS: Omission = Omission {
    doubt: "the labels along its edge could be an axis or cells: add the other axis, or write ? for each covered cell",
    strain: 0,
};

/// The grid without its axes and, if a lone one could be cells, with that too.
pub fn without_axes(whole: Grid) -> Vec<Grid> {
    let mut grid = whole.clone();
    let (rows, mut has_letters) = (&mut grid.rows, false);
    // Where both axes count the lines, an empty one is no row: it pads a tall box, or follows a sheet's title.
    let filled: Vec<_> = rows.iter().filter(|row| tokens(&row.cells).next().is_some()).cloned().collect();
    if let [top, below @ ..] = &filled[..]
        && below.len() > 1
        && header(top, below).is_some_and(|columns| {
            columns.len() >= LEAST_LABELS && left_labels(below, Some(&columns)).is_some()
        })
    {
        *rows = filled;
    }
    // The tens of a wide board's labels may have a line of their own.
    if let [tens, units, below @ ..] = &rows[..]
        && tens.cells.chars().all(|letter| letter.is_ascii_digit() || is_gap(letter))
        && header(units, below).is_some_and(|columns| columns.len() >= 10 && tens.cells.len() >= columns[9])
    {
        rows.remove(0);
    }
    if let [top, between @ .., bottom] = &rows[..]
        && top.cells == bottom.cells
        && header(top, between).is_some()
    {
        rows.pop();
    }
    for is_top in [true, false] {
        let split = if is_top { rows.split_first() } else { rows.split_last() };
        // A last line that carries on the side's labels is a row.
        let split = split.filter(|_| is_top || left_labels(rows, grid.header.as_deref()).is_none());
        if let Some(columns) = split.and_then(|(line, others)| header(line, others)) {
            has_letters |=
                rows.remove(if is_top { 0 } else { rows.len() - 1 }).cells.contains(char::is_alphabetic);
            grid.header.get_or_insert(columns);
        }
    }
    let left = left_labels(rows, grid.header.as_deref());
    if let Some(labels) = &left {
        has_letters |= rows[0].cells[labels[0].clone()].contains(char::is_alphabetic);
        strip_left(rows, labels, grid.header.is_some());
    }
    let right = right_labels(rows);
    for (row, label) in rows.iter_mut().zip(right.iter().flatten()) {
        has_letters |= row.cells[label.clone()].contains(char::is_alphabetic);
        row.cells.truncate(row.cells[..label.start].trim_end_matches(' ').len());
    }
    let axes = [grid.header.is_some(), left.is_some() || right.is_some()];
    let top_steps = whole.rows.array_windows().map(|[row, next]| next.number - row.number).next_tuple();
    let is_ruled_off = axes[0] && top_steps.is_some_and(|(first, second)| first > second);
    if axes[0] != axes[1] && !is_ruled_off && (has_letters || whole.texts().all(shows_no_cover)) {
        vec![whole, grid.omitting(AXIS)]
    } else {
        vec![grid]
    }
}

/// Whether numbers count up along the top or the left edge, though the axes are off.
pub fn shows_part(grid: &Grid) -> bool {
    let count_up = |labels: Vec<Option<u8>>| {
        let are_next = |a: &Option<u8>, b: &Option<u8>| b.is_some() && a.and_then(|a| a.checked_add(1)) == *b;
        labels.len() >= LEAST_LABELS && labels[0] > Some(1) && labels.is_sorted_by(are_next)
    };
    let top = tokens(&grid.rows[0].cells).map(|label| label.parse().ok());
    let left = |text| tokens(text).next_tuple().and_then(|(label, _cell)| label.parse().ok());
    count_up(top.collect()) || count_up(grid.texts().skip(1).map(left).collect())
}

/// Whether a line could head a Markdown table: it is empty, or an axis.
pub fn is_head(text: &str) -> bool {
    let count = tokens(text).count();
    count != 1 && (0..=count / 4).take(2).any(|corner| counts_up(tokens(text).skip(corner)))
}

/// Whether labels count from 0, 1 or A. Numbers may show their last digit alone.
fn counts_up<'a>(labels: impl Iterator<Item = &'a str> + Clone) -> bool {
    let labels = labels.map(|label| label.trim_matches('*').trim_end_matches(".0").trim_end_matches('.'));
    let is_index = |(index, label): (usize, &str)| [Ok(index), Ok(index % 10)].contains(&label.parse());
    let from = |first: usize| (first..).zip(labels.clone()).all(is_index);
    // After Z comes A again, or AA.
    let is_letter = |(letter, label): (u8, &str)| matches!(label.as_bytes(), [last] | [_, last] if last.eq_ignore_ascii_case(&letter));
    from(0) || from(1) || (b'a'..=b'z').cycle().zip(labels.clone()).all(is_letter)
}

/// The columns of the labels in this line, if it is an axis for these rows.
fn header(line: &Line, rows: &[Line]) -> Option<Vec<usize>> {
    let is_framed = rows.first()?.cells.contains('|');
    let text = if is_framed { line.cells.replace('+', " ") } else { line.cells.clone() };
    let mut labels: Vec<_> = placed_tokens(&text).collect();
    if let [(end, packed)] | [_, (end, packed)] = labels[..]
        && packed.len() >= LEAST_LABELS
        && packed.is_ascii()
    {
        labels.pop();
        labels.extend((end + 1 - packed.len()..).zip(packed.matches(|_| true)));
    }
    // Empty boxes after the numbers are cells.
    let after: String = text.chars().skip(labels.last()?.0).collect();
    let is_in_label = |letter| matches!(letter, ' ' | '0'..='9');
    let is_open = |row: &Line| shows_no_cover(row.cells.trim_start_matches(is_in_label));
    if after.trim().len() > 1 && right_labels(rows).is_none() && rows.iter().all(is_open) {
        return None;
    }
    let columns = |labels: &[(usize, &str)]| {
        let columns: Vec<_> = labels.iter().map(|&(end, _)| end).collect();
        // Numbers with blank cells between them are a row.
        let steps = || columns.windows(2).map(|pair| pair[1] - pair[0]);
        let is_even = steps().min().is_none_or(|least| steps().all(|step| step < 2 * least));
        (!columns.is_empty() && is_even && counts_up(labels.iter().map(|&(_, label)| label)))
            .then_some(columns)
    };
    let side = |columns: &[usize]| left_labels(rows, Some(columns));
    // The corner may name the axes, or hold a label itself.
    let after_corner = || {
        let columns = columns(labels.get(1..)?).filter(|columns| columns.len() + 1 >= LEAST_LABELS)?;
        let (side, (end, corner)) = (side(&columns)?, labels[0]);
        let is_above_side = side.iter().any(|label| label.end >= end)
            && line.cells.trim_start_matches(['|', ' ']).starts_with(corner);
        let may_be_label = counts_up([corner, labels[1].1].into_iter());
        (!may_be_label || is_above_side && has_no_spare_cell(rows, columns.len())).then_some(columns)
    };
    let is_indented = |columns: &[usize]| {
        rows.iter().all(|row| placed_tokens(&row.cells).next().is_some_and(|(end, _)| end < columns[0]))
    };
    let is_axis = |columns: &Vec<usize>| {
        columns.len() >= LEAST_LABELS || side(columns).is_some() && is_indented(columns)
    };
    after_corner().or_else(|| columns(&labels).filter(is_axis))
}

/// Whether no row has more than a label and this many cells, not counting a copy of its label.
fn has_no_spare_cell(rows: &[Line], width: usize) -> bool {
    let most = width + 1 + usize::from(right_labels(rows).is_some());
    let mut counts = rows.iter().map(|row| (tokens(&row.cells).count(), lettered(&row.cells).len()));
    counts.all(|(tokens, letters)| tokens == most || tokens < most && letters <= most + 1)
}

/// Where each row's first token stands, in bytes, if they make an axis.
fn left_labels(rows: &[Line], header: Option<&[usize]>) -> Option<Vec<Range<usize>>> {
    let label = |row: &Line| {
        let start = row.cells.find(|letter| !is_gap(letter))?;
        let is_first = row.cells[..start].trim().len() <= 1 && !row.cells[..start].contains([',', ';']);
        is_first.then_some(start..start + tokens(&row.cells).next()?.len())
    };
    let labels: Vec<_> = rows.iter().map(label).collect::<Option<_>>()?;
    let labelled = || rows.iter().zip(&labels);
    let stands_aside = |columns: &[usize]| {
        labelled().all(|(row, label)| label.end < columns[0] || tokens(&row.cells).count() > columns.len())
    };
    let is_in_line = |side: fn(&Range<usize>) -> usize| labels.iter().map(side).all_equal();
    let is_in_line = is_in_line(|label| label.start) || is_in_line(|label| label.end);
    let has_cells = labelled().any(|(row, label)| label.end < row.cells.len());
    let is_axis = rows.len() >= LEAST_LABELS && is_in_line && has_cells || header.is_some_and(stands_aside);
    (is_axis && count(rows, &labels)).then_some(labels)
}

/// The same for each row's last token.
fn right_labels(rows: &[Line]) -> Option<Vec<Range<usize>>> {
    let label = |row: &Line| {
        let text = row.cells.trim_end_matches(' ');
        let text = text.strip_suffix('|').unwrap_or(text).trim_end_matches(' ');
        Some(text.rfind(is_gap)? + 1..text.len())
    };
    let labels: Vec<_> = rows.iter().map(label).collect::<Option<_>>()?;
    let is_in_line = |side: fn(&Range<usize>) -> usize| {
        rows.iter().zip(&labels).map(|(row, label)| row.cells[..side(label)].chars().count()).all_equal()
    };
    let is_in_line = is_in_line(|label| label.start) || is_in_line(|label| label.end);
    (rows.len() >= LEAST_LABELS && is_in_line && count(rows, &labels)).then_some(labels)
}

/// Whether the labels count up, from the top or from the bottom.
fn count(rows: &[Line], labels: &[Range<usize>]) -> bool {
    let texts = rows.iter().zip(labels).map(|(row, label)| &row.cells[label.clone()]);
    counts_up(texts.clone()) || counts_up(texts.rev())
}

/// Below a header, cells must stay in their columns. Otherwise no space may pass for a blank cell.
fn strip_left(rows: &mut [Line], labels: &[Range<usize>], keeps_columns: bool) {
    let widest = labels.iter().map(|label| label.end).max().unwrap_or(0);
    for (row, label) in rows.iter_mut().zip(labels) {
        let end = label.end + usize::from(row.cells[label.end..].starts_with([':', ')', ',', ';', '\t']));
        let spaces = row.cells[end..].bytes().take(widest + 1 - label.end).take_while(|&byte| byte == b' ');
        let (end, blanks) = if keeps_columns { (end, end) } else { (end + spaces.count(), 0) };
        row.cells.replace_range(..end, &" ".repeat(blanks));
    }
}
