//! Grows a component's diagram layer by layer, merging equal states.

use std::array::from_fn;
use std::hint::select_unpredictable;

use super::Patch;
use super::diagram::{BoxChoice, CellBox, Component, Diagram, Edge, Node};
use super::fields::Fields;
use crate::lists::{Branchless, grow};

/// The work budget. Beyond it a component is estimated; it keeps a count within about 150 MB.
const MAX_EDGES_IN_COMPONENT: usize = 1 << 20;
const MAX_EDGES: usize = 3 << 20;
const MAX_SLOTS: usize = 4 << 20;

/// What one box does to a state, which holds what each unfinished number still needs.
#[derive(Default)]
pub(super) struct Transition<const WORDS: usize> {
    /// The needs of the numbers that begin here.
    pub opened: Fields<WORDS>,
    /// What one mine takes off.
    pub per_mine: Fields<WORDS>,
    /// The cells that each number has left afterwards.
    pub room: Fields<WORDS>,
}

#[derive(Default)]
pub(super) struct Layers<const WORDS: usize> {
    /// The states of the newest layer of nodes, of which `width` are current. This list only grows, as do the next three.
    states: Vec<Fields<WORDS>>,
    width: usize,
    /// The edges of the current component, dead ends included, of which there are `len`.
    edges: Vec<Edge>,
    len: usize,
    moves: Vec<Move<WORDS>>,
    /// Indices into `moves` by the hash of the state. A collision forgets a state, which then gets a second
    /// node: the counts stay exact.
    table: Vec<u32>,
    /// The id of the first node in `states`.
    first_node: usize,
    start: Sizes,
    /// Edges built since `clear`, those of abandoned components included.
    work: usize,
}

/// An edge of the layer in the making.
#[derive(Clone, Copy, Default)]
struct Move<const WORDS: usize> {
    /// The index of the state that it leaves, times sixteen, plus its mines.
    code: u32,
    to: Fields<WORDS>,
}

/// How long the diagram's lists were when the current component began.
#[derive(Clone, Copy, Default)]
struct Sizes {
    boxes: usize,
    nodes: usize,
    choices: usize,
}

impl<const WORDS: usize> Layers<WORDS> {
    #[inline(always)]
    pub fn clear(&mut self) {
        self.work = 0;
    }

    #[inline(always)]
    pub fn begin_component(&mut self, diagram: &Diagram) {
        let (boxes, nodes) = (diagram.boxes.len(), diagram.nodes.len());
        self.start = Sizes { boxes, nodes, choices: diagram.choices.len() };
        (self.first_node, self.len) = (nodes, 0);
        grow(&mut self.states, 1);
        (self.states[0], self.width) = (Fields::default(), 1);
    }

    /// Adds the layer of a box, and tells how many nodes it has; `None` when over the budget.
    #[inline(always)]
    pub fn add(&mut self, diagram: &mut Diagram, cells: Patch, step: &Transition<WORDS>) -> Option<usize> {
        let size = cells.len() as u32;
        let most = self.width * (size as usize + 1);
        if self.len + most > MAX_EDGES_IN_COMPONENT || self.work + most > MAX_EDGES {
            return None;
        }
        let (cell_box, first_choice) = (diagram.boxes.len() as u32, diagram.choices.len());
        diagram.boxes.push(CellBox { cells, first_choice, component: diagram.components.len(), possible: 0 });
        let choice = |mines: usize| BoxChoice { cell_box, cells: size as u16, mines: mines as u16 };
        diagram.choices.push_first::<9>(size as usize + 1, from_fn(choice));
        let (count, table_bits) = (self.list_moves(size, step), (4 * most).ilog2().max(9));
        let (first_node, first_next) = (self.first_node as u32, (self.first_node + self.width) as u32);
        let (table, states) = (grow(&mut self.table, 1 << table_bits), grow(&mut self.states, count));
        let (moves, edges) =
            (&self.moves[..count], &mut grow(&mut self.edges, self.len + count)[self.len..][..count]);
        let mut width = 0;
        for (at, &Move { code, to: state }) in moves.iter().enumerate() {
            let rival = at.min(std::mem::replace(&mut table[state.hash(table_bits)], at as u32) as usize);
            let is_known = (rival < at) & moves[rival].to.equals(state);
            let to = select_unpredictable(is_known, edges[rival].to, first_next + width as u32);
            let (from, mines) = (first_node + (code >> 4), code & 15);
            (edges[at], states[width]) =
                (Edge { from, to, choice: first_choice as u32 + mines, mines }, state);
            width += usize::from(!is_known);
        }
        (self.first_node, self.width) = (first_next as usize, width);
        (self.len, self.work) = (self.len + count, self.work + count);
        Some(width)
    }

    /// Lists each state with each number of mines that leaves every number satisfiable, and counts them.
    #[inline(always)]
    fn list_moves(&mut self, size: u32, step: &Transition<WORDS>) -> usize {
        let (moves, mut count) = (grow(&mut self.moves, self.width * (size as usize + 1) + 1), 0);
        for (from, &state) in (0..).zip(&self.states[..self.width]) {
            let mut try_out = |mines: u32| {
                let (state, taken) = (state + step.opened, step.per_mine.times(mines));
                moves[count] = Move { code: from << 4 | mines, to: state - taken };
                count += usize::from(state.leaves_within(taken, step.room));
            };
            // Every box has these two choices.
            try_out(0);
            try_out(1);
            for mines in 2..size + 1 {
                try_out(mines);
            }
        }
        count
    }

    /// Drops dead ends, gives the nodes their slots and records the component, unless it is over the budget.
    #[inline(always)]
    pub fn end_component(&mut self, diagram: &mut Diagram) -> bool {
        const NO_PATH: u32 = u32::MAX / 2;
        let (start, sink) = (self.start, self.first_node);
        // Until the slots are dealt, `span` holds the end of a node's range of mines, or zero.
        diagram.nodes.resize(sink + 1, Node { least: NO_PATH, span: 0, first_slot: 0 });
        diagram.nodes[sink] = Node { least: 0, span: 1, first_slot: 0 };
        let (nodes, boxes) = (diagram.nodes.as_mut_slice(), diagram.boxes.as_mut_slice());
        let (edges, mut first_kept) = (&mut self.edges[..self.len], self.len);
        let (mut cell_box, mut first_choice, mut possible) = (boxes.len(), u32::MAX, 0);
        for at in (0..edges.len()).rev() {
            let edge = edges[at];
            let (to, from) = (nodes[edge.to as usize], &mut nodes[edge.from as usize]);
            let is_alive = to.span > 0;
            from.least = from.least.min(to.least + edge.mines);
            from.span = from.span.max(select_unpredictable(is_alive, to.span + edge.mines, 0));
            let begins_box = std::mem::replace(&mut first_choice, edge.choice - edge.mines) != first_choice;
            cell_box -= usize::from(begins_box);
            possible = select_unpredictable(begins_box, 0, possible) | u16::from(is_alive) << edge.mines;
            (boxes[cell_box].possible, edges[first_kept - 1]) = (possible, edge);
            first_kept -= usize::from(is_alive);
        }
        let mut slots = diagram.slots;
        for node in &mut diagram.nodes[start.nodes..] {
            node.span = node.span.saturating_sub(node.least);
            node.first_slot = slots as u32;
            slots += node.span as usize;
        }
        if slots > MAX_SLOTS {
            return false;
        }
        let first_edge = diagram.edges.len();
        diagram.edges.extend_from_slice(&edges[first_kept..]);
        diagram.slots = slots;
        let boxes = start.boxes..diagram.boxes.len();
        let cells = diagram.choices.len() - start.choices - boxes.len();
        let source = diagram.nodes[start.nodes];
        diagram.components.push(Component {
            boxes,
            nodes: start.nodes..sink + 1,
            edges: first_edge..diagram.edges.len(),
            source,
            cells,
        });
        true
    }

    pub fn abandon_component(&mut self, diagram: &mut Diagram) {
        diagram.boxes.truncate(self.start.boxes);
        diagram.nodes.truncate(self.start.nodes);
        diagram.choices.truncate(self.start.choices);
    }
}
