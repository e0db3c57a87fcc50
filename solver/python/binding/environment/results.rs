//! How a policy's games ended.

use mines_solver::analysis::{Diagnosis, Loss};
use mines_solver::intervals::{Interval, Paired, Rate};
use pyo3::prelude::*;
use pyo3::types::PyDict;

use crate::convert::column;

pub struct GameResult {
    pub game: u64,
    pub won: bool,
    pub revealed: usize,
    pub clicks: usize,
    pub illegal: bool,
    pub baseline_won: Option<bool>,
    pub diagnosis: Option<Diagnosis>,
}

/// The fields of `mineslab.WinRate`.
#[derive(IntoPyObject)]
pub struct WinRate {
    games: u64,
    wins: u64,
    win_rate: Option<f64>,
    ci95: (f64, f64),
}

impl FromIterator<bool> for WinRate {
    fn from_iter<Wins: IntoIterator<Item = bool>>(wins: Wins) -> Self {
        let mut rate = Rate::default();
        wins.into_iter().for_each(|won| rate.count(won));
        Self { games: rate.games, wins: rate.wins, win_rate: rate.value(), ci95: ends(rate.interval()) }
    }
}

fn ends(Interval { low, high }: Interval) -> (f64, f64) {
    (low, high)
}

/// The rival's rate, and the policy's lead over it with the interval.
pub type Comparison = (WinRate, f64, (f64, f64));

pub fn comparison(results: &[GameResult]) -> Option<Comparison> {
    let pairs = results.iter().filter_map(|result| Some((result.baseline_won?, result.won)));
    let mut paired = Paired::default();
    pairs.clone().for_each(|(rival, own)| paired.count(rival, own));
    Some((pairs.map(|(rival, _)| rival).collect(), paired.difference()?, ends(paired.interval())))
}

/// A column for each fact that is known of the games.
pub fn columns<'py>(py: Python<'py>, results: &[GameResult]) -> PyResult<Bound<'py, PyDict>> {
    let (columns, games) = (PyDict::new(py), || results.iter());
    column(&columns, "game", games().map(|result| result.game.cast_signed()))?;
    column(&columns, "won", games().map(|result| result.won))?;
    column(&columns, "revealed", games().map(|result| result.revealed as i64))?;
    column(&columns, "clicks", games().map(|result| result.clicks as i64))?;
    column(&columns, "illegal", games().map(|result| result.illegal))?;
    if games().any(|result| result.baseline_won.is_some()) {
        column(&columns, "baseline_won", games().filter_map(|result| result.baseline_won))?;
    }
    let diagnoses = || games().filter_map(|result| result.diagnosis.as_ref());
    if diagnoses().next().is_some() {
        let losses: Vec<_> = diagnoses().map(|found| found.loss.map_or("", Loss::name)).collect();
        columns.set_item("loss", losses)?;
        let fatal = || diagnoses().map(|found| found.fatal);
        column(&columns, "fatal_x", fatal().map(|cell| cell.map_or(-1, |cell| cell.x as i64)))?;
        column(&columns, "fatal_y", fatal().map(|cell| cell.map_or(-1, |cell| cell.y as i64)))?;
        column(&columns, "fatal_risk", diagnoses().map(|found| found.fatal_risk.unwrap_or(f64::NAN)))?;
        column(&columns, "survival", diagnoses().map(|found| found.survival))?;
        column(&columns, "needless", diagnoses().map(|found| found.needless as i64))?;
        column(&columns, "given_away", diagnoses().map(|found| found.given_away))?;
    }
    Ok(columns)
}
