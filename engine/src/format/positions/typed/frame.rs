//! Takes the rules and the sides of a frame off a grid. A row or a column of cells can look like one.

use super::axes::is_head;
use super::cells::{cells, is_gap, spaced, tokens};
use super::{Grid, Line};
use crate::format::positions::Reading;
use crate::format::positions::draft::Omission;

const RULE_DOUBT: &str =
    "a line of one symbol could be a row or a rule: take a rule out, or write ? and 0 for the cells";
const SIDE_DOUBT: &str = "the symbol beside every row could be a cell or a margin: take a margin off, or write ? and 0 for the cells";
/// What rules are drawn with, besides the letters for boxes.
const DASHES: &str = "-=_~—–‾¯";
/// What may frame a grid, or start each line of a comment or a list.
const ORNAMENTS: &str = "#*.-+%/•";

/// What a line is to its grid.
#[derive(Clone, Copy, PartialEq, Eq)]
enum Stroke {
    Row,
    Rule,
    /// Either, at this strain for a rule.
    Either(usize),
}

/// The grid without the lines that are drawn across it and, if some could be rows, with those too.
pub fn without_rules(lines: &[Line]) -> Vec<Grid> {
    let mut strokes = strokes(&lines.iter().map(|line| line.cells.as_str()).collect::<Vec<_>>());
    // A Markdown table must have a head, even an empty one.
    if let [first, Stroke::Rule, rest @ ..] = &mut strokes[..]
        && tokens(&lines[0].cells).next().is_none()
        && !rest.contains(&Stroke::Rule)
    {
        *first = Stroke::Rule;
    }
    let keeping = |keeps: fn(Stroke) -> bool| {
        let rows = lines.iter().zip(&strokes).filter(|&(_, &stroke)| keeps(stroke));
        Grid { rows: rows.map(|(row, _)| row.clone()).collect(), header: None, omissions: Vec::new() }
    };
    let mut grids = vec![keeping(|stroke| stroke != Stroke::Rule)];
    if let Some(&Stroke::Either(strain)) = strokes.iter().find(|stroke| matches!(stroke, Stroke::Either(_))) {
        grids.push(keeping(|stroke| stroke == Stroke::Row).omitting(Omission { doubt: RULE_DOUBT, strain }));
    }
    grids
}

fn strokes(texts: &[&str]) -> Vec<Stroke> {
    let is_row = |text: &&str| drawn_with(text).is_none() && !is_drawn(text) && tokens(text).next().is_some();
    let rows: Vec<_> = texts.iter().copied().filter(is_row).collect();
    let most = |test: fn(&str) -> bool| 2 * rows.iter().filter(|row| test(row)).count() > rows.len();
    let (is_framed, is_packed) = (most(|row| row.contains('|')), most(|row| spaced(row).is_none()));
    let ends = [texts[0], texts[texts.len() - 1]].map(drawn_with);
    let stroke = |(y, &text): (usize, &&str)| {
        let Some(letter) = drawn_with(text).filter(|_| !rows.is_empty()) else {
            let is_rule = is_drawn(text) || is_framed && text.trim().is_empty();
            return if is_rule { Stroke::Rule } else { Stroke::Row };
        };
        let is_cell = rows.iter().flat_map(|row| cells(row)).any(|cell| cell.chars().eq([letter]));
        let is_as_long = |row: &&str| {
            cells(row).len() == cells(text).len()
                || row.trim().chars().count() <= text.trim().chars().count() && row.trim().contains(' ')
        };
        let may_be_rule = DASHES.contains(letter) || ends == [Some(letter); 2];
        let has_style = text.contains('|') == is_framed && (is_packed || spaced(text).is_some());
        // Markdown's rule may have a single dash in each column.
        let is_markdown = letter == '-' && text.matches('|').count() > 2;
        let is_below_head = is_markdown && y == 1 && texts.len() > 2 && !is_drawn(texts[0]);
        match () {
            () if may_be_rule && !has_style || is_below_head && is_head(texts[0]) => Stroke::Rule,
            () if is_cell && is_below_head => Stroke::Either(0),
            () if is_cell || !may_be_rule => Stroke::Row,
            () if !DASHES.contains(letter) || rows.iter().any(is_as_long) => Stroke::Either(1),
            () => Stroke::Rule,
        }
    };
    texts.iter().enumerate().map(stroke).collect()
}

/// The one letter that a line repeats, if rules are drawn with it.
fn drawn_with(text: &str) -> Option<char> {
    let mut letters = text.chars().filter(|letter| !" |".contains(*letter));
    let first = letters.next().filter(|&first| DASHES.contains(first) || ORNAMENTS.contains(first))?;
    letters.all(|letter| letter == first).then_some(first)
}

/// Whether a line has the corners or crossings of a rule.
fn is_drawn(text: &str) -> bool {
    let is_box = |letter| ('─'..='╿').contains(&letter);
    let (is_corner, is_dash) = (|letter| "+:".contains(letter), |letter| DASHES.contains(letter));
    let is_part = |letter| is_box(letter) || is_corner(letter) || is_dash(letter) || " |".contains(letter);
    let has_stroke = text.contains(is_box) || text.contains(is_corner) && text.contains(is_dash);
    has_stroke && text.chars().all(is_part) || text.contains(is_box) && !text.contains('|')
}

/// The grid and, if one symbol starts every row and occurs only at the edge, the grid without that.
pub fn without_sides(grid: Grid) -> Vec<Grid> {
    let first = grid.rows.first().and_then(|row| row.cells.trim_start().chars().next());
    let Some(side) = first.filter(|&side| ORNAMENTS.contains(side) && side != '.') else {
        return vec![grid];
    };
    let stripped = |rows: &mut dyn Iterator<Item = &Line>, strip: &dyn Fn(&str) -> Option<String>| {
        let rows = rows.map(|row| Some(Line::of_cells(row.number, strip(row.cells.trim_start())?)));
        Some(Grid { rows: rows.collect::<Option<_>>()?, header: None, omissions: grid.omissions.clone() })
    };
    let mark =
        grid.rows[0].cells.split_whitespace().next().filter(|mark| mark.chars().all(|letter| letter == side));
    let mark = mark.map_or(side.to_string(), |mark| format!("{mark} "));
    let unmarked = stripped(&mut grid.rows.iter(), &|text| Some(text.strip_prefix(&mark)?.to_owned()));
    // The mark of a comment or an item is no cell if it stands apart from cells that touch, or outside their frame.
    let is_packed = |text: &str| tokens(text).count() == 1 && cells(text).len() > 2;
    let is_apart = |text: &str| {
        is_packed(text)
            || text.starts_with('|') && text.matches('|').count() == 2
            || mark.chars().count() > 2 && cells(text).len() > 2 && spaced(text).is_some()
    };
    if mark.ends_with(' ') && unmarked.iter().flat_map(Grid::texts).any(is_apart) {
        return Vec::from_iter(unmarked);
    }
    let mut inner =
        grid.rows.iter().filter(|row| !row.cells.chars().all(|letter| letter == side || is_gap(letter)));
    let closed = stripped(&mut inner, &|text| {
        Some(format!("|{}|", text.strip_prefix(side)?.trim_end().strip_suffix(side)?))
    });
    let without = closed.or(unmarked.filter(|_| mark.ends_with(' ') || side == '+'));
    let Some(without) = without.filter(|grid| side != '/' && !grid.texts().any(|text| text.contains(side)))
    else {
        return vec![grid];
    };
    // A column of hashes may be covered cells even beside a `?`, which then marks the cell in question.
    let strain = match side {
        '#' => Reading::ODDITY,
        '-' => 1,
        _ => 0,
    };
    vec![grid, without.omitting(Omission { doubt: SIDE_DOUBT, strain })]
}
