//! Streams the rows of a run or a sweep, as we wrote it or as another program saved it again.

use std::io::{BufRead, BufReader, Read};

use anyhow::{Context, Result, bail, ensure};
use csv::ByteRecord;
use mines_engine::format::{CsvHeader, Newlines, decode};

use crate::row::{COLUMNS, Places, Row};
use crate::sweep::{SweepPlaces, SweepRow};

/// Bounds the memory that an unclosed quote or a file without line ends can take.
const MAX_ROW_BYTES: u64 = 1 << 20;
const MAX_TITLE_LINES: u64 = 100;

/// How a file ends.
#[derive(Debug, PartialEq, Eq)]
pub enum Tail {
    Whole,
    /// In the middle of a row, as after `kill -9` or while a run is still writing.
    Torn {
        line: u64,
    },
}

/// What a file holds, in the order in which it comes.
pub enum Item<'a> {
    /// It comes again where files were joined.
    Header,
    Game(Row<'a>),
    Sweep(SweepRow),
}

/// Passes everything to `enter`. Errors, those of `enter` too, name their line.
pub fn read(input: impl Read, mut enter: impl FnMut(Item) -> Result<()>) -> Result<Tail> {
    let mut text = BufReader::with_capacity(1 << 16, Newlines::new(decode(input)?));
    let (mut layout, header_line) = Layout::find(&mut text)?;
    enter(Item::Header)?;
    let mut csv = csv::ReaderBuilder::new()
        .delimiter(layout.delimiter)
        .has_headers(false)
        .flexible(true)
        .from_reader(text.take(MAX_ROW_BYTES));
    let mut record = ByteRecord::new();
    loop {
        let start = csv.position().byte();
        csv.get_mut().set_limit(MAX_ROW_BYTES);
        let is_read = csv.read_byte_record(&mut record)?;
        let is_too_long = csv.position().byte() - start >= MAX_ROW_BYTES;
        // The end of the input is met within a row only if that row has no newline.
        let has_newline = !csv.get_ref().get_ref().get_ref().is_at_end() && !is_too_long;
        let line = header_line + csv.position().line() - u64::from(has_newline);
        ensure!(!is_too_long, "line {line}: the row is longer than 1 MB");
        if !is_read {
            return Ok(Tail::Whole);
        }
        let entered = match layout.row(&record) {
            Ok(item) => enter(item),
            Err(_) if is_filler(&record) => Ok(()),
            Err(_) if let Some(next) = Layout::of_line(&layout.joined(&record)) => {
                next.map(|next| layout = next).and_then(|()| enter(Item::Header))
            }
            Err(_) if !has_newline && layout.may_be_cut(&record) => return Ok(Tail::Torn { line }),
            Err(error) => Err(error),
        };
        entered.with_context(|| format!("line {line}"))?;
    }
}

/// What the header says.
struct Layout {
    delimiter: u8,
    kind: Kind,
    /// The place of the last column that is ours.
    last: usize,
    /// The fields of a whole row, other people's columns included.
    width: usize,
}

enum Kind {
    Games(Places),
    Sweep(SweepPlaces),
}

impl Layout {
    /// Reads past any title and through the header, and also gives the number of its line.
    fn find(text: &mut impl BufRead) -> Result<(Self, u64)> {
        let mut line = Vec::new();
        for number in 1..=MAX_TITLE_LINES {
            line.clear();
            if text.take(MAX_ROW_BYTES).read_until(b'\n', &mut line)? == 0 {
                ensure!(number > 1, "the file is empty");
                break;
            }
            if let Some(layout) = Self::of_line(&line) {
                return Ok((layout.with_context(|| format!("line {number}"))?, number));
            }
        }
        bail!("not the CSV of a run or a sweep: it has no header such as `{},…`", COLUMNS[..5].join(","))
    }

    /// `None` if the line is no header.
    fn of_line(line: &[u8]) -> Option<Result<Self>> {
        let known = [["game", "seed"], ["won", "guesses"], ["width", "strategy"]];
        known.iter().find_map(|names| CsvHeader::sniff(line, names)).map(|header| Self::new(&header))
    }

    fn new(header: &CsvHeader) -> Result<Self> {
        let place = |name: &str| header.column(name);
        let (last, kind) = if place("won").is_none() && place("wins").is_some() {
            SweepPlaces::new(place).map(|places| (places.last(), Kind::Sweep(places)))?
        } else {
            Places::new(place).map(|places| (places.last(), Kind::Games(places)))?
        };
        if let Some(name) = COLUMNS.iter().find(|name| header.repeats(name)) {
            bail!("the header has the column `{name}` twice");
        }
        Ok(Self { delimiter: header.delimiter(), last, kind, width: header.width() })
    }

    fn row<'a>(&self, record: &'a ByteRecord) -> Result<Item<'a>> {
        let has_surplus = (self.width..record.len()).any(|place| !is_blank(&record[place]));
        if has_surplus || self.last >= record.len() {
            bail!("the row has {} fields, and the header {}", record.len(), self.width);
        }
        match &self.kind {
            Kind::Games(places) => places.row(|place| &record[place]).map(Item::Game),
            Kind::Sweep(places) => places.row(|place| &record[place]).map(Item::Sweep),
        }
    }

    fn joined(&self, record: &ByteRecord) -> Vec<u8> {
        record.iter().collect::<Vec<_>>().join(&self.delimiter)
    }

    /// A cut in the further columns leaves a row with enough fields to pass for whole.
    fn may_be_cut(&self, record: &ByteRecord) -> bool {
        let has_extras = !matches!(&self.kind, Kind::Games(places) if !places.has_extras());
        is_short(record) || has_extras && record.len() <= self.width
    }
}

/// An empty row or a comment. A whole row that starts with a spreadsheet's `#N/A` is no comment.
fn is_filler(record: &ByteRecord) -> bool {
    record.iter().all(is_blank) || record[0].trim_ascii().starts_with(b"#") && is_short(record)
}

fn is_short(record: &ByteRecord) -> bool {
    record.iter().filter(|field| !is_blank(field)).count() < COLUMNS.len()
}

/// Also true of the zeros that a power cut leaves, and of the end mark of DOS.
fn is_blank(field: &[u8]) -> bool {
    field.iter().all(|byte| byte.is_ascii_whitespace() || b"\0\x1a".contains(byte))
}

#[cfg(test)]
mod tests {
    use std::io;
    use std::time::Duration;

    use proptest::prelude::*;
    use proptest::sample::{Index, select};

    use super::super::ledger::Ledger;
    use super::*;

    const FIXTURE: &str = include_str!("../../tests/sim/fixtures/games-v1.csv");

    fn splice() -> impl Strategy<Value = (Index, usize, Vec<u8>)> {
        let awkward =
            ["", ",", "\"", "\n", "\r", ";", "0", "1000", "18446744073709551615", "1e99", "\x1b", "-"];
        let bytes = prop_oneof![
            select(awkward.to_vec()).prop_map(Vec::from),
            prop::collection::vec(any::<u8>(), 0..4)
        ];
        (any::<Index>(), 0..4_usize, bytes)
    }

    #[test]
    fn an_endless_row_is_refused() {
        let header = COLUMNS.join(",") + "\n\"";
        let error = read(header.as_bytes().chain(io::repeat(b'7')), |_| Ok(())).unwrap_err();
        assert_eq!(error.to_string(), "line 2: the row is longer than 1 MB");
    }

    proptest! {
        #![proptest_config(crate::fuzz::config())]

        #[test]
        fn a_damaged_file_gives_true_totals_or_an_error(splices in prop::collection::vec(splice(), 0..4)) {
            let mut bytes = FIXTURE.as_bytes().to_vec();
            for (at, length, new) in splices {
                let at = at.index(bytes.len());
                bytes.splice(at..bytes.len().min(at + length), new);
            }
            let (mut ledger, mut rows) = (Ledger::default(), 0);
            let tail = read(&bytes[..], |item| {
                let Item::Game(row) = item else { return Ok(()) };
                rows += 1;
                ledger.enter(&row)
            });
            if tail.is_ok() {
                let summary = ledger.into_summary(Duration::ZERO);
                let standings = summary.sections.iter().flat_map(|section| &section.standings);
                prop_assert_eq!(standings.map(|standing| standing.rate.games).sum::<u64>(), rows);
                prop_assert!(!summary.to_string().contains('\x1b') && summary.json().is_ok());
            }
        }

        #[test]
        fn a_file_cut_anywhere_keeps_its_whole_rows(cut in FIXTURE.find('\n').unwrap()..FIXTURE.len()) {
            let mut rows = 0;
            let tail = read(&FIXTURE.as_bytes()[..cut], |item| {
                rows += usize::from(matches!(item, Item::Game(_)));
                Ok(())
            });
            prop_assert_eq!(rows, FIXTURE[..=cut].matches('\n').count() - 1);
            prop_assert_eq!(tail.unwrap() == Tail::Whole, FIXTURE[cut - 1..=cut].contains('\n'));
        }
    }
}
