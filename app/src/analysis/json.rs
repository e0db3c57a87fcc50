//! An analysis in JSON.

use mines_engine::Cell;
use mines_engine::format::Sides;
use mines_solver::analysis::RankedMove;
use mines_solver::coach::Step;
use serde::Serialize;

use super::Analysis;

#[derive(Serialize)]
#[cfg_attr(feature = "typescript", derive(tsify::Tsify))]
pub struct AnalysisJson {
    probabilities: Vec<Vec<Option<f64>>>,
    #[serde(skip_serializing_if = "Option::is_none")]
    probabilities_ci95: Option<Vec<Vec<Option<[f64; 2]>>>>,
    safe: Vec<Cell>,
    mines: Vec<Cell>,
    best: Option<Cell>,
    exact: bool,
    no_guess: bool,
    needs_guess: bool,
    win_probability: Option<f64>,
    wrong_flags: Vec<Cell>,
    unproven_flags: Vec<Cell>,
    safe_if_flags_right: Vec<Cell>,
    #[serde(skip_serializing_if = "Option::is_none")]
    moves: Option<Vec<RankedMove>>,
    #[serde(skip_serializing_if = "Option::is_none")]
    why: Option<String>,
    position: String,
    doubts: Vec<Cell>,
    #[serde(skip_serializing_if = "Option::is_none")]
    open_sides: Option<Sides>,
    explanation: Vec<Step>,
}

impl AnalysisJson {
    /// `position` and `doubts` are what was read.
    pub fn new(analysis: Analysis, position: String, doubts: Vec<Cell>) -> Self {
        Self {
            explanation: analysis.explanation(),
            safe: analysis.certain.safe.iter().collect(),
            mines: analysis.mines().iter().collect(),
            best: analysis.best,
            exact: analysis.chances.is_exact,
            no_guess: analysis.chances.is_no_guess(),
            needs_guess: analysis.chances.needs_guess(),
            win_probability: analysis.win_probability,
            wrong_flags: analysis.flags.wrong.map(|wrong| wrong.cells().to_vec()).unwrap_or_default(),
            unproven_flags: analysis.flags.unproven.iter().collect(),
            safe_if_flags_right: analysis.flags.safe_if_right.iter().collect(),
            probabilities: analysis.chances.rows,
            probabilities_ci95: analysis.chances.intervals,
            why: analysis.ranking.as_ref().map(|ranking| ranking.why.clone()).filter(|why| !why.is_empty()),
            moves: analysis.ranking.map(|ranking| ranking.moves),
            position,
            doubts,
            open_sides: Some(analysis.draft.open_sides).filter(|sides| !sides.is_empty()),
        }
    }
}
