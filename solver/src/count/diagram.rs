//! All ways to satisfy the numbers, as a layered diagram.
//!
//! Frontier cells that the same numbers see form a [`CellBox`], and boxes linked by numbers form a
//! [`Component`]. A component has one layer of edges for each box. An edge chooses how many mines the
//! box holds, and a node stands for what the unfinished numbers still need. So the paths from a
//! component's source to its sink are exactly the ways to satisfy its numbers.

use std::array::from_fn;
use std::ops::Range;

use super::{Patch, choose_few};
use crate::lists::Branchless;

/// The most slots for which strands are listed. They can be numbered in sixteen bits.
const MAX_UNRAVELLED: usize = 5_000;

#[derive(Clone, Copy, Debug)]
pub(crate) struct CellBox {
    pub cells: Patch,
    /// Its choices, of no mines up to all, are numbered from here.
    pub first_choice: usize,
    /// The index of its component.
    pub component: usize,
    /// A bit for each number of mines that some path gives it.
    pub possible: u16,
}

impl CellBox {
    #[inline(always)]
    pub fn choices(&self) -> Range<usize> {
        self.first_choice..self.first_choice + self.cells.len() + 1
    }
}

/// A number of mines for one box.
#[derive(Clone, Copy, Debug)]
pub(crate) struct BoxChoice {
    pub cell_box: u32,
    pub cells: u16,
    pub mines: u16,
}

impl BoxChoice {
    /// The ways to lay the mines.
    #[inline(always)]
    pub fn ways(self) -> f64 {
        choose_few(self.cells.into(), self.mines.into())
    }

    /// Those with a mine in one given cell.
    #[inline(always)]
    pub fn ways_mined(self) -> f64 {
        choose_few(usize::from(self.cells) - 1, usize::from(self.mines).wrapping_sub(1))
    }

    /// Those without.
    #[inline(always)]
    pub fn ways_clear(self) -> f64 {
        choose_few(usize::from(self.cells) - 1, self.mines.into())
    }
}

/// An edge for one mine count, from slot to slot.
#[derive(Clone, Copy, Debug)]
pub(crate) struct Strand(u64);

impl Strand {
    #[inline(always)]
    fn new(from: usize, to: usize, choice: u32) -> Self {
        Self(from as u64 | (to as u64) << 16 | u64::from(choice) << 32)
    }

    /// The same edge for so many more mines.
    #[inline(always)]
    fn plus(self, mines: usize) -> Self {
        Self(self.0 + mines as u64 * 0x1_0001)
    }

    /// The slot that it leaves, the one that it leads to, and its choice.
    #[inline(always)]
    pub fn parts(self) -> (usize, usize, usize) {
        ((self.0 as u16).into(), ((self.0 >> 16) as u16).into(), (self.0 >> 32) as usize)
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
    pub choices: Vec<BoxChoice>,
    pub slots: usize,
    /// The strands of all edges, once a small diagram has been [unravelled](Diagram::unravel).
    pub strands: Vec<Strand>,
}

impl Diagram {
    #[inline(always)]
    pub fn clear(&mut self) {
        self.components.clear();
        self.boxes.clear();
        self.nodes.clear();
        self.edges.clear();
        self.choices.clear();
        self.strands.clear();
        self.slots = 0;
    }

    /// Lists the strands, which turns each pass into one flat loop. A large diagram has too many.
    #[inline(always)]
    pub fn unravel(&mut self) {
        /// Nearly every edge has no more strands than this.
        const BUNDLE: usize = 4;
        let mut strands = std::mem::take(&mut self.strands);
        strands.clear();
        if self.slots <= MAX_UNRAVELLED {
            for edge in &self.edges {
                let (from, to) = self.slots_of(edge);
                let first = Strand::new(from, to.start, edge.choice);
                strands.push_first::<BUNDLE>(to.len(), from_fn(|more| first.plus(more)));
                for more in BUNDLE..to.len() {
                    strands.push(first.plus(more));
                }
            }
        }
        self.strands = strands;
    }

    /// The choices of a run of boxes.
    #[inline(always)]
    pub fn choices_of(&self, boxes: &Range<usize>) -> Range<usize> {
        self.boxes[boxes.start].first_choice..self.boxes[boxes.end - 1].choices().end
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
