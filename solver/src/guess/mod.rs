//! Chooses a guess where no cell is safe.

mod aftermath;
mod chains;
pub(crate) mod chart;
mod deeper;
mod features;
mod lanes;
pub(crate) mod learned;
pub(crate) mod lookahead;
pub(crate) mod net;
mod outlook;
mod pockets;
mod polynomial;
mod query;
mod safest;
mod sequel;
pub(crate) mod shapes;
mod style;
mod twins;

use chains::Chain;
use chart::{Chart, Scene};
use learned::Learner;
use lookahead::Lookahead;
use mines_engine::Cell;
use query::Query;
pub(crate) use safest::safest;
pub use style::Style;
use twins::FreeGuess;

use crate::Reason;
use crate::count::{Counter, Part};
use crate::endgame::{Effort, Endgame, Region, Solution};
use crate::position::Position;

#[derive(Default)]
pub(crate) struct Guesser {
    pub chart: Chart,
    pub lookahead: Lookahead,
    pub learner: Learner,
    pub endgame: Endgame,
}

/// A guess, by the first means that applies.
#[derive(Clone, Copy)]
pub(crate) enum Choice {
    /// In the part with this index.
    Sealed(Solution, #[cfg_attr(not(feature = "lab"), expect(dead_code))] usize),
    Endgame(Solution),
    /// By a search that tries only some of the later guesses.
    PlayedOut(Cell),
    Free(FreeGuess),
    /// In a long 50/50.
    Chain(Cell),
    /// Among the lookahead's candidates.
    Scored(Cell),
    Safest(Cell),
}

impl Choice {
    pub fn cell(&self) -> Cell {
        match *self {
            Self::Sealed(Solution { cell, .. }, _) | Self::Endgame(Solution { cell, .. }) => cell,
            Self::Free(FreeGuess { cell, .. })
            | Self::Chain(cell)
            | Self::PlayedOut(cell)
            | Self::Scored(cell)
            | Self::Safest(cell) => cell,
        }
    }

    pub fn reason(&self) -> Reason {
        match self {
            Self::Sealed(..) => Reason::SealedRegion,
            Self::Endgame(_) => Reason::Endgame,
            Self::Free(_) | Self::Chain(_) => Reason::FiftyFifty,
            Self::PlayedOut(_) | Self::Scored(_) => Reason::Lookahead,
            Self::Safest(_) => Reason::Safest,
        }
    }
}

impl Guesser {
    /// The guess in a weighed position with no certain cell; `None` if no cell is unknown.
    pub fn choose(&mut self, position: &Position, counter: &Counter, style: &Style) -> Option<Choice> {
        let fallback = || safest(position, &counter.chances).map(Choice::Safest);
        let Some(ln_layouts) = counter.ln_layouts() else { return fallback() };
        self.chart.draw(position, counter);
        let scene = Scene { position, counter, chart: &self.chart };

        for (index, part) in counter.graph.parts.iter().enumerate() {
            if is_sealed(scene, part)
                && counter.layouts_of(part) <= style.endgame.layouts
                && let Some(solution) =
                    self.endgame.solve(&Region::sealed(&counter.graph, part), style.endgame)
            {
                return Some(Choice::Sealed(solution, index));
            }
        }
        let mut search = |effort: Effort| {
            effort
                .reaches(ln_layouts)
                .then(|| self.endgame.solve(&Region::whole(&counter.graph, position), effort))?
        };
        if let Some(solution) = search(style.endgame) {
            return Some(Choice::Endgame(solution));
        }
        if !Query::can_answer(scene) {
            return fallback();
        }
        if let Some(free) = self.lookahead.prepare(scene) {
            return Some(Choice::Free(free));
        }
        if style.chains
            && let Some(chain) = Chain::find(scene)
        {
            return chain.guess(position).map(Choice::Chain);
        }
        if let Some(solution) = style.playouts.iter().copied().find_map(search) {
            return Some(Choice::PlayedOut(solution.cell));
        }
        let largest = style.pockets_wait.then(|| pockets::largest_area(position)).flatten();
        self.lookahead.consider_best(scene, largest.as_ref().unwrap_or(&position.unknown), style.breadth);
        self.learner.pick(scene, &self.lookahead, style).map(Choice::Scored).or_else(fallback)
    }
}

/// Whether nothing outside a part can ever tell anything about it.
fn is_sealed(scene: Scene, part: &Part) -> bool {
    let inside = |cell: Cell| scene.group_of(cell).is_some_and(|group| part.groups.contains(&group));
    let mut cells = scene.graph().groups[part.groups.clone()].iter().flat_map(|group| group.cells.cells());
    part.source.span == 1 && cells.all(|cell| scene.position.unknown.ring(cell).cells(cell).all(inside))
}
