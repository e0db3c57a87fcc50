//! The one reader of lists in programs: rows in brackets, rows as strings, or one list with its rows marked.
//!
//! It knows no language. Brackets nest, quotes protect, and whatever stands around the rows is words.

use std::ops::Range;

use super::line::{Line, has_word};
use crate::format::error::excerpt;
use crate::format::positions::symbols::symbol;
use crate::format::{Fault, ReadError};

/// Brackets that stay open beyond this depth are no list's.
const MOST_DEPTH: usize = 64;
/// Printers wrap a flat list at this width or more, wherever its rows end.
const WRAPPED_WIDTH: usize = 68;

pub const FLAT: &str =
    "this list is flat, and does not show where its rows end: give each row brackets of its own";

/// The lines of a text, where each row of a list has a line to itself, with commas between its cells.
pub fn lines(text: &str) -> Result<Vec<Line>, ReadError> {
    let ends: Vec<_> = text.match_indices('\n').map(|(place, _)| place).collect();
    let number = |place: usize| ends.partition_point(|&end| end < place) as u64 + 1;
    let (mut lines, mut done) = (Vec::new(), 0);
    for found in find(text) {
        let rows = found.map_err(|(place, cause)| Fault::Malformed(cause).at_line(number(place)))?;
        let (start, end) = (rows[0].span.start, rows[rows.len() - 1].span.end);
        if start < done {
            continue;
        }
        push_around(&text[done..start], number(done), [done > 0, true], &mut lines);
        let listed = |row: &ListRow| Line {
            is_listed: true,
            ..Line::of_cells(number(row.span.start), format!("|{}|", row.cells))
        };
        lines.extend(rows.iter().map(listed));
        done = end;
    }
    push_around(&text[done..], number(done), [done > 0, false], &mut lines);
    Ok(lines)
}

/// What shares a line with a list, at the start or the end of this text, is words.
fn push_around(text: &str, first: u64, [after_list, before_list]: [bool; 2], lines: &mut Vec<Line>) {
    let texts: Vec<_> = text.split('\n').collect();
    for (place, line) in texts.iter().enumerate() {
        let number = first + place as u64;
        if after_list && place == 0 || before_list && place + 1 == texts.len() {
            lines.push(Line::of_words(number, line));
        } else {
            let beside = &texts[place.saturating_sub(1)..texts.len().min(place + 2)];
            lines.extend(Line::of_string(number, line, beside).unwrap_or_else(|| Line::read(number, line)));
        }
    }
}

#[derive(Clone, Copy, PartialEq, Eq)]
enum Token<'a> {
    Bare(&'a str),
    Quoted(&'a str),
    Mark(char),
    /// A group that holds only cells.
    Row,
}

impl<'a> Token<'a> {
    fn text(self) -> Option<&'a str> {
        match self {
            Self::Bare(text) | Self::Quoted(text) => Some(text),
            Self::Mark(_) | Self::Row => None,
        }
    }
}

/// What stands in one pair of brackets.
#[derive(Default)]
struct Group<'a> {
    opener: char,
    span: Range<usize>,
    tokens: Vec<(usize, Token<'a>)>,
    /// The groups in it that hold only cells.
    flat: Vec<Group<'a>>,
    /// Whether it holds other groups.
    is_deep: bool,
}

struct ListRow {
    span: Range<usize>,
    cells: String,
}

/// The rows of a list, or a place with the reason why the list there cannot be read.
type Found = Result<Vec<ListRow>, (usize, String)>;

fn find(text: &str) -> Vec<Found> {
    let (mut open, mut found, mut place) = (vec![Group::default()], Vec::new(), 0);
    while let Some(letter) = text[place..].chars().next() {
        let (depth, mut length) = (open.len() - 1, letter.len_utf8());
        let closes = |group: &Group| matches!((group.opener, letter), ('[', ']') | ('(', ')') | ('{', '}'));
        match (letter, open.iter().rposition(closes)) {
            ('[' | '(' | '{', _) if depth < MOST_DEPTH => {
                open.push(Group { opener: letter, span: place..place, ..Group::default() })
            }
            (_, Some(level)) => {
                let mut group = open.split_off(level).swap_remove(0);
                group.span.end = place + 1;
                open[level - 1].take_in(group, text, &mut found);
            }
            _ if depth > 0 => length = open[depth].read_token(text, place, letter),
            _ => {}
        }
        place += length;
    }
    for group in open {
        if "[{".contains(group.opener) && group.nested_rows().is_some() {
            found.push(Err((group.span.start, "this list is never closed, so rows may be missing".into())));
        }
        found.extend(group.flat.iter().filter_map(|flat| flat.marked_rows(text)));
    }
    found.sort_by_key(|found| found.as_ref().ok().map(|rows| rows[0].span.start));
    found
}

impl<'a> Group<'a> {
    /// Takes in the token that starts at `place` with `first`, and gives its length.
    fn read_token(&mut self, text: &'a str, place: usize, first: char) -> usize {
        let is_mark = |letter: char| letter.is_whitespace() || "[](){},;|:=\"'".contains(letter);
        let rest = &text[place..];
        // A row that is commented out is no row, unless the whole list is.
        let is_comment = |rest: &str| ["#", "//", "%"].iter().any(|mark| rest.trim_start().starts_with(mark));
        let line_of = |place: usize| text[..place].rsplit('\n').next().unwrap_or_default();
        let is_in_live_list = || self.flat.first().is_some_and(|row| !is_comment(line_of(row.span.start)));
        let quoted = rest.strip_prefix(['"', '\'']).and_then(|rest| rest.split(['\n', first]).next());
        let (token, length) = match quoted {
            Some(inner) if rest[1 + inner.len()..].starts_with(first) => {
                (Token::Quoted(inner), inner.len() + 2)
            }
            _ if is_mark(first) => (Token::Mark(first), first.len_utf8()),
            _ if is_comment(rest) && is_in_live_list() => return rest.find('\n').unwrap_or(rest.len()),
            _ if rest.starts_with("/* ") => return rest.find("*/").map_or(rest.len(), |end| end + 2),
            // As in `b'1'`.
            _ if first.is_ascii_alphabetic() && rest[1..].starts_with(['"', '\'']) => return 1,
            _ => {
                let length = rest.find(is_mark).unwrap_or(rest.len());
                (Token::Bare(&rest[..length]), length)
            }
        };
        if !matches!(token, Token::Mark(' ' | '\t')) {
            self.tokens.push((place, token));
        }
        length
    }

    fn take_in(&mut self, mut group: Self, text: &str, found: &mut Vec<Found>) {
        let is_call = group.opener == '(' && text[..group.span.start].ends_with(char::is_alphanumeric);
        let is_one_cell = |inner: &Self| matches!(items(&inner.tokens)[..], [item] if symbol(item).is_some());
        let has_only_cells = || group.flat.iter().all(is_one_cell) && group.stray().is_none();
        if self.opener == '[' && !group.flat.is_empty() && has_only_cells() {
            // An array whose last axis has one channel.
            group.tokens = group.flat.drain(..).flat_map(|inner| inner.tokens).collect();
        }
        if let ([only], true, [], Some(name)) =
            (&group.tokens[..], is_call, &group.flat[..], self.tokens.last_mut())
        {
            // As in `Some(1)` or `np.int8(-1)`.
            name.1 = only.1;
        } else if group.flat.is_empty() && !group.is_deep {
            if group.tokens.iter().any(|(_, token)| matches!(token, Token::Mark(':' | '='))) {
                self.is_deep = true;
            } else if group.span.len() > "[]".len() {
                self.tokens.push((group.span.start, Token::Row));
                self.flat.push(group);
            }
        } else {
            self.is_deep = true;
            let marked: Vec<_> = group.flat.iter().filter_map(|flat| flat.marked_rows(text)).collect();
            match group.nested_rows().filter(|_| group.flat.len() > 1 || marked.is_empty()) {
                Some(rows) => found.push(rows),
                None => found.extend(marked),
            }
        }
    }

    /// The first item that is no row, with its place. What stands before a row is its type or its key.
    fn stray(&self) -> Option<(usize, &'a str)> {
        let items = self.tokens.split(|(_, token)| *token == Token::Mark(','));
        let after_row = items.flat_map(|item| item.rsplit(|(_, token)| *token == Token::Row).next());
        after_row.flatten().find_map(|&(place, token)| Some((place, token.text()?)))
    }

    /// The rows of a list of lists.
    fn nested_rows(&self) -> Option<Found> {
        let has_names = self.tokens.iter().any(|(_, token)| token.text().is_some());
        if self.is_deep || self.flat.len() == 1 && (has_names || self.opener != '[') {
            return None;
        }
        let rows = rows(self.flat.iter().map(|row| (row.span.clone(), items(&row.tokens))).collect())?;
        // A call may have other arguments around its rows.
        let among = self.flat[0].span.start..self.flat[self.flat.len() - 1].span.start;
        Some(match self.stray().filter(|(place, _)| self.opener == '[' || among.contains(place)) {
            Some((place, item)) => Err((place, no_item(item, "row"))),
            None => rows,
        })
    }

    /// The rows of a flat list: its strings, or the parts between semicolons, bars or line ends.
    fn marked_rows(&self, text: &str) -> Option<Found> {
        let has = |mark| self.tokens.iter().any(|&(_, token)| token == Token::Mark(mark));
        let is_string = |token: Token| matches!(token, Token::Quoted(row) if symbol(row).is_none() || row.len() > 1 && row.contains(' '));
        let mark = match [';', '|'].into_iter().find(|&mark| has(mark)) {
            _ if self.tokens.iter().any(|&(_, token)| is_string(token)) => None,
            None if has(',') || self.opener == '[' => Some('\n'),
            mark => Some(mark?),
        };
        let parts = self.tokens.split_inclusive(|&(_, token)| {
            mark.map_or(!matches!(token, Token::Mark(_)), |mark| token == Token::Mark(mark))
        });
        let span = |part: &[(usize, Token)]| part[0].0..part[part.len() - 1].0;
        let mut parts: Vec<_> = parts.map(|part| (span(part), items(part))).collect();
        parts.retain(|(_, items)| items.iter().any(|item| !item.is_empty()));
        let [first, .., last] = &mut parts[..] else { return None };
        (first.0.start, last.0.end) = (self.span.start, self.span.end);
        let is_column = matches!(first.1[..], [cell] | [cell, ""] if symbol(cell).is_some());
        let is_wrapped = mark == Some('\n')
            && (is_column || text[self.span.clone()].lines().any(|line| line.len() >= WRAPPED_WIDTH));
        if mark.is_none() {
            parts.iter_mut().for_each(|(_, items)| items.retain(|item| !item.is_empty()));
        }
        let rows = rows(parts).filter(|_| is_wrapped || !is_column || mark.is_none())?;
        Some(if is_wrapped { Err((self.span.start, FLAT.into())) } else { rows })
    }
}

/// The cells among a row's tokens. Nothing between two commas is an empty one.
fn items<'a>(tokens: &[(usize, Token<'a>)]) -> Vec<&'a str> {
    let parts: Vec<_> = tokens.split(|(_, token)| *token == Token::Mark(',')).collect();
    let mut items = Vec::new();
    for (place, part) in parts.iter().enumerate() {
        let before = items.len();
        items.extend(part.iter().filter_map(|(_, token)| token.text()));
        // The last comma may only end the row.
        items.extend((items.len() == before && place + 1 < parts.len()).then_some(""));
    }
    items
}

/// The rows, if they could be a position's. Pairs of numbers are more likely a list of cells.
fn rows(rows: Vec<(Range<usize>, Vec<&str>)>) -> Option<Found> {
    let items = || rows.iter().flat_map(|(span, items)| items.iter().map(|&item| (span.start, item)));
    let are_pairs = rows.iter().all(|(_, items)| items.len() <= 2)
        && items().all(|(_, item)| item.parse::<u16>().is_ok());
    let are_strings =
        rows.iter().all(|(_, items)| items.len() == 1) && items().any(|(_, item)| symbol(item).is_none());
    let cells = if are_strings {
        items().filter(|(_, row)| row.chars().count() > 1 && !has_word(row)).count()
    } else {
        items().filter(|(_, item)| symbol(item).is_some()).count()
    };
    if are_pairs || 2 * cells <= items().count() {
        return None;
    }
    if let Some((place, item)) = items().find(|(_, item)| !are_strings && symbol(item).is_none()) {
        return Some(Err((place, no_item(item, "cell"))));
    }
    let row = |(span, items): (_, Vec<_>)| ListRow { span, cells: items.join(",").replace("\\n", "") };
    Some(Ok(rows.into_iter().map(row).collect()))
}

fn no_item(text: &str, wanted: &str) -> String {
    match text {
        "..." => format!("this list was printed with ... for some of its {wanted}s: print all of them"),
        _ => format!("{} in this list is no {wanted}", excerpt(text)),
    }
}
