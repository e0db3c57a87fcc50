//! What one click was worth: the ruling on it, with its price.

use std::ops::ControlFlow;

use mines_engine::{Cell, View};

use super::estimate::Estimate;
use super::limits::Limits;
use super::loss::Loss;
use super::playout::{Watch, play_out};
use super::rank::RankError;
use super::ranking::{Basis, Ranking};
use super::ruling::{Need, Ruling};
use super::verdict::Verdict;
use crate::{Solver, Weighed};

/// A click beside the best one in its position. Chances are shares from 0 to 1.
#[derive(Clone, Copy, Debug, PartialEq)]
#[cfg_attr(feature = "serde", derive(serde::Serialize, serde::Deserialize))]
#[non_exhaustive]
pub struct Judgement {
    /// The cell that was opened.
    pub cell: Cell,
    /// Its chance of being a mine, which is 0 or 1 only by proof. To show it, use
    /// [`Judgement::known_risk`].
    pub risk: f64,
    /// The chance to win by opening it.
    pub win: Option<Estimate>,
    /// The best move, which is `cell` if the verdict is [`Verdict::Best`].
    pub best: Cell,
    /// That move's chance of being a mine.
    pub best_risk: f64,
    /// The chance to win by that move.
    pub best_win: Option<Estimate>,
    /// The winning chance given away. Its value is zero while its interval includes zero.
    pub cost: Option<Estimate>,
    /// Never worse than good for a click that is not to blame, and never best for one that is.
    pub verdict: Verdict,
    /// What the loss is called if the cell holds a mine, and so whether the click is to blame.
    pub if_fatal: Loss,
    /// Where the figures come from.
    pub basis: Basis,
    /// Whether the cell is half of a 50/50 that nothing can resolve. Such a click costs nothing.
    pub fifty_fifty: bool,
    /// Whether another cell was proven safe while this one was not.
    pub needless: bool,
}

/// The chances to win by a click and by the best move, and what lies between them.
#[derive(Clone, Copy)]
pub(super) struct Price {
    pub win: Estimate,
    pub best_win: Estimate,
    pub cost: Estimate,
}

/// Prices one click against the move that a hint gives or, where a quick search finishes, against
/// perfect play. Flags count as mines, and [`Limits::top`] plays no part.
///
/// ```
/// use mines_engine::{Cell, View};
/// use mines_solver::analysis::{Limits, Verdict, judge};
///
/// let centre = judge(&View::new("3x3x2".parse()?), Cell::new(1, 1), Limits::default())?;
/// assert_eq!((centre.best, centre.verdict), (Cell::new(1, 0), Verdict::Blunder));
/// # Ok::<(), Box<dyn std::error::Error>>(())
/// ```
pub fn judge(view: &View, cell: Cell, limits: Limits) -> Result<Judgement, RankError> {
    RankError::check(view, &[cell])?;
    let mut solver = Solver::new();
    let go_on = &mut |_: &Ranking| ControlFlow::Continue(());
    let judged = Judgement::of(&mut solver.weigh(view)?, cell, false, limits, go_on);
    Ok(judged.expect("nothing stops it"))
}

impl Judgement {
    /// The risk, unless it is one of a board that needs no guess, whose odds cannot be known.
    pub fn known_risk(&self) -> Option<f64> {
        (self.basis != Basis::NoGuessUnknown || self.risk == 1.0).then_some(self.risk)
    }

    /// `None` if `watch` breaks.
    pub(super) fn of(
        weighed: &mut Weighed,
        cell: Cell,
        is_fatal: bool,
        limits: Limits,
        watch: Watch,
    ) -> Option<Self> {
        if let Some(judgement) = limits.promise.judge(weighed, cell, is_fatal, limits.rollouts) {
            return Some(judgement);
        }
        let ruling = Ruling::of(weighed, cell, Need::Chance);
        if let Some(optimum) = ruling.optimum {
            let [win, best_win, cost] = [optimum - ruling.cost, optimum, ruling.cost].map(Estimate::exact);
            return Some(Self::new(ruling, Basis::Exact, Some(Price { win, best_win, cost })));
        }
        let cells = [ruling.best, cell];
        let ranking = play_out(weighed, &cells[usize::from(ruling.best == cell)..], limits, watch);
        let ranking = ranking.continue_value()?;
        Some(Self::by_rollouts(ruling, &ranking).unwrap_or_else(|| Self::new(ruling, ranking.basis, None)))
    }

    /// With no price, the verdict goes by the risk that was not needed.
    pub(super) fn new(ruling: Ruling, basis: Basis, price: Option<Price>) -> Self {
        let verdict = match price {
            _ if ruling.risk == 1.0 => Verdict::Blunder,
            _ if !ruling.is_blamed && ruling.best == ruling.cell => Verdict::Best,
            _ if !ruling.is_blamed => Verdict::Good,
            Some(price) => Verdict::of(price.cost, price.best_win),
            None => Verdict::of(Estimate::exact(ruling.excess_risk()), Estimate::exact(1.0)),
        };
        Self {
            cell: ruling.cell,
            risk: ruling.risk,
            win: price.map(|price| price.win),
            best: ruling.best,
            best_risk: ruling.best_risk,
            best_win: price.map(|price| price.best_win),
            cost: price.map(|Price { cost, .. }| if cost.low > 0.0 { cost } else { cost.moved_to(0.0) }),
            verdict,
            if_fatal: ruling.loss(),
            basis,
            fifty_fifty: ruling.fifty_fifty,
            needless: ruling.needless,
        }
    }

    fn by_rollouts(ruling: Ruling, ranking: &Ranking) -> Option<Self> {
        let (played, best) = (ranking.get(ruling.cell)?, ranking.get(ruling.best)?);
        let (win, leads) = (played.win?, ranking.moves[0].cell == ruling.cell);
        if leads && !ruling.is_blamed {
            let ruling = Ruling { best: ruling.cell, best_risk: ruling.risk, ..ruling };
            let price = Price { win, best_win: win, cost: Estimate::ZERO };
            return Some(Self::new(ruling, ranking.basis, Some(price)));
        }
        let cost = if leads { best.cost?.negated() } else { played.cost? };
        Some(Self::new(ruling, ranking.basis, Some(Price { win, best_win: best.win?, cost })))
    }
}
