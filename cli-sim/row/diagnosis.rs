//! The columns that `--diagnose` adds.

use anyhow::{Result, ensure};
use cli_common::or_empty;
use mines_engine::{Cell, Dims};
use mines_solver::analysis::{Diagnosis, Loss};

use crate::field::Field;
use crate::figures::{six_digits, six_places};

pub const COLUMNS: &str = "loss,fatal_x,fatal_y,fatal_risk,survival,needless";

pub fn rounded(mut diagnosis: Diagnosis) -> Diagnosis {
    diagnosis.fatal_risk = diagnosis.fatal_risk.map(six_digits);
    diagnosis.survival = six_digits(diagnosis.survival);
    diagnosis.given_away = six_places(diagnosis.given_away);
    diagnosis
}

/// The fields, each after a comma.
pub fn format(diagnosis: &Diagnosis) -> String {
    let Diagnosis { loss, fatal, fatal_risk, survival, needless, .. } = *diagnosis;
    let (x, y) = (or_empty(fatal.map(|cell| cell.x)), or_empty(fatal.map(|cell| cell.y)));
    format!(",{},{x},{y},{},{survival},{needless}", or_empty(loss), or_empty(fatal_risk))
}

pub fn parse([loss, x, y, risk, survival, needless]: [Field; 6], dims: Dims) -> Result<Diagnosis> {
    let kind = |field: Field| {
        let kind = Loss::ALL.iter().copied().find(|kind| kind.name().eq_ignore_ascii_case(field.bare()));
        kind.ok_or_else(|| field.fault("which this release does not know"))
    };
    let cell = |x: Field| anyhow::Ok(dims.check(Cell::new(x.size()?, y.size()?))?);
    let mut diagnosis = Diagnosis::default();
    diagnosis.loss = loss.filled().map(kind).transpose()?;
    diagnosis.fatal = x.filled().map(cell).transpose()?;
    diagnosis.fatal_risk = risk.filled().map(Field::chance).transpose()?;
    diagnosis.survival = survival.chance()?;
    diagnosis.needless = needless.up_to(dims.area())?;
    Ok(diagnosis)
}

/// Each guess gives away at most one game.
pub fn parse_given_away(field: Field, dims: Dims) -> Result<f64> {
    let chance = field.real()?;
    ensure!(chance <= dims.area() as f64, field.fault("more than a game can give away"));
    Ok(six_places(chance))
}
