//! A certain move with its proof.

use std::collections::BTreeSet;
use std::fmt;

use mines_engine::{Cell, CellSet, View};

use super::argument::{Argument, Pattern};
use super::clue::{Knowledge, Rest};
use super::finding::Finding;
use super::wording::{Style, Witness};

/// A certain move with its proof. It displays as a sentence that suits a few lines of a screen, and
/// with `{:#}` as one that leaves nothing out.
///
/// `numbers`, `known_mines` and, if `uses_count`, the board's mine count prove `safe` and `mines`
/// with no help from any other number or flag.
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
    /// Whether it rests on the number of mines on the board.
    pub uses_count: bool,
    finding: Finding,
    rest: Rest,
    witnesses: Vec<Witness>,
}

impl Hint {
    pub(super) fn new(finding: Finding, known: &Knowledge) -> Self {
        let flags = known.view.flags();
        let numbers: Vec<Cell> = finding.clues.iter().map(|clue| clue.cell).collect();
        let known_mines = if finding.uses_count {
            flags.iter().collect()
        } else {
            let around = numbers.iter().flat_map(|&number| flags.ring(number).cells(number));
            around.collect::<BTreeSet<_>>().into_iter().collect()
        };
        Self {
            argument: finding.argument,
            safe: finding.safe.clone(),
            mines: finding.mines.clone(),
            numbers,
            known_mines,
            uses_count: finding.uses_count,
            finding,
            rest: known.rest,
            witnesses: Vec::new(),
        }
    }

    /// Names one of the `full` numbers for each known mine that the player has not flagged.
    pub(super) fn witnessed(self, view: &View, full: &CellSet) -> Self {
        let unflagged = self.known_mines.iter().filter(|&&mine| !view.flags().contains(mine));
        let witness = |&mine: &Cell| {
            let number = full.ring(mine).cells(mine).next()?;
            Some(Witness { mine, number, shows: view.number(number)?.into() })
        };
        Self { witnesses: unflagged.filter_map(witness).collect(), ..self }
    }

    /// The cell to play first: a safe one if there is any.
    pub fn cell(&self) -> Cell {
        self.safe.iter().chain(&self.mines).copied().next().unwrap_or_default()
    }

    /// How many clues it cites: its numbers, and the count of mines left if it uses that.
    pub fn clues(&self) -> usize {
        self.finding.size()
    }

    /// The name that players have for it, if any.
    pub fn pattern(&self) -> Option<Pattern> {
        self.finding.pattern()
    }

    /// A sentence that only says where to look, and leaves the move to the player.
    pub fn nudge(&self) -> String {
        Style::BRIEF.nudge(&self.finding)
    }
}

impl fmt::Display for Hint {
    fn fmt(&self, f: &mut fmt::Formatter<'_>) -> fmt::Result {
        let style = if f.alternate() { Style::WHOLE } else { Style::BRIEF };
        f.write_str(&style.sentence(&self.finding, &self.known_mines, self.rest))?;
        f.write_str(&style.witnesses(&self.witnesses))
    }
}
