//! `mines-play`, end to end.

mod analyze;
mod drill;
mod line;
mod positions;
mod replays;
mod review;
mod saves;
mod screenshots;
#[path = "../support/mod.rs"]
mod support;
mod watch;

#[cfg(unix)]
mod board;
#[cfg(unix)]
mod faults;
#[cfg(unix)]
mod keeping;
#[cfg(unix)]
mod picture;
#[cfg(unix)]
mod records;
#[cfg(unix)]
mod screen;
#[cfg(unix)]
mod terminal;
#[cfg(unix)]
mod training;

use std::io::{self, PipeReader, Write};
use std::path::{Path, PathBuf};
use std::process::Command;
use std::thread;

use support::{Ran, Sandbox};

const PROGRAM: &str = env!("CARGO_BIN_EXE_mines-play");

/// Starts at 0,0, which opens all but the bottom two rows; 0,3 and 1,4 are among the mines.
const BOARD: &str = "tests/play/fixtures/board.txt";

fn fixture(name: &str) -> PathBuf {
    Path::new("tests/play/fixtures").join(name)
}

/// Runs with piped input, and with a data folder that must stay untouched.
fn run(args: &str, input: impl Into<Vec<u8>>) -> Ran {
    let data = Sandbox::new();
    let ran = run_in(&data.path("."), args, input);
    assert!(data.list(".").is_empty(), "a piped run wrote to the data folder");
    ran
}

fn run_in(data: &Path, args: &str, input: impl Into<Vec<u8>>) -> Ran {
    Ran::of(
        Command::new(PROGRAM).args(args.split_whitespace()).env("MINES_DATA_DIR", data).stdin(piped(input)),
    )
}

fn piped(input: impl Into<Vec<u8>>) -> PipeReader {
    let ((reader, mut writer), input) = (io::pipe().unwrap(), input.into());
    // It fails if the program does not read to the end, which it need not.
    thread::spawn(move || writer.write_all(&input));
    reader
}

/// The other stream of `mines-play` must stay empty, too.
impl Ran {
    #[track_caller]
    fn succeeded(self) -> String {
        assert_eq!(self.stderr, "");
        self.ok()
    }

    #[track_caller]
    fn failed(self, code: i32, cause: &str) {
        assert_eq!(self.fails(code, cause).stdout, "");
    }
}

#[test]
fn completions_and_the_man_page_are_printed() {
    assert!(run("completions bash", "").succeeded().contains("--no-guess"));
    assert!(run("man", "").succeeded().contains(".TH mines-play"));
}

#[test]
fn bad_options_are_refused_before_any_play() {
    for (args, cause) in [
        ("--board 0x5x1", "out of range"),
        ("--board 5x5x17 --first-click opening", "at most 16"),
        ("--start 9,0", "off the 9x9 board"),
        ("--load x --board expert", "cannot be used with"),
        ("watch --strategy psychic", "psychic"),
    ] {
        run(args, "").failed(2, cause);
    }
    run("--load absent.mbf", "").failed(1, "absent.mbf");
}
