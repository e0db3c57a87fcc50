//! Arguments in words.

use std::collections::BTreeSet;

use mines_engine::Cell;

use super::argument::Argument;
use super::clue::{Clue, Rest};
use super::finding::Finding;
use super::refutation::{Conflict, Fact, Inference, Refutation};

/// A mine that a hint takes as known though it has no flag, and the number that shows it.
#[derive(Clone, Copy, Debug, PartialEq, Eq)]
pub(super) struct Witness {
    pub mine: Cell,
    pub number: Cell,
    pub shows: usize,
}

/// How much may be said.
#[derive(Clone, Copy)]
pub(super) struct Style {
    /// Longer lists end in "and N more".
    longest_list: usize,
    /// A case analysis of more steps gives only its end.
    most_steps: usize,
    /// More numbers that force known mines go unnamed.
    most_witnesses: usize,
}

impl Style {
    pub const BRIEF: Self = Self { longest_list: 8, most_steps: 8, most_witnesses: 3 };
    pub const WHOLE: Self =
        Self { longest_list: usize::MAX, most_steps: usize::MAX, most_witnesses: usize::MAX };

    pub fn sentence(self, finding: &Finding, known_mines: &[Cell], rest: Rest) -> String {
        let premise = match (finding.argument, finding.clues.as_slice()) {
            (Argument::OneNumber, &[clue]) => self.one_number(clue, known_mines),
            (Argument::OneOne | Argument::OneTwo | Argument::TwoNumbers, &[lesser, greater]) => {
                pair(lesser, greater)
            }
            (Argument::OneTwoOne | Argument::OneTwoTwoOne, &[first, .., last]) => {
                let less = if known_mines.is_empty() { "" } else { ", less their known mines," };
                let (from, to, pattern) = (first.cell, last.cell, finding.argument);
                format!("The numbers from {from} to {to}{less} read {pattern}, which fits in only one way")
            }
            (Argument::MineCount, clues) => self.count(clues, rest.mines),
            _ => return self.cases(finding, rest),
        };
        format!("{premise}, so {}.", self.conclusion(finding))
    }

    pub fn nudge(self, finding: &Finding) -> String {
        match (finding.clues.as_slice(), finding.uses_count) {
            ([], _) => "Count the mines that are left.".to_owned(),
            (clues, true) => format!("Count the mines that are left, and look at {}.", self.numbers(clues)),
            (clues, false) => format!("Look at {}.", self.numbers(clues)),
        }
    }

    /// A second sentence, if there are any.
    pub fn witnesses(self, witnesses: &[Witness]) -> String {
        let forced = self.list(witnesses.iter().map(|witness| witness.mine.to_string()));
        let numbers: BTreeSet<_> = witnesses.iter().map(|witness| (witness.number, witness.shows)).collect();
        let named = self.list(numbers.iter().map(|(cell, shows)| format!("the {shows} at {cell}")));
        match witnesses {
            [] => String::new(),
            [_] => format!(" The mine at {forced} is forced by {named}."),
            _ if numbers.len() <= self.most_witnesses => {
                format!(" The mines at {forced} are forced by {named}.")
            }
            _ => format!(" The mines at {forced} are each forced by one number."),
        }
    }

    fn one_number(self, clue: Clue, known_mines: &[Cell]) -> String {
        let (number, its_mines) = (name(clue), if clue.shows == 1 { "its mine" } else { "its mines" });
        match clue {
            Clue { shows: 0, .. } => format!("The {number} touches no mine"),
            Clue { needs: 0, .. } => {
                format!("The {number} already has {its_mines} at {}", self.cells(known_mines))
            }
            _ => format!("The {number} has no other place for {its_mines}"),
        }
    }

    fn count(self, clues: &[Clue], mines_left: usize) -> String {
        let numbers = self.numbers(clues);
        match (clues, mines_left) {
            (_, 0) => "Every mine is accounted for".to_owned(),
            ([], _) => "As many mines are left as covered cells".to_owned(),
            (_, 1) => format!("Only 1 mine is left, and {numbers} needs it"),
            ([_], _) => format!("Only {mines_left} mines are left, and {numbers} needs them all"),
            _ => format!("Only {mines_left} mines are left, and {numbers} need them all"),
        }
    }

    /// The finding's cells are all alike to its clues, so the case of the first stands for each.
    fn cases(self, finding: &Finding, rest: Rest) -> String {
        let is_mine = finding.safe.is_empty();
        let cells = if is_mine { &finding.mines } else { &finding.safe };
        let Some((&cell, others)) = cells.split_first() else { return String::new() };
        let refutation = Refutation::of(finding, rest).filter(|found| found.len() <= self.most_steps);
        let reason = refutation.map(|found| format!("If {}", self.refutation(&found))).unwrap_or_else(|| {
            let count = format!(" with the {} left", mines(rest.mines, ""));
            let (supposed, numbers) =
                (supposition(Fact { cell, is_mine }.opposite()), self.numbers(&finding.clues));
            format!(
                "If {supposed}, nothing could satisfy {numbers}{}",
                if finding.uses_count { &count } else { "" }
            )
        });
        let likewise = format!(" The same goes for {}.", self.cells(others));
        format!(
            "{reason}. So {cell} is {}.{}",
            content(is_mine),
            if others.is_empty() { "" } else { &likewise }
        )
    }

    fn refutation(self, refutation: &Refutation) -> String {
        let steps: String = refutation.inferences.iter().map(|step| self.inference(step) + "; ").collect();
        let (supposed, conflict) = (supposition(refutation.supposed), self.conflict(&refutation.conflict));
        format!("{supposed}, then {steps}{}{conflict}", if steps.is_empty() { "" } else { "and " })
    }

    fn inference(self, inference: &Inference) -> String {
        match inference {
            Inference::Direct { clues, facts } => {
                let made = |is_mine: bool| {
                    let cells: Vec<_> =
                        facts.iter().filter(|fact| fact.is_mine == is_mine).map(|f| f.cell).collect();
                    let what = if is_mine && cells.len() > 1 { "mines" } else { content(is_mine) };
                    (!cells.is_empty()).then(|| format!("{} {what}", self.cells(&cells)))
                };
                let made: Vec<_> = [true, false].into_iter().filter_map(made).collect();
                format!("{} would make {}", self.numbers(clues), made.join(", and "))
            }
            Inference::Excluded(inner) => {
                let Fact { cell, is_mine } = inner.supposed.opposite();
                format!("{cell} would be {} (if {})", content(is_mine), self.refutation(inner))
            }
        }
    }

    fn conflict(self, conflict: &Conflict) -> String {
        match *conflict {
            Conflict::Overfull(clue) => {
                format!("the {} would have {}", name(clue), mines(clue.shows + 1, ""))
            }
            Conflict::Starved(clue) if clue.shows == 1 => format!("the {} would have no mine", name(clue)),
            Conflict::Starved(clue) => {
                format!("the {} would have at most {}", name(clue), mines(clue.shows - 1, ""))
            }
            Conflict::Shared { lesser, greater } => {
                let shared = mines(greater.needs - greater.beyond(lesser).count(), "");
                let (large, small, most) = (name(greater), name(lesser), lesser.needs);
                format!(
                    "the {large} would have to share {shared} with the {small}, which could take only {most}"
                )
            }
            Conflict::NoMineLeft => "there would be more mines than the board has".to_owned(),
            Conflict::FewMines { ref clues, left } => {
                let needed = mines(clues.iter().map(|clue| clue.needs).sum(), "more ");
                format!("{} would need {needed}, with {left} left", self.numbers(clues))
            }
            Conflict::LittleRoom { ref clues, room, left } => {
                let subject = if clues.is_empty() { "that".to_owned() } else { self.numbers(clues) };
                format!(
                    "{subject} would leave room on the board for {}, with {left} left",
                    mines(room, "more ")
                )
            }
        }
    }

    fn conclusion(self, finding: &Finding) -> String {
        let clause = |subject: &[Cell], one: &str, many: &str| match subject {
            [] => None,
            [cell] => Some(format!("{cell} is {one}")),
            _ => Some(format!("{} are {many}", self.cells(subject))),
        };
        let clauses = [clause(&finding.mines, "a mine", "mines"), clause(&finding.safe, "safe", "safe")];
        clauses.into_iter().flatten().collect::<Vec<_>>().join(", and ")
    }

    fn numbers(self, clues: &[Clue]) -> String {
        match clues {
            [] => "the count".to_owned(),
            [_] | [_, _] | [_, _, _] => self.list(clues.iter().map(|&clue| format!("the {}", name(clue)))),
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

fn pair(lesser: Clue, greater: Clue) -> String {
    let (small, large) = (name(lesser), name(greater));
    let all = mines(greater.needs, if greater.needs < greater.shows { "more " } else { "" });
    if lesser.needs == greater.needs {
        format!("The {large} needs {all} in cells that it shares with the {small}, and that satisfies both")
    } else {
        format!("The {large} needs {all}, but can share only {} with the {small}", lesser.needs)
    }
}

fn supposition(fact: Fact) -> String {
    format!("{} were {}", fact.cell, content(fact.is_mine))
}

fn content(is_mine: bool) -> &'static str {
    if is_mine { "a mine" } else { "safe" }
}

fn name(clue: Clue) -> String {
    format!("{} at {}", clue.shows, clue.cell)
}

fn mines(count: usize, more: &str) -> String {
    format!("{count} {more}mine{}", if count == 1 { "" } else { "s" })
}
