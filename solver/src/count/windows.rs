//! Proofs in components that are too large to count.
//!
//! Leaving numbers out only allows more layouts, so whatever a small window's numbers prove by
//! themselves is true of the whole board.

use mines_engine::{Cell, CellSet, Certain, Dims, Spec, Tile, View};

use super::build::Builder;
use super::diagram::Diagram;
use crate::Contradiction;
use crate::position::Position;

/// The side of a window, whose outermost numbers go unused.
const SIDE: usize = 9;
/// Any numbers within three cells of each other share a window.
const STEP: usize = 4;
/// The work budget, in edges: a few seconds.
const MAX_WORK: usize = 100 << 20;

/// Adds what windows over `cells` prove to `certain`.
pub(super) fn prove(
    builder: &mut Builder,
    position: &Position,
    cells: &CellSet,
    certain: &mut Certain,
) -> Result<(), Contradiction> {
    let (dims, mut diagram, mut work) = (position.dims(), Diagram::default(), 0);
    let clues = cells.grown() & &position.clues;
    let origins = (0..dims.height())
        .step_by(STEP)
        .flat_map(|y| (0..dims.width()).step_by(STEP).map(move |x| Cell::new(x, y)));
    for origin in origins {
        // The window's cell 1,1 lies on the origin.
        let on_board =
            |cell: Cell| Cell::new((origin.x + cell.x).wrapping_sub(1), (origin.y + cell.y).wrapping_sub(1));
        let Some((view, unknown)) = cut_out(position, &clues, on_board) else { continue };
        let window = Position::with_unknown(&view, unknown)?;
        let mut found = Certain::none(view.dims());
        builder
            .survey(&mut diagram, &window, &window.clues, &mut found)
            .map_err(|_| Contradiction::Numbers { near: origin })?;
        certain.safe.extend(found.safe.iter().map(on_board));
        certain.mines.extend(found.mines.iter().map(on_board));
        work += diagram.nodes.len() + diagram.edges.len();
        if work > MAX_WORK {
            break;
        }
    }
    Ok(())
}

/// A window's clues, each showing what it still needs, and its unknown cells. `None` if it has no clue.
fn cut_out(position: &Position, clues: &CellSet, on_board: impl Fn(Cell) -> Cell) -> Option<(View, CellSet)> {
    let dims = Dims::new(SIDE, SIDE).ok()?;
    let mut view = View::new(Spec::new(dims, 0).ok()?);
    let inside = |cell: &Cell| (1..SIDE - 1).contains(&cell.x) && (1..SIDE - 1).contains(&cell.y);
    for cell in dims.cells().filter(inside).filter(|&cell| clues.contains(on_board(cell))) {
        view.set(cell, Tile::Open(position.need(on_board(cell))? as u8)).ok()?;
    }
    let unknown = dims.cells().filter(|&cell| position.unknown.contains(on_board(cell)));
    (!view.open().is_empty()).then(|| (view, CellSet::from_cells(dims, unknown)))
}
