//! A certain move with its proof.

use std::collections::BTreeSet;
use std::fmt;

use mines_engine::{Cell, View};

use super::argument::{Argument, Pattern};
use super::clue::Knowledge;
use super::finding::Finding;
use super::grade::Difficulty;
use super::name::Name;
use super::naming;
use super::step::{Part, Step};
use super::wording::Style;

/// A step of more parts than this displays as its summary.
const MOST_PARTS_SHOWN: usize = 6;

/// A certain move with its proof. It displays as a few sentences that suit a screen, and with `{:#}`
/// as all that it takes. [`Hint::step`] has them one by one.
///
/// `numbers`, `known_mines`, `known_safe` and, if `uses_count`, the board's mine count prove `safe`
/// and `mines` with no help from any other number or flag.
#[derive(Clone, Debug, PartialEq, Eq)]
#[non_exhaustive]
pub struct Hint {
    /// The kind of argument.
    pub argument: Argument,
    /// The cells that it proves safe, in row order.
    pub safe: Vec<Cell>,
    /// The cells that it proves to be mines, in row order.
    pub mines: Vec<Cell>,
    /// The open cells that it rests on.
    pub numbers: Vec<Cell>,
    /// The mines that it takes as known.
    pub known_mines: Vec<Cell>,
    /// The covered cells that it takes as safe, since an earlier step has proven that.
    pub known_safe: Vec<Cell>,
    /// Whether it rests on the number of mines on the board.
    pub uses_count: bool,
    finding: Finding,
    /// The known mines that have no flag, with the numbers that show them.
    witnesses: Option<Box<Finding>>,
}

impl Hint {
    pub(super) fn new(finding: Finding, known: &Knowledge) -> Self {
        let numbers: Vec<Cell> = finding.clues.iter().map(|clue| clue.cell).collect();
        let Knowledge { view, undecided, .. } = known;
        let is_settled = |&cell: &Cell| !undecided.contains(cell) && !view.open().contains(cell);
        let settled: Vec<Cell> = if finding.count.is_some() {
            (!view.open() - undecided).iter().collect()
        } else {
            let around = numbers.iter().flat_map(|&number| view.dims().neighbours(number));
            around.filter(is_settled).collect::<BTreeSet<_>>().into_iter().collect()
        };
        let (known_mines, known_safe) = settled.into_iter().partition(|&cell| view.flags().contains(cell));
        Self {
            argument: finding.argument,
            safe: finding.safe.clone(),
            mines: finding.mines.clone(),
            numbers,
            known_mines,
            known_safe,
            uses_count: finding.count.is_some(),
            finding,
            witnesses: None,
        }
    }

    /// Names a number that needs all its cells in the `bare` position, for each known mine that the
    /// player has not flagged.
    pub(super) fn witnessed(self, view: &View, bare: &Knowledge) -> Self {
        let mut mines = self.known_mines.clone();
        mines.retain(|&mine| !view.flags().contains(mine));
        let witness = |&mine: &Cell| bare.around(mine).find(|clue| clue.needs_all());
        let mut clues: Vec<_> = mines.iter().filter_map(witness).collect();
        clues.sort_by_key(|clue| clue.cell);
        clues.dedup();
        let witnesses = Finding::alike(Argument::OneNumber, clues, mines, true);
        Self { witnesses: witnesses.proves_something().then(|| witnesses.into()), ..self }
    }

    /// The cell to play first: a safe one if there is any.
    pub fn cell(&self) -> Cell {
        self.safe.iter().chain(&self.mines).copied().next().unwrap_or_default()
    }

    /// How many clues it cites: its numbers, and the count of mines left if it uses that.
    pub fn clues(&self) -> usize {
        self.finding.size()
    }

    /// The same, but a 1-2-1 or 1-2-2-1 takes only two at a time.
    pub(super) fn clues_at_a_time(&self) -> usize {
        if matches!(self.argument, Argument::OneTwoOne | Argument::OneTwoTwoOne) { 2 } else { self.clues() }
    }

    /// Of several steps, the last of those that take the most clues at a time. Among single numbers,
    /// one that finds mines is harder than one that only counts them.
    pub fn hardest(steps: &[Self]) -> Option<&Self> {
        steps.iter().max_by_key(|step| (step.clues_at_a_time(), step.clues() == 1 && step.safe.is_empty()))
    }

    /// The level of a board on which no step is harder.
    pub fn difficulty(&self) -> Difficulty {
        Difficulty::of_clues(self.clues_at_a_time())
    }

    /// The settled cells that it cannot do without. One number needs only those of one kind.
    pub(super) fn premises(&self) -> impl Iterator<Item = Cell> {
        let is_single = self.clues() == 1;
        let mines = self.known_mines.iter().filter(move |_| !is_single || self.mines.is_empty());
        mines.chain(self.known_safe.iter().filter(move |_| !is_single || self.safe.is_empty())).copied()
    }

    /// Its shape, if that is one of the few that [`Pattern`] knows.
    pub fn pattern(&self) -> Option<Pattern> {
        self.finding.pattern()
    }

    /// What players call it. A few long steps have no name.
    pub fn name(&self) -> Option<Name> {
        naming::name(&self.finding)
    }

    /// A sentence that only says where to look, and leaves the move to the player.
    pub fn nudge(&self) -> String {
        Style::BRIEF.nudge(&self.finding)
    }

    /// In words for a screen, where long lists of cells are cut short.
    pub fn step(&self) -> Step {
        self.worded(Style::BRIEF)
    }

    /// In words that name every cell that it cites or proves.
    pub fn whole_step(&self) -> Step {
        self.worded(Style::WHOLE)
    }

    fn worded(&self, style: Style) -> Step {
        let mut parts = style.parts(&self.finding, &self.known_mines);
        let (sentence, groups) = match parts.as_slice() {
            [only] => (only.sentence.clone(), only.groups.clone()),
            _ => (style.summary(&self.finding), Vec::new()),
        };
        parts.splice(..0, self.witnesses.iter().map(|found| style.witnesses(found)));
        Step {
            numbers: self.numbers.clone(),
            uses_count: self.uses_count,
            safe: self.safe.clone(),
            mines: self.mines.clone(),
            pattern: self.pattern(),
            name: self.name(),
            sentence,
            groups,
            parts: if parts.len() > 1 { parts } else { Vec::new() },
        }
    }
}

impl fmt::Display for Hint {
    fn fmt(&self, f: &mut fmt::Formatter<'_>) -> fmt::Result {
        let style = if f.alternate() { Style::WHOLE } else { Style::BRIEF };
        let mut parts = style.parts(&self.finding, &self.known_mines);
        if !style.is_whole && parts.len() > MOST_PARTS_SHOWN {
            parts = vec![Part { sentence: style.summary(&self.finding), ..Part::default() }];
        }
        parts.extend(self.witnesses.iter().map(|found| style.witnesses(found)));
        f.write_str(&parts.into_iter().map(|part| part.sentence).collect::<Vec<_>>().join(" "))
    }
}
