//! Draws layouts that fit a position, each as likely as it is.
//!
//! Under a rule that moves a mine, a layout is drawn as if all were alike, and then kept with a
//! chance in proportion to its weight.

mod redraw;

use mines_engine::{Cell, CellSet, Rng, Stream};
pub(crate) use redraw::Keeping;

use super::{Component, Counter, Diagram, Patch, choose};
use crate::position::Position;

/// Draws from a weighed position.
pub(crate) struct Sampler<'a> {
    pub position: &'a Position<'a>,
    diagram: &'a Diagram,
    backward: &'a [f64],
    /// `later[i][k]`: the weight of all from component `i` on, when those before hold `k` extra mines.
    later: Vec<Vec<f64>>,
    refuges: Vec<Cell>,
}

/// A random order of all cells: that in which this stream first names them.
#[derive(Clone)]
pub(crate) struct Order(Rng);

/// A layout whose interior is decided only as far as it has been looked at.
struct Draft {
    mines: CellSet,
    /// The undecided cells, and the mines among them.
    room: CellSet,
    left: usize,
}

impl Draft {
    fn is_mine(&mut self, cell: Cell, rng: &mut Rng) -> bool {
        if self.room.remove(cell) && rng.below(self.room.len() + 1) < self.left {
            self.mines.insert(cell);
            self.left -= 1;
        }
        self.mines.contains(cell)
    }

    /// Puts the mines that are left in the first undecided cells of an order.
    fn fill(&self, mines: &mut CellSet, order: &Order) {
        let (Order(mut rng), dims) = (order.clone(), mines.dims());
        let [columns, rows] = [dims.width(), dims.height()].map(|side| side.next_power_of_two() - 1);
        let (mut free, mut left) = (self.room.clone(), self.left);
        while left > 0 {
            // A cell off the board is never free, so none on it is favoured.
            let word = rng.next_u64();
            left -=
                usize::from(free.remove(Cell::new(word as usize & columns, (word >> 32) as usize & rows)));
        }
        *mines = (&*mines | &self.room) - &free;
    }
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
        Some(Self { position, diagram, backward, later, refuges: position.refuges().collect() })
    }

    /// All the mines of a layout. What a seed draws here decides boards, and must not change.
    pub fn layout(&self, rng: &mut Rng) -> CellSet {
        let Draft { mut mines, room, left } = self.draft(None, rng);
        let mut room = Vec::from_iter(room.iter());
        (1..room.len()).for_each(|last| room.swap(last, rng.below(last + 1)));
        mines.extend(room.into_iter().take(left));
        mines
    }

    /// The same, with the order in which the mines took the interior. Layouts that are made from it
    /// differ least if they keep to that order, which is fair if it is given.
    pub fn ordered_layout(&self, rng: &mut Rng) -> (CellSet, Option<Order>) {
        let draft = self.draft(None, rng);
        let (mut mines, order) = (draft.mines.clone(), Order(Rng::new(rng.next_u64(), 0, Stream::Layout)));
        draft.fill(&mut mines, &order);
        let is_uniform = self.refuges.iter().all(|&cell| !self.position.unknown.contains(cell));
        (mines, is_uniform.then_some(order))
    }

    /// A fair draw among the layouts that keep a cell clear.
    fn draft(&self, clear: Option<Cell>, rng: &mut Rng) -> Draft {
        let Self { position, refuges, .. } = self;
        let longest_run = refuges.len().min(position.view.mines());
        loop {
            let frontier = self.frontier(rng);
            let (room, left) = (position.interior.clone(), position.mines - frontier.len());
            let mut draft = Draft { mines: frontier | position.view.flags(), room, left };
            if !clear.is_some_and(|cell| draft.is_mine(cell, rng))
                && (longest_run == 0 || rng.below(longest_run + 1) <= self.run(&mut draft, rng))
            {
                return draft;
            }
        }
    }

    /// The mines that the refuges begin with. A layout's weight is one more.
    fn run(&self, draft: &mut Draft, rng: &mut Rng) -> usize {
        self.refuges.iter().take_while(|&&refuge| draft.is_mine(refuge, rng)).count()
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
            scatter(cells, edge.mines as usize, mines, rng);
        }
    }
}

fn scatter(cells: Patch, mut count: usize, mines: &mut CellSet, rng: &mut Rng) {
    for (passed, cell) in cells.cells().enumerate() {
        if rng.below(cells.len() - passed) < count {
            mines.insert(cell);
            count -= 1;
        }
    }
}

/// A uniform number from zero up to `whole`.
fn share_of(whole: f64, rng: &mut Rng) -> f64 {
    whole * (rng.next_u64() >> 11) as f64 / (1_u64 << 53) as f64
}

/// An index, with a chance in proportion to its weight.
fn pick(weights: impl Iterator<Item = f64> + Clone, rng: &mut Rng) -> usize {
    let mut left = share_of(weights.clone().sum(), rng);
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

    use mines_engine::{Dealer, FirstClick, Start, Tile, View};

    use super::*;

    type Counts = HashMap<CellSet, f64>;

    /// Pearson's test that two samples come from one distribution, at about five deviations.
    fn assert_alike(dealt: &Counts, drawn: &Counts, what: &str) {
        assert!(drawn.keys().all(|layout| dealt.contains_key(layout)), "{what}");
        let ratio = drawn.values().sum::<f64>() / dealt.values().sum::<f64>();
        let square = |(layout, a): (&CellSet, &f64)| {
            let b = drawn.get(layout).unwrap_or(&0.0);
            (a * ratio - b).powi(2) / (ratio * (a + b))
        };
        let (sum, freedom) = (dealt.iter().map(square).sum::<f64>(), dealt.len() as f64);
        assert!(
            freedom > 10.0 && sum < freedom + 5.0 * (2.0 * freedom).sqrt(),
            "{what}: {sum} for {freedom}"
        );
    }

    #[test]
    fn layouts_are_drawn_as_often_as_they_are_dealt() {
        let clues = [Cell::new(2, 1), Cell::new(6, 1), Cell::new(8, 1)];
        for rule in [FirstClick::Safe, FirstClick::Corner, FirstClick::Windows] {
            let dealer = Dealer::new("11x2x4".parse().unwrap(), rule, Some(Start::At(clues[0]))).unwrap();
            let mut view = View::new(dealer.spec()).with_first_click(rule, clues[0]);
            clues.into_iter().for_each(|cell| view.set(cell, Tile::Open(1)).unwrap());
            let mut dealt = Counts::new();
            for board in (0..200_000).map(|game| dealer.deal(1, game).board) {
                if clues.iter().all(|&cell| !board.is_mine(cell) && board.number(cell) == 1) {
                    *dealt.entry(board.mines().clone()).or_default() += 1.0;
                }
            }
            let (position, mut counter) = (Position::new(&view).unwrap(), Counter::default());
            assert!(counter.prove(&position).unwrap().is_empty());
            let (sampler, mut rng) =
                (Sampler::new(&position, &counter).unwrap(), Rng::new(1, 0, Stream::Guesses));
            let draws: Vec<_> = (0..30_000).map(|_| sampler.ordered_layout(&mut rng)).collect();
            let mut drawn = Counts::new();
            draws.iter().for_each(|(mines, _)| *drawn.entry(mines.clone()).or_default() += 1.0);
            assert_alike(&dealt, &drawn, rule.name());
            drawn.clear();
            (0..30_000).for_each(|_| *drawn.entry(sampler.layout(&mut rng)).or_default() += 1.0);
            assert_alike(&dealt, &drawn, rule.name());

            let cells = [Cell::new(1, 0), Cell::new(4, 0), Cell::new(0, 0), Cell::new(6, 0)];
            for (cell, keeping) in
                cells.into_iter().flat_map(|it| [(it, Keeping::Components), (it, Keeping::Most)])
            {
                let (mut clear, mut redrawn) = (dealt.clone(), Counts::new());
                clear.retain(|layout, _| !layout.contains(cell));
                for (mines, order) in draws.iter().filter(|(mines, _)| mines.contains(cell)) {
                    *redrawn
                        .entry(sampler.without_mine(mines, cell, order.as_ref(), keeping, &mut rng))
                        .or_default() += 1.0;
                }
                assert_alike(&clear, &redrawn, &format!("{rule} without {cell}"));
            }
        }
    }
}
