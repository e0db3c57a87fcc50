//! Draws a layout that fits a position, keeps one cell safe, and resembles a given layout.

use mines_engine::{Cell, CellSet, Rng};

use super::{Component, Counter, Diagram, Patch, choose};
use crate::position::Position;

/// Given `mines`, a fair draw among the layouts with a mine in `cell`, returns a fair draw among
/// those without. Components that keep their mine count stay as they are, and the interior gains or
/// loses only what it must. `None` if the position's weights do not fit a float.
pub(crate) fn without_mine(
    position: &Position,
    counter: &Counter,
    mines: &CellSet,
    cell: Cell,
    rng: &mut Rng,
) -> Option<CellSet> {
    let (diagram, sums) = (&counter.diagram, counter.sums()?);
    let (fresh, interior_mines) = loop {
        let fresh = draw_frontier(position, diagram, &sums.passes.backward, &sums.interior, rng);
        let interior_mines = position.mines - fresh.len();
        let in_interior = position.interior.contains(cell);
        if !(fresh.contains(cell) || in_interior && rng.below(position.interior.len()) < interior_mines) {
            break (fresh, interior_mines);
        }
    };
    let mut result = mines.clone();
    for component in &diagram.components {
        let cells = CellSet::from_cells(
            position.dims(),
            diagram.boxes[component.boxes.clone()].iter().flat_map(|cell_box| cell_box.cells.cells()),
        );
        if cells.contains(cell) || (&cells & &fresh).len() != (&cells & mines).len() {
            result = (result - &cells) | &(cells & &fresh);
        }
    }
    result.remove(cell);
    let mut room = position.interior.clone();
    room.remove(cell);
    let have = (&room & &result).len();
    for _ in 0..have.abs_diff(interior_mines) {
        let choices = if have < interior_mines { &room - &result } else { &room & &result };
        result ^= &CellSet::from_cells(position.dims(), choices.iter().nth(rng.below(choices.len())));
    }
    Some(result)
}

fn draw_frontier(
    position: &Position,
    diagram: &Diagram,
    backward: &[f64],
    interior: &[f64],
    rng: &mut Rng,
) -> CellSet {
    // `later[i][k]`: the weight of all from component `i` on, when the components before hold `k` extra mines.
    let mut later = vec![interior.to_vec()];
    for component in diagram.components.iter().rev() {
        let ways = &backward[component.source.slots()];
        let weights = later[0]
            .windows(ways.len())
            .map(|window| window.iter().zip(ways).map(|(a, b)| a * b).sum())
            .collect();
        later.insert(0, weights);
    }
    let (mut mines, mut extra) = (CellSet::empty(position.dims()), 0);
    for (component, later) in diagram.components.iter().zip(&later[1..]) {
        let more =
            pick(backward[component.source.slots()].iter().zip(&later[extra..]).map(|(a, b)| a * b), rng);
        draw_component(
            diagram,
            component,
            backward,
            component.source.first_slot as usize + more,
            &mut mines,
            rng,
        );
        extra += more;
    }
    mines
}

/// Walks from one of the source's slots to the sink.
fn draw_component(
    diagram: &Diagram,
    component: &Component,
    backward: &[f64],
    mut slot: usize,
    mines: &mut CellSet,
    rng: &mut Rng,
) {
    let (edges, mut node) = (&diagram.edges[component.edges.clone()], component.nodes.start as u32);
    for cell_box in &diagram.boxes[component.boxes.clone()] {
        let leaving = &edges
            [edges.partition_point(|edge| edge.from < node)..edges.partition_point(|edge| edge.from <= node)];
        let target = |edge| {
            let (from, mut to) = diagram.slots_of(edge);
            to.nth(slot.checked_sub(from)?)
        };
        let weights = leaving.iter().map(|edge| {
            target(edge).map_or(0.0, |to| choose(cell_box.cells.len(), edge.mines as usize) * backward[to])
        });
        let edge = &leaving[pick(weights, rng)];
        (slot, node) = (target(edge).expect("the edge has weight"), edge.to);
        draw_cells(cell_box.cells, edge.mines as usize, mines, rng);
    }
}

fn draw_cells(cells: Patch, mut count: usize, mines: &mut CellSet, rng: &mut Rng) {
    for (passed, cell) in cells.cells().enumerate() {
        if rng.below(cells.len() - passed) < count {
            mines.insert(cell);
            count -= 1;
        }
    }
}

/// An index, with a chance in proportion to its weight.
fn pick(weights: impl Iterator<Item = f64> + Clone, rng: &mut Rng) -> usize {
    let mut left = weights.clone().sum::<f64>() * (rng.next_u64() >> 11) as f64 / (1_u64 << 53) as f64;
    let mut picked = 0;
    for (index, weight) in weights.enumerate().filter(|&(_, weight)| weight > 0.0) {
        picked = index;
        left -= weight;
        if left < 0.0 {
            break;
        }
    }
    picked
}

#[cfg(test)]
mod tests {
    use std::collections::HashMap;

    use mines_engine::{Dealer, FirstClick, Stream, Tile, View};

    use super::*;

    #[test]
    fn every_layout_without_the_mine_is_equally_likely() {
        let dealer = Dealer::new("7x2x4".parse().unwrap(), FirstClick::Unprotected, None).unwrap();
        let clues = [Cell::new(0, 0), Cell::new(2, 0), Cell::new(6, 0)];
        let mut view = View::new(dealer.spec());
        clues.into_iter().for_each(|cell| view.set(cell, Tile::Open(1)).unwrap());
        let (position, mut counter) = (Position::new(&view).unwrap(), Counter::default());
        assert!(counter.prove(&position).unwrap().is_empty());
        let fits = |board: &mines_engine::Board| {
            clues.iter().all(|&cell| !board.is_mine(cell) && board.number(cell) == 1)
        };
        let boards: Vec<_> = (0..900_000).map(|game| dealer.deal(1, game).board).filter(fits).collect();
        let mut rng = Rng::new(1, 0, Stream::Guesses);
        for cell in [Cell::new(1, 1), Cell::new(4, 0)] {
            let mut seen: HashMap<CellSet, f64> =
                boards.iter().filter(|b| !b.is_mine(cell)).map(|b| (b.mines().clone(), 0.0)).collect();
            for board in boards.iter().filter(|board| board.is_mine(cell)) {
                *seen
                    .get_mut(&without_mine(&position, &counter, board.mines(), cell, &mut rng).unwrap())
                    .unwrap() += 1.0;
            }
            let mean = seen.values().sum::<f64>() / seen.len() as f64;
            assert!(
                mean > 100.0 && seen.values().all(|count| (count - mean).abs() < 4.5 * mean.sqrt()),
                "{cell}: {mean}"
            );
        }
    }
}
