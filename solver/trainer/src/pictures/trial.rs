//! Sets what was read from a scene against its truth.

use mines_engine::Cell;
use mines_engine::format::{Side, Sketch};
use mines_solver::Solver;
use mines_solver::reading::{Hints, settle};

use super::scene::{Scene, Treatment};

#[derive(Clone, Copy, Debug, PartialEq, Eq)]
pub enum Outcome {
    /// Every whole cell in the picture is right, and an uncropped board has all its edges.
    Exact,
    /// Nothing is wrong, but some cells are in doubt or left out, or an edge was not seen.
    Doubts,
    Refused,
    /// A cell or an edge is wrong and not in doubt, though no claim came of it.
    Misread,
    /// A cell was wrongly called safe or a mine, or the number of mines is wrong.
    FalseClaim,
}

impl Outcome {
    pub const ALL: [Self; 5] = [Self::Exact, Self::Doubts, Self::Refused, Self::Misread, Self::FalseClaim];

    pub fn of(scene: &Scene) -> Self {
        let Ok(sketch) = Sketch::read(&scene.file()) else { return Self::Refused };
        let Ok(settled) = settle(&sketch, &Hints::default()) else { return Self::Refused };
        let (truth, board, read) = (scene.game.view(), scene.game.board(), &settled.as_read);
        let (dims, placement) = (read.dims(), settled.placement.unwrap_or_default());
        let true_cell = |x: isize, y: isize| {
            let x = placement.x + placement.width * (x as f32 + 0.5) / dims.width() as f32;
            let y = placement.y + placement.height * (y as f32 + 0.5) / dims.height() as f32;
            let cells = |pixels: f32| usize::try_from((pixels / scene.pitch).floor() as isize).ok();
            truth.dims().check(Cell::new(cells(x - scene.corner[0])?, cells(y - scene.corner[1])?)).ok()
        };
        let of = |cell: Cell| true_cell(cell.x as isize, cell.y as isize);
        let Ok(certain) = settled.certain(&mut Solver::new()) else { return Self::Refused };
        let holds = |cell, is_mine| of(cell).is_some_and(|cell| board.is_mine(cell) == is_mine);
        let is_true =
            certain.safe.iter().all(|it| holds(it, false)) && certain.mines.iter().all(|it| holds(it, true));
        if !is_true || settled.has_count && read.mines() != truth.mines() {
            return Self::FalseClaim;
        }

        let is_right = |cell| {
            of(cell)
                .is_some_and(|other| read.tile(cell) == truth.tile(other) || settled.doubts.contains(&cell))
        };
        let beyond = [(-1, 0), (0, -1), (dims.width() as isize, 0), (0, dims.height() as isize)];
        let is_true_of = |(side, (x, y))| settled.open_sides.contains(side) || true_cell(x, y).is_none();
        if !dims.cells().all(is_right) || !Side::ALL.into_iter().zip(beyond).all(is_true_of) {
            return Self::Misread;
        }
        let size = [scene.picture.width(), scene.picture.height()];
        let is_in_picture = |cell: &Cell| {
            let corner = |axis: usize| scene.corner[axis] + scene.pitch * [cell.x, cell.y][axis] as f32;
            (0..2).all(|axis| corner(axis) > -1.0 && corner(axis) + scene.pitch < size[axis] as f32 + 1.0)
        };
        let is_whole = dims.area() >= truth.dims().cells().filter(is_in_picture).count();
        let has_edges = settled.open_sides.is_empty() || scene.treatment == Treatment::Cropped;
        if is_whole && has_edges && settled.doubts.is_empty() { Self::Exact } else { Self::Doubts }
    }
}
