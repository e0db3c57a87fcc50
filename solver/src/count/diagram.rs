//! All ways to satisfy the numbers, as a layered diagram.
//!
//! Frontier cells that the same numbers see form a [`CellBox`], and boxes linked by numbers form a
//! [`Component`]. A component has one layer of edges for each box. An edge chooses how many mines the
//! box holds, and a node stands for what the unfinished numbers still need. So the paths from a
//! component's source to its sink are exactly the ways to satisfy its numbers.

use std::ops::Range;

use mines_engine::{Cell, Ring};

/// Some neighbours of one cell.
#[derive(Clone, Copy, Debug)]
pub(crate) struct Patch {
    pub centre: Cell,
    pub ring: Ring,
}

impl Patch {
    #[inline(always)]
    pub fn len(&self) -> usize {
        self.ring.len()
    }

    #[inline(always)]
    pub fn cells(&self) -> impl Iterator<Item = Cell> + use<> {
        self.ring.cells(self.centre)
    }

    #[inline(always)]
    pub fn contains(&self, cell: Cell) -> bool {
        self.ring.bits() & self.within(cell, 0b010) != 0
    }

    /// Those of its cells that touch `other`, which itself is left out.
    #[inline(always)]
    pub fn around(&self, other: Cell) -> Self {
        Self {
            ring: Ring::from_bits(self.ring.bits() & self.within(other, 0b111) & !self.within(other, 0b010)),
            ..*self
        }
    }

    /// Those that are neither `other` nor touch it.
    #[inline(always)]
    pub fn away_from(&self, other: Cell) -> Self {
        Self { ring: Ring::from_bits(self.ring.bits() & !self.within(other, 0b111)), ..*self }
    }

    /// The ring bits covered by a square centred on `other`, given as one row of it.
    #[inline(always)]
    fn within(&self, other: Cell, square: u32) -> u32 {
        let line = |from: usize, to: usize| square << (to + 3).wrapping_sub(from).min(7) >> 3 & 7;
        let rows = line(self.centre.y, other.y);
        line(self.centre.x, other.x) * (rows & 1 | (rows & 2) << 2 | (rows & 4) << 4)
    }
}

#[derive(Clone, Copy, Debug)]
pub(crate) struct CellBox {
    pub cells: Patch,
    /// Its choices, of no mines up to all, are numbered from here.
    pub first_choice: usize,
    /// The index of its component.
    pub component: usize,
}

impl CellBox {
    #[inline(always)]
    pub fn choices(&self) -> Range<usize> {
        self.first_choice..self.first_choice + self.cells.len() + 1
    }
}

#[derive(Clone, Copy, Debug, Default)]
pub(crate) struct Edge {
    pub from: u32,
    pub to: u32,
    pub choice: u32,
    pub mines: u32,
}

/// The paths from a node to its sink hold `least..least + span` mines, and it has a slot for each count.
#[derive(Clone, Copy, Debug)]
pub(crate) struct Node {
    pub least: u32,
    pub span: u32,
    pub first_slot: u32,
}

impl Node {
    #[inline(always)]
    pub fn slots(&self) -> Range<usize> {
        self.first_slot as usize..(self.first_slot + self.span) as usize
    }
}

#[derive(Clone, Debug)]
pub(crate) struct Component {
    pub boxes: Range<usize>,
    /// The source comes first and the sink last.
    pub nodes: Range<usize>,
    /// In the order of their layers. Every edge lies on a complete path.
    pub edges: Range<usize>,
    /// A copy of the source node.
    pub source: Node,
    pub cells: usize,
}

#[derive(Default)]
pub(crate) struct Diagram {
    pub components: Vec<Component>,
    pub boxes: Vec<CellBox>,
    pub nodes: Vec<Node>,
    pub edges: Vec<Edge>,
    /// Whether any path makes each choice.
    pub possible: Vec<bool>,
    pub slots: usize,
}

impl Diagram {
    #[inline(always)]
    pub fn clear(&mut self) {
        self.components.clear();
        self.boxes.clear();
        self.nodes.clear();
        self.edges.clear();
        self.possible.clear();
        self.slots = 0;
    }

    /// The slots at the two ends of an edge, matched by the mine count that they lead to.
    #[inline(always)]
    pub fn slots_of(&self, edge: &Edge) -> (usize, Range<usize>) {
        let (from, to) = (&self.nodes[edge.from as usize], &self.nodes[edge.to as usize]);
        ((from.first_slot + to.least + edge.mines - from.least) as usize, to.slots())
    }

    /// The fewest and the most mines that the components can hold together.
    #[inline(always)]
    pub fn mine_range(&self) -> (usize, usize) {
        let sum = |of: fn(&Node) -> u32| {
            self.components.iter().map(|component| of(&component.source) as usize).sum()
        };
        (sum(|source| source.least), sum(|source| source.least + source.span - 1))
    }
}
