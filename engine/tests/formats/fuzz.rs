//! Damaged and random files: no panic, no hang, and whatever is accepted is sound.

use std::io::{self, Read};
use std::sync::LazyLock;

use mines_engine::format::{Format, Legend, Positions, ReadError, Reader, Replays, Sketch, read_position};
use proptest::prelude::*;
use proptest::sample::{Index, select};

use crate::recorders;
use crate::support::*;

const FOREIGN: &[&str] = &[
    "3 4\n*...\n....\n.*.*\n1 2\nX O\n0 0\n",
    "*   \n    \n * *\n\n* .\n. .\n",
    "*100\n2221\n1*2*\n",
    "4x3x3\nF100\n2221\n1F2F\nMSG:a\n",
    "4x3n3:3,0,m036\n",
    "Width: 2\nHeight: 2\nMines: 1\nBoard:\n*0\n00\nEvents:\n",
    "04 03 00 01 02 01\n",
    "aqabaaad2bOb9SS",
    "Mines left: 2\n   0 1 2\n0  . 1 #\n1  . 2 F\n2  . 1 #\n",
    "```\n|   | A | B | C |\n|---|---|---|---|\n| 1 | 0 | 1 |   |\n| 2 | 🚩 | 1 | ? |\n```\n",
    "3 2 1\n +-------+\n1|   1 x |1\n2|   1 x |2\n +-------+\n",
    "Title\n\"layout\";seed;note\n*./..;5;\"a\nb\"\n",
    "[{\"position\":\"3x1x1\\nH10\\n\",\"layout\":\"*..\",\"mines\":[[0,0]]}]",
];

const TOKENS: &[&str] = &[
    "\n",
    "\r",
    " ",
    "\t",
    ",",
    ";",
    "\"",
    "\\",
    "#",
    ":",
    "x",
    "/",
    "*",
    ".",
    "0",
    "1",
    "9",
    "-",
    "{",
    "}",
    "[",
    "é",
    "…",
    "\u{feff}",
    "\0",
    "\x1b",
    "1000",
    "18446744073709551616",
    "1e999",
    "layout",
    "# start ",
    "0 0",
    "|",
    "│",
    "+",
    "?",
    "\x1b[",
];

static FILES: LazyLock<Vec<Vec<u8>>> = LazyLock::new(|| {
    let ours = Format::WRITABLE.iter().map(|&format| write(format, &samples(format)));
    ours.chain(FOREIGN.iter().map(|text| text.as_bytes().to_vec()))
        .chain(recorders::all().map(|(_, bytes)| bytes))
        .collect()
});

fn pieces() -> impl Strategy<Value = Vec<u8>> {
    prop_oneof![4 => select(TOKENS).prop_map(Vec::from), 1 => prop::collection::vec(any::<u8>(), 0..3)]
}

/// A sample with a few short stretches replaced, and perhaps cut off.
fn damaged() -> impl Strategy<Value = Vec<u8>> {
    let edits = prop::collection::vec((any::<Index>(), 0..4_usize, pieces()), 1..4);
    (select(&FILES[..]), edits, prop::option::weighted(0.2, any::<Index>())).prop_map(
        |(mut bytes, edits, cut)| {
            for (place, length, piece) in edits {
                let at = place.index(bytes.len() + 1);
                bytes.splice(at..bytes.len().min(at + length), piece);
            }
            bytes.truncate(cut.map_or(usize::MAX, |cut| cut.index(bytes.len() + 1)));
            bytes
        },
    )
}

fn inputs() -> impl Strategy<Value = Vec<u8>> {
    prop_oneof![4 => damaged(), 1 => prop::collection::vec(pieces(), 0..20).prop_map(|pieces| pieces.concat())]
}

/// Gives a byte at a time, as a slow pipe may.
struct Trickle<'a>(&'a [u8]);

impl Read for Trickle<'_> {
    fn read(&mut self, buffer: &mut [u8]) -> io::Result<usize> {
        (&mut self.0).take(1).read(buffer)
    }
}

fn check_message(error: &ReadError) -> Result<(), TestCaseError> {
    let message = error.to_string();
    prop_assert!(message.len() < 1000 && !message.contains(char::is_control), "{message:?}");
    Ok(())
}

proptest! {
    #![proptest_config(seeded(10_000))]

    #[test]
    fn any_file_gives_sound_boards_or_a_message(bytes in inputs()) {
        match Reader::new(&bytes[..]).and_then(Iterator::collect::<Result<Vec<_>, _>>) {
            Ok(records) => prop_assert_eq!(read(write(Format::Grid, &records))?, records),
            Err(error) => check_message(&error)?,
        }
    }

    #[test]
    fn any_file_gives_sound_replays_or_a_message(bytes in inputs(), name in select(&["a", "a.avf", "a.evf", "a.mvf"][..])) {
        match Replays::named(&bytes[..], name.as_ref()).and_then(Iterator::collect::<Result<Vec<_>, _>>) {
            Ok(replays) => for replay in replays {
                let again = Replays::new(replay.to_rawvf().as_bytes())?.next().unwrap()?;
                prop_assert_eq!(replay.history().game().status(), replay.status);
                prop_assert_eq!(again.history(), replay.history());
            },
            Err(error) => check_message(&error)?,
        }
    }

    #[test]
    fn any_file_gives_a_sketch_or_a_message(bytes in inputs()) {
        let first_view = |sketch: Sketch| Ok(sketch.readings(&Legend::default())?[0].view(0)?);
        match Sketch::read(&bytes).and_then(first_view) {
            Ok(view) => prop_assert_eq!(read_position(view.to_string().as_bytes())?, view),
            Err(error) => check_message(&error)?,
        }
    }

    #[test]
    fn any_file_gives_a_sound_position_or_a_message(bytes in inputs()) {
        let position = read_position(&bytes);
        let trickled = Positions::new(Trickle(&bytes)).and_then(Positions::only);
        prop_assert_eq!(trickled.as_ref().ok(), position.as_ref().ok());
        match position {
            Ok(view) => prop_assert_eq!(read_position(view.to_string().as_bytes())?, view),
            Err(error) => check_message(&error)?,
        }
    }
}
