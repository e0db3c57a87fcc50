//! What these tests share.

use mines_engine::format::{Format, ReadError, Reader, Record, Source, Writer};
use mines_engine::{Board, Cell, CellSet, Dims, FirstClick, Game, Rng, Stream};
use proptest::prelude::*;
use proptest::test_runner::RngSeed;

pub const EXAMPLE: &str = "*.../..../.*.*";

pub fn read(bytes: impl AsRef<[u8]>) -> Result<Vec<Record>, ReadError> {
    Reader::new(bytes.as_ref())?.collect()
}

#[track_caller]
pub fn layouts(bytes: impl AsRef<[u8]>) -> Vec<String> {
    let text = String::from_utf8_lossy(bytes.as_ref());
    let records = read(&bytes).unwrap_or_else(|error| panic!("{text:?}: {error}"));
    records.iter().map(|record| record.board.to_string()).collect()
}

#[track_caller]
pub fn assert_refused(bytes: impl AsRef<[u8]>, cause: &str) {
    let message = read(bytes).expect_err(cause).to_string();
    assert!(message.contains(cause), "{message:?} does not say {cause:?}");
}

pub fn write(format: Format, records: &[Record]) -> Vec<u8> {
    let mut writer = Writer::new(Vec::new(), format);
    records.iter().for_each(|record| writer.write(record).unwrap());
    writer.finish().unwrap()
}

pub fn write_text(format: Format, records: &[Record]) -> String {
    String::from_utf8(write(format, records)).unwrap()
}

/// A record with every field known.
pub fn described(layout: &str, seed: u64) -> Record {
    let mut record = Record::new(layout.parse().unwrap());
    record.start = Some(Cell::new(record.board.dims().width() - 1, 0));
    (record.game, record.seed) = (Some(7), Some(seed));
    (record.first_click, record.source) = (Some(FirstClick::Opening), Some(Source::NoGuess));
    record
}

/// Two boards, or one if the format holds no more.
pub fn samples(format: Format) -> Vec<Record> {
    let count = if format.holds_many() { 2 } else { 1 };
    [EXAMPLE, "**.../...../..*../*...."].map(|layout| described(layout, 1234))[..count].to_vec()
}

/// What the format keeps of a record.
pub fn kept(format: Format, record: &Record) -> Record {
    if matches!(format, Format::Csv | Format::Jsonl | Format::Grid) {
        return record.clone();
    }
    let mut bare = Record::new(record.board.clone());
    bare.start = record.start.filter(|_| !format.loses_start(record, None));
    bare
}

pub fn random_board(width: usize, height: usize, percent: usize, seed: u64) -> Board {
    let (dims, mut rng) = (Dims::new(width, height).unwrap(), Rng::new(seed, 0, Stream::Layout));
    Board::new(CellSet::from_cells(dims, dims.cells().filter(|_| rng.below(100) < percent)))
}

/// A game in which some safe cells have been opened and some mines flagged.
pub fn played(board: &Board, seed: u64) -> Game {
    let (mut game, mut rng) = (Game::new(board.clone()), Rng::new(seed, 0, Stream::Guesses));
    for cell in board.dims().cells().filter(|_| rng.below(3) == 0) {
        if board.is_mine(cell) {
            game.toggle_flag(cell);
        } else {
            game.open(cell);
        }
    }
    game
}

pub fn boards(max_side: usize) -> impl Strategy<Value = Board> {
    let percent = prop_oneof![3 => 0..30_usize, 1 => 0..=100_usize];
    (1..=max_side, 1..=max_side, percent, any::<u64>())
        .prop_map(|(width, height, percent, seed)| random_board(width, height, percent, seed))
}

/// The same cases on every run. `PROPTEST_CASES` asks for more.
pub fn seeded(cases: u32) -> ProptestConfig {
    let cases = std::env::var("PROPTEST_CASES").ok().and_then(|text| text.parse().ok()).unwrap_or(cases);
    ProptestConfig {
        cases,
        rng_seed: RngSeed::Fixed(1),
        failure_persistence: None,
        ..ProptestConfig::default()
    }
}
