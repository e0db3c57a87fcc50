//! A position that is being edited, with undo and redo.

use std::collections::VecDeque;

use mines_engine::{Cell, Error, Tile, View};
use mines_solver::reading::{Note, Settled};

/// Undo keeps positions of this many cells in all: about 100 MB on the largest board.
const MOST_CELLS_KEPT: usize = 128_000_000;

#[derive(Clone, PartialEq)]
pub struct Draft {
    pub view: View,
    /// The cells that may have been misread, until something is typed into them.
    pub doubts: Vec<Cell>,
    /// Whether the number of mines is merely one that fits, until it is changed.
    pub lacks_count: bool,
    /// Whether it is a counter plus the flags, which leaves out any flag in doubt.
    has_counter: bool,
}

impl From<View> for Draft {
    fn from(view: View) -> Self {
        Self { view, doubts: Vec::new(), lacks_count: false, has_counter: false }
    }
}

impl From<Settled> for Draft {
    fn from(settled: Settled) -> Self {
        let has_counter = settled.notes.iter().any(|note| matches!(note, Note::Counter { .. }));
        Self { view: settled.view, doubts: settled.doubts, lacks_count: !settled.has_count, has_counter }
    }
}

pub struct Edits {
    pub draft: Draft,
    earlier: VecDeque<Draft>,
    later: Vec<Draft>,
}

impl Edits {
    pub fn new(draft: Draft) -> Self {
        Self { draft, earlier: VecDeque::new(), later: Vec::new() }
    }

    pub fn replace(&mut self, draft: Draft) {
        if draft != self.draft {
            self.earlier.push_back(std::mem::replace(&mut self.draft, draft));
            self.later.clear();
            if self.earlier.len() * self.draft.view.dims().area() > MOST_CELLS_KEPT {
                self.earlier.pop_front();
            }
        }
    }

    pub fn set(&mut self, cell: Cell, tile: Tile) -> Result<(), Error> {
        let mut draft = self.draft.clone();
        if draft.has_counter && tile == Tile::Flagged && draft.doubts.contains(&cell) {
            draft.view = draft.view.with_mines(draft.view.mines() + 1)?;
        }
        draft.view.set(cell, tile)?;
        draft.doubts.retain(|&doubt| doubt != cell);
        self.replace(draft);
        Ok(())
    }

    pub fn add_mines(&mut self, count: isize) -> Result<(), Error> {
        let view = self.draft.view.with_mines(self.draft.view.mines().saturating_add_signed(count))?;
        self.replace(Draft { doubts: self.draft.doubts.clone(), ..view.into() });
        Ok(())
    }

    /// Tells whether there was anything to undo.
    pub fn undo(&mut self) -> bool {
        let Some(draft) = self.earlier.pop_back() else { return false };
        self.later.push(std::mem::replace(&mut self.draft, draft));
        true
    }

    /// Tells whether there was anything to redo.
    pub fn redo(&mut self) -> bool {
        let Some(draft) = self.later.pop() else { return false };
        self.earlier.push_back(std::mem::replace(&mut self.draft, draft));
        true
    }
}

#[cfg(test)]
mod tests {
    use super::*;

    #[test]
    fn typing_into_a_cell_settles_its_doubt_until_that_is_undone() {
        let doubts = vec![Cell::new(0, 0), Cell::new(1, 0)];
        let mut edits =
            Edits::new(Draft { doubts: doubts.clone(), ..View::new("3x1x1".parse().unwrap()).into() });
        edits.set(doubts[0], Tile::Hidden).unwrap();
        assert_eq!(edits.draft.doubts, doubts[1..]);
        assert!(edits.undo() && edits.draft.doubts == doubts && !edits.undo());
    }

    #[test]
    fn a_flag_that_was_in_doubt_adds_to_what_a_counter_gave() {
        let doubts = vec![Cell::new(0, 0)];
        let mut edits =
            Edits::new(Draft { doubts, has_counter: true, ..View::new("4x1x1".parse().unwrap()).into() });
        (0..2).for_each(|x| edits.set(Cell::new(x, 0), Tile::Flagged).unwrap());
        assert_eq!(edits.draft.view.mines(), 2);
    }
}
