//! A position that is being edited, with undo and redo.

use std::collections::VecDeque;

use super::Draft;
use crate::Refusal;

/// Undo keeps positions of this many cells in all: about 100 MB on the largest board.
const MOST_CELLS_KEPT: usize = 128_000_000;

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

    pub fn change(&mut self, edit: impl FnOnce(&mut Draft) -> Result<(), Refusal>) -> Result<(), Refusal> {
        let mut draft = self.draft.clone();
        edit(&mut draft)?;
        self.replace(draft);
        Ok(())
    }

    pub fn undo(&mut self) -> Result<(), Refusal> {
        let draft = self.earlier.pop_back().ok_or(Refusal::NothingToUndo)?;
        self.later.push(std::mem::replace(&mut self.draft, draft));
        Ok(())
    }

    pub fn redo(&mut self) -> Result<(), Refusal> {
        let draft = self.later.pop().ok_or(Refusal::NothingToRedo)?;
        self.earlier.push_back(std::mem::replace(&mut self.draft, draft));
        Ok(())
    }
}
