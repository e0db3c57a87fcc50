//! Cells, numbers and lists in words.

use mines_engine::Cell;

use super::CELLS_PER_SENTENCE;
use crate::coach::clue::Clue;
use crate::coach::step::Step;

/// How much may be said.
#[derive(Clone, Copy)]
pub struct Style {
    /// Longer lists end in "and N more".
    longest_list: usize,
    /// Whether every cell that a step cites or proves must be named, in however many sentences.
    pub is_whole: bool,
}

impl Style {
    pub const BRIEF: Self = Self { longest_list: 8, is_whole: false };
    pub const WHOLE: Self = Self { longest_list: CELLS_PER_SENTENCE, is_whole: true };
    pub const UNCUT: Self = Self { longest_list: usize::MAX, is_whole: true };

    /// The sentence, with its lists cut as far as it takes to fit.
    pub(super) fn fitted(mut self, write: impl Fn(Self) -> String) -> String {
        loop {
            let sentence = write(self);
            if sentence.len() <= Step::LONGEST_SENTENCE || self.longest_list == 2 {
                return sentence;
            }
            self.longest_list -= 1;
        }
    }

    pub(super) fn conclusion(self, mines: &[Cell], safe: &[Cell]) -> String {
        let clause = |subject: &[Cell], one: &str, many: &str| match subject {
            [] => None,
            [cell] => Some(format!("{cell} is {one}")),
            _ => Some(format!("{} are {many}", self.cells(subject))),
        };
        let clauses = [clause(mines, "a mine", "mines"), clause(safe, "safe", "safe")];
        clauses.into_iter().flatten().collect::<Vec<_>>().join(", and ")
    }

    pub(super) fn numbers(self, clues: &[Clue]) -> String {
        match clues.len() {
            0 => "the count".to_owned(),
            count if count <= self.longest_list.min(3) => {
                self.list(clues.iter().map(|&clue| format!("the {}", name(clue))))
            }
            _ => format!("the numbers at {}", self.list(clues.iter().map(|clue| clue.cell.to_string()))),
        }
    }

    pub fn cells(self, cells: &[Cell]) -> String {
        self.list(cells.iter().map(Cell::to_string))
    }

    /// Coordinates hold commas, so only spaces part them.
    fn list(self, items: impl ExactSizeIterator<Item = String>) -> String {
        let count = items.len();
        let mut items: Vec<String> = items.take(self.longest_list).collect();
        let Some(mut last) = items.pop() else { return String::new() };
        if count > self.longest_list {
            last = format!("{} more", count - items.len());
        }
        let separator = if last.starts_with("the") { ", " } else { " " };
        if items.is_empty() { last } else { format!("{} and {last}", items.join(separator)) }
    }
}

pub(super) fn name(clue: Clue) -> String {
    format!("{} at {}", clue.shows, clue.cell)
}

pub(super) fn its_mines(clue: Clue) -> &'static str {
    if clue.shows == 1 { "its mine" } else { "its mines" }
}

/// What sets a number's need apart from what it shows.
pub(super) fn more(clue: Clue) -> &'static str {
    if clue.needs < clue.shows { "more " } else { "" }
}

pub(super) fn mines(count: usize, more: &str) -> String {
    format!("{count} {more}mine{}", if count == 1 { "" } else { "s" })
}

pub(super) fn capitalised(mut sentence: String) -> String {
    sentence[..1].make_ascii_uppercase();
    sentence
}
