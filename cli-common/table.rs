//! Text in aligned columns.

use std::fmt;

/// A heading, with the side that its column lines up on.
#[derive(Clone, Copy)]
pub enum Column<'a> {
    /// For words.
    Left(&'a str),
    /// For figures.
    Right(&'a str),
}

/// Rows of ASCII text under their headings.
pub struct Table<'a> {
    columns: Vec<Column<'a>>,
    rows: Vec<Vec<String>>,
}

impl<'a> Table<'a> {
    /// A table with only its headings.
    pub fn new(columns: impl IntoIterator<Item = Column<'a>>) -> Self {
        let columns: Vec<_> = columns.into_iter().collect();
        let headings = columns.iter().map(|(Column::Left(name) | Column::Right(name))| name.to_string());
        Self { rows: vec![headings.collect()], columns }
    }

    /// Adds a row, which must have a cell for each column.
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
