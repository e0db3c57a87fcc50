//! Grows a component's diagram layer by layer, merging equal states.

use super::diagram::{Component, Diagram, Edge, Node};

/// What each open number still needs, in fields of four bits. The top bit of each stays clear, so
/// that all fields can be compared in one subtraction.
type State = u128;

/// The most numbers that can be open at once.
pub(super) const FIELDS: usize = 32;
const TOP_BITS: State = State::MAX / 15 * 8;

/// The work budget. Beyond it a component is estimated; it keeps a count within about 150 MB.
const MAX_EDGES_IN_COMPONENT: usize = 1 << 20;
const MAX_EDGES: usize = 3 << 20;
const MAX_SLOTS: usize = 4 << 20;

/// What one box does to a state.
pub(super) struct Transition {
    size: u32,
    /// The needs of the numbers that open here.
    opened: State,
    /// What one mine takes off.
    per_mine: State,
    /// The most that each number may need afterwards, under the top bits.
    limits: State,
}

impl Transition {
    #[inline(always)]
    pub fn new(size: u32) -> Self {
        Self { size, opened: 0, per_mine: 0, limits: State::MAX }
    }

    #[inline(always)]
    pub fn open(&mut self, field: usize, need: usize) {
        self.opened |= (need as State) << (4 * field);
    }

    #[inline(always)]
    pub fn touch(&mut self, field: usize, cells_left: u32) {
        let unit: State = 1 << (4 * field);
        self.per_mine |= unit;
        self.limits -= unit * State::from(7 - cells_left);
    }
}

#[derive(Default)]
pub(super) struct Layers {
    /// The states of the newest layer of nodes, and room for the next.
    states: Vec<State>,
    next: Vec<State>,
    /// Indices into `next` by hash. A collision forgets a state, which then gets a second node:
    /// the counts stay exact.
    table: Vec<u32>,
    /// The id of the first node in `states`.
    first_node: usize,
    start: Sizes,
    /// Edges built since `clear`, those of abandoned components included.
    work: usize,
}

/// How long the diagram's lists were when the current component began.
#[derive(Clone, Copy, Default)]
struct Sizes {
    boxes: usize,
    nodes: usize,
    edges: usize,
    choices: usize,
}

impl Layers {
    #[inline(always)]
    pub fn clear(&mut self) {
        self.work = 0;
    }

    #[inline(always)]
    pub fn begin_component(&mut self, diagram: &Diagram) {
        let (boxes, nodes, edges) = (diagram.boxes.len(), diagram.nodes.len(), diagram.edges.len());
        self.start = Sizes { boxes, nodes, edges, choices: diagram.possible.len() };
        self.first_node = nodes;
        self.states.clear();
        self.states.push(0);
    }

    /// Adds one layer and tells how many nodes it has; `None` when over the budget.
    #[inline(always)]
    pub fn add(&mut self, diagram: &mut Diagram, step: &Transition) -> Option<usize> {
        let most = self.states.len() * (step.size as usize + 1);
        if diagram.edges.len() - self.start.edges + most > MAX_EDGES_IN_COMPONENT
            || self.work + most > MAX_EDGES
        {
            return None;
        }
        let table_bits = (4 * most).ilog2().max(9);
        if self.table.len() < 1 << table_bits {
            self.table.resize(1 << table_bits, 0);
        }
        self.next.clear();
        let (first_choice, first_next) =
            (diagram.possible.len() as u32, (self.first_node + self.states.len()) as u32);
        let edges_before = diagram.edges.len();
        for (from, &state) in (self.first_node as u32..).zip(&self.states) {
            let mut guarded = state | step.opened | TOP_BITS;
            for mines in 0..step.size + 1 {
                let state = guarded & !TOP_BITS;
                if guarded & (step.limits - state) & TOP_BITS == TOP_BITS {
                    let folded = state as u64 ^ ((state >> 64) as u64).rotate_left(2);
                    let entry = &mut self.table
                        [(folded.wrapping_mul(0x9e37_79b9_7f4a_7c15) >> (64 - table_bits)) as usize];
                    if self.next.get(*entry as usize) != Some(&state) {
                        *entry = self.next.len() as u32;
                        self.next.push(state);
                    }
                    diagram.edges.push(Edge {
                        from,
                        to: first_next + *entry,
                        choice: first_choice + mines,
                        mines,
                    });
                }
                guarded = guarded.wrapping_sub(step.per_mine);
            }
        }
        self.work += diagram.edges.len() - edges_before;
        diagram.possible.extend([false; 9]);
        diagram.possible.truncate((first_choice + step.size + 1) as usize);
        self.first_node = first_next as usize;
        std::mem::swap(&mut self.states, &mut self.next);
        Some(self.states.len())
    }

    /// Drops dead ends, gives the nodes their slots and records the component, unless it is over the budget.
    #[inline(always)]
    pub fn end_component(&mut self, diagram: &mut Diagram) -> bool {
        const NO_PATH: u32 = u32::MAX / 2;
        let (start, sink) = (self.start, self.first_node);
        // Until the slots are dealt, `span` holds the end of a node's range of mines, or zero.
        diagram.nodes.resize(sink + 1, Node { least: NO_PATH, span: 0, first_slot: 0 });
        diagram.nodes[sink] = Node { least: 0, span: 1, first_slot: 0 };
        for edge in diagram.edges[start.edges..].iter().rev() {
            let to = diagram.nodes[edge.to as usize];
            let from = &mut diagram.nodes[edge.from as usize];
            from.least = from.least.min(to.least + edge.mines);
            from.span = from.span.max(if to.span > 0 { to.span + edge.mines } else { 0 });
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
        let mut kept = start.edges;
        for at in start.edges..diagram.edges.len() {
            let edge = diagram.edges[at];
            let alive = diagram.nodes[edge.to as usize].span > 0;
            diagram.possible[edge.choice as usize] |= alive;
            diagram.edges[kept] = edge;
            kept += usize::from(alive);
        }
        diagram.edges.truncate(kept);
        diagram.slots = slots;
        let boxes = start.boxes..diagram.boxes.len();
        let cells = diagram.possible.len() - start.choices - boxes.len();
        let source = diagram.nodes[start.nodes];
        diagram.components.push(Component {
            boxes,
            nodes: start.nodes..sink + 1,
            edges: start.edges..kept,
            source,
            cells,
        });
        true
    }

    pub fn abandon_component(&mut self, diagram: &mut Diagram) {
        diagram.boxes.truncate(self.start.boxes);
        diagram.nodes.truncate(self.start.nodes);
        diagram.edges.truncate(self.start.edges);
        diagram.possible.truncate(self.start.choices);
    }
}
