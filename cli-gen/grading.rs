//! A board's grade and proof, as CSV and JSONL hold them.

use anyhow::ensure;
use cli_common::usage;
use mines_engine::format::{Format, Record};
use mines_engine::{Deal, Dims};
use mines_solver::coach::{Grade, Grader, Hint};
use serde_json::to_string as json;

const COLUMNS: [&str; 2] = ["difficulty", "hard_steps"];
/// A proof takes about 100 bytes a cell, and its line must stay short enough to be read back.
const MOST_CELLS_PROVEN: usize = 250_000;

/// What is written beside each board.
#[derive(Clone, Copy, Debug, PartialEq, Eq)]
pub enum Grading {
    Off,
    Grade,
    Proof,
}

impl Grading {
    pub fn default_format(self) -> Format {
        match self {
            Self::Off => Format::Grid,
            Self::Grade => Format::Csv,
            Self::Proof => Format::Jsonl,
        }
    }

    pub fn holds_grade(format: Format) -> bool {
        matches!(format, Format::Csv | Format::Jsonl)
    }

    /// Refuses a format that has no place for it.
    pub fn check(self, format: Format) -> anyhow::Result<()> {
        match self {
            Self::Grade if !Self::holds_grade(format) => {
                Err(usage(format!("--grade is written as csv or jsonl, not as {format}")))
            }
            Self::Proof if format != Format::Jsonl => {
                Err(usage(format!("--proof is written as jsonl, not as {format}")))
            }
            _ => Ok(()),
        }
    }

    pub fn check_size(self, dims: Dims) -> anyhow::Result<()> {
        let fits = self != Self::Proof || dims.area() <= MOST_CELLS_PROVEN;
        ensure!(fits, "--proof takes boards of up to 500x500 cells, not {dims}");
        Ok(())
    }

    /// The columns that it adds to a CSV.
    pub fn columns(self) -> &'static [&'static str] {
        if self == Self::Off { &[] } else { &COLUMNS }
    }

    /// Appends the board to `bytes`, and gives its grade if it has one. `known` saves grading it again.
    pub fn encode(
        self,
        record: &Record,
        format: Format,
        known: Option<Grade>,
        bytes: &mut Vec<u8>,
    ) -> anyhow::Result<Option<Grade>> {
        let deal = || Some(Deal { start: record.start?, board: record.board.clone() });
        let (grade, proof) = match self {
            Self::Off => return Ok(format.encode(record, bytes).map(|()| None)?),
            Self::Grade => (known.or_else(|| Grader::new().grade(&deal()?)), None),
            Self::Proof => {
                self.check_size(record.board.dims())?;
                let proof = deal().and_then(|deal| Grader::new().prove(&deal));
                let steps =
                    proof.as_ref().map(|proof| proof.steps.iter().map(Hint::whole_step).collect::<Vec<_>>());
                (proof.map(|proof| proof.grade), Some(("proof", json(&steps)?)))
            }
        };
        let values =
            [json(&grade.map(|grade| grade.difficulty.name()))?, json(&grade.map(|grade| grade.hard_steps))?];
        let extras: Vec<_> = COLUMNS.into_iter().zip(values).chain(proof).collect();
        format.encode_with(record, &extras, bytes)?;
        Ok(grade)
    }
}
