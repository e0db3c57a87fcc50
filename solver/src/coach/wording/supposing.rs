//! Supposing and refuting, in words. It is for the steps that no counting proves.

use mines_engine::Cell;

use super::CELLS_PER_SENTENCE;
use super::phrases::{Style, mines, name};
use crate::coach::clue::Clue;
use crate::coach::finding::Finding;
use crate::coach::refutation::{Conflict, Fact, Inference, Refutation};
use crate::coach::step::Part;

/// Nobody would go through more steps on a screen.
const MOST_STEPS: usize = 24;

impl Style {
    /// The finding's cells are all alike to its clues, so the case of the first stands for each.
    pub(super) fn supposing(self, finding: &Finding) -> Vec<Part> {
        let (is_mine, cells) = (finding.safe.is_empty(), finding.cells().collect::<Vec<_>>());
        let Some((&cell, others)) = cells.split_first() else { return vec![Part::default()] };
        let mut parts = Vec::new();
        if self.is_whole && finding.clues.len() > CELLS_PER_SENTENCE / 2 {
            parts.extend(finding.clues.chunks(CELLS_PER_SENTENCE).map(|clues| Part {
                sentence: format!("Take {}.", self.numbers(clues)),
                ..citing(clues, &[])
            }));
        }
        match Refutation::of(finding).filter(|found| self.is_whole || found.len() <= MOST_STEPS) {
            Some(refutation) => self.refute(&refutation, &[], &mut parts),
            None => {
                let count = finding.count.map(|rest| format!(" with the {} left", mines(rest.mines, "")));
                let (fact, count) = (Fact { cell, is_mine }, count.unwrap_or_default());
                parts.extend(self.conclude(proving(citing(&finding.clues, &[]), fact), |style| {
                    let (supposed, numbers) = (content(!is_mine), style.numbers(&finding.clues));
                    format!("If {cell} were {supposed}, nothing could satisfy {numbers}{count}")
                }));
            }
        }
        let (mines, safe) = if is_mine { (others, &[][..]) } else { (&[][..], others) };
        parts.extend(self.listing("Likewise", mines, safe));
        parts
    }

    /// `outer` is what has been supposed, or has followed from that, around this refutation.
    fn refute(self, refutation: &Refutation, outer: &[Fact], parts: &mut Vec<Part>) {
        let Refutation { supposed, inferences, conflict } = refutation;
        let mut facts = [outer, &[*supposed]].concat();
        let also = if outer.is_empty() { "" } else { "also " };
        let sentence = format!("Suppose {also}that {} were {}.", supposed.cell, content(supposed.is_mine));
        parts.push(Part { sentence, ..citing(&[], &facts) });
        for inference in inferences {
            match inference {
                Inference::Direct { clues, facts: made } => {
                    facts.extend(made);
                    let sentence = self.fitted(|style| style.inference(clues, made));
                    parts.push(Part { sentence, ..citing(clues, &facts) });
                }
                Inference::Excluded(inner) => {
                    self.refute(inner, &facts, parts);
                    facts.push(inner.supposed.opposite());
                }
            }
        }
        let sentence = self.fitted(|style| format!("But then {}.", style.conflict(conflict)));
        parts.push(Part { sentence, ..citing(&conflict.clues(), &facts) });
        let fact = supposed.opposite();
        let (part, is) = match outer {
            [] => (proving(Part::default(), fact), "is"),
            _ => (citing(&[], &[outer, &[fact]].concat()), "would be"),
        };
        parts.push(Part { sentence: format!("So {} {is} {}.", fact.cell, content(fact.is_mine)), ..part });
    }

    fn inference(self, clues: &[Clue], facts: &[Fact]) -> String {
        let made = |is_mine: bool| {
            let cells = those(facts, is_mine);
            let what = if is_mine && cells.len() > 1 { "mines" } else { content(is_mine) };
            (!cells.is_empty()).then(|| format!("{} {what}", self.cells(&cells)))
        };
        let made: Vec<_> = [true, false].into_iter().filter_map(made).collect();
        format!("Then {} would make {}.", self.numbers(clues), made.join(", and "))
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
}

fn citing(clues: &[Clue], supposed: &[Fact]) -> Part {
    Part {
        numbers: clues.iter().map(|clue| clue.cell).collect(),
        supposed_safe: those(supposed, false),
        supposed_mines: those(supposed, true),
        ..Part::default()
    }
}

fn proving(part: Part, fact: Fact) -> Part {
    Part { safe: those(&[fact], false), mines: those(&[fact], true), ..part }
}

fn those(facts: &[Fact], is_mine: bool) -> Vec<Cell> {
    facts.iter().filter(|fact| fact.is_mine == is_mine).map(|fact| fact.cell).collect()
}

fn content(is_mine: bool) -> &'static str {
    if is_mine { "a mine" } else { "safe" }
}
