//! One line of text, parted into what could be cells and what is words.

use itertools::{Itertools, chain};

use super::cells::spaced;
use crate::format::positions::symbols::symbol;

/// The letters that stand for cells. A word has others.
const CELL_LETTERS: &str = "HhFfMmXxOoUuPpEBS";
const ENCLOSURES: [[char; 2]; 6] = [['`', '`'], ['[', ']'], ['(', ')'], ['{', '}'], ['"', '"'], ['\'', '\'']];
/// What a program's line may end with, after a row.
const ENDINGS: [char; 6] = [' ', '\t', ',', ';', '+', '\\'];

#[derive(Clone)]
pub struct Line {
    pub number: u64,
    /// The part that could belong to a grid.
    pub cells: String,
    /// The words for people that follow.
    pub words: String,
    /// Whether it is a row of a list, whose brackets show where the grid ends.
    pub is_listed: bool,
}

impl Line {
    pub fn of_cells(number: u64, cells: String) -> Self {
        Self { number, cells, words: String::new(), is_listed: false }
    }

    /// A line that is no row, and not empty either.
    pub fn of_words(number: u64, text: &str) -> Self {
        Self { words: text.replace(['"', '\''], "") + " ", ..Self::of_cells(number, String::new()) }
    }

    /// A row in quotes with code around it, if a line beside it is only a string of the same length.
    pub fn of_string(number: u64, text: &str, beside: &[&str]) -> Option<Vec<Self>> {
        let quote = text.chars().find(|letter| "\"'".contains(*letter))?;
        let (before, row, after) = text.split(quote).collect_tuple()?;
        let is_alike = |line: &&str| {
            let parts = line.trim_matches(ENDINGS).split(quote).collect_tuple();
            matches!(parts, Some(("", other, "")) if other.chars().count() == row.chars().count())
        };
        beside.iter().any(is_alike).then_some(())?;
        let code = (!before.trim_matches(ENDINGS).is_empty()).then(|| Self::of_words(number, before));
        let mut lines = chain!(code, Self::read(number, &format!("{quote}{row}{quote}"))).collect_vec();
        lines.last_mut().into_iter().for_each(|line| line.words += after.trim_matches(ENDINGS));
        Some(lines)
    }

    /// One line, or several if it holds a string with several.
    pub fn read(number: u64, text: &str) -> Vec<Self> {
        if is_fence(text.trim()) {
            return vec![Self::of_words(number, "")];
        }
        let filled = |text: &str| (!text.trim().is_empty()).then(|| Self::part(number, text));
        match around_lone_quote(text) {
            Some((code, row)) if code.trim().is_empty() || code.contains('=') || has_word(code) => {
                return [Self::of_words(number, code)].into_iter().chain(filled(row)).collect();
            }
            Some((row, code)) => return vec![Self::part(number, row), Self::of_words(number, code)],
            None => {}
        }
        let text = framed(text);
        if !text.contains("\\n") {
            return vec![Self::part(number, &text)];
        }
        let row = |row: &str| match row.contains('|') || has_word(row) {
            true => Self::part(number, row),
            false => Self::part(number, &format!("|{row}|")),
        };
        let part = |text: &str| match text.contains("\\n") {
            true => text.split("\\n").filter(|row| !row.is_empty()).map(row).collect(),
            false => vec![Self::of_words(number, text)],
        };
        text.split(['"', '\'']).flat_map(part).collect()
    }

    fn part(number: u64, text: &str) -> Self {
        let text = without_brackets(&text.replace(['"', '\'', '`', '\\'], ""));
        let (cells, words) = text.split_at(end_of_cells(&text));
        Self { words: words.to_owned(), ..Self::of_cells(number, cells.to_owned()) }
    }

    pub fn is_empty(&self) -> bool {
        self.cells.is_empty() && self.words.is_empty()
    }

    /// Its words with a line end for each that is no symbol. What clings to a word is its punctuation.
    pub fn scraps(&self) -> String {
        let (mut scraps, mut rest) = (String::new(), self.words.as_str());
        while let Some(start) = first_word(rest) {
            let after = rest[start..].trim_start_matches(char::is_alphanumeric);
            let is_symbol = symbol(&rest[start..rest.len() - after.len()]).is_some();
            scraps.extend([&rest[..start], if is_symbol { "?" } else { "\n" }]);
            rest = after.trim_start_matches(|letter: char| !is_symbol && !" \t:=([{,".contains(letter));
        }
        scraps + rest
    }
}

/// A fence may name a language. In a chat, the first row often follows it at once.
fn is_fence(text: &str) -> bool {
    let is_lower = |name: &str| name.chars().all(|letter| letter.is_ascii_lowercase());
    let is_name = |name: &str| name.is_empty() || is_lower(name) && has_word(name);
    text.strip_prefix("```").is_some_and(|name| is_name(name.trim_matches(['`', ' '])))
        || text.starts_with("~~~") && has_word(text)
        || ["/*", "/**", "*/"].contains(&text)
}

/// The two sides of a quote that opens or closes a string of several lines.
fn around_lone_quote(text: &str) -> Option<(&str, &str)> {
    let quote = ["\"\"\"", "'''", "```", "\"", "'", "`"].into_iter().find(|&quote| text.contains(quote))?;
    let (before, after) = text.split_once(quote)?;
    let is_apostrophe =
        quote == "'" && before.ends_with(char::is_alphanumeric) && after.starts_with(char::is_alphabetic);
    (!after.contains(quote) && !is_apostrophe && !text.contains("\\n")).then_some((before, after))
}

/// Brackets or quotes around a whole row show where it starts and ends, as bars do.
fn framed(text: &str) -> String {
    let row = text.trim_start().trim_end_matches(ENDINGS);
    let inside = |pair: &[char; 2]| {
        row.strip_prefix(pair[0])?.strip_suffix(pair[1]).filter(|inside| !inside.contains(pair))
    };
    match ENCLOSURES.iter().find_map(inside).map(|inside| inside.trim_end_matches("\\n")) {
        Some(inside) if !inside.contains("\\n") && !inside.contains('|') => format!("|{inside}|"),
        _ => text.to_owned(),
    }
}

/// Brackets around every cell part them as bars do. Any others mark a cursor, or frame a row with a label.
fn without_brackets(text: &str) -> String {
    let last_bracket = text.rsplit('[').next().unwrap_or_default().trim_end();
    if text.contains(")(") {
        without_brackets(&text.replace('(', "[").replace(')', "]"))
    } else if text.contains("][") || text.contains("] [") {
        text.replace("][", "|").replace("] [", "|").replace(['[', ']'], "|")
    } else if last_bracket.ends_with(']') && last_bracket.len() > 3 {
        text.replace("],[", "|").replace("], [", "|").replacen('[', "|", 1).replace(']', "|")
    } else {
        text.replace(['[', ']'], " ")
    }
}

fn end_of_cells(text: &str) -> usize {
    // Our full screen has a panel beside the frame.
    if let Some((label, _, panel)) = text.split('|').collect_tuple()
        && label.trim().parse::<usize>().is_ok()
        && panel.trim().len() > 3
    {
        return text.len() - panel.len();
    }
    if is_code(text) {
        return 0;
    }
    // A table may spell a cell as a word, such as `NaN`.
    let is_table = || spaced(text).is_some_and(|cells| cells.len() > 2) && !text.contains(':');
    let Some(word) = first_word(text).filter(|_| !is_table()) else { return text.len() };
    let before = &text[..word];
    let mut arrows = ["<", "←", " // ", "  # "].iter().filter_map(|arrow| before.rfind(arrow));
    let arrow = arrows.find(|&place| before[place..].trim().chars().count() <= 3);
    let cells = before[..arrow.unwrap_or(before.len())].trim_end();
    let is_spaced_row = spaced(cells).is_some_and(|cells| cells.len() >= 3);
    let is_set_off = arrow.is_some() || before.ends_with("  ") || before.ends_with('\t');
    let is_framed = cells.ends_with('|') && cells.matches('|').count() > 1 && !text.trim_end().ends_with('|');
    let is_row = is_spaced_row || is_framed || is_set_off && cells.trim().chars().count() >= 2;
    if is_row { cells.len() } else { 0 }
}

/// Whether a line gives something a value, a meaning or a heading, or only opens or closes something.
fn is_code(text: &str) -> bool {
    let text = text.trim();
    let before_words = &text[..first_word(text).unwrap_or(text.len())];
    before_words.matches('=').count() == 1 && !before_words.contains("<=")
        || before_words.len() < text.len() && before_words.get(1..) == Some(" - ")
        || text.starts_with(char::is_alphabetic) && text.ends_with(':') && text.len() > "AB:".len()
        || text.contains(['(', ')', '{', '}']) && text.chars().all(|letter| "(){},;. ".contains(letter))
}

pub fn has_word(text: &str) -> bool {
    first_word(text).is_some()
}

/// Where the first word starts: a run of letters, not all alike, with one that is no cell's.
fn first_word(text: &str) -> Option<usize> {
    let mut place = 0;
    text.split_inclusive(|letter: char| !letter.is_alphanumeric()).find_map(|token| {
        place += token.len();
        let mut letters = token.chars().take_while(|letter| letter.is_alphabetic());
        let is_word = letters.clone().any(|letter| !CELL_LETTERS.contains(letter))
            && letters.next().is_some_and(|first| letters.any(|other| other != first));
        is_word.then_some(place - token.len())
    })
}
