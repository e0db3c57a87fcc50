//! What people mean by each symbol.

use super::legend::BLANK;
use crate::Tile::{self, Flagged, Hidden, Open};

/// Stands for every cell that shows its chance of a mine.
pub(super) const PERCENT: &str = "%";
/// Stands for each language's word for no value.
const NULL: &str = "null";

/// The meanings that a symbol has been seen with.
#[derive(Clone, Debug, Default)]
pub(super) struct Usage {
    pub usual: Vec<Tile>,
    pub rare: Option<Tile>,
    /// Whether it marks some cells of a kind, and so may mean the same as another symbol.
    pub is_mark: bool,
}

const USAGES: [(&str, &[Tile], Option<Tile>); 8] = [
    ("? H h E U u ❓ ❔ ■ ▪ ◼ ◾ █ ▓ ▒ ▩ ▦ 🔲 🔳", &[Hidden], None),
    ("F f ! M m P p 🚩 ⚑ ⚐ 🏴 🏁 ⛳ ▶ ► 💣 ● ¤", &[Flagged], None),
    ("x X × ❌", &[Hidden, Flagged], None),
    ("#", &[Hidden], Some(Flagged)),
    ("*", &[Flagged, Hidden], None),
    (". · • - _ ~ / O o □ ◻ ◽ ▫ ░ ⬜ ⬛ 🟦", &[Hidden, Open(0)], None),
    ("B", &[Open(0), Flagged], None),
    (NULL, &[Hidden], Some(Open(0))),
];
/// The words that programs have for cells, in any letter case.
const WORDS: [(&str, &str); 3] = [
    ("null none nil nan na nothing undefined --", NULL),
    ("hidden covered closed unknown unopened", "?"),
    ("flag flagged mine bomb", "F"),
];
/// A covered cell and a flag, as our own observations and Metasweeper number them.
const PAIRS: [[&str; 2]; 2] = [["-1", "-2"], ["10", "11"]];
/// Our start cell, and the cell that a hint calls safe.
const MARKS: [&str; 3] = ["S", "✓", PERCENT];
/// The mine that lost a game.
const HITS: [&str; 2] = ["@", "💥"];
/// The other mines and the wrong flags that a lost game shows.
const SHOWN_BY_LOSS: [&str; 6] = ["*", "●", "💣", "X", "✗", "❌"];

/// The symbol that this text is, if it is one cell.
pub(super) fn symbol(text: &str) -> Option<&str> {
    let text = text.trim();
    // Markdown's bold type.
    let bold = text.strip_prefix("**").and_then(|text| text.strip_suffix("**"));
    let text = bold.filter(|text| !text.is_empty()).unwrap_or(text);
    let is_word = |(words, _): &&(&str, &str)| words.split(' ').any(|word| word.eq_ignore_ascii_case(text));
    match text.chars().take(2).count() {
        0 => Some(BLANK),
        1 => Some(text),
        _ if text.strip_suffix('%').is_some_and(|number| number.parse::<f32>().is_ok()) => Some(PERCENT),
        _ => whole_number(text).or_else(|| WORDS.iter().find(is_word).map(|&(_, symbol)| symbol)),
    }
}

/// Whether the symbol says that mines are near.
pub(super) fn is_number(symbol: &str) -> bool {
    matches!(symbol.as_bytes(), [b'1'..=b'8'])
}

/// A number of up to two digits, which may be spelled as a float: `-1`, `2.` or `3.00e+00`.
fn whole_number(text: &str) -> Option<&str> {
    let (number, zeros) = text.trim_end_matches("e+00").split_once('.').unwrap_or((text, ""));
    let is_plain =
        matches!(number.as_bytes(), [b'0'..=b'9'] | [b'-', b'1'..=b'9'] | [b'1'..=b'9', b'0'..=b'9']);
    (is_plain && zeros.bytes().all(|digit| digit == b'0')).then_some(number)
}

/// Whether these symbols, each with how often it occurs, are those of a lost game.
pub(super) fn shows_loss(symbols: &[(String, usize)]) -> bool {
    symbols.iter().any(|(symbol, times)| HITS.contains(&symbol.as_str()) && *times == 1)
}

/// The letters that name covered cells, as in "is A or B the mine?". Each occurs once, and a letter with
/// a meaning of its own follows on from another.
pub(super) fn labels(symbols: &[(String, usize)]) -> Vec<&str> {
    let is_lone = |letter: u8| {
        letter.is_ascii_alphabetic()
            && symbols.iter().any(|(symbol, times)| symbol.as_bytes() == [letter] && *times == 1)
    };
    let is_label = |symbol: &&str| matches!(*symbol.as_bytes(), [letter] if is_lone(letter) && (known(symbol).is_none() || is_lone(letter - 1) || is_lone(letter + 1)));
    let labels: Vec<_> = symbols.iter().map(|(symbol, _)| symbol.as_str()).filter(is_label).collect();
    if labels.len() > 1 && labels.iter().any(|label| known(label).is_none()) { labels } else { Vec::new() }
}

pub(super) fn known(symbol: &str) -> Option<(&'static [Tile], Option<Tile>)> {
    let found = USAGES.iter().find(|(spellings, ..)| spellings.split(' ').any(|known| known == symbol));
    found.map(|&(_, usual, rare)| (usual, rare))
}

/// The usage of one of these symbols. It has no meaning if it is more likely a slip of the hand.
pub(super) fn usage(symbol: &str, times: usize, symbols: &[(String, usize)], labels: &[&str]) -> Usage {
    let has = |other: &str| symbols.iter().any(|(symbol, _)| symbol == other);
    let among_odds = has(PERCENT) && ["*", "+"].contains(&symbol);
    let by_loss = shows_loss(symbols) && (HITS.contains(&symbol) || SHOWN_BY_LOSS.contains(&symbol));
    let is_mark = MARKS.contains(&symbol) || labels.contains(&symbol) || among_odds || by_loss;
    let is_mark = is_mark || symbol == "+" && times < 3;
    let is_first_of_pair = PAIRS.iter().any(|&[covered, flag]| symbol == covered && has(flag));
    let (usual, rare) = match (known(symbol), symbol.parse::<i8>()) {
        _ if is_mark => (vec![Hidden], None),
        _ if is_first_of_pair => (vec![Hidden], Some(Flagged)),
        _ if has(PERCENT) && symbol == "." => (vec![Open(0)], None),
        (Some((usual, rare)), _) => (usual.to_vec(), rare),
        (_, Ok(number @ 0..=8)) => (vec![Open(number as u8)], None),
        (_, Ok(number)) if number <= 11 || times >= 3 => (vec![Hidden, Flagged], None),
        _ if symbol == BLANK => (vec![Hidden, Open(0)], None),
        _ if times >= 3 || !symbol.is_ascii() => (vec![Hidden, Flagged, Open(0)], None),
        _ => (Vec::new(), None),
    };
    Usage { usual, rare, is_mark }
}
