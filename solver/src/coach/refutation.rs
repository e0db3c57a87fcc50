//! The steps of a case analysis: suppose the opposite, and follow it until a clue breaks.

use std::cmp::Reverse;
use std::collections::BTreeSet;

use mines_engine::Cell;

use super::clue::{Clue, Rest};
use super::finding::Finding;
use super::local::{pair, single};

/// Nobody would read the steps among more numbers, and each step compares all pairs of them.
const MOST_NUMBERS: usize = 32;
/// The suppositions that may be tried: some tens of milliseconds at most.
const MOST_CASES: usize = 2000;

#[derive(Clone, Copy, PartialEq, Eq)]
pub(super) struct Fact {
    pub cell: Cell,
    pub is_mine: bool,
}

impl Fact {
    pub fn opposite(self) -> Self {
        Self { is_mine: !self.is_mine, ..self }
    }
}

pub(super) struct Refutation {
    pub supposed: Fact,
    pub inferences: Vec<Inference>,
    pub conflict: Conflict,
}

pub(super) enum Inference {
    /// One number or two settle these cells.
    Direct { clues: Vec<Clue>, facts: Vec<Fact> },
    /// A further supposition fails, so its opposite holds.
    Excluded(Refutation),
}

/// Its clues are as they stand when it arises.
pub(super) enum Conflict {
    /// The number has a mine too many.
    Overfull(Clue),
    /// It has too few cells left.
    Starved(Clue),
    /// `greater` must put more mines into the cells that they share than `lesser` can take.
    Shared { lesser: Clue, greater: Clue },
    /// There is a mine more than the board has.
    NoMineLeft,
    /// These numbers share no cell, and need more mines than are left.
    FewMines { clues: Vec<Clue>, left: usize },
    /// These share no cell, and leave room on the board for fewer mines than are left.
    LittleRoom { clues: Vec<Clue>, room: usize, left: usize },
}

impl Conflict {
    pub fn clues(&self) -> Vec<Clue> {
        match self {
            Self::Overfull(clue) | Self::Starved(clue) => vec![*clue],
            Self::Shared { lesser, greater } => vec![*lesser, *greater],
            Self::NoMineLeft => Vec::new(),
            Self::FewMines { clues, .. } | Self::LittleRoom { clues, .. } => clues.clone(),
        }
    }
}

impl Refutation {
    /// Why the finding's first cell cannot be otherwise, unless that takes too long to tell.
    pub fn of(finding: &Finding) -> Option<Self> {
        let cell = finding.cells().next()?;
        let case = Case { clues: finding.clues.clone(), rest: finding.count };
        let mut cases_left = if case.clues.len() <= MOST_NUMBERS { MOST_CASES } else { 0 };
        let supposed = Fact { cell, is_mine: !finding.safe.is_empty() };
        let mut refutation = case.refute(supposed, true, &mut cases_left)?;
        refutation.trim();
        Some(refutation)
    }

    /// The number of inferences and conflicts in it.
    pub fn len(&self) -> usize {
        let len = |inference: &Inference| match inference {
            Inference::Direct { .. } => 1,
            Inference::Excluded(inner) => inner.len(),
        };
        1 + self.inferences.iter().map(len).sum::<usize>()
    }

    /// Drops what the conflict does not rest on, and returns the clues that it does rest on, with `None`
    /// for the count of mines left.
    fn trim(&mut self) -> Vec<Option<Clue>> {
        let mut grounds = match self.conflict {
            Conflict::Overfull(clue) | Conflict::Starved(clue) => vec![Some(clue)],
            Conflict::Shared { lesser, greater } => vec![Some(lesser), Some(greater)],
            _ => vec![None],
        };
        self.inferences.reverse();
        self.inferences.retain_mut(|inference| {
            let matters =
                |fact: &Fact| grounds.iter().any(|it| it.is_none_or(|clue| clue.touches(fact.cell)));
            let more = match inference {
                Inference::Direct { clues, facts } => {
                    facts.retain(matters);
                    (!facts.is_empty()).then(|| clues.iter().copied().map(Some).collect())
                }
                Inference::Excluded(inner) => matters(&inner.supposed).then(|| inner.trim()),
            };
            more.map(|more| grounds.extend(more)).is_some()
        });
        self.inferences.reverse();
        grounds
    }
}

/// The cited clues, with the cells taken out that have been supposed or inferred.
#[derive(Clone)]
struct Case {
    clues: Vec<Clue>,
    rest: Option<Rest>,
}

impl Case {
    fn refute(&self, supposed: Fact, may_split: bool, cases_left: &mut usize) -> Option<Refutation> {
        *cases_left = cases_left.checked_sub(1)?;
        let (mut case, mut inferences) = (self.clone(), Vec::new());
        let mut settled = case.settle(supposed);
        loop {
            if let Some(conflict) = settled.err().or_else(|| case.conflict_of_several()) {
                return Some(Refutation { supposed, inferences, conflict });
            }
            settled = Ok(());
            inferences.push(if let Some(Finding { clues, safe, mines, .. }) = case.direct_finding() {
                let safe = safe.into_iter().map(|cell| Fact { cell, is_mine: false });
                let mut facts = Vec::new();
                for fact in mines.into_iter().map(|cell| Fact { cell, is_mine: true }).chain(safe) {
                    if settled.is_ok() {
                        settled = case.settle(fact);
                        facts.push(fact);
                    }
                }
                Inference::Direct { clues, facts }
            } else {
                let excluded = may_split.then(|| case.split(cases_left))??;
                settled = case.settle(excluded.supposed.opposite());
                Inference::Excluded(excluded)
            });
        }
    }

    /// Refutes a further supposition: the one that fails soonest, if any fails with no split of its own.
    fn split(&self, cases_left: &mut usize) -> Option<Refutation> {
        let cells: BTreeSet<Cell> = self.clues.iter().flat_map(|clue| clue.cells()).collect();
        let facts = cells.iter().flat_map(|&cell| [true, false].map(|is_mine| Fact { cell, is_mine }));
        let direct =
            facts.filter_map(|fact| self.refute(fact, false, cases_left)).min_by_key(Refutation::len);
        let watchers = |cell: &&Cell| self.clues.iter().filter(|clue| clue.touches(**cell)).count();
        direct.or_else(|| {
            self.refute(Fact { cell: *cells.iter().max_by_key(watchers)?, is_mine: true }, true, cases_left)
        })
    }

    fn settle(&mut self, Fact { cell, is_mine }: Fact) -> Result<(), Conflict> {
        for clue in self.clues.iter_mut().filter(|clue| clue.touches(cell)) {
            clue.forget(cell);
            clue.needs = clue.needs.checked_sub(is_mine.into()).ok_or(Conflict::Overfull(*clue))?;
            if clue.needs > clue.size() {
                return Err(Conflict::Starved(*clue));
            }
        }
        self.clues.retain(|clue| clue.size() > 0);
        if let Some(rest) = &mut self.rest {
            rest.mines = rest.mines.checked_sub(is_mine.into()).ok_or(Conflict::NoMineLeft)?;
            rest.cells -= 1;
        }
        Ok(())
    }

    fn pairs(&self) -> impl Iterator<Item = (Clue, Clue)> {
        let with = |&one: &Clue| self.clues.iter().map(move |&other| (one, other));
        self.clues.iter().flat_map(with).filter(|&(one, other)| one != other && one.overlaps(other))
    }

    fn direct_finding(&self) -> Option<Finding> {
        let of_pairs = self.pairs().filter_map(|(lesser, greater)| pair(lesser, greater));
        self.clues.iter().filter_map(|&clue| single(clue)).chain(of_pairs).find(Finding::proves_something)
    }

    /// One number that breaks is easier to see, so these wait until single numbers give no more.
    fn conflict_of_several(&self) -> Option<Conflict> {
        let is_too_much =
            |&(lesser, greater): &(Clue, Clue)| greater.needs > lesser.needs + greater.beyond(lesser).count();
        if self.clues.iter().any(|&clue| single(clue).is_some()) {
            return None;
        }
        if let Some((lesser, greater)) = self.pairs().find(is_too_much) {
            return Some(Conflict::Shared { lesser, greater });
        }
        let Rest { mines: left, cells } = self.rest?;
        let (clues, needed) = self.disjoint(|clue| clue.needs);
        if needed > left {
            return Some(Conflict::FewMines { clues, left });
        }
        let (clues, safe) = self.disjoint(|clue| clue.size() - clue.needs);
        (cells - safe < left).then(|| Conflict::LittleRoom { clues, room: cells - safe, left })
    }

    /// Clues that share no cell, the heaviest first, and their weight in all.
    fn disjoint(&self, weight: fn(&Clue) -> usize) -> (Vec<Clue>, usize) {
        let (mut sorted, mut chosen) = (self.clues.clone(), Vec::<Clue>::new());
        sorted.sort_by_key(|clue| Reverse(weight(clue)));
        for clue in sorted {
            if !chosen.iter().any(|other| other.overlaps(clue)) {
                chosen.push(clue);
            }
        }
        let total = chosen.iter().map(weight).sum();
        (chosen, total)
    }
}
