//! Takes the rules and the axes off a block of lines.
//!
//! Along the edge of a real position, no three numbers count up or down to a corner. So cells are
//! never taken for an axis.

use std::ops::Range;

use super::line::Line;

/// The shortest run of labels that is an axis by itself.
const LEAST_LABELS: usize = 3;

/// The rows of a block, with every cell in the column where it was typed.
pub struct Grid {
    pub rows: Vec<Row>,
    /// The column in which each label of the top axis ends.
    pub header: Option<Vec<usize>>,
}

pub struct Row {
    pub line: u64,
    pub text: String,
}

impl Grid {
    pub fn new(block: &[&Line]) -> Self {
        let mut rows: Vec<_> =
            without_rules(block).map(|line| Row { line: line.number, text: line.cells.clone() }).collect();
        strip_hashes(&mut rows);
        let header = rows.split_first().and_then(|(top, below)| header(top, below));
        if header.is_some() {
            rows.remove(0);
        }
        let footer = rows.split_last().and_then(|(bottom, above)| self::header(bottom, above));
        if footer.is_some() {
            rows.pop();
        }
        let header = header.or(footer);
        if let Some(labels) = row_labels(&rows, header.as_deref()) {
            strip_labels(&mut rows, &labels);
        }
        Self { rows, header }
    }
}

/// Leaves out the lines that are drawn across a grid. A row of covered cells can look like one.
fn without_rules<'a>(block: &[&'a Line]) -> impl Iterator<Item = &'a Line> {
    let others = || block.iter().map(|line| line.cells.as_str()).filter(|text| !is_dashes(text));
    let has_digits_alone =
        others().all(|text| text.chars().all(|letter| letter.is_ascii_digit() || is_gap(letter)));
    let dash_is_cell = has_digits_alone || others().any(|text| text.contains('-'));
    let is_packed = others().any(|text| words(text).iter().any(|(_, word)| word.chars().count() > 1));
    let is_framed = others().any(|text| text.contains('|'));
    let head = words(&block[0].cells);
    let has_head = counts_up(head.iter().map(|&(_, word)| word)) && head.len() != 1;
    let is_rule = |index: usize, text: &str| {
        let is_boxed = text.contains(|letter| ('─'..='╿').contains(&letter)) && !text.contains('|');
        let is_drawn = text.contains(['+', '=', ':'])
            || text.contains("--") && (!is_packed || text.matches('|').count() > 2);
        // Markdown's rule may have a single dash in each column.
        let is_below_head = index == 1 && text.contains('|') && (has_head || !dash_is_cell);
        is_boxed
            || text.is_empty() && is_framed
            || is_dashes(text) && (is_drawn || is_below_head || !dash_is_cell && !text.contains(' '))
    };
    let mut is_dropped: Vec<_> =
        block.iter().enumerate().map(|(index, line)| is_rule(index, line.cells.trim())).collect();
    // A Markdown table must have a head, even an empty one.
    if let [first, true, rest @ ..] = &mut is_dropped[..] {
        *first |= head.is_empty() && !rest.contains(&true);
    }
    block.iter().zip(is_dropped).filter(|(_, is_dropped)| !is_dropped).map(|(line, _)| *line)
}

/// Hashes that only start the rows or frame them are no cells, if the covered ones have another symbol.
fn strip_hashes(rows: &mut Vec<Row>) {
    let inside = |row: &Row| {
        let text = row.text.trim().strip_prefix('#')?;
        let text = if text.contains(|letter| !"# ".contains(letter)) { text } else { "" };
        Some(text.strip_suffix('#').unwrap_or(text).to_owned()).filter(|text| !text.contains('#'))
    };
    let Some(texts) = rows.iter().map(inside).collect::<Option<Vec<_>>>() else { return };
    if texts.iter().any(|text| text.contains(['?', 'H'])) {
        rows.iter_mut().zip(texts).for_each(|(row, text)| row.text = text);
        rows.retain(|row| !row.text.is_empty());
    }
}

fn is_dashes(text: &str) -> bool {
    text.contains(['-', '=', '─', '═', '━'])
        && text.chars().all(|letter| "-+=:| ".contains(letter) || ('─'..='╿').contains(&letter))
}

fn is_gap(letter: char) -> bool {
    " \t|,;:)".contains(letter)
}

/// The stretches between gaps, each with the column in which it ends.
pub fn words(text: &str) -> Vec<(usize, &str)> {
    let mut column = 0;
    let ended = text.split(is_gap).map(|word| {
        column += word.chars().count() + 1;
        (column - 1, word)
    });
    ended.filter(|(_, word)| !word.is_empty()).collect()
}

/// Whether labels count from 0, 1 or A. Numbers may show their last digit alone.
fn counts_up<'a>(labels: impl Iterator<Item = &'a str> + Clone) -> bool {
    let from = |first: usize| {
        (first..)
            .zip(labels.clone())
            .all(|(index, label)| label.parse().is_ok_and(|number| [index, index % 10].contains(&number)))
    };
    let letters = (b'a'..=b'z')
        .cycle()
        .zip(labels.clone())
        .all(|(letter, label)| label.as_bytes().eq_ignore_ascii_case(&[letter]));
    from(0) || from(1) || letters
}

/// The columns of the labels in this line, if it is an axis for these rows.
fn header(line: &Row, rows: &[Row]) -> Option<Vec<usize>> {
    let is_framed = rows.first()?.text.contains('|');
    let text = if is_framed { line.text.replace('+', " ") } else { line.text.clone() };
    let mut labels = words(&text);
    if let [(end, packed)] = labels[..]
        && packed.len() >= LEAST_LABELS
        && packed.is_ascii()
    {
        labels =
            (0..packed.len()).map(|index| (end + index + 1 - packed.len(), &packed[index..=index])).collect();
    }
    let columns = |labels: &[(usize, &str)]| {
        let columns: Vec<_> = labels.iter().map(|&(end, _)| end).collect();
        (!columns.is_empty() && counts_up(labels.iter().map(|&(_, label)| label))).then_some(columns)
    };
    let has_side = |columns: &Vec<usize>| row_labels(rows, Some(columns)).is_some();
    // The corner may name the axes.
    let after_corner =
        || columns(labels.get(1..)?).filter(|columns| columns.len() >= LEAST_LABELS && has_side(columns));
    let is_indented = |columns: &Vec<usize>| {
        rows.iter().all(|row| words(&row.text).first().is_some_and(|&(end, _)| end < columns[0]))
    };
    let is_axis =
        |columns: &Vec<usize>| columns.len() >= LEAST_LABELS || has_side(columns) && is_indented(columns);
    columns(&labels).filter(is_axis).or_else(after_corner)
}

/// Where each row's label stands, in bytes, if they make an axis.
fn row_labels(rows: &[Row], header: Option<&[usize]>) -> Option<Vec<Range<usize>>> {
    let label = |row: &Row| {
        let start = row.text.find(|letter| !is_gap(letter))?;
        Some(start..start + row.text[start..].find(is_gap)?)
    };
    let labels: Vec<_> = rows.iter().map(label).collect::<Option<_>>()?;
    let texts = || rows.iter().zip(&labels).map(|(row, label)| &row.text[label.clone()]);
    let stands_aside = |columns: &[usize]| {
        rows.iter()
            .zip(&labels)
            .all(|(row, label)| label.end < columns[0] || words(&row.text).len() > columns.len())
    };
    let is_axis = rows.len() >= LEAST_LABELS || header.is_some_and(stands_aside);
    (is_axis && (counts_up(texts()) || counts_up(texts().rev()))).then_some(labels)
}

/// Blanks the labels, with any copies of them at the rows' ends.
fn strip_labels(rows: &mut [Row], labels: &[Range<usize>]) {
    let copy = |row: &Row, label: &Range<usize>| {
        let before = row.text.trim_end_matches(is_gap).strip_suffix(&row.text[label.clone()])?;
        (before.ends_with(is_gap) && before.len() > label.end).then_some(before.len())
    };
    let copies: Option<Vec<_>> = rows.iter().zip(labels).map(|(row, label)| copy(row, label)).collect();
    let copies = copies.filter(|copies| copies.len() >= LEAST_LABELS);
    for (index, (row, label)) in rows.iter_mut().zip(labels).enumerate() {
        row.text.truncate(copies.as_ref().map_or(row.text.len(), |ends| ends[index]));
        let end = label.end + usize::from(!row.text[label.end..].starts_with('|'));
        row.text.replace_range(..end, &" ".repeat(end));
    }
}
