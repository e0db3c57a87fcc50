//! What can be claimed of a position that was seen only in part.

use mines_engine::format::{Side, Sides};
use mines_engine::{Cell, CellSet, Certain, Dims, Spec, Tile, View};

use super::Settled;
use crate::{Contradiction, Solver};

impl Settled {
    /// Every cell that the numbers prove, whatever lies beyond the open sides or in the cells in doubt.
    /// No cell in doubt is among them. Flags play no part, so `mines` has the proven ones too.
    pub fn certain(&self, solver: &mut Solver) -> Result<Certain, Contradiction> {
        let Certain { safe, mines } = self.proven(solver, &self.as_read.without_flags())?;
        let doubts = CellSet::from_cells(self.view.dims(), self.doubts.iter().copied());
        Ok(Certain { safe: safe - &doubts, mines: mines - &doubts })
    }

    /// What a view of this board proves, by the count if that is known.
    pub(super) fn proven(&self, solver: &mut Solver, view: &View) -> Result<Certain, Contradiction> {
        match (self.has_count, self.open_sides.is_empty()) {
            (true, _) => solver.certain(view),
            (_, true) => solver.certain_without_count(view),
            _ => certain_in_part(solver, view, self.open_sides),
        }
    }

    /// Whether a cell may be recommended: it was clearly seen to be covered.
    pub fn is_playable(&self, cell: Cell) -> bool {
        !self.as_read.open().contains(cell) && !self.doubts.contains(&cell)
    }
}

/// As [`Solver::certain_without_count`], for a board that may go on beyond some sides.
///
/// ```
/// use mines_engine::format::{Side, Sides, read_position};
/// use mines_solver::{Solver, reading::certain_in_part};
///
/// let view = read_position(b"2x1x1\n1H")?;
/// let mines = |sides| certain_in_part(&mut Solver::new(), &view, sides).map(|certain| certain.mines.len());
/// assert_eq!((mines(Sides::default())?, mines(Sides::from_iter([Side::Left]))?), (1, 0));
/// # Ok::<(), Box<dyn std::error::Error>>(())
/// ```
pub fn certain_in_part(
    solver: &mut Solver,
    view: &View,
    open_sides: Sides,
) -> Result<Certain, Contradiction> {
    // A line of covered cells stands for each side. Where the board ends after all, they hold no mine.
    let [left, top, right, bottom] = Side::ALL.map(|side| usize::from(open_sides.contains(side)));
    let (dims, outer) = (view.dims(), |cell: Cell| Cell::new(cell.x + left, cell.y + top));
    let wider = Dims::new(left + dims.width() + right, top + dims.height() + bottom);
    let Ok(mut wider) = wider.and_then(|dims| Spec::new(dims, 0)).map(View::new) else {
        return Ok(Certain::none(dims));
    };
    for cell in dims.cells() {
        wider.set(outer(cell), view.tile(cell)).expect("the wider board holds every tile");
    }
    let found = solver.certain_without_count(&wider).map_err(|cause| shifted(cause, left, top))?;
    let inner =
        |set: &CellSet| CellSet::from_cells(dims, dims.cells().filter(|&cell| set.contains(outer(cell))));
    Ok(Certain { safe: inner(&found.safe), mines: inner(&found.mines) })
}

/// The position with the numbers along the open sides covered, so that all that follows from it is true.
pub fn without_edge_numbers(view: &View, open_sides: Sides) -> View {
    let mut inner = view.clone();
    for cell in view.open().iter().filter(|&cell| open_sides.touch(view.dims(), cell)) {
        inner.set(cell, Tile::Hidden).expect("the cell is on the board");
    }
    inner
}

fn shifted(mut cause: Contradiction, left: usize, top: usize) -> Contradiction {
    if let Contradiction::TooFewNeighbours { cell, .. }
    | Contradiction::TooManyFlagsAround { cell, .. }
    | Contradiction::Numbers { near: cell } = &mut cause
    {
        *cell = Cell::new(cell.x.saturating_sub(left), cell.y.saturating_sub(top));
    }
    cause
}
