//! What the text around a grid says of its size and its mines.

use crate::format::Count;
use crate::format::text::{digits, words};
use crate::{Dims, Spec};

const MINES: [&str; 4] = ["mines", "mine", "bombs", "bomb"];
const LEFT: [&str; 3] = ["left", "remaining", "remain"];
/// Words that add nothing to a statement of the count.
const FILLER: [&str; 16] = [
    "the", "there", "are", "is", "with", "total", "of", "in", "all", "count", "number", "num", "n", "board",
    "has", "and",
];

#[derive(Clone, Copy, Default)]
pub struct Caption {
    /// In either order, since some give the rows first.
    sides: Option<[usize; 2]>,
    pub count: Option<Count>,
}

impl Caption {
    /// A line of numbers alone: `10`, `9 9 10`, `9x9` or `9x9x10`.
    pub fn of_numbers(line: &str) -> Option<Self> {
        let parts = words(line).flat_map(|word| word.split(['x', 'X', '×', '/'])).map(digits);
        let is_padded = line.trim().starts_with('0') && line.trim().len() > 1;
        let (sides, mines) = match parts.collect::<Option<Vec<_>>>().filter(|_| !is_padded)?[..] {
            [mines] => (None, Some(mines)),
            [width, height] => (Some([width, height]), None),
            [width, height, mines] => (Some([width, height]), Some(mines)),
            _ => return None,
        };
        Some(Self { sides, count: mines.map(Count::Total) })
    }

    /// Takes only clauses that say nothing else, such as `Mines left: 4`. The last one counts.
    pub fn of_words<'a>(lines: impl Iterator<Item = &'a str>) -> Self {
        let clauses = lines
            .flat_map(|line| line.split(". "))
            .flat_map(|part| part.split(", "))
            .flat_map(|part| part.split("  "))
            // As in `width=9 height=9 mines=10`.
            .flat_map(|part| part.split(if part.matches('=').count() > 1 { ' ' } else { '\n' }));
        clauses.fold(Self::default(), |earlier, clause| Self::of_clause(&clause.to_lowercase()).or(earlier))
    }

    fn of_clause(clause: &str) -> Self {
        let words = clause
            .split([' ', '\t', ':', '=', '(', ')', '{', '}', '#', '_'])
            .map(|word| word.trim_matches(['.', ',', ';', '!', '*']));
        let words: Vec<_> = words.filter(|word| !word.is_empty() && !FILLER.contains(word)).collect();
        let mut sizes = words.iter().filter(|word| word.contains('x') && !word.contains('e'));
        if let Some(spec) = sizes.find_map(|word| word.parse::<Spec>().ok()) {
            let sides = Some([spec.dims().width(), spec.dims().height()]);
            return Self { sides, count: Some(Count::Total(spec.mines())) };
        }
        let has = |names: &[&str]| words.iter().any(|word| names.contains(word));
        let is_size = |word: &str| Self::of_numbers(word).is_some_and(Self::has_size) && word.contains('x');
        let is_known = |word: &str| MINES.contains(&word) || LEFT.contains(&word) || is_size(word);
        let rest: Vec<_> = words.iter().filter(|word| !is_known(word)).collect();
        // `9 = mine` and `mine: 9` explain a symbol.
        let is_count = |number: &str| {
            let after = clause.split_once(number).unwrap_or_default().1.trim_start();
            let is_singular =
                !has(&["mines", "bombs"]) && !clause.contains("count") && !clause.contains("total");
            !["=", ":", "is", "are"].iter().any(|mark| after.starts_with(mark))
                && (!is_singular || after.starts_with(['m', 'b']))
        };
        let count = match rest[..] {
            [number] if has(&LEFT) => number.parse().ok().map(Count::Left),
            [number] if has(&MINES) && is_count(number) => number.parse().ok().map(Count::Total),
            _ => None,
        };
        Self { sides: None, count }
    }

    /// What this says, and else what the other does. A total outranks a counter.
    pub fn or(self, other: Self) -> Self {
        let count = match (self.count, other.count) {
            (Some(Count::Left(_)), Some(Count::Total(_))) => other.count,
            _ => self.count.or(other.count),
        };
        Self { sides: self.sides.or(other.sides), count }
    }

    pub fn has_size(self) -> bool {
        self.sides.is_some()
    }

    pub fn fits(self, dims: Dims) -> bool {
        let (width, height) = (dims.width(), dims.height());
        self.sides.is_none_or(|sides| sides == [width, height] || sides == [height, width])
    }
}
