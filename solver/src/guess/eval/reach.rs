//! How much room there is around a candidate.

use mines_engine::Cell;

use crate::position::Position;

const DISTANCES: [usize; 3] = [2, 5, 12];
const RADIUS: usize = DISTANCES[2];
/// The rows of a window around the candidate, rounded up to whole vectors.
const ROWS: usize = 32;

/// The cells within each of [`DISTANCES`] of a candidate, going by unknown cells alone.
#[derive(Default)]
pub(super) struct Reach {
    pub unknown: [usize; 3],
    pub interior: [usize; 3],
    pub steps_to_frontier: usize,
}

impl Reach {
    /// Works on a window, so that it costs the same on any board.
    #[inline(always)]
    pub fn of(position: &Position, cell: Cell) -> Self {
        let (left, top) = (cell.x.saturating_sub(RADIUS), cell.y.saturating_sub(RADIUS));
        let (mut unknown, mut interior) = ([0; ROWS], [0; ROWS]);
        for (row, y) in (top..position.dims().height().min(cell.y + RADIUS + 1)).enumerate() {
            unknown[row % ROWS] = position.unknown.bits_from(left, y);
            interior[row % ROWS] = position.interior.bits_from(left, y);
        }
        // With an empty row above and below.
        let mut cells = [0_u32; ROWS + 2];
        cells[1 + cell.y - top] = 1 << (cell.x - left);
        let (mut reach, mut steps) = (Self::default(), 0);
        for (at, distance) in DISTANCES.into_iter().enumerate() {
            while steps < distance {
                let (mut grown, mut on_frontier) = ([0; ROWS], 0);
                for row in 0..ROWS {
                    let tall = cells[row] | cells[row + 1] | cells[row + 2];
                    grown[row] = (tall | tall << 1 | tall >> 1) & unknown[row];
                    on_frontier |= cells[row + 1] & !interior[row];
                }
                cells[1..=ROWS].copy_from_slice(&grown);
                reach.steps_to_frontier += usize::from(on_frontier == 0);
                steps += 1;
            }
            let (mut all, mut inner) = (0, 0);
            for row in 0..ROWS {
                all += cells[row + 1].count_ones();
                inner += (cells[row + 1] & interior[row]).count_ones();
            }
            (reach.unknown[at], reach.interior[at]) = (all as usize, inner as usize);
        }
        reach
    }
}
