//! What people mean by each symbol.

use super::legend::BLANK;
use crate::Tile::{self, Flagged, Hidden, Open};

/// Stands for every cell that shows its chance of a mine.
pub(super) const PERCENT: &str = "%";

/// The meanings that a symbol has been seen with.
#[derive(Clone, Debug, Default)]
pub(super) struct Usage {
    pub usual: Vec<Tile>,
    pub rare: Option<Tile>,
    /// Whether it marks some cells of a kind, and so may mean the same as another symbol.
    pub is_mark: bool,
}

const USAGES: [(&str, &[Tile], Option<Tile>); 7] = [
    ("? H h E U u ❓ ❔ ■ ▪ ◼ ◾ █ ▓ ▒ ▩ ▦ 🔲 🔳", &[Hidden], None),
    ("F f ! M m P p 🚩 ⚑ ⚐ 🏴 🏁 ⛳ ▶ ► 💣 ● ¤", &[Flagged], None),
    ("x X × ❌ 9 -1 -2", &[Hidden, Flagged], None),
    ("#", &[Hidden], Some(Flagged)),
    ("*", &[Flagged], Some(Hidden)),
    (". · • - _ ~ O o □ ◻ ◽ ▫ ░ ⬜ ⬛ 🟦", &[Hidden, Open(0)], None),
    ("B", &[Open(0), Flagged], None),
];
/// Our start cell, and the cell that a hint calls safe.
const MARKS: [&str; 3] = ["S", "✓", PERCENT];
/// The mine that lost a game.
const HITS: [&str; 2] = ["@", "💥"];
/// The other mines and the wrong flags that a lost game shows.
const SHOWN_BY_LOSS: [&str; 6] = ["*", "●", "💣", "X", "✗", "❌"];

/// Whether these symbols, each with how often it occurs, are those of a lost game.
pub(super) fn shows_loss(symbols: &[(String, usize)]) -> bool {
    symbols.iter().any(|(symbol, times)| HITS.contains(&symbol.as_str()) && *times == 1)
}

/// The usage of one of these symbols. It has no meaning if it is more likely a slip of the hand.
pub(super) fn usage(symbol: &str, times: usize, symbols: &[(String, usize)]) -> Usage {
    let mark = || Usage { usual: vec![Hidden], rare: None, is_mark: true };
    let is_odds = symbols.iter().any(|(symbol, _)| symbol == PERCENT);
    let among_odds = is_odds && ["*", "+"].contains(&symbol);
    let by_loss = shows_loss(symbols) && (HITS.contains(&symbol) || SHOWN_BY_LOSS.contains(&symbol));
    if MARKS.contains(&symbol) || among_odds || by_loss {
        return mark();
    }
    let known = USAGES.iter().find(|(spellings, ..)| spellings.split(' ').any(|known| known == symbol));
    let (usual, rare) = match (known, symbol.parse()) {
        _ if is_odds && symbol == "." => (vec![Open(0)], None),
        (Some(&(_, usual, rare)), _) => (usual.to_vec(), rare),
        (_, Ok(number @ 0..=8)) => (vec![Open(number)], None),
        _ if symbol == BLANK => (vec![Hidden, Open(0)], None),
        _ if times >= 3 || !symbol.is_ascii() => (vec![Hidden, Flagged, Open(0)], None),
        _ if symbol == "+" => return mark(),
        _ => (Vec::new(), None),
    };
    Usage { usual, rare, is_mark: false }
}
