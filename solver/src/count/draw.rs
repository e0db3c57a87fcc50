//! Draws layouts that fit a position, each as likely as it is.

use mines_engine::{Cell, CellSet, Rng};

use super::{Component, Counter, Diagram, choose};
use crate::position::Position;

/// Draws from a weighed position.
pub(crate) struct Sampler<'a> {
    position: &'a Position<'a>,
    diagram: &'a Diagram,
    backward: &'a [f64],
    /// `later[i][k]`: the weight of all from component `i` on, when those before hold `k` extra mines.
    later: Vec<Vec<f64>>,
}

impl<'a> Sampler<'a> {
    /// `None` if the position's weights do not fit a float.
    pub fn new(position: &'a Position<'a>, counter: &'a Counter) -> Option<Self> {
        let (diagram, sums) = (&counter.diagram, counter.sums()?);
        let (backward, mut later) = (sums.passes.backward.as_slice(), vec![sums.interior.clone()]);
        for component in diagram.components.iter().rev() {
            let ways = &backward[component.source.slots()];
            let weight = |window: &[f64]| window.iter().zip(ways).map(|(a, b)| a * b).sum();
            later.insert(0, later[0].windows(ways.len()).map(weight).collect());
        }
        Some(Self { position, diagram, backward, later })
    }

    /// All the mines of a layout, the flagged ones too.
    pub fn layout(&self, rng: &mut Rng) -> CellSet {
        let (interior, mut mines) = (&self.position.interior, self.frontier(rng));
        scatter(self.position.mines - mines.len(), interior.iter(), interior.len(), &mut mines, rng);
        mines | self.position.view.flags()
    }

    /// Given `mines`, a fair draw among the layouts with a mine in `cell`, returns a fair draw among
    /// those without. Components that keep their mine count stay as they are, and the interior gains
    /// or loses only what it must.
    pub fn without_mine(&self, mines: &CellSet, cell: Cell, rng: &mut Rng) -> CellSet {
        let Self { position, diagram, .. } = self;
        let (fresh, interior_mines) = loop {
            let fresh = self.frontier(rng);
            let interior_mines = position.mines - fresh.len();
            let in_interior = position.interior.contains(cell);
            if !(fresh.contains(cell) || in_interior && rng.below(position.interior.len()) < interior_mines) {
                break (fresh, interior_mines);
            }
        };
        let mut result = mines.clone();
        for component in &diagram.components {
            let boxes = &diagram.boxes[component.boxes.clone()];
            let cells = CellSet::from_cells(position.dims(), boxes.iter().flat_map(|it| it.cells.cells()));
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
        result
    }

    fn frontier(&self, rng: &mut Rng) -> CellSet {
        let (mut mines, mut extra) = (CellSet::empty(self.position.dims()), 0);
        for (component, later) in self.diagram.components.iter().zip(&self.later[1..]) {
            let ways = &self.backward[component.source.slots()];
            let more = pick(ways.iter().zip(&later[extra..]).map(|(a, b)| a * b), rng);
            self.walk(component, component.source.first_slot as usize + more, &mut mines, rng);
            extra += more;
        }
        mines
    }

    /// Walks from one of the source's slots to the sink.
    fn walk(&self, component: &Component, mut slot: usize, mines: &mut CellSet, rng: &mut Rng) {
        let Self { diagram, backward, .. } = self;
        let (edges, mut node) = (&diagram.edges[component.edges.clone()], component.nodes.start as u32);
        for cells in diagram.boxes[component.boxes.clone()].iter().map(|cell_box| cell_box.cells) {
            let leaving = &edges[edges.partition_point(|edge| edge.from < node)
                ..edges.partition_point(|edge| edge.from <= node)];
            let target = |edge| {
                let (from, mut to) = diagram.slots_of(edge);
                to.nth(slot.checked_sub(from)?)
            };
            let weights = leaving.iter().map(|edge| {
                target(edge).map_or(0.0, |to| choose(cells.len(), edge.mines as usize) * backward[to])
            });
            let edge = &leaving[pick(weights, rng)];
            (slot, node) = (target(edge).expect("the edge has weight"), edge.to);
            scatter(edge.mines as usize, cells.cells(), cells.len(), mines, rng);
        }
    }
}

/// Lays `count` mines in `room` cells.
fn scatter(
    mut count: usize,
    cells: impl Iterator<Item = Cell>,
    room: usize,
    mines: &mut CellSet,
    rng: &mut Rng,
) {
    for (passed, cell) in cells.enumerate() {
        if rng.below(room - passed) < count {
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
                    .get_mut(&Sampler::new(&position, &counter).unwrap().without_mine(
                        board.mines(),
                        cell,
                        &mut rng,
                    ))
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
