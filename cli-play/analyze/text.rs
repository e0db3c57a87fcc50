//! An analysis as text: the answer, the ranked moves, and then the odds.

use cli_common::{Column, Table};
use mines_engine::{Cell, CellSet};
use mines_solver::analysis::Ranking;

use super::analysis::Analysis;
use crate::coaching::Proof;
use crate::coaching::ranking::{answer, basis};
use crate::grid::{self, Window};
use crate::words::{chance, cost, filled, percent, some_cells};

/// As many cells as fit in a line.
const MOST_LISTED: usize = 8;

pub fn report(analysis: &Analysis) -> String {
    let Analysis { view, odds, .. } = analysis;
    let mut parts = moves(analysis);
    let list = |label: &str, set: &CellSet| {
        (!set.is_empty()).then(|| format!("{label}: {}", some_cells(set.iter(), set.len(), MOST_LISTED)))
    };
    let lines = [
        Some(grid::odds(view, odds, &Window::whole(view.dims()))),
        list("Safe", &odds.certain().safe),
        list("Mines to flag", &odds.certain().mines),
        list("Unproven flags, taken as mines", &analysis.unproven_flags),
    ];
    parts.push(lines.into_iter().flatten().collect::<Vec<_>>().join("\n"));
    parts.join("\n\n")
}

/// Two paragraphs: the answer, and the ranked moves if there are any.
pub fn moves(analysis: &Analysis) -> Vec<String> {
    let (Some(ranking), proof) = (&analysis.ranking, analysis.proof.as_ref()) else { return Vec::new() };
    let ranked = || format!("{}\n{}", table(ranking, proof.map(Proof::cell)), filled(&basis(ranking)));
    let ranked = (!ranking.moves.is_empty()).then(ranked);
    [filled(&answer(ranking, proof).to_string())].into_iter().chain(ranked).collect()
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
