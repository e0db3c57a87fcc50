//! An analysis as a line of JSON.

use cli_common::MoveJson;
use mines_engine::{Cell, CellSet};
use serde::Serialize;

use super::analysis::Analysis;

#[derive(Serialize)]
struct Json {
    probabilities: Vec<Vec<Option<f64>>>,
    safe: Vec<[usize; 2]>,
    mines: Vec<[usize; 2]>,
    best: Option<[usize; 2]>,
    exact: bool,
    win_probability: Option<f64>,
    unproven_flags: Vec<[usize; 2]>,
    #[serde(skip_serializing_if = "Option::is_none")]
    moves: Option<Vec<MoveJson>>,
}

pub fn line(analysis: &Analysis) -> serde_json::Result<String> {
    let Analysis { view, odds, .. } = analysis;
    let pair = |cell: Cell| [cell.x, cell.y];
    let pairs = |set: &CellSet| set.iter().map(pair).collect();
    let row = |y| (0..view.dims().width()).map(|x| odds.mine_chance(Cell::new(x, y))).collect();
    serde_json::to_string(&Json {
        probabilities: (0..view.dims().height()).map(row).collect(),
        safe: pairs(&odds.certain().safe),
        mines: pairs(&analysis.mines()),
        best: analysis.best.map(pair),
        exact: odds.is_exact(),
        win_probability: analysis.win_probability,
        unproven_flags: pairs(&analysis.unproven_flags),
        moves: analysis.ranking.as_ref().map(|ranking| ranking.moves.iter().map(MoveJson::from).collect()),
    })
}
