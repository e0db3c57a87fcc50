//! CSV: a header, then a row for each board.

use std::io::Read;

use super::fields::{Field, Fields};
use super::{Record, notes};
use crate::format::error::malformed;
use crate::format::lines::MAX_BOARD_BYTES;
use crate::format::sheet::{CsvHeader, CsvRows, is_blank, is_name};
use crate::format::{Fault, ReadError};

pub(super) fn header(extras: &[&'static str]) -> String {
    Field::columns().map(Field::name).chain(extras.iter().copied()).collect::<Vec<_>>().join(",") + "\n"
}

pub(super) fn encode(record: &Record, extras: &[(&str, String)], bytes: &mut Vec<u8>) {
    for field in Field::columns() {
        field.value(record).push_to(bytes);
        bytes.push(b',');
    }
    bytes.pop();
    for (_, json) in extras {
        bytes.push(b',');
        bytes.extend(json.trim_start_matches("null").trim_matches('"').as_bytes());
    }
    bytes.push(b'\n');
}

pub fn sniff(line: &str) -> Option<CsvHeader> {
    CsvHeader::sniff(line, &[Field::Layout.name()]).filter(|_| !notes::is_comment(line))
}

/// The boards below a header.
pub(super) struct Table<'a> {
    rows: CsvRows<Box<dyn Read + Send + 'a>>,
    /// The field in each column, if it holds one.
    columns: Vec<Option<Field>>,
}

impl<'a> Table<'a> {
    pub fn new(source: Box<dyn Read + Send + 'a>) -> Result<Self, ReadError> {
        let rows = CsvRows::new(source, MAX_BOARD_BYTES, sniff)?.ok_or(Fault::Empty("board"))?;
        let columns = columns(&rows.header).map_err(|fault| fault.at_line(rows.line()))?;
        Ok(Self { rows, columns })
    }

    pub fn read(&mut self) -> Result<Option<Record>, ReadError> {
        while self.rows.advance()? {
            if let Some(record) = self.record().map_err(|fault| fault.at_line(self.rows.line()))? {
                return Ok(Some(record));
            }
        }
        Ok(None)
    }

    /// The board in the current row, unless that is empty, a comment or another header.
    fn record(&mut self) -> Result<Option<Record>, Fault> {
        let row = &self.rows.row;
        let is_layout = |text| str::from_utf8(text).is_ok_and(|text| is_name(text, Field::Layout.name()));
        // Files were joined, and the next may order its columns differently.
        if row.iter().any(is_layout)
            && let Some(header) = sniff(&self.rows.text())
        {
            self.columns = columns(&header)?;
            return Ok(None);
        }
        let fields = self.fields();
        // A full row is never a comment, even if its first column holds `#1`.
        let is_full = fields.as_ref().is_ok_and(|fields| fields.get(Field::Layout).is_some());
        if !is_full && (row.iter().all(is_blank) || notes::is_comment(&self.rows.text())) {
            return Ok(None);
        }
        fields?.into_record().map(Some)
    }

    fn fields(&self) -> Result<Fields<'_>, Fault> {
        let (row, width, mut fields) = (&self.rows.row, self.columns.len(), Fields::default());
        if !row.iter().skip(width).all(is_blank) {
            malformed!("this row has {} fields, but the header has {width}", row.len());
        }
        for (field, text) in self.columns.iter().zip(row) {
            field.iter().for_each(|&field| fields.set(field, String::from_utf8_lossy(text)));
        }
        Ok(fields)
    }
}

fn columns(header: &CsvHeader) -> Result<Vec<Option<Field>>, Fault> {
    let mut columns = vec![None; header.width()];
    for field in Field::columns() {
        if header.repeats(field.name()) {
            malformed!("there are two columns named {}", field.name());
        }
        header.column(field.name()).into_iter().for_each(|place| columns[place] = Some(field));
    }
    Ok(columns)
}
