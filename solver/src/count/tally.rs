//! Sums weights over all layouts with one backward and one forward pass through the graph.

use super::graph::Graph;
use super::weight::Weight;

/// The sums, and the room in which they are made.
///
/// A layout's weight is the product of the weights of its choices and of the weight of the rest of
/// the board, which depends on how many mines the frontier takes.
pub(crate) struct Tally<W> {
    /// For each choice, the weight of the layouts that make it, without the choice's own factor.
    pub flow: Vec<W>,
    /// For each slot, the weight of the paths from its node to the sink.
    pub ahead: Vec<W>,
    /// For each slot, the weight of all else in the layouts that pass through it.
    behind: Vec<W>,
    /// The parts in the order in which they are joined.
    order: Vec<usize>,
    /// One after another, the weights by mine count of the first part, the first two, and so on.
    products: Vec<W>,
    /// Where the product of all starts.
    last_product: usize,
    rest: Vec<W>,
}

impl<W> Default for Tally<W> {
    fn default() -> Self {
        let empty = Vec::new;
        Self {
            flow: empty(),
            ahead: empty(),
            behind: empty(),
            order: vec![],
            products: empty(),
            last_product: 0,
            rest: empty(),
        }
    }
}

impl<W: Weight> Tally<W> {
    /// Weighs all parts together and returns the total. `rest[i]` is the weight of the rest of the
    /// board when the frontier holds `i` mines more than its least.
    #[inline(always)]
    pub fn weigh(&mut self, graph: &Graph, choices: &[W], rest: &[W]) -> W {
        refill(&mut self.ahead, graph.slots);
        refill(&mut self.behind, graph.slots);
        refill(&mut self.flow, choices.len());
        for part in &graph.parts {
            self.ahead[graph.nodes[part.nodes.end - 1].first_slot as usize] = W::ONE;
        }
        let ahead = self.ahead.as_mut_slice();
        for edge in graph.edges.iter().rev() {
            let ((from, to), weight) = (graph.slots_of(edge), choices[edge.choice as usize]);
            for (from, to) in (from..).zip(to) {
                ahead[from] = ahead[from] + weight * ahead[to];
            }
        }
        self.multiply_parts(graph);
        let total = self.spread_rest(graph, rest);
        let (ahead, behind, flow) =
            (self.ahead.as_slice(), self.behind.as_mut_slice(), self.flow.as_mut_slice());
        for edge in &graph.edges {
            let ((from, to), weight) = (graph.slots_of(edge), choices[edge.choice as usize]);
            let mut through = flow[edge.choice as usize];
            for (from, to) in (from..).zip(to) {
                through = through + behind[from] * ahead[to];
                behind[to] = behind[to] + weight * behind[from];
            }
            flow[edge.choice as usize] = through;
        }
        total
    }

    /// After [`Tally::weigh`]: the weight of the frontier alone, indexed as `rest` is.
    #[inline(always)]
    pub fn frontier(&self) -> &[W] {
        &self.products[self.last_product..]
    }

    /// The number of weights that joining the parts would store.
    pub fn join_size(graph: &Graph) -> usize {
        let growth =
            graph.parts.iter().map(|part| part.source.span as usize - 1).filter(|&growth| growth > 0);
        growth.fold((0, 1), |(size, length), growth| (size + length + growth, length + growth)).0
    }

    #[inline(always)]
    fn multiply_parts(&mut self, graph: &Graph) {
        // Parts with a fixed mine count go first, while the product is a single weight.
        self.order.clear();
        for fixed in [true, false] {
            self.order
                .extend((0..graph.parts.len()).filter(|&part| (graph.parts[part].source.span == 1) == fixed));
        }
        self.products.clear();
        self.products.push(W::ONE);
        self.last_product = 0;
        for &part in &self.order {
            let ways = &self.ahead[graph.parts[part].source.slots()];
            let end = self.products.len();
            self.products.resize(2 * end - self.last_product + ways.len() - 1, W::ZERO);
            let (before, product) = self.products[self.last_product..].split_at_mut(end - self.last_product);
            for (mines, &ways) in ways.iter().enumerate() {
                for (sum, &before) in product[mines..].iter_mut().zip(&*before) {
                    *sum = *sum + before * ways;
                }
            }
            self.last_product = end;
        }
    }

    /// Gives each part's source the weight of everything outside that part.
    #[inline(always)]
    fn spread_rest(&mut self, graph: &Graph, rest: &[W]) -> W {
        self.rest.clear();
        self.rest.extend_from_slice(rest);
        let mut end = self.last_product;
        for &part in self.order.iter().rev() {
            let slots = graph.parts[part].source.slots();
            let length = self.rest.len() + 1 - slots.len();
            let before = &self.products[end - length..end];
            for (mines, outside) in self.behind[slots.clone()].iter_mut().enumerate() {
                *outside = dot(before, &self.rest[mines..]);
            }
            for mines in 0..length {
                self.rest[mines] = dot(&self.ahead[slots.clone()], &self.rest[mines..]);
            }
            self.rest.truncate(length);
            end -= length;
        }
        self.rest[0]
    }

    /// Weighs some parts as if the mine count did not link them, and returns the total. Only their
    /// flows are set. `rest` is the weight of everything else.
    #[inline(always)]
    pub fn weigh_apart(&mut self, graph: &Graph, parts: &[usize], choices: &[W], rest: W) -> W {
        for (list, length) in [
            (&mut self.ahead, graph.nodes.len()),
            (&mut self.behind, graph.nodes.len()),
            (&mut self.flow, choices.len()),
        ] {
            if list.len() < length {
                list.resize(length, W::ZERO);
            }
        }
        let (ahead, behind, flow) =
            (self.ahead.as_mut_slice(), self.behind.as_mut_slice(), self.flow.as_mut_slice());
        let parts = || parts.iter().map(|&part| &graph.parts[part]);
        let mut total = rest;
        for part in parts() {
            ahead[part.nodes.clone()].fill(W::ZERO);
            ahead[part.nodes.end - 1] = W::ONE;
            for edge in graph.edges[part.edges.clone()].iter().rev() {
                let (from, to) = (edge.from as usize, edge.to as usize);
                ahead[from] = ahead[from] + choices[edge.choice as usize] * ahead[to];
            }
            behind[part.nodes.clone()].fill(W::ZERO);
            behind[part.nodes.start] = total;
            total = total * ahead[part.nodes.start];
        }
        let mut later = W::ONE;
        for part in parts().rev() {
            behind[part.nodes.start] = behind[part.nodes.start] * later;
            later = later * ahead[part.nodes.start];
            flow[graph.groups[part.groups.start].first_choice
                ..graph.groups[part.groups.end - 1].choices().end]
                .fill(W::ZERO);
            for edge in &graph.edges[part.edges.clone()] {
                let (before, to, choice) =
                    (behind[edge.from as usize], edge.to as usize, edge.choice as usize);
                flow[choice] = flow[choice] + before * ahead[to];
                behind[to] = behind[to] + before * choices[choice];
            }
        }
        total
    }
}

#[inline(always)]
fn refill<W: Weight>(list: &mut Vec<W>, length: usize) {
    list.clear();
    list.resize(length, W::ZERO);
}

/// The sum of products, as far as the shorter list goes.
#[inline(always)]
pub(crate) fn dot<W: Weight>(a: &[W], b: &[W]) -> W {
    let mut sum = W::ZERO;
    for (&a, &b) in a.iter().zip(b) {
        sum = sum + a * b;
    }
    sum
}
