//! CSV: a header, then a row for each board.

use std::io::{self, Read};

use csv::{ReaderBuilder, StringRecord};

use super::fields::{Field, Fields};
use super::{Record, notes};
use crate::format::error::malformed;
use crate::format::header::is_name;
use crate::format::lines::Lines;
use crate::format::text::{is_filler, trimmed};
use crate::format::{CsvHeader, Fault, ReadError};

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

pub(super) fn sniff(line: &str) -> Option<CsvHeader> {
    CsvHeader::sniff(line.as_bytes(), &[Field::Layout.name()]).filter(|_| !notes::is_comment(line))
}

/// The rows below a header.
pub(super) struct Table<'a> {
    reader: csv::Reader<Feed<'a>>,
    row: StringRecord,
    columns: Columns,
}

impl<'a> Table<'a> {
    /// Passes over any title and reads the header.
    pub fn new(mut lines: Lines<'a>) -> Result<Self, ReadError> {
        let header = find_header(&mut lines).map_err(|fault| lines.locate(fault.into()))?;
        let columns = Columns::new(&header).map_err(|fault| lines.locate(fault.into()))?;
        let mut builder = ReaderBuilder::new();
        builder.has_headers(false).flexible(true).delimiter(header.delimiter());
        let reader = builder.from_reader(Feed { lines, sent: None, is_exhausted: false, fault: None });
        Ok(Self { reader, row: StringRecord::new(), columns })
    }

    pub fn lines(&mut self) -> &mut Lines<'a> {
        &mut self.reader.get_mut().lines
    }

    pub fn read(&mut self) -> Result<Option<Record>, Fault> {
        while self.next_row()? {
            if self.row.iter().any(|text| is_name(text, Field::Layout.name())) {
                // Files were joined, and the next may order its columns differently.
                if let Some(header) = sniff(self.lines().current()) {
                    self.columns = Columns::new(&header)?;
                }
            } else if !self.row.as_slice().chars().all(is_filler) && !self.is_comment() {
                return self.columns.fields(&self.row)?.into_record().map(Some);
            }
        }
        Ok(None)
    }

    /// A full row is never a comment, even if its first column holds `#1`.
    fn is_comment(&self) -> bool {
        let has_layout =
            || self.columns.fields(&self.row).is_ok_and(|fields| fields.get(Field::Layout).is_some());
        notes::is_comment(&self.row[0]) && !has_layout()
    }

    fn next_row(&mut self) -> Result<bool, Fault> {
        let first_line = self.lines().number() + 1;
        let result = self.reader.read_record(&mut self.row);
        let feed = self.reader.get_mut();
        if let Some(fault) = feed.fault.take() {
            return Err(fault);
        }
        let has_row = result.map_err(io::Error::from)?;
        // Every line is handed over with its end, so only an open quote makes a row reach for more.
        if has_row && feed.is_exhausted {
            malformed!("a quote in the row from line {first_line} on is never closed");
        }
        Ok(has_row)
    }
}

fn find_header(lines: &mut Lines) -> Result<CsvHeader, Fault> {
    while let Some(line) = lines.next()? {
        if let Some(header) = sniff(line) {
            return Ok(header);
        }
    }
    Err(Fault::Empty("board"))
}

/// Where each field stands in a row.
struct Columns {
    places: Vec<(Field, usize)>,
    width: usize,
}

impl Columns {
    fn new(header: &CsvHeader) -> Result<Self, Fault> {
        if let Some(field) = Field::columns().find(|field| header.repeats(field.name())) {
            malformed!("there are two columns named {}", field.name());
        }
        let places = Field::columns().filter_map(|field| Some((field, header.column(field.name())?)));
        Ok(Self { places: places.collect(), width: header.width() })
    }

    fn fields<'r>(&self, row: &'r StringRecord) -> Result<Fields<'r>, Fault> {
        if row.iter().skip(self.width).any(|text| !trimmed(text).is_empty()) {
            malformed!("this row has {} fields, but the header has {}", row.len(), self.width);
        }
        let mut fields = Fields::default();
        for &(field, place) in &self.places {
            fields.set(field, row.get(place).unwrap_or_default().trim().trim_matches('"'));
        }
        Ok(fields)
    }
}

/// Hands the CSV parser one line at a time, so that line numbers and the limit of size stay true.
struct Feed<'a> {
    lines: Lines<'a>,
    /// How much of the current line has been handed over, until its end has.
    sent: Option<usize>,
    is_exhausted: bool,
    /// What ended the input early.
    fault: Option<Fault>,
}

impl Read for Feed<'_> {
    fn read(&mut self, buffer: &mut [u8]) -> io::Result<usize> {
        if self.sent.is_none() {
            match self.lines.next() {
                Ok(line) => self.sent = line.map(|_| 0),
                Err(fault) => self.fault = Some(fault),
            }
        }
        self.is_exhausted = self.sent.is_none();
        let Some(sent) = self.sent else { return Ok(0) };
        let mut rest = &self.lines.current().as_bytes()[sent..];
        if rest.is_empty() {
            self.sent = None;
            return b"\n".as_slice().read(buffer);
        }
        let count = rest.read(buffer)?;
        self.sent = Some(sent + count);
        Ok(count)
    }
}
