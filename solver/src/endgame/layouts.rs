//! Lists the layouts of a region.

use mines_engine::{Cell, vectorized};

use super::Region;
use crate::count::{Edge, Node};

/// Added to a cell's entry if it holds a mine.
pub(super) const MINE: u8 = 16;

/// One layout: for each cell of the region, the mines around it that are in the region, plus [`MINE`].
#[derive(Clone, Copy)]
#[repr(align(64))]
pub(super) struct Layout<const CELLS: usize>(pub [u8; CELLS]);

impl<const CELLS: usize> Layout<CELLS> {
    const EMPTY: Self = Self([0; CELLS]);

    #[inline(always)]
    fn plus(&self, other: &Self) -> Self {
        Self(std::array::from_fn(|cell| self.0[cell].wrapping_add(other.0[cell])))
    }
}

/// The fewest and the most mines that some cells can hold.
#[derive(Clone, Copy, Default)]
struct Mines {
    least: usize,
    most: usize,
}

impl Mines {
    #[inline(always)]
    fn ahead_of(node: &Node) -> Self {
        Self { least: node.least as usize, most: (node.least + node.span - 1) as usize }
    }
}

/// Cells that are decided together: a box of the diagram, or a free cell.
struct Stage {
    first_cell: usize,
    size: usize,
    /// The box's edges, sorted by origin. Empty for a free cell.
    edges: std::ops::Range<usize>,
    /// The node to start from, if a component begins here.
    source: Option<u32>,
    /// What the components and free cells after this one's can take.
    later: Mines,
}

/// A layout decided up to some stage.
#[derive(Clone, Copy)]
struct Partial<const CELLS: usize> {
    row: Layout<CELLS>,
    stage: usize,
    node: u32,
    mines_left: usize,
}

#[derive(Default)]
pub(super) struct Layouts<const CELLS: usize> {
    pub cells: Vec<Cell>,
    pub rows: Vec<Layout<CELLS>>,
    /// What a mine in each cell adds to a row.
    marks: Vec<Layout<CELLS>>,
    stages: Vec<Stage>,
    stack: Vec<Partial<CELLS>>,
}

impl<const CELLS: usize> Layouts<CELLS> {
    pub fn list(&mut self, region: &Region) {
        vectorized(
            #[inline(always)]
            || self.walk(region),
        );
    }

    #[inline(always)]
    fn walk(&mut self, region: &Region) {
        self.plan(region);
        self.mark_cells();
        self.rows.clear();
        self.stack.push(Partial { row: Layout::EMPTY, stage: 0, node: 0, mines_left: region.mines });
        while let Some(partial) = self.stack.pop() {
            let Some(stage) = self.stages.get(partial.stage) else {
                self.rows.push(partial.row);
                continue;
            };
            let marks = &self.marks[stage.first_cell..][..stage.size];
            let mut extend = |mines: usize, node: u32, ahead: Mines| {
                let Some(mines_left) = partial.mines_left.checked_sub(mines) else { return };
                if (ahead.least + stage.later.least..=ahead.most + stage.later.most).contains(&mines_left) {
                    for subset in subsets(stage.size, mines) {
                        let chosen = marks.iter().enumerate().filter(|(cell, _)| subset >> cell & 1 == 1);
                        let row = chosen.fold(partial.row, |row, (_, mark)| row.plus(mark));
                        self.stack.push(Partial { row, stage: partial.stage + 1, node, mines_left });
                    }
                }
            };
            if stage.edges.is_empty() {
                extend(0, 0, Mines::default());
                extend(1, 0, Mines::default());
            }
            for edge in
                leaving(&region.diagram.edges[stage.edges.clone()], stage.source.unwrap_or(partial.node))
            {
                extend(
                    edge.mines as usize,
                    edge.to,
                    Mines::ahead_of(&region.diagram.nodes[edge.to as usize]),
                );
            }
        }
    }

    fn plan(&mut self, region: &Region) {
        self.cells.clear();
        self.stages.clear();
        let components = || region.components.iter().map(|component| Mines::ahead_of(&component.source));
        let mut later = Mines {
            least: components().map(|mines| mines.least).sum(),
            most: components().map(|mines| mines.most).sum::<usize>() + region.free.len(),
        };
        for (component, mines) in region.components.iter().zip(components()) {
            later = Mines { least: later.least - mines.least, most: later.most - mines.most };
            let (mut start, mut source) = (component.edges.start, Some(component.nodes.start as u32));
            for cell_box in &region.diagram.boxes[component.boxes.clone()] {
                let rest = &region.diagram.edges[start..component.edges.end];
                let end =
                    start + rest.partition_point(|edge| (edge.choice as usize) < cell_box.choices().end);
                let (first_cell, size) = (self.cells.len(), cell_box.cells.len());
                self.stages.push(Stage { first_cell, size, edges: start..end, source: source.take(), later });
                self.cells.extend(cell_box.cells.cells());
                start = end;
            }
        }
        for &cell in &region.free {
            later.most -= 1;
            self.stages.push(Stage {
                first_cell: self.cells.len(),
                size: 1,
                edges: 0..0,
                source: None,
                later,
            });
            self.cells.push(cell);
        }
        self.cells.extend(&region.safe);
    }

    #[inline(always)]
    fn mark_cells(&mut self) {
        let (mut xs, mut ys) = ([i16::MAX / 2; CELLS], [0; CELLS]);
        for (at, cell) in self.cells.iter().enumerate() {
            (xs[at], ys[at]) = (cell.x as i16, cell.y as i16);
        }
        self.marks.clear();
        for at in 0..self.cells.len() {
            let (x, y) = (xs[at], ys[at]);
            let mut mark = Layout(std::array::from_fn(|other| {
                u8::from((xs[other] - x).abs().max((ys[other] - y).abs()) <= 1)
            }));
            mark.0[at] = MINE;
            self.marks.push(mark);
        }
    }
}

#[inline(always)]
fn leaving(edges: &[Edge], node: u32) -> impl Iterator<Item = &Edge> {
    edges[edges.partition_point(|edge| edge.from < node)..].iter().take_while(move |edge| edge.from == node)
}

/// The masks of `size` bits with `ones` of them set.
#[inline(always)]
fn subsets(size: usize, ones: usize) -> impl Iterator<Item = u32> {
    // Gosper's step to the next larger number with as many ones.
    let next = |&mask: &u32| {
        let carried = mask + (mask & mask.wrapping_neg());
        (mask != 0).then(|| carried | (mask ^ carried) >> (mask.trailing_zeros() + 2))
    };
    std::iter::successors(Some((1 << ones) - 1), next).take_while(move |&mask| mask < 1 << size)
}
