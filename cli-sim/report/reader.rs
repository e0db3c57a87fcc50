//! Streams the rows of a run or a sweep, as we wrote it or as another program saved it again.

use std::io::Read;

use anyhow::{Context, Result, bail, ensure};
use csv::ByteRecord;
use mines_engine::format::sheet::{CsvHeader, CsvRows, is_blank};

use crate::field::Places;
use crate::row::{self, COLUMNS, Row};
use crate::sweep::Entry;

/// Bounds the memory that an unclosed quote or a file without line ends can take.
const MAX_ROW_BYTES: usize = 1 << 20;

/// What a file holds, in the order in which it comes.
pub enum Item<'a> {
    /// It comes again where files were joined.
    Header,
    Game(Row<'a>),
    Sweep(Entry),
    /// The file ends within the row on this line, as after `kill -9` or while a run is still writing.
    Torn(u64),
}

/// Passes everything to `enter`. Errors, those of `enter` too, name their line.
pub fn read(input: impl Read, mut enter: impl FnMut(&Item) -> Result<()>) -> Result<()> {
    let mut is_empty = true;
    let rows = CsvRows::new(input, MAX_ROW_BYTES, |line| {
        is_empty &= line.trim().is_empty();
        sniff(line)
    })?;
    ensure!(!is_empty, "the file is empty");
    let Some(mut rows) = rows else {
        bail!("not the CSV of a run or a sweep: it has no header such as `game,seed,width,height,mines,…`");
    };
    let mut layout = Layout::new(&rows.header).with_context(|| format!("line {}", rows.line()))?;
    enter(&Item::Header)?;
    while rows.advance()? {
        let entered = match layout.row(&rows.row) {
            Ok(ref item) => enter(item),
            Err(_) if is_filler(&rows.row) => Ok(()),
            Err(_) if let Some(header) = sniff(&rows.text()) => {
                Layout::new(&header).map(|next| layout = next).and_then(|()| enter(&Item::Header))
            }
            Err(_) if rows.is_unended() && layout.may_be_cut(&rows.row) => enter(&Item::Torn(rows.line())),
            Err(error) => Err(error),
        };
        entered.with_context(|| format!("line {}", rows.line()))?;
    }
    Ok(())
}

fn sniff(line: &str) -> Option<CsvHeader> {
    let known = [["game", "seed"], ["won", "guesses"], ["width", "strategy"]];
    known.iter().find_map(|names| CsvHeader::sniff(line, names))
}

/// What the header says.
struct Layout {
    places: Places,
    is_sweep: bool,
    /// The place of the last column that is ours.
    last: usize,
    /// The fields of a whole row, other people's columns included.
    width: usize,
}

impl Layout {
    fn new(header: &CsvHeader) -> Result<Self> {
        let is_sweep = header.column("won").is_none() && header.column("wins").is_some();
        let places = Places::new(if is_sweep { Entry::GROUPS } else { row::GROUPS }, header)?;
        if let Some(name) = COLUMNS.split(',').find(|name| header.repeats(name)) {
            bail!("the header has the column `{name}` twice");
        }
        Ok(Self { last: places.found().max().unwrap_or(0), places, is_sweep, width: header.width() })
    }

    fn row<'a>(&'a self, record: &'a ByteRecord) -> Result<Item<'a>> {
        let has_surplus = (self.width..record.len()).any(|place| !is_blank(&record[place]));
        if has_surplus || self.last >= record.len() {
            bail!("the row has {} fields, and the header {}", record.len(), self.width);
        }
        let fields = self.places.fields(record);
        if self.is_sweep { Entry::parse(fields).map(Item::Sweep) } else { Row::parse(fields).map(Item::Game) }
    }

    /// A cut in the further columns leaves a row with enough fields to pass for whole.
    fn may_be_cut(&self, record: &ByteRecord) -> bool {
        let has_extras = self.is_sweep || self.places.found().count() > COLUMNS.split(',').count();
        is_short(record) || has_extras && record.len() <= self.width
    }
}

/// An empty row or a comment. A whole row that starts with a spreadsheet's `#N/A` is no comment.
fn is_filler(record: &ByteRecord) -> bool {
    record.iter().all(is_blank) || record[0].trim_ascii().starts_with(b"#") && is_short(record)
}

fn is_short(record: &ByteRecord) -> bool {
    record.iter().filter(|field| !is_blank(field)).count() < COLUMNS.split(',').count()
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
        let header = format!("{COLUMNS}\n\"");
        let error = read(header.as_bytes().chain(io::repeat(b'7')), |_| Ok(())).unwrap_err();
        assert!(error.to_string().starts_with("line 2: too large"), "{error}");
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
            let ended = read(&bytes[..], |item| {
                let Item::Game(row) = item else { return Ok(()) };
                rows += 1;
                ledger.enter(row)
            });
            if ended.is_ok() {
                let summary = ledger.into_summary(Duration::ZERO);
                let standings = summary.sections.iter().flat_map(|section| &section.standings);
                prop_assert_eq!(standings.map(|standing| standing.totals.rate.games).sum::<u64>(), rows);
                prop_assert!(!summary.to_string().contains('\x1b') && summary.json().is_ok());
            }
        }

        #[test]
        fn a_file_cut_anywhere_keeps_its_whole_rows(cut in FIXTURE.find('\n').unwrap()..FIXTURE.len()) {
            let (mut rows, mut is_whole) = (0, true);
            read(&FIXTURE.as_bytes()[..cut], |item| {
                rows += usize::from(matches!(item, Item::Game(_)));
                is_whole &= !matches!(item, Item::Torn(_));
                Ok(())
            }).unwrap();
            prop_assert_eq!(rows, FIXTURE[..=cut].matches('\n').count() - 1);
            prop_assert_eq!(is_whole, FIXTURE[cut - 1..=cut].contains('\n'));
        }
    }
}
