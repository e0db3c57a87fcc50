//! What is seen in each cell of a board.

use std::ops::Index;
use std::rc::Rc;

use super::sight::Sight;
use crate::format::Sides;
use crate::{Cell, Dims};

pub struct Grid {
    pub dims: Dims,
    /// In row order.
    pub sights: Vec<Rc<Sight>>,
    pub open_sides: Sides,
}

impl Grid {
    /// Whether the cell's number needs more mines than these neighbours, and those beyond an open side, can hold.
    pub fn is_short(&self, cell: Cell, may_be_mine: impl Fn(Cell) -> bool) -> bool {
        let Some(number) = self[cell].number() else { return false };
        let has_room = |&near: &Cell| self[near].number().is_none() && may_be_mine(near);
        let unseen = 3 * self.open_sides.count_along(self.dims, cell);
        usize::from(number) > unseen + self.dims.neighbours(cell).filter(has_room).count()
    }

    pub fn digits(&self) -> impl Iterator<Item = Cell> + Clone {
        self.dims.cells().filter(|&cell| self[cell].number().is_some())
    }
}

impl Index<Cell> for Grid {
    type Output = Sight;

    fn index(&self, cell: Cell) -> &Sight {
        &self.sights[self.dims.index(cell)]
    }
}
