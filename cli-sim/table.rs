//! Text in aligned columns.

use std::fmt;

use mines_solver::cli::grouped;

use crate::stats::{Interval, Rate};

/// A heading, with the side that its column lines up on.
#[derive(Clone, Copy)]
pub enum Column<'a> {
    Left(&'a str),
    Right(&'a str),
}

/// The columns that [`rate_cells`] fills.
pub const RATE_COLUMNS: [Column; 4] =
    [Column::Right("games"), Column::Right("wins"), Column::Right("win rate"), Column::Right("95% interval")];

pub struct Table<'a> {
    columns: Vec<Column<'a>>,
    rows: Vec<Vec<String>>,
}

impl<'a> Table<'a> {
    pub fn new(columns: impl IntoIterator<Item = Column<'a>>) -> Self {
        let columns: Vec<_> = columns.into_iter().collect();
        let headings = columns.iter().map(|(Column::Left(name) | Column::Right(name))| name.to_string());
        Self { rows: vec![headings.collect()], columns }
    }

    pub fn push(&mut self, cells: impl IntoIterator<Item = String>) {
        self.rows.push(cells.into_iter().collect());
    }
}

impl fmt::Display for Table<'_> {
    fn fmt(&self, f: &mut fmt::Formatter<'_>) -> fmt::Result {
        let width = |column: usize| self.rows.iter().map(|row| row[column].len()).max().unwrap_or(0);
        let widths: Vec<usize> = (0..self.columns.len()).map(width).collect();
        let lines = self.rows.iter().map(|row| {
            let cells =
                row.iter().zip(&self.columns).zip(&widths).map(|((cell, column), &width)| match column {
                    Column::Left(_) => format!("{cell:<width$}  "),
                    Column::Right(_) => format!("{cell:>width$}  "),
                });
            cells.collect::<String>().trim_end().to_owned()
        });
        f.write_str(&lines.collect::<Vec<_>>().join("\n"))
    }
}

/// A win rate as it is always shown: with its games and its interval.
pub fn rate_cells(rate: Rate) -> [String; 4] {
    let interval = rate.interval();
    let digits = decimals(interval);
    [
        grouped(rate.games),
        grouped(rate.wins),
        or_dash(rate.value().map(|value| format!("{:.digits$}%", 100.0 * value))),
        format!("{:.digits$} to {:.digits$}%", 100.0 * interval.low, 100.0 * interval.high),
    ]
}

/// Two decimals of a percentage, or as many as it takes to tell the interval's ends apart.
pub fn decimals(interval: Interval) -> usize {
    (-(100.0 * interval.margin()).log10()).ceil().clamp(2.0, 9.0) as usize
}

pub fn or_dash(cell: Option<String>) -> String {
    cell.unwrap_or_else(|| "-".to_owned())
}
