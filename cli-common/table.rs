//! Text in aligned columns.

use std::fmt;

use comfy_table::CellAlignment;
use comfy_table::presets::NOTHING;

/// A heading, with the side that its column lines up on.
#[derive(Clone, Copy)]
pub enum Column<'a> {
    /// For words.
    Left(&'a str),
    /// For figures.
    Right(&'a str),
}

/// Rows of text under their headings, with no lines between them.
pub struct Table(comfy_table::Table);

impl Table {
    /// A table with only its headings.
    pub fn new<'a>(columns: impl IntoIterator<Item = Column<'a>>) -> Self {
        let headings = columns.into_iter().map(|column| match column {
            Column::Left(name) => (name, CellAlignment::Left),
            Column::Right(name) => (name, CellAlignment::Right),
        });
        let (names, sides): (Vec<_>, Vec<_>) = headings.unzip();
        let mut table = comfy_table::Table::new();
        for (column, side) in table.load_style(NOTHING).set_header(names).column_iter_mut().zip(sides) {
            column.set_padding((0, 2)).set_cell_alignment(side);
        }
        Self(table)
    }

    /// Whether it has only its headings.
    pub fn is_empty(&self) -> bool {
        self.0.is_empty()
    }

    /// Adds a row.
    pub fn push(&mut self, cells: impl IntoIterator<Item = String>) {
        self.0.add_row(cells);
    }
}

impl fmt::Display for Table {
    fn fmt(&self, f: &mut fmt::Formatter<'_>) -> fmt::Result {
        f.write_str(&self.0.trim_fmt())
    }
}
