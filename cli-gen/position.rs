//! A position with its board, as a line of JSON.

use std::io::Write;

use mines_engine::format::{Record, Source};
use mines_engine::{Board, CellSet, FirstClick, View};
use mines_solver::Odds;
use mines_solver::analysis::{Limits, RankedMove, rank};
use mines_solver::coach::{Hint, Name, Step};
use mines_solver::generate::Position;
use serde::Serialize;

use crate::grading::Grading;

/// Digits after a probability's first. Later ones hang on the order in which the solver adds.
const PRECISION: usize = 11;

#[derive(Serialize)]
struct Line<'a> {
    position: String,
    probabilities: Vec<Vec<Option<f64>>>,
    game: Option<u64>,
    seed: Option<u64>,
    layout: &'a Board,
    safe: &'a CellSet,
    mines: &'a CellSet,
    first_click: Option<FirstClick>,
    start_x: Option<usize>,
    start_y: Option<usize>,
    source: Option<Source>,
    #[serde(skip_serializing_if = "Option::is_none")]
    moves: Option<Vec<RankedMove>>,
    #[serde(flatten)]
    grade: Option<GradeFields>,
}

#[derive(Serialize)]
struct GradeFields {
    difficulty: Option<String>,
    hard_steps: Option<usize>,
    pattern: Option<Name>,
    /// Absent unless asked for, and null for a guess.
    #[serde(skip_serializing_if = "Option::is_none")]
    proof: Option<Option<Vec<Step>>>,
}

pub fn write_json(
    position: &Position,
    record: &Record,
    ranking: Option<Limits>,
    grading: Grading,
    bytes: &mut Vec<u8>,
) -> anyhow::Result<()> {
    let Position { view, odds, proof, .. } = position;
    let grade = (grading != Grading::Off).then(|| GradeFields {
        difficulty: position.level().map(|level| level.to_string()),
        hard_steps: proof.as_ref().map(|proof| proof.grade.hard_steps),
        pattern: position.pattern(),
        proof: (grading == Grading::Proof)
            .then(|| Some(proof.as_ref()?.steps.iter().map(Hint::whole_step).collect())),
    });
    let ranking = ranking.map(|limits| rank(view, &[], limits)).transpose()?;
    let line = Line {
        position: view.to_string(),
        probabilities: probabilities(view, odds),
        game: record.game,
        seed: record.seed,
        layout: &record.board,
        safe: &odds.certain().safe,
        mines: &odds.certain().mines,
        first_click: record.first_click,
        start_x: record.start.map(|start| start.x),
        start_y: record.start.map(|start| start.y),
        source: record.source,
        moves: ranking.map(|ranking| ranking.moves),
        grade,
    };
    serde_json::to_writer(&mut *bytes, &line)?;
    Ok(writeln!(bytes)?)
}

fn probabilities(view: &View, odds: &Odds) -> Vec<Vec<Option<f64>>> {
    let rounded = |chance: f64| format!("{chance:.PRECISION$e}").parse().unwrap_or(chance);
    let cells: Vec<_> = view.dims().cells().map(|cell| odds.mine_chance(cell).map(rounded)).collect();
    cells.chunks(view.dims().width()).map(<[_]>::to_vec).collect()
}
