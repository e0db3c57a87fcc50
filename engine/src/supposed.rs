//! Play over a layout that is only supposed, and so no secret.

use crate::{CellSet, Rules, View, kernel};

/// A position, and a layout that fits it. It plays only what the numbers prove: all that [`Rules::Pairs`]
/// does, and pairs with a cell between them. Its rules are quick, since they may read the layout. Its flags
/// must be mines.
#[derive(Clone, Debug)]
pub struct Supposed {
    view: View,
    /// It may be swapped for any other that fits.
    pub mines: CellSet,
}

impl Supposed {
    /// Nothing is played yet.
    #[inline(always)]
    pub fn new(view: View, mines: CellSet) -> Self {
        Self { view, mines }
    }

    /// What a player would see.
    #[inline(always)]
    pub fn view(&self) -> &View {
        &self.view
    }

    /// Opens the safe ones among some cells and flags the others, then plays all that the rules give.
    #[inline(always)]
    pub fn uncover(&mut self, cells: &CellSet) {
        self.view.open |= &(cells - &self.mines);
        self.view.flags |= &(cells & &self.mines);
        kernel::sweep_by_layout(&mut self.view, &self.mines, cells);
        self.view.exhausted = Rules::Pairs;
    }
}
