//! AVF, from Minesweeper Arbiter: the mines, a line of text, events of eight bytes, and more text.

use super::mouse::{Action, Button, Recording};
use super::name::player_name;
use crate::Dims;
use crate::format::Fault;
use crate::format::bytes::{Bytes, cut_short};
use crate::format::error::malformed;

/// The first byte is the release, such as 52 for 0.52. Earlier files are laid out otherwise.
const FIRST_VERSION: u8 = 35;
/// The setting two bytes before the text, if question marks are on.
const MARKS_ON: u8 = 17;
/// An event's first byte has a bit for each action. Any higher bit only tells what else is held.
const ACTIONS: [(u8, Action); 7] = [
    (0b000_1010, Action::PressToChord),
    (0b000_0010, Action::Press(Button::Left)),
    (0b000_0100, Action::Release(Button::Left)),
    (0b000_1000, Action::Press(Button::Right)),
    (0b001_0000, Action::Release(Button::Right)),
    (0b010_0000, Action::Press(Button::Middle)),
    (0b100_0000, Action::Release(Button::Middle)),
];

/// Where the text starts, with `[`, the level and `|`.
pub fn text_start(bytes: &[u8]) -> Option<usize> {
    bytes.array_windows().position(|window| matches!(window, [b'[', b'0'..=b'9', b'|']))
}

pub(super) fn read(mut bytes: Bytes) -> Result<Recording, Fault> {
    let [version, .., level] = bytes.array::<6>()?;
    if version < FIRST_VERSION {
        malformed!("it is of version 0.{version}, and only Arbiter's from 0.{FIRST_VERSION} on can be read");
    }
    let (width, height, mines) = match level {
        3 => (8, 8, 10),
        4 => (16, 16, 40),
        5 => (30, 16, 99),
        6 => (bytes.number(1)? + 1, bytes.number(1)? + 1, bytes.number(2)?),
        _ => malformed!("{level} is none of its levels"),
    };
    let place = |[row, column]: [u8; 2]| [column.wrapping_sub(1), row.wrapping_sub(1)];
    let mut recording = Recording::new(bytes.mines(Dims::new(width, height)?, mines, place)?);

    let settings = bytes.take(text_start(bytes.0).ok_or_else(cut_short)?)?;
    recording.has_marks = matches!(settings, [.., MARKS_ON, _]);
    // Its time is not always that of the moves, which are the record.
    bytes.until(b']')?;
    // Padding of any length runs up to the first event, which is in second 1 and left of pixel 512.
    let padding = bytes.0.array_windows().position(|start| matches!(start, [_, 0 | 1, 1]));
    bytes.take(padding.ok_or_else(cut_short)?)?;
    loop {
        let [buttons, x_high, second_low, x_low, hundredths, y_high, second_high, y_low] = bytes.array()?;
        let second = i64::from(u16::from_be_bytes([second_high, second_low]));
        if second == 0 {
            break;
        }
        if let Some(&(_, action)) = ACTIONS.iter().find(|&&(bits, _)| buttons & bits == bits) {
            let pixel = [[x_high, x_low], [y_high, y_low]].map(|place| i16::from_be_bytes(place).into());
            recording.act(1000 * second + 10 * i64::from(hundredths), action, pixel);
        }
    }
    // The last line names the program, and the one before it the player.
    let mut lines = bytes.0.trim_ascii_end().rsplit(|&byte| byte == b'\r');
    if lines.next().is_some_and(|program| program.starts_with(b"Minesweeper")) {
        recording.replay.player = lines.next().and_then(player_name);
    }
    Ok(recording)
}
