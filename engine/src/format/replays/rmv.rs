//! RMV 1 and 2, from Viennasweeper: the sizes of the sections, then the sections.

use std::time::Duration;

use super::GameMode;
use super::mouse::{Action, Button, Claim, Recording};
use super::name::player_name;
use crate::format::Fault;
use crate::format::bytes::Bytes;
use crate::format::error::malformed;

/// Version 1 counts pixels from the corner of the window.
const WINDOW_MARGIN: [i32; 2] = [12, 56];
/// Places among the properties.
const MARKS: usize = 0;
const MODE: usize = 2;
const CELL_PIXELS: usize = 6;
/// Events that end the game.
const LOSS: u8 = 15;
const WIN: u8 = 16;

pub fn read(mut bytes: Bytes) -> Result<Recording, Fault> {
    if bytes.take(4)? != b"*rmv" {
        malformed!("it does not start with *rmv");
    }
    let is_first = match bytes.number(2)? {
        1 => true,
        2 => false,
        version => malformed!("it is of version {version}, and only 1 and 2 can be read"),
    };
    // The program and the file's size.
    bytes.take(if is_first { 4 } else { 6 })?;
    let result = if is_first { bytes.number(2)? } else { 0 };
    let [program, player, board, preflags, properties] = [(); 5].map(|()| bytes.number(2));
    let extensions = if is_first { 0 } else { bytes.number(2)? };
    // The sizes of the events and the checksum, and two sections of text.
    bytes.take(6 + result + program?)?;

    let mut player = Bytes(bytes.take(player?)?);
    let mut board = Bytes(bytes.take(board?)?);
    // When it was dealt.
    board.take(4)?;
    let mut recording = Recording::new(board.board(0)?);
    recording.replay.player = player.take(2).and_then(|_| player.counted(1)).ok().and_then(player_name);
    let (preflags, properties) = (bytes.take(preflags?)?, bytes.take(properties?)?);
    recording.has_marks = properties.get(MARKS).is_some_and(|&marks| marks != 0);
    recording.replay.mode = GameMode::numbered(properties.get(MODE).map_or(0, |&mode| mode.into()));
    if let Some(&pixels) = properties.get(CELL_PIXELS).filter(|_| !is_first) {
        recording.cell_pixels = pixels.into();
    }
    // Their count comes first.
    for pair in preflags.as_chunks::<2>().0.iter().skip(1) {
        recording.act(0, Action::Preflag, pair.map(|index| i32::from(index) * recording.cell_pixels));
    }
    bytes.take(extensions)?;
    play(bytes, recording, if is_first { WINDOW_MARGIN } else { [0; 2] })
}

fn play(mut bytes: Bytes, mut recording: Recording, margin: [i32; 2]) -> Result<Recording, Fault> {
    // The recording starts with the clock, when the first click is released.
    recording.act(0, Action::Press(Button::Left), [0; 2]);
    loop {
        match bytes.byte()? {
            // A change of the date, a move of the mouse, a cell's new look, and a short move.
            0 => _ = bytes.take(4)?,
            1 => _ = bytes.take(8)?,
            9..=14 | 18..=28 => _ = bytes.take(2)?,
            code @ 2..=7 => {
                let (time, _held, [x, y]) = (bytes.number(3)?, bytes.byte()?, bytes.pixel()?);
                let action = Action::NUMBERED[usize::from(code - 2)];
                recording.act(time as i64, action, [x - margin[0], y - margin[1]]);
            }
            end @ LOSS..=17 => {
                recording.claim = Some(if end == LOSS { Claim::Lost } else { Claim::won_if(end == WIN) });
                recording.replay.time = Some(Duration::from_millis(bytes.number(3)? as u64));
                return Ok(recording);
            }
            code => malformed!("{code} is none of its events"),
        }
    }
}
