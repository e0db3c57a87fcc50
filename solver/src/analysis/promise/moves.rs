//! What moves are worth on a board that needs no guess: a safe one wins, and a guess costs its risk.

use mines_engine::{Cell, CellSet};

use super::Promise;
use super::survey::{FULL_WORK, Survey};
use crate::analysis::estimate::Estimate;
use crate::analysis::judgement::{Judgement, Price};
use crate::analysis::limits::Limits;
use crate::analysis::loss::Loss;
use crate::analysis::rank::with_asked;
use crate::analysis::ranking::{Basis, RankedMove, Ranking};
use crate::analysis::ruling::Ruling;
use crate::analysis::verdict::Verdict;
use crate::{NoGuessOdds, Odds, Solver, Weighed};

impl Promise {
    /// The safe cells, and then the safest. A cell whose risk cannot be known is left out. `None` if
    /// there is no promise, or the position breaks it.
    pub(in crate::analysis) fn rank(
        self,
        weighed: &mut Weighed,
        asked: &[Cell],
        top: usize,
    ) -> Option<Ranking> {
        let safe = &weighed.certain().safe;
        let mut cells: Vec<Cell> = safe.iter().take(top).collect();
        let odds = (self.is_no_guess() && !cells.is_empty()).then(|| self.odds_of(weighed))?;
        let basis = basis(&odds)?;
        if cells.len() < top {
            let is_fair = |&cell: &Cell| odds.mine_chance(cell).is_some_and(|risk| risk < 1.0);
            cells.extend(weighed.position().unknown.iter().filter(is_fair));
            cells.sort_by_key(|&cell| odds.mine_chance(cell).map(f64::to_bits));
        }
        let valued = |cell| {
            let risk = risk(&odds, cell)?;
            let (win, cost) = (Some(risk.complement()), Some(risk));
            Some(RankedMove { win, cost, ..RankedMove::new(cell, risk.value) })
        };
        let moves = with_asked(&odds, cells.into_iter().take(top), asked).into_iter().filter_map(valued);
        Some(Ranking::new(moves.collect(), basis))
    }

    /// A guess is a mistake or worse, unless no such board has a mine there. `None` as above.
    pub(in crate::analysis) fn judge(
        self,
        weighed: &mut Weighed,
        cell: Cell,
        is_mine: bool,
        rollouts: usize,
    ) -> Option<Judgement> {
        let safe = weighed.certain().safe.iter().min_by_key(|safe| safe.steps_to(cell));
        let best = safe.filter(|_| self.is_no_guess())?;
        let (ordinary, usual) = (weighed.odds(), Limits::default().rollouts);
        let work = FULL_WORK * rollouts.min(usual) as u64 / usual as u64;
        let is_in_doubt = weighed.position().unknown.contains(cell);
        let survey = is_in_doubt.then(|| Survey::of(weighed, work)).flatten().unwrap_or_default();
        let is_spared =
            !is_mine && !survey.has_mine_in(&ordinary, cell) && is_never_a_mine(weighed, cell, &survey, work);
        let plain_risk = ordinary.mine_chance(cell)?;
        let is_certain = !is_in_doubt || is_spared && survey.is_complete;
        let odds = if self == Self::UniformNoGuess || is_certain { survey } else { Survey::default() }
            .revise(ordinary);
        let basis = if is_certain { Basis::NoGuessListed } else { basis(&odds)? };

        let risk = risk(&odds, cell);
        let sound = Ruling::sound(cell, risk.map_or(plain_risk, |risk| risk.value), false, best != cell);
        let ruling = match sound.risk {
            0.0 => sound,
            _ => Ruling { best, best_risk: 0.0, is_blamed: !is_spared, ..sound },
        };
        let price = risk.map(|cost| Price { win: cost.complement(), best_win: Estimate::exact(1.0), cost });
        let judgement = Judgement::new(ruling, basis, price);
        // A mine on every such board is not one that the numbers prove.
        let if_fatal =
            if is_in_doubt && ruling.is_blamed { Loss::SafeCellMissed } else { judgement.if_fatal };
        Some(at_least_a_mistake(Judgement { if_fatal, ..judgement }))
    }

    /// The judgement of a click on a board too large to count again.
    pub(in crate::analysis) fn glanced(self, ruling: Ruling) -> Judgement {
        if !self.is_no_guess() {
            return Judgement::new(ruling, Basis::EstimatedOdds, None);
        }
        let ruling = Ruling { needless: true, is_blamed: true, fifty_fifty: false, ..ruling };
        at_least_a_mistake(Judgement::new(ruling, Basis::NoGuessUnknown, None))
    }
}

/// Whether none of the boards has a mine in a cell, as far as a search for just those can tell. The
/// `survey` of all boards found none.
fn is_never_a_mine(weighed: &Weighed, cell: Cell, survey: &Survey, work: u64) -> bool {
    let view = weighed.position().view;
    let with_mine = view.with_flags(&(CellSet::from_cells(view.dims(), [cell]) | view.flags()));
    let search = || Survey::of(&mut Solver::new().weigh(&with_mine).ok()?, work);
    survey.boards > 0
        && (survey.is_complete || survey.is_telling() && search().is_some_and(|it| it.boards == 0))
}

fn at_least_a_mistake(judgement: Judgement) -> Judgement {
    let verdict = match judgement.known_risk() {
        _ if !judgement.if_fatal.is_blamed() => judgement.verdict,
        Some(_) => judgement.verdict.max(Verdict::Mistake),
        None => Verdict::Mistake,
    };
    Judgement { verdict, best_win: Some(Estimate::exact(1.0)), ..judgement }
}

fn risk(odds: &Odds, cell: Cell) -> Option<Estimate> {
    let (value, [low, high]) = odds.mine_chance(cell).zip(odds.mine_interval(cell))?;
    Some(Estimate { value, low, high }.moved_to(value))
}

fn basis(odds: &Odds) -> Option<Basis> {
    match odds.no_guess()? {
        NoGuessOdds::Listed { .. } => Some(Basis::NoGuessListed),
        NoGuessOdds::Sampled { .. } => Some(Basis::NoGuessSampled),
        NoGuessOdds::Unknown => Some(Basis::NoGuessUnknown),
        NoGuessOdds::NeedsGuess => None,
    }
}
