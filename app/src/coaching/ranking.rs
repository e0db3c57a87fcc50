//! A ranking in words.

use mines_solver::analysis::{Basis, Lead, RankedMove, Ranking};

use super::{ALL_MINES, risk};
use crate::Remark;
use crate::words::{chance, cost, joined, percent};

/// The best move, what it wins, and why it leads.
pub fn answer(ranking: &Ranking, proof: Option<&Remark>) -> Remark {
    let Some(leader) = ranking.moves.first().filter(|leader| leader.risk < 1.0) else {
        return Remark::new("No move:", ALL_MINES);
    };
    let play = if leader.is_exact() || ranking.basis.is_no_guess() { "Perfect" } else { "Strong" };
    let wins = leader.win.map(|win| format!(" {play} play wins {}.", chance(win))).unwrap_or_default();
    if let Some(proof) = proof {
        return Remark { text: format!("{}{wins}", proof.text), ..proof.clone() };
    }
    let risk = match leader.risk {
        0.0 => "which is safe".to_owned(),
        chance => format!("with {}", risk(chance, ranking.basis != Basis::EstimatedOdds)),
    };
    let best = format!("open {}, {risk}.{wins}", leader.cell);
    Remark::new("Best move:", joined([best, ranking.why.clone(), lead(ranking, leader)], " "))
}

/// How the best move stands to the second, as far as the ranking's `why` does not tell.
fn lead(ranking: &Ranking, leader: &RankedMove) -> String {
    let has_why = !ranking.why.is_empty();
    let next = match (ranking.lead, ranking.moves.get(1)) {
        (Lead::FiftyFifty, _) if !has_why => {
            return "It is a forced 50/50, so waiting gains nothing.".to_owned();
        }
        (Lead::FiftyFifty | Lead::Safe, _) | (_, None) => return String::new(),
        (_, Some(next)) => next,
    };
    let by = next.cost.map(|gap| format!(" by {} points", cost(gap))).unwrap_or_default();
    let against = |ours: f64, theirs: f64| format!("{} against {}", percent(ours), percent(theirs));
    let figures = match (ranking.lead, leader.progress.zip(next.progress)) {
        (Lead::Tied, _) if ranking.why.ends_with(&format!(" {} has the same figures.", next.cell)) => {
            return String::new();
        }
        (Lead::Tied, _) if next.is_exact() => return format!("In all, {} is just as good.", next.cell),
        (Lead::Tied, _) => {
            return format!("In all, {} is as good, as far as the figures can tell.", next.cell);
        }
        _ if has_why => return format!("In all, {} leads {}{by}.", leader.cell, next.cell),
        (Lead::Safer, _) => format!(" (a risk of {})", against(leader.risk, next.risk)),
        (Lead::Progress, Some((ours, theirs))) => format!(" ({})", against(ours, theirs)),
        _ => String::new(),
    };
    format!("It leads {}{by}, as {}{figures}.", next.cell, ranking.lead)
}
