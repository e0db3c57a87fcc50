//! Chooses a guess where no cell is safe.

#[cfg(test)]
pub(crate) mod brute;
mod config;
pub(crate) mod eval;
pub(crate) mod fifty_fifty;
mod first_moves;
pub(crate) mod grid;
pub(crate) mod lookahead;
mod pockets;
mod query;
mod safest;
mod shortfall;

pub use config::Config;
use eval::{Reranker, Reranking};
use fifty_fifty::{Chain, ForcedFiftyFifty};
use grid::{ProbabilityGrid, SolvedPosition};
use lookahead::Lookahead;
use mines_engine::Cell;
use query::Query;
pub(crate) use safest::safest;
pub(crate) use shortfall::Shortfall;

use crate::count::Counter;
use crate::endgame::{Endgame, Region, Solution};
use crate::position::Position;
use crate::{Reason, TIE};

#[derive(Default)]
pub(crate) struct Guesser {
    pub grid: ProbabilityGrid,
    pub lookahead: Lookahead,
    pub reranker: Reranker,
    pub endgame: Endgame,
}

/// A guess, by the first means that applies.
#[derive(Clone, Copy)]
pub(crate) enum Choice {
    /// In the component with this index.
    Sealed(Solution, usize),
    Endgame(Solution),
    /// By a search that tries only some of the later guesses.
    NarrowSearch(Cell),
    Forced(ForcedFiftyFifty),
    /// In a long 50/50, or in one that a moved mine makes uneven.
    Chain(Cell),
    /// Among the lookahead's candidates.
    Scored(Cell),
    Safest(Cell),
}

impl Choice {
    pub fn cell(&self) -> Cell {
        match *self {
            Self::Sealed(Solution { cell, .. }, _) | Self::Endgame(Solution { cell, .. }) => cell,
            Self::Forced(ForcedFiftyFifty { cell, .. })
            | Self::Chain(cell)
            | Self::NarrowSearch(cell)
            | Self::Scored(cell)
            | Self::Safest(cell) => cell,
        }
    }

    pub fn reason(&self) -> Reason {
        match self {
            Self::Sealed(..) => Reason::SealedRegion,
            Self::Endgame(_) => Reason::Endgame,
            Self::Forced(_) | Self::Chain(_) => Reason::FiftyFifty,
            Self::NarrowSearch(_) | Self::Scored(_) => Reason::Lookahead,
            Self::Safest(_) => Reason::Safest,
        }
    }
}

impl Guesser {
    /// The guess in a weighed position with no certain cell; `None` if no cell is unknown.
    pub fn choose(&mut self, position: &Position, counter: &Counter, config: &Config) -> Option<Choice> {
        let fallback = || safest(position, &counter.chances).map(Choice::Safest);
        if !counter.is_exact() {
            return fallback();
        }
        self.grid.draw(position, counter);
        let ln_layouts = self.grid.ln_layouts;
        let solved = SolvedPosition { position, counter, grid: &self.grid };

        // A moved mine links cells that are otherwise apart, so the search of them all goes first.
        if !(self.grid.is_biased && config.endgame.reaches(ln_layouts)) {
            for (index, component) in counter.diagram.components.iter().enumerate() {
                if solved.is_sealed(component)
                    && counter.layouts_of(component) <= config.endgame.layouts
                    && let Some(solution) = self
                        .endgame
                        .solve(&Region::sealed(&counter.diagram, component, position), config.endgame)
                {
                    return Some(Choice::Sealed(solution, index));
                }
            }
        }
        let whole = || Region::whole(&counter.diagram, position);
        if config.endgame.reaches(ln_layouts)
            && let Some(solution) = self.endgame.solve(&whole(), config.endgame)
        {
            return Some(Choice::Endgame(solution));
        }
        if !Query::can_answer(solved) {
            return fallback();
        }
        if let Some(forced) = self.lookahead.prepare_counting(solved, config.least_counted_pair) {
            return Some(
                safer_side(solved, forced.cell, forced.pair.members())
                    .map_or(Choice::Forced(forced), Choice::Chain),
            );
        }
        if config.chains
            && let Some(chain) = Chain::find(solved)
        {
            let cell = chain.guess(position)?;
            return Some(Choice::Chain(safer_side(solved, cell, chain.cells()).unwrap_or(cell)));
        }
        if let Some(&limits) = config.narrow_searches.iter().find(|limits| limits.reaches(ln_layouts)) {
            let first_moves = first_moves::pick(solved, &mut self.lookahead, &mut self.reranker);
            if let Some(solution) = self.endgame.solve(&whole().starting_with(&first_moves), limits) {
                return Some(Choice::NarrowSearch(solution.cell));
            }
        }
        let largest = config.pockets_wait.then(|| pockets::largest_area(position)).flatten();
        let area = largest.as_ref().unwrap_or(&position.unknown);
        self.lookahead.consider_best(solved, area, config.beam, config.least_worth);
        self.reranker.pick(solved, &self.lookahead, config.reranking).map(Choice::Scored).or_else(fallback)
    }

    /// The guesses that the lookahead scores in a weighed position, best rated first.
    pub fn rated(&mut self, position: &Position, counter: &Counter, config: &Config) -> Vec<Cell> {
        self.grid.draw(position, counter);
        let solved = SolvedPosition { position, counter, grid: &self.grid };
        if !Query::can_answer(solved) {
            return vec![];
        }
        self.lookahead.prepare(solved);
        self.lookahead.consider_best(solved, &position.unknown, config.beam, None);
        self.reranker.pick(solved, &self.lookahead, config.reranking.map(Reranking::unpruned));
        let mut ratings = self.reranker.ratings.clone();
        ratings.sort_by(|a, b| b.1.total_cmp(&a.1));
        ratings.into_iter().map(|(cell, _)| cell).collect()
    }
}

/// A member of a 50/50 that a moved mine makes safer than `cell`.
fn safer_side(solved: SolvedPosition, cell: Cell, members: impl Iterator<Item = Cell>) -> Option<Cell> {
    let safer =
        members.filter(|&other| solved.grid.is_biased && solved.risk(other) < solved.risk(cell) - TIE);
    safer.min_by(|&a, &b| solved.risk(a).total_cmp(&solved.risk(b)))
}
