//! An argument before it is put into words.

use mines_engine::{Cell, Certain};

use super::argument::{Argument, Pattern};
use super::balance::Balance;
use super::clue::{Clue, Rest};

/// The covered cells around a number at the outer corner of an open area.
const CORNER_CELLS: usize = 5;

/// Its cells are in row order.
#[derive(Clone, Debug, PartialEq, Eq)]
pub(super) struct Finding {
    pub argument: Argument,
    pub clues: Vec<Clue>,
    /// The count of mines left, if it cites that.
    pub count: Option<Rest>,
    pub safe: Vec<Cell>,
    pub mines: Vec<Cell>,
}

impl Finding {
    /// One whose cells are all mines, or all safe.
    pub fn alike(argument: Argument, clues: Vec<Clue>, cells: Vec<Cell>, are_mines: bool) -> Self {
        let (safe, mines) = if are_mines { (Vec::new(), cells) } else { (cells, Vec::new()) };
        Self { argument, clues, count: None, safe, mines }
    }

    pub fn with_count(self, rest: Rest) -> Self {
        Self { count: Some(rest), ..self }
    }

    /// The clues that it cites, of which the count of mines left is one.
    pub fn size(&self) -> usize {
        self.clues.len() + usize::from(self.count.is_some())
    }

    /// What it proves, the safe cells first.
    pub fn cells(&self) -> impl Iterator<Item = Cell> {
        self.safe.iter().chain(&self.mines).copied()
    }

    /// With all that follows from a corner's three numbers, which players see as one.
    pub fn widened(self) -> Self {
        let is_corner = self.argument == Argument::Cases && self.clues.len() == 3 && self.count.is_none();
        let Some(balance) = is_corner.then(|| Balance::of(&self)).flatten() else { return self };
        let [safe, mines] = [false, true].map(|side| balance.list(balance.counting_for(side)));
        Self { safe, mines, ..self }
    }

    pub fn proves_something(&self) -> bool {
        !self.safe.is_empty() || !self.mines.is_empty()
    }

    pub fn proves_any_of(&self, moves: &Certain) -> bool {
        self.cells().any(|cell| moves.safe.contains(cell) || moves.mines.contains(cell))
    }

    /// Whether its numbers share no cell, and need all the mines that are left or leave only mines.
    pub fn is_plain_count(&self) -> bool {
        let Self { clues, count: Some(rest), safe, mines, .. } = self else { return false };
        let sum = |of: fn(&Clue) -> usize| clues.iter().map(of).sum::<usize>();
        let need_all = sum(|clue| clue.needs) == rest.mines && mines.is_empty();
        let leave_mines = sum(|clue| clue.size() - clue.needs) + rest.mines == rest.cells && safe.is_empty();
        let is_apart = |index: usize| !clues[..index].iter().any(|other| other.overlaps(clues[index]));
        (need_all || leave_mines) && (0..clues.len()).all(is_apart)
    }

    pub fn pattern(&self) -> Option<Pattern> {
        match self.argument {
            _ if self.count.is_some() => Some(Pattern::MineCount),
            Argument::OneOne => Some(Pattern::OneOne),
            Argument::OneTwo => Some(Pattern::OneTwo),
            Argument::OneTwoOne => Some(Pattern::OneTwoOne),
            Argument::OneTwoTwoOne => Some(Pattern::OneTwoTwoOne),
            _ => self.corner(),
        }
    }

    fn corner(&self) -> Option<Pattern> {
        let [a, b, c] = self.clues[..] else { return None };
        let is_corner = |&[left, tip, right]: &[Clue; 3]| {
            tip.size() == CORNER_CELLS
                && tip.is_beside(left)
                && tip.is_beside(right)
                && left.touches(right.cell)
        };
        match [[a, b, c], [b, c, a], [c, a, b]].into_iter().find(is_corner)?.map(|clue| clue.needs) {
            [1, 3, 1] => Some(Pattern::OneThreeOneCorner),
            [2, 2, 2] => Some(Pattern::TwoTwoTwoCorner),
            _ => None,
        }
    }
}
