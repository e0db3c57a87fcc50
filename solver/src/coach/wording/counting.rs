//! Counting in groups, in words.

use mines_engine::Cell;

use super::phrases::{Style, capitalised, its_mines, mines, more, name};
use super::showing;
use crate::coach::balance::{Balance, Term};
use crate::coach::clue::Clue;
use crate::coach::finding::Finding;
use crate::coach::relay::Relay;
use crate::coach::step::{Group, Part};

impl Style {
    pub(super) fn counting(self, finding: &Finding, balance: &Balance) -> Vec<Part> {
        let Some(relay) = Relay::of(balance, finding) else { return self.two_sides(finding, balance) };
        let mut parts = Vec::new();
        relay.inputs.iter().for_each(|input| self.hand_on(input, &mut parts));
        let part = proving(pointing_at(&relay), finding, |cell| relay.settles(cell));
        if part.safe.is_empty() && part.mines.is_empty() {
            parts.push(Part { sentence: self.fitted(|style| style.last(&relay) + "."), ..part });
        } else {
            parts.extend(self.conclude(part, |style| style.last(&relay)));
        }
        for end in relay.ends() {
            let is_own = |cell| end.own.contains(&cell) && !relay.settles(cell);
            if finding.cells().any(is_own) {
                parts.extend(self.hand_back(end, proving(pointing_at(end), finding, is_own)));
            }
        }
        parts
    }

    /// The sentences that lead up to a clue's group, and its own.
    fn hand_on(self, relay: &Relay, parts: &mut Vec<Part>) {
        relay.inputs.iter().for_each(|input| self.hand_on(input, parts));
        let Relay { term, group, .. } = relay;
        let sentence = self.fitted(|style| {
            let verb = match term.clue {
                None => "leaves",
                Some(_) if group.is_exact() => "has",
                Some(_) if term.is_greater => "needs",
                Some(_) => "allows",
            };
            let (given, held) =
                (style.given(relay), style.held(group, term.is_greater, term.clue.map_or("", more)));
            capitalised(format!("{given}{} {verb} {held}.", subject(term)))
        });
        let mut part = Part { sentence, ..pointing_at(relay) };
        part.groups.push(group.clone());
        parts.push(part);
    }

    /// Why the last clue has no choice.
    fn last(self, relay: &Relay) -> String {
        let (term, handed) = (&relay.term, relay.handed());
        let has_rest = !relay.group.cells.is_empty() || term.outside > 0;
        let state = match (term.clue, term.is_greater) {
            (Some(clue), false) => format!("has {}", its_mines(clue)),
            (Some(clue), true) if has_rest => format!("has no other place for {}", its_mines(clue)),
            (None, false) => "is used up".to_owned(),
            (None, true) if has_rest => "needs every other covered cell".to_owned(),
            (_, true) => format!("needs {}", if handed.most == 1 { "it" } else { "them all" }),
        };
        capitalised(format!("{}{} {state}", self.given(relay), subject(term)))
    }

    /// As the last clue has no choice, nor has a number that handed it a group.
    fn hand_back(self, end: &Relay, part: Part) -> Vec<Part> {
        let (count, number) =
            (if end.term.is_greater { end.group.least } else { end.group.most }, subject(&end.term));
        let groups = vec![Group::exact(end.group.cells.iter().copied(), count)];
        self.conclude(Part { groups, ..part }, |style| {
            let held = format!("{} in {}", mines(count, ""), style.cells(&end.group.cells));
            match end.term.is_greater {
                true => format!("That leaves {number} only {held}"),
                false => format!("That takes {held}, which satisfies {number}"),
            }
        })
    }

    /// The groups that a clue is handed, as the start of a sentence.
    fn given(self, relay: &Relay) -> String {
        match relay.inputs.is_empty() {
            true => String::new(),
            false => format!("with {}, ", self.held(&relay.handed(), !relay.term.is_greater, "")),
        }
    }

    fn held(self, group: &Group, is_least: bool, more: &str) -> String {
        let (bound, count) = if is_least { ("at least ", group.least) } else { ("at most ", group.most) };
        let bound = if group.is_exact() { "" } else { bound };
        format!("{bound}{} in {}", mines(count, more), self.cells(&group.cells))
    }

    /// For clues that form a ring: the sum of each side, and what their difference takes.
    fn two_sides(self, finding: &Finding, balance: &Balance) -> Vec<Part> {
        let needs = |side| balance.side(side).map(|term| term.needs).sum::<usize>();
        let mut parts: Vec<Part> =
            [true, false].into_iter().flat_map(|side| self.side(balance, side)).collect();
        let (own, safe) =
            (balance.list(balance.counting_for(true)), balance.list(balance.counting_for(false)));
        let outside: usize = balance.side(true).map(|term| term.outside).sum();
        let groups = [Group::exact(own.iter().copied(), own.len()), Group::exact(safe, 0)];
        let groups = groups.into_iter().filter(|group| !group.cells.is_empty()).collect();
        parts.extend(self.conclude(Part { groups, ..showing(finding) }, |style| {
            let gap = needs(true) - needs(false);
            match (own.len(), outside) {
                (0, 0) => "The sums are equal, and every mine of the first counts for the second".to_owned(),
                (_, 0) => format!("The first sum is {gap} more, and only {} can add that", style.cells(&own)),
                _ => format!("The first sum is {gap} more, which takes every cell that counts for it alone"),
            }
        }));
        parts
    }

    fn side(self, balance: &Balance, is_greater: bool) -> Vec<Part> {
        let clues: Vec<Clue> = balance.side(is_greater).filter_map(|term| term.clue).collect();
        let count = balance.side(is_greater).find(|term| term.clue.is_none());
        let needs: usize = clues.iter().map(|clue| clue.needs).sum();
        let more = clues.iter().map(|&clue| more(clue)).max().unwrap_or_default();
        let sentence = self.fitted(|style| {
            let need = if clues.len() == 1 { "needs" } else { "need" };
            let numbers = format!("{} {need} {}", style.numbers(&clues), mines(needs, more));
            capitalised(match count {
                None => format!("{numbers}{}.", if clues.len() == 1 { "" } else { " in all" }),
                Some(count) if clues.is_empty() => format!("The board has {} left.", mines(count.needs, "")),
                Some(count) => {
                    format!("{numbers}; with the {} left, that is {}.", count.needs, needs + count.needs)
                }
            })
        });
        let numbers = clues.iter().map(|clue| clue.cell).collect();
        let groups = clues.iter().map(|clue| Group::exact(clue.cells(), clue.needs)).collect();
        let part = Part { sentence, numbers, groups, ..Part::default() };
        let shared = balance.list(balance.overlap(is_greater));
        let overlap = (!shared.is_empty()).then(|| Part {
            sentence: self.fitted(|style| {
                format!("In that sum, a mine in {} counts for each clue that sees it.", style.cells(&shared))
            }),
            ..part.clone()
        });
        [part].into_iter().chain(overlap).collect()
    }
}

fn subject(term: &Term) -> String {
    match term.clue {
        Some(clue) => format!("the {}", name(clue)),
        None => format!("the count of {} left", mines(term.needs, "")),
    }
}

/// A clue, and the groups that it is handed.
fn pointing_at(relay: &Relay) -> Part {
    let groups = relay.inputs.iter().map(|input| input.group.clone()).collect();
    Part { numbers: relay.term.clue.iter().map(|clue| clue.cell).collect(), groups, ..Part::default() }
}

fn proving(part: Part, finding: &Finding, is_proven: impl Fn(Cell) -> bool) -> Part {
    let proven = |cells: &[Cell]| cells.iter().copied().filter(|&cell| is_proven(cell)).collect();
    Part { safe: proven(&finding.safe), mines: proven(&finding.mines), ..part }
}
