//! Sums weights over all layouts with one backward and one forward pass through the diagram.

use mines_engine::simd::Lanes;

use super::diagram::{Diagram, Edge, Strand};
use super::weight::Weight;
use crate::lists::grow;

/// The sums, and the room in which they are made.
///
/// A layout's weight is the product of the weights of its choices and of the weight of the rest of
/// the board, which depends on how many mines the frontier takes.
pub(crate) struct ForwardBackward<W> {
    /// For each choice, the weight of the layouts that make it, without the choice's own factor.
    pub marginal: Vec<W>,
    /// For each slot, the weight of the paths from its node to the sink.
    pub backward: Vec<W>,
    /// For each slot, the weight of all else in the layouts that pass through it.
    forward: Vec<W>,
    /// The components in the order in which they are joined.
    order: Vec<usize>,
    /// One after another, the weights by mine count of the first component, the first two, and so on.
    products: Vec<W>,
    /// Where the product of all starts.
    last_product: usize,
    rest: Vec<W>,
}

impl<W> Default for ForwardBackward<W> {
    fn default() -> Self {
        let empty = Vec::new;
        Self {
            marginal: empty(),
            backward: empty(),
            forward: empty(),
            order: vec![],
            products: empty(),
            last_product: 0,
            rest: empty(),
        }
    }
}

impl<W: Weight> ForwardBackward<W> {
    /// Weighs all components together and returns the total. `rest[i]` is the weight of the rest of the
    /// board when the frontier holds `i` mines more than its least.
    #[inline(always)]
    pub fn weigh(&mut self, diagram: &Diagram, choices: &[W], rest: &[W]) -> W {
        refill(&mut self.backward, diagram.slots);
        refill(&mut self.forward, diagram.slots);
        refill(&mut self.marginal, diagram.choices.len());
        for component in &diagram.components {
            self.backward[diagram.nodes[component.nodes.end - 1].first_slot as usize] = W::ONE;
        }
        let backward = self.backward.as_mut_slice();
        for_each_strand(
            diagram,
            diagram.strands.iter().rev(),
            diagram.edges.iter().rev(),
            #[inline(always)]
            |from, to, choice| backward[from] = backward[from] + choices[choice] * backward[to],
        );
        self.multiply_components(diagram);
        let total = self.spread_rest(diagram, rest);
        let (backward, forward, marginal) =
            (self.backward.as_slice(), self.forward.as_mut_slice(), self.marginal.as_mut_slice());
        for_each_strand(
            diagram,
            &diagram.strands,
            &diagram.edges,
            #[inline(always)]
            |from, to, choice| {
                let before = forward[from];
                marginal[choice] = marginal[choice] + before * backward[to];
                forward[to] = forward[to] + choices[choice] * before;
            },
        );
        total
    }

    /// After [`ForwardBackward::weigh`]: the weight of the frontier alone, indexed as `rest` is.
    #[inline(always)]
    pub fn frontier(&self) -> &[W] {
        &self.products[self.last_product..]
    }

    /// The number of weights that joining the components would store.
    pub fn join_size(diagram: &Diagram) -> usize {
        let growth = diagram
            .components
            .iter()
            .map(|component| component.source.span as usize - 1)
            .filter(|&growth| growth > 0);
        growth.fold((0, 1), |(size, length), growth| (size + length + growth, length + growth)).0
    }

    #[inline(always)]
    fn multiply_components(&mut self, diagram: &Diagram) {
        // Components with a fixed mine count go first, while the product is a single weight.
        self.order.clear();
        for fixed in [true, false] {
            self.order.extend(
                (0..diagram.components.len())
                    .filter(|&component| (diagram.components[component].source.span == 1) == fixed),
            );
        }
        self.products.clear();
        self.products.push(W::ONE);
        self.last_product = 0;
        for &component in &self.order {
            let ways = &self.backward[diagram.components[component].source.slots()];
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

    /// Gives each component's source the weight of everything outside that component.
    #[inline(always)]
    fn spread_rest(&mut self, diagram: &Diagram, rest: &[W]) -> W {
        self.rest.clear();
        self.rest.extend_from_slice(rest);
        let mut end = self.last_product;
        for &component in self.order.iter().rev() {
            let slots = diagram.components[component].source.slots();
            let length = self.rest.len() + 1 - slots.len();
            let before = &self.products[end - length..end];
            for (mines, outside) in self.forward[slots.clone()].iter_mut().enumerate() {
                *outside = dot(before, &self.rest[mines..]);
            }
            for mines in 0..length {
                self.rest[mines] = dot(&self.backward[slots.clone()], &self.rest[mines..]);
            }
            self.rest.truncate(length);
            end -= length;
        }
        self.rest[0]
    }
}

impl ForwardBackward<Lanes> {
    /// Weighs some components as if the mine count did not link them, and returns the total. Only their
    /// marginals are set. `rest` is the weight of everything else.
    #[inline(always)]
    pub fn weigh_apart(
        &mut self,
        diagram: &Diagram,
        components: &[usize],
        choices: &[Lanes],
        rest: Lanes,
    ) -> Lanes {
        let backward = grow(&mut self.backward, diagram.nodes.len());
        let forward = grow(&mut self.forward, diagram.nodes.len());
        let marginal = grow(&mut self.marginal, diagram.choices.len());
        let components = || components.iter().map(|&component| &diagram.components[component]);
        let mut total = rest;
        for component in components() {
            forward[component.nodes.clone()].fill(Lanes::ZERO);
            backward[component.nodes.end - 1] = Lanes::ONE;
            // The edges of a node are side by side, so its sum need not go through memory.
            let (mut sum, mut last) = (Lanes::ZERO, u32::MAX);
            for edge in diagram.edges[component.edges.clone()].iter().rev() {
                sum = sum.masked(edge.from == last)
                    + choices[edge.choice as usize] * backward[edge.to as usize];
                (backward[edge.from as usize], last) = (sum, edge.from);
            }
            forward[component.nodes.start] = total;
            total *= backward[component.nodes.start];
        }
        let mut later = Lanes::ONE;
        for component in components().rev() {
            forward[component.nodes.start] *= later;
            later *= backward[component.nodes.start];
            marginal[diagram.choices_of(&component.boxes)].fill(Lanes::ZERO);
            for edge in &diagram.edges[component.edges.clone()] {
                let (before, to, choice) =
                    (forward[edge.from as usize], edge.to as usize, edge.choice as usize);
                marginal[choice] += before * backward[to];
                forward[to] += before * choices[choice];
            }
        }
        total
    }
}

/// Visits the two slots and the choice of each strand, by way of the edges if none are listed.
#[inline(always)]
fn for_each_strand<'a>(
    diagram: &Diagram,
    strands: impl IntoIterator<Item = &'a Strand>,
    edges: impl IntoIterator<Item = &'a Edge>,
    mut visit: impl FnMut(usize, usize, usize),
) {
    for strand in strands {
        let (from, to, choice) = strand.parts();
        visit(from, to, choice);
    }
    if diagram.strands.is_empty() {
        for edge in edges {
            let (from, to) = diagram.slots_of(edge);
            for (from, to) in (from..).zip(to) {
                visit(from, to, edge.choice as usize);
            }
        }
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
