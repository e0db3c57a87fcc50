//! An analysis as text: the answer, the ranked moves, and then the odds.

use cli_common::{Column, Table, grouped};
use mines_app::analysis::Analysis;
use mines_app::coaching::NOTHING_PROVEN;
use mines_app::words::{chance, cost, joined, percent, some_cells};
use mines_engine::{Cell, CellSet};
use mines_solver::analysis::{Basis, Ranking};

use crate::grid::{self, Window};
use crate::text::filled;

/// As many cells as fit in a line.
const MOST_LISTED: usize = 8;

pub fn report(analysis: &Analysis) -> String {
    let Analysis { draft, flags, chances, certain, .. } = analysis;
    let (view, window) = (&flags.sound, Window::whole(flags.sound.dims()));
    let list = |label: &str, set: &CellSet| {
        (!set.is_empty()).then(|| format!("{label}: {}", some_cells(set.iter(), set.len(), MOST_LISTED)))
    };
    let doubted = &flags.unproven - view.flags() - &certain.safe - &certain.mines;
    let lines = [
        Some(match draft.lacks_count {
            true => grid::certain(view, certain, &window),
            false => grid::odds(view, chances, &window),
        }),
        list("Safe", &certain.safe),
        list("Mines to flag", &certain.mines),
        list("Unproven flags, taken as mines", &(&flags.unproven & view.flags())),
        list("Unproven flags, not relied on", &doubted),
        list("Not proven, but safe if all those flags are right", &flags.safe_if_right),
    ];
    let wrong = flags.wrong.as_ref().map(|wrong| filled(&wrong.to_string()));
    joined([wrong.unwrap_or_default(), moves(analysis, "\n\n"), joined(lines, "\n")], "\n\n")
}

/// The answer and, after a gap, the ranked moves if there are any.
pub fn moves(analysis: &Analysis, gap: &str) -> String {
    let answer = match analysis.answer() {
        Some(answer) => answer.to_string(),
        None if !analysis.draft.lacks_count => "Only cells in doubt are left to open.".to_owned(),
        None if !analysis.draft.open_sides.is_empty() => {
            "This part of the board proves no cell safe.".to_owned()
        }
        None => format!("{NOTHING_PROVEN} To find the best guess, give --mines N."),
    };
    let ranked = analysis.ranking.iter().filter(|ranking| !ranking.moves.is_empty());
    let ranked = ranked
        .map(|ranking| format!("{}\n{}", table(ranking, analysis.explained()), filled(&basis(ranking))));
    joined([filled(&answer)].into_iter().chain(ranked), gap)
}

/// Safe cells are all as good, so the one that was explained goes first.
fn table(ranking: &Ranking, explained: Option<Cell>) -> Table {
    let figures = ["Risk", "Progress", "Win", "Cost"].map(Column::Right);
    let mut table = Table::new([Column::Left("Move")].into_iter().chain(figures).chain([Column::Left("")]));
    let or_dash = |figure: Option<String>| figure.unwrap_or("-".to_owned());
    let mut moves = ranking.moves.clone();
    moves.sort_by_key(|ranked| Some(ranked.cell) != explained);
    for (place, ranked) in moves.iter().enumerate() {
        table.push([
            ranked.cell.to_string(),
            percent(ranked.risk),
            or_dash(ranked.progress.map(percent)),
            or_dash(ranked.win.map(chance)),
            or_dash(ranked.cost.filter(|_| place > 0).map(cost)),
            if ranked.fifty_fifty { "forced 50/50" } else { "" }.to_owned(),
        ]);
    }
    table
}

/// Where the figures come from.
fn basis(ranking: &Ranking) -> String {
    const TERMS: &str =
        "Progress: it survives and gives a safe cell. Cost: points of winning chance given away.";
    match ranking.basis {
        Basis::Exact => format!("{TERMS}\nThe chances to win are exact."),
        Basis::Rollouts => format!(
            "{TERMS}\nThe chances to win are from {} rollouts a move, with 95% intervals.",
            grouped(ranking.rollouts as u64)
        ),
        basis if basis.is_no_guess() => {
            "The board needs no guess, so a safe move always wins, and a guess costs its risk.".to_owned()
        }
        Basis::Odds => {
            "The risks are exact. The chances to win are unknown, as the position was not played out."
                .to_owned()
        }
        _ => "The position is too large to count: the risks are estimates, and the chances to win unknown."
            .to_owned(),
    }
}
