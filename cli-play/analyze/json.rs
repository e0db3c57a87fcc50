//! An analysis as a line of JSON.

use cli_common::MoveJson;
use mines_engine::{Cell, CellSet};
use serde::Serialize;

use super::analysis::Analysis;

#[derive(Serialize)]
pub struct Json {
    pub probabilities: Vec<Vec<Option<f64>>>,
    pub safe: Vec<[usize; 2]>,
    pub mines: Vec<[usize; 2]>,
    pub best: Option<[usize; 2]>,
    pub exact: bool,
    pub win_probability: Option<f64>,
    pub unproven_flags: Vec<[usize; 2]>,
    #[serde(skip_serializing_if = "Option::is_none")]
    pub moves: Option<Vec<MoveJson>>,
    #[serde(flatten)]
    pub origin: Origin,
}

/// What was read.
#[derive(Serialize)]
pub struct Origin {
    pub position: String,
    pub doubts: Vec<[usize; 2]>,
}

pub fn pair(cell: Cell) -> [usize; 2] {
    [cell.x, cell.y]
}

pub fn pairs(set: &CellSet) -> Vec<[usize; 2]> {
    set.iter().map(pair).collect()
}

pub fn line(analysis: &Analysis, origin: Origin) -> serde_json::Result<String> {
    let Analysis { view, odds, .. } = analysis;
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
        origin,
    })
}
