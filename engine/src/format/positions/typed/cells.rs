//! The pieces of one row.

use crate::format::positions::symbols::symbol;

pub fn is_gap(letter: char) -> bool {
    " \t|,;:)&".contains(letter)
}

/// The stretches between gaps.
pub fn tokens(text: &str) -> impl Iterator<Item = &str> + Clone {
    text.split(is_gap).filter(|token| !token.is_empty())
}

/// The same, each with the column in which it ends.
pub fn placed_tokens(text: &str) -> impl Iterator<Item = (usize, &str)> {
    let ended = text.split(is_gap).scan(0, |column, token| {
        *column += token.chars().count() + 1;
        Some((*column - 1, token))
    });
    ended.filter(|(_, token)| !token.is_empty())
}

/// The symbols of a row whose cells stand apart.
pub fn spaced(text: &str) -> Option<Vec<&str>> {
    let symbols: Vec<_> = tokens(text).map(symbol).collect::<Option<_>>()?;
    // A lone `10` is two cells that touch.
    (symbols.len() != 1 || lettered(text).len() == 1).then_some(symbols)
}

/// The symbols of a row whose cells touch.
pub fn lettered(text: &str) -> Vec<&str> {
    text.matches(|letter| !is_gap(letter)).collect()
}

/// The symbols of a row, as far as it shows them by itself.
pub fn cells(text: &str) -> Vec<&str> {
    spaced(text).unwrap_or_else(|| lettered(text))
}

pub fn is_digit(symbol: &str) -> bool {
    matches!(symbol.as_bytes(), [b'0'..=b'8'])
}

/// Whether a row has only numbers, flags and gaps.
pub fn shows_no_cover(text: &str) -> bool {
    text.chars().all(|letter| matches!(letter, '0'..='8' | 'F' | 'M' | '!') || is_gap(letter))
}
