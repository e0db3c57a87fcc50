//! Win rates by the start cell, where it is random.

use std::collections::BTreeMap;

use cli_common::Rate;
use mines_engine::{Cell, Dims};

use crate::figures::BEST_STARTS;

/// One cell gets few of a run's games, so those that are alike are also shown together.
const ZONES: [&str; 3] = ["corners", "edges", "inside"];

/// The zones, and then the cells whose intervals start highest.
pub fn rates(by_start: &BTreeMap<Cell, Rate>, dims: Dims) -> Vec<(String, Rate)> {
    let is_inner = |place, side| usize::from(place > 0 && place + 1 < side);
    let mut zones = ZONES.map(|name| (name.to_owned(), Rate::default()));
    for (cell, &rate) in by_start {
        zones[is_inner(cell.x, dims.width()) + is_inner(cell.y, dims.height())].1 += rate;
    }
    let mut cells: Vec<_> = by_start.iter().collect();
    cells.sort_by(|a, b| b.1.interval().low.total_cmp(&a.1.interval().low));
    let best = cells.into_iter().take(BEST_STARTS).map(|(cell, &rate)| (cell.to_string(), rate));
    zones.into_iter().filter(|(_, rate)| rate.games > 0).chain(best).collect()
}
