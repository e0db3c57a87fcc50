//! A ranking in words.

use cli_common::grouped;
use mines_solver::analysis::{Basis, Lead, RankedMove, Ranking};

use super::{ALL_MINES, Proof, Remark, risk};
use crate::words::{chance, cost, percent};

/// The best move, what it wins, and why it leads.
pub fn answer(ranking: &Ranking, proof: Option<&Proof>) -> Remark {
    let Some(leader) = ranking.moves.first().filter(|leader| leader.risk < 1.0) else {
        return Remark::new("No move:", ALL_MINES);
    };
    let play = if leader.is_exact() { "Perfect" } else { "Strong" };
    let wins = leader.win.map(|win| format!(" {play} play wins {}.", chance(win))).unwrap_or_default();
    if let Some(proof) = proof {
        let text = format!("open {} ({}). {proof}{wins}", proof.cell(), proof.last.argument);
        return Remark { text, ..Remark::of_hint("Best move:".to_owned(), &proof.last) };
    }
    let risk = match leader.risk {
        0.0 => "which is safe".to_owned(),
        chance => format!("with {}", risk(chance, ranking.basis != Basis::EstimatedOdds)),
    };
    Remark::new("Best move:", format!("open {}, {risk}.{wins}{}", leader.cell, reason(ranking, leader)))
}

fn reason(ranking: &Ranking, leader: &RankedMove) -> String {
    if ranking.lead == Lead::FiftyFifty {
        return " It is a forced 50/50: nothing can resolve it, so waiting gains nothing.".to_owned();
    }
    let Some(next) = ranking.moves.get(1) else { return String::new() };
    let against = |ours: f64, theirs: f64| format!("{} against {}", percent(ours), percent(theirs));
    let figures = match (ranking.lead, leader.progress.zip(next.progress)) {
        (Lead::Tied, _) if next.is_exact() => return format!(" {} is just as good.", next.cell),
        (Lead::Tied, _) => return format!(" {} is as good, as far as the figures can tell.", next.cell),
        (Lead::Safer, _) => format!(" (a risk of {})", against(leader.risk, next.risk)),
        (Lead::Progress, Some((ours, theirs))) => format!(" ({})", against(ours, theirs)),
        _ => String::new(),
    };
    let by = next.cost.map(|gap| format!(" by {} points", cost(gap))).unwrap_or_default();
    format!(" It leads {}{by}, as {}{figures}.", next.cell, ranking.lead)
}

/// Where the figures come from.
pub fn basis(ranking: &Ranking) -> String {
    const TERMS: &str =
        "Progress: it survives and gives a safe cell. Cost: points of winning chance given away.";
    match ranking.basis {
        Basis::Exact => format!("{TERMS}\nThe chances to win are exact."),
        Basis::Rollouts => format!(
            "{TERMS}\nThe chances to win are from {} rollouts a move, with 95% intervals.",
            grouped(ranking.rollouts as u64)
        ),
        Basis::Odds => {
            "The risks are exact. The chances to win are unknown, as the position was not played out."
                .to_owned()
        }
        _ => "The position is too large to count: the risks are estimates, and the chances to win unknown."
            .to_owned(),
    }
}
