//! Chooses a guess where no cell is safe.

mod chart;
mod lanes;
mod lookahead;
mod outlook;
mod polynomial;
mod query;
mod safest;
mod twins;

use chart::{Chart, Scene};
use lookahead::{Breadth, Lookahead};
use mines_engine::{Cell, vectorized};
use query::Query;
pub(crate) use safest::safest;

use crate::count::{Counter, Part};
use crate::endgame::{Endgame, Region, Solution};
use crate::position::Position;
use crate::{Advice, Reason};

/// How hard a strategy thinks about a guess.
#[derive(Clone, Copy, Debug)]
pub(crate) struct Style {
    pub breadth: Breadth,
    /// The most layouts that the exact search takes on, and its budget of work.
    pub endgame_layouts: f64,
    pub endgame_budget: usize,
}

impl Style {
    pub const LOOKAHEAD: Self = Self {
        breadth: Breadth { count: 12, share: 0.88 },
        endgame_layouts: 500.0,
        endgame_budget: 1_000_000,
    };
    pub const LEARNED: Self = Self::LOOKAHEAD;
    pub const BEST: Self = Self::LOOKAHEAD;
}

#[derive(Default)]
pub(crate) struct Guesser {
    chart: Chart,
    pub lookahead: Lookahead,
    pub endgame: Endgame,
}

impl Guesser {
    /// The guess in a weighed position with no certain cell; `None` if no cell is unknown.
    pub fn choose(&mut self, position: &Position, counter: &Counter, style: &Style) -> Option<Advice> {
        let fallback =
            || safest(position, &counter.chances).map(|(cell, risk)| Advice::new(cell, risk, Reason::Safest));
        let Some(ln_layouts) = counter.ln_layouts() else { return fallback() };
        vectorized(
            #[inline(always)]
            || self.chart.draw(position, counter),
        );
        let scene = Scene { position, counter, chart: &self.chart };
        let advise = |cell: Cell, reason: Reason| Advice::new(cell, scene.risk(cell), reason);

        let within_reach =
            |part: &&Part| is_sealed(scene, part) && counter.layouts_of(part) <= style.endgame_layouts;
        for part in counter.graph.parts.iter().filter(within_reach) {
            if let Some(Solution { cell, win }) =
                self.endgame.solve(&Region::sealed(&counter.graph, part), style.endgame_budget)
            {
                return Some(Advice { region_win: Some(win), ..advise(cell, Reason::SealedRegion) });
            }
        }
        if ln_layouts < libm::log(style.endgame_layouts + 0.5)
            && let Some(Solution { cell, win }) =
                self.endgame.solve(&Region::whole(&counter.graph, position), style.endgame_budget)
        {
            return Some(Advice { win_probability: Some(win), ..advise(cell, Reason::Endgame) });
        }
        if !Query::can_answer(scene) {
            return fallback();
        }
        if let Some(cell) = self.lookahead.prepare(scene, true) {
            return Some(advise(cell, Reason::FiftyFifty));
        }
        self.lookahead.consider_best(scene, style.breadth);
        let scores = self.lookahead.candidates().iter().map(|candidate| (candidate.cell(), candidate.score));
        best_of(scores).map(|cell| advise(cell, Reason::Lookahead)).or_else(fallback)
    }
}

/// The highest score, with ties to row order.
fn best_of(scores: impl Iterator<Item = (Cell, f64)> + Clone) -> Option<Cell> {
    let best = scores.clone().fold(f64::NEG_INFINITY, |best, (_, score)| best.max(score));
    scores.filter(|&(_, score)| score > best - safest::TIE).map(|(cell, _)| cell).min()
}

/// Whether nothing outside a part can ever tell anything about it.
fn is_sealed(scene: Scene, part: &Part) -> bool {
    let inside = |cell: Cell| scene.group_of(cell).is_some_and(|group| part.groups.contains(&group));
    let mut cells = scene.graph().groups[part.groups.clone()].iter().flat_map(|group| group.cells.cells());
    part.source.span == 1 && cells.all(|cell| scene.position.unknown.ring(cell).cells(cell).all(inside))
}
