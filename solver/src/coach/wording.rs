//! Arguments in words.

use mines_engine::{Cell, View};

use super::Argument;
use super::clue::{Clue, Finding};

/// Longer lists end in "and N more".
const LONGEST_LIST: usize = 8;

pub(super) fn sentence(finding: &Finding, known_mines: &[Cell], mines_left: usize) -> String {
    let premise = match (finding.argument, finding.clues.as_slice()) {
        (Argument::OneNumber, &[clue]) => one_number(clue, known_mines),
        (Argument::OneOne | Argument::OneTwo | Argument::TwoNumbers, &[lesser, greater]) => {
            pair(lesser, greater)
        }
        (Argument::OneTwoOne | Argument::OneTwoTwoOne, &[first, .., last]) => {
            let less = if known_mines.is_empty() { "" } else { ", less their known mines," };
            let (from, to, pattern) = (first.cell, last.cell, finding.argument);
            format!("The numbers from {from} to {to}{less} read {pattern}, which fits in only one way")
        }
        (Argument::MineCount, clues) => count(clues, mines_left),
        _ => cases(finding, mines_left),
    };
    format!("{premise}, so {}.", conclusion(finding))
}

/// A second sentence, on the unflagged mines that a hint takes as known and the number that shows each.
pub(super) fn witnesses(view: &View, mines: Vec<(Cell, Cell)>) -> String {
    let (mut forced, mut numbers): (Vec<Cell>, Vec<Cell>) = mines.into_iter().unzip();
    for cells in [&mut forced, &mut numbers] {
        cells.sort_unstable();
        cells.dedup();
    }
    let named =
        numbers.iter().map(|&cell| format!("the {} at {cell}", view.number(cell).unwrap_or_default()));
    match (forced.as_slice(), numbers.len()) {
        ([], _) => String::new(),
        ([mine], _) => format!(" The mine at {mine} is forced by {}.", list(named)),
        (_, ..=3) => format!(" The mines at {} are forced by {}.", cells(&forced), list(named)),
        _ => format!(" The mines at {} are each forced by one number.", cells(&forced)),
    }
}

fn one_number(clue: Clue, known_mines: &[Cell]) -> String {
    let (number, its_mines) = (name(clue), if clue.shows == 1 { "its mine" } else { "its mines" });
    match clue {
        Clue { shows: 0, .. } => format!("The {number} touches no mine"),
        Clue { needs: 0, .. } => format!("The {number} already has {its_mines} at {}", cells(known_mines)),
        _ => format!("The {number} has no other place for {its_mines}"),
    }
}

fn pair(lesser: Clue, greater: Clue) -> String {
    let (small, large, all) = (name(lesser), name(greater), wanted(greater));
    if lesser.needs == greater.needs {
        format!("The {large} needs {all} in cells that it shares with the {small}, and that satisfies both")
    } else {
        format!("The {large} needs {all}, but can share only {} with the {small}", lesser.needs)
    }
}

fn count(clues: &[Clue], mines_left: usize) -> String {
    match (clues, mines_left) {
        (_, 0) => "Every mine is accounted for".to_owned(),
        ([], _) => "As many mines are left as covered cells".to_owned(),
        (_, 1) => format!("Only 1 mine is left, and {} needs it", numbers(clues)),
        ([_], _) => format!("Only {mines_left} mines are left, and {} needs them all", numbers(clues)),
        _ => format!("Only {mines_left} mines are left, and {} need them all", numbers(clues)),
    }
}

fn cases(finding: &Finding, mines_left: usize) -> String {
    let opposite = match finding.safe.as_slice() {
        [] => format!("With no mine at {}", cells(&finding.mines)),
        safe => format!("With a mine at {}", cells(safe)),
    };
    let count =
        if finding.uses_count { format!(" with the {} left", mines(mines_left, "")) } else { String::new() };
    format!("{opposite} there is no way to satisfy {}{count}", numbers(&finding.clues))
}

fn conclusion(finding: &Finding) -> String {
    let clause = |subject: &[Cell], one: &str, many: &str| match subject {
        [] => None,
        [cell] => Some(format!("{cell} is {one}")),
        _ => Some(format!("{} are {many}", cells(subject))),
    };
    let clauses = [clause(&finding.mines, "a mine", "mines"), clause(&finding.safe, "safe", "safe")];
    clauses.into_iter().flatten().collect::<Vec<_>>().join(", and ")
}

fn name(clue: Clue) -> String {
    format!("{} at {}", clue.shows, clue.cell)
}

fn wanted(clue: Clue) -> String {
    mines(clue.needs, if clue.needs < clue.shows { "more " } else { "" })
}

fn mines(count: usize, more: &str) -> String {
    format!("{count} {more}mine{}", if count == 1 { "" } else { "s" })
}

fn numbers(clues: &[Clue]) -> String {
    match clues {
        [] => "the count".to_owned(),
        [_] | [_, _] | [_, _, _] => list(clues.iter().map(|&clue| format!("the {}", name(clue)))),
        _ => format!("the numbers at {}", list(clues.iter().map(|clue| clue.cell.to_string()))),
    }
}

fn cells(cells: &[Cell]) -> String {
    list(cells.iter().map(Cell::to_string))
}

/// Coordinates hold commas, so only spaces part them.
fn list(items: impl ExactSizeIterator<Item = String>) -> String {
    let count = items.len();
    let mut items: Vec<String> = items.take(LONGEST_LIST).collect();
    let Some(mut last) = items.pop() else { return String::new() };
    if count > LONGEST_LIST {
        last = format!("{} more", count - items.len());
    }
    let separator = if last.starts_with("the") { ", " } else { " " };
    if items.is_empty() { last } else { format!("{} and {last}", items.join(separator)) }
}
