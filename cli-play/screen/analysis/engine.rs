//! The odds and the ranked moves of the board's position, which sharpen in the background.

use std::ops::ControlFlow;

use mines_engine::{Cell, View};
use mines_solver::analysis::{Basis, Ranking, rank_with};
use mines_solver::{Contradiction, Odds, Solver};

use crate::args::usual_limits;
use crate::coaching::Proof;
use crate::screen::task::{Feed, Latest, Waker};

/// After the usual rollouts come this many times more, which make the intervals a quarter as wide.
const DEEPER: usize = 16;

pub struct Counted {
    pub odds: Odds,
    pub proof: Option<Proof>,
}

/// A position, and the move that the user wants ranked beside the best.
type Question = (View, Option<Cell>);

pub struct Engine {
    counts: Latest<View, Result<Counted, Contradiction>>,
    ranking: Option<(Question, Feed<Option<Ranking>>)>,
}

impl Engine {
    pub fn new() -> Self {
        Self { counts: Latest::new(), ranking: None }
    }

    /// Works on a position, and tells whether something new has come.
    pub fn pursue(&mut self, view: &View, asked: Option<Cell>, waker: &Waker) -> bool {
        let is_counted = self.counts.pursue(Some(view.clone()), waker, count);
        let question = (view.clone(), asked);
        self.ranking.take_if(|(old, _)| *old != question);
        // Waiting for the count keeps a burst of edits from starting a ranking each.
        if self.ranking.is_none() && self.counted(view).is_some_and(Result::is_ok) {
            self.ranking = Some((question.clone(), waker.feed(move |publish| rank(&question, publish))));
        }
        is_counted | self.ranking.as_mut().is_some_and(|(_, feed)| feed.collect())
    }

    pub fn counted(&self, view: &View) -> Option<&Result<Counted, Contradiction>> {
        self.counts.get(view)
    }

    pub fn ranking(&self) -> Option<&Ranking> {
        self.ranking.as_ref()?.1.latest()?.as_ref()
    }

    pub fn is_busy(&self) -> bool {
        self.counts.is_busy() || self.ranking.as_ref().is_some_and(|(_, feed)| feed.is_running())
    }
}

fn count(view: &View) -> Result<Counted, Contradiction> {
    let mut solver = Solver::new();
    let odds = solver.odds(view)?;
    Ok(Counted { proof: Proof::of(&mut solver, view, &odds), odds })
}

fn rank((view, asked): &Question, publish: &dyn Fn(Option<Ranking>) -> ControlFlow<()>) -> Option<Ranking> {
    let (limits, asked) = (usual_limits(), asked.as_slice());
    let first = rank_with(view, asked, limits, |ranking| publish(Some(ranking.clone()))).ok()?;
    if first.basis != Basis::Rollouts || publish(Some(first.clone())).is_break() {
        return Some(first);
    }
    let sharper =
        |ranking: &Ranking| if ranking.rollouts > first.rollouts { ranking.clone() } else { first.clone() };
    rank_with(view, asked, limits.rollouts(DEEPER * limits.rollouts), |ranking| {
        publish(Some(sharper(ranking)))
    })
    .ok()
}
