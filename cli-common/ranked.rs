//! A ranked move in JSON.

use mines_solver::analysis::{Estimate, RankedMove};
use serde::Serialize;

/// An entry of `moves[]`. Chances are shares from 0 to 1, and `null` where they are not known.
#[derive(Clone, Debug, Serialize)]
pub struct MoveJson {
    cell: [usize; 2],
    risk: f64,
    progress: Option<f64>,
    win: Option<f64>,
    win_ci95: Option<[f64; 2]>,
    cost: Option<f64>,
    cost_ci95: Option<[f64; 2]>,
    exact: bool,
    fifty_fifty: bool,
}

impl From<&RankedMove> for MoveJson {
    fn from(ranked: &RankedMove) -> Self {
        Self {
            cell: [ranked.cell.x, ranked.cell.y],
            risk: ranked.risk,
            progress: ranked.progress,
            win: ranked.win.map(|win| win.value),
            win_ci95: ranked.win.map(Estimate::ci95),
            cost: ranked.cost.map(|cost| cost.value),
            cost_ci95: ranked.cost.map(Estimate::ci95),
            exact: ranked.is_exact(),
            fifty_fifty: ranked.fifty_fifty,
        }
    }
}
