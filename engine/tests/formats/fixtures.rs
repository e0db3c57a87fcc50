//! Files of version 1, which every later release must open. Never change them; add new ones.

use mines_engine::format::{Format, Record};

use crate::support::*;

const VERSION_1: [(Format, &str); 3] = [
    (Format::Csv, include_str!("fixtures/v1.csv")),
    (Format::Jsonl, include_str!("fixtures/v1.jsonl")),
    (Format::Grid, include_str!("fixtures/v1.grid")),
];

fn records() -> [Record; 2] {
    [described(EXAMPLE, 10_u64.pow(19)), Record::new("*.".parse().unwrap())]
}

#[test]
fn version_1_is_read() {
    for (format, text) in VERSION_1 {
        assert_eq!(read(text).unwrap(), records(), "{format}");
    }
}

#[test]
fn version_1_is_what_we_write() {
    for (format, text) in VERSION_1 {
        assert!(write_text(format, &records()).lines().eq(text.lines()), "{format}");
    }
}
