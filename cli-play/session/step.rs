//! What a move changed.

use std::collections::VecDeque;

use mines_engine::{Board, Cell, CellSet, Error, Game, Tile, View};

use super::Move;

/// A move with its effect. A cell opens only once, so all steps together stay small.
#[derive(Clone, Debug, PartialEq, Eq)]
pub struct Step {
    pub played: Move,
    opened: Vec<Cell>,
    /// Flags put on or taken off, by the player or by a flood.
    toggled: Vec<Cell>,
}

impl Step {
    /// Makes the move in a view. Unlike a move in a [`Game`], it costs only as much as it opens.
    pub(super) fn trace(played: Move, view: &mut View, board: &Board) -> Result<Self, Error> {
        let mut step = Self { played, opened: Vec::new(), toggled: Vec::new() };
        if let Move::Flag(cell) = played {
            step.toggled.push(cell);
            toggle(view, cell)?;
        }
        let mut reached = VecDeque::from(played.clicks(view));
        while let Some(cell) = reached.pop_front() {
            if board.is_mine(cell) || view.open().contains(cell) {
                continue;
            }
            step.toggled.extend(view.flags().contains(cell).then_some(cell));
            step.opened.push(cell);
            let number = board.number(cell);
            view.set(cell, Tile::Open(number))?;
            if number == 0 {
                reached.extend(view.dims().neighbours(cell).filter(|&near| !view.open().contains(near)));
            }
        }
        Ok(step)
    }

    /// Takes the step back.
    pub(super) fn revert(&self, open: &mut CellSet, flags: &mut CellSet) {
        for (set, cells) in [(open, &self.opened), (flags, &self.toggled)] {
            for &cell in cells {
                if !set.remove(cell) {
                    set.insert(cell);
                }
            }
        }
    }

    /// Makes the step in a view, whose numbers come from `game`.
    pub fn show(&self, view: &mut View, game: &Game) -> Result<(), Error> {
        self.toggled.iter().try_for_each(|&cell| toggle(view, cell))?;
        self.opened.iter().try_for_each(|&cell| view.set(cell, game.view().tile(cell)))
    }
}

fn toggle(view: &mut View, cell: Cell) -> Result<(), Error> {
    view.set(cell, if view.flags().contains(cell) { Tile::Hidden } else { Tile::Flagged })
}
