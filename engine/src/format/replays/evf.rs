//! EVF 0 to 4, from Metasweeper: a header, a bit for each cell, and the events.

use std::time::Duration;

use super::GameMode;
use super::mouse::{Action, Button, Claim, Recording};
use super::name::player_name;
use crate::Dims;
use crate::format::bytes::Bytes;
use crate::format::error::malformed;
use crate::format::{Fault, bitmap};

const LAST_VERSION: u8 = 4;
/// Bits of the summary.
const WON: u8 = 0x80;
const TRANSCODED: u8 = 0x08;

pub fn read(mut bytes: Bytes) -> Result<Recording, Fault> {
    let [version, summary] = bytes.array()?;
    if version > LAST_VERSION {
        malformed!("it is of version {version}, and only 0 to {LAST_VERSION} can be read");
    }
    // The settings. Their bit for question marks is clear even in programs that have none.
    bytes.take(usize::from(version >= 3))?;
    let (height, width, mines, cell_pixels) =
        (bytes.number(1)?, bytes.number(1)?, bytes.number(2)?, bytes.byte()?);
    let (mode, _bbbv) = (GameMode::numbered(bytes.number(2)?), bytes.take(2)?);
    let time = bytes.number(if version == 4 { 4 } else { 3 })?;
    let player = read_names(&mut bytes, version, summary)?;

    let dims = Dims::new(width, height)?;
    let board = bitmap::unpack(dims, 8, bytes.take(dims.area().div_ceil(8))?);
    if board.spec().mines() != mines {
        malformed!("the header gives {mines} mines, but the board has {}", board.spec().mines());
    }
    let mut recording = Recording::new(board);
    (recording.cell_pixels, recording.replay.mode) = (cell_pixels.into(), mode);
    recording.claim = Some(Claim::won_if(summary & WON != 0));
    (recording.replay.time, recording.replay.player) =
        (Some(Duration::from_millis(time as u64)), player_name(player));
    if version == 4 { play_steps(bytes, &mut recording) } else { play(bytes, &mut recording) }?;
    Ok(recording)
}

/// Passes over the texts and the dates, and gives the player's name.
fn read_names<'a>(bytes: &mut Bytes<'a>, version: u8, summary: u8) -> Result<&'a [u8], Fault> {
    let skip = |bytes: &mut Bytes, texts: usize| (0..texts).try_for_each(|_| bytes.until(0).map(drop));
    let (before, after) = match version {
        0 | 1 => (1, 5),
        2 | 3 => (1, 6),
        _ if summary & TRANSCODED == 0 => (1, 2),
        _ => (3, 2),
    };
    if version == 4 {
        // The country, the start and the end.
        bytes.take(18)?;
    }
    skip(bytes, before)?;
    let player = bytes.until(0)?;
    skip(bytes, after)?;
    if version == 4 {
        // The device.
        bytes.counted(2)?;
    }
    Ok(player)
}

fn play(mut bytes: Bytes, recording: &mut Recording) -> Result<(), Fault> {
    while let code @ 1..=254 = bytes.byte()? {
        act(recording, code, bytes.number(3)? as i64, bytes.pixel()?)?;
    }
    Ok(())
}

/// Version 4 gives each time and place as a step from the last.
fn play_steps(mut bytes: Bytes, recording: &mut Recording) -> Result<(), Fault> {
    const LOST: u8 = 83;
    const PAUSE: u8 = 255;
    // The names of the program's own metrics.
    (0..bytes.number(2)?).try_for_each(|_| bytes.until(0).map(drop))?;
    let (mut time, mut pixel) = (0, [0_i32; 2]);
    while let code @ 1.. = bytes.byte()? {
        time += bytes.number(if code == PAUSE { 2 } else { 1 })? as i64;
        match code {
            ..=80 => {
                let step = bytes.pixel()?;
                pixel = [0, 1].map(|axis| pixel[axis].saturating_add(step[axis]));
                act(recording, code, time, pixel)?;
            }
            LOST => recording.claim = Some(Claim::Lost),
            // Another end of the game, a cell's new look, and a metric as a number or as text.
            81..=99 | PAUSE => {}
            100..=199 => _ = bytes.take(2)?,
            200 => _ = bytes.take(10)?,
            201 => _ = bytes.take(2).and_then(|_| bytes.until(0))?,
            _ => malformed!("{code} is none of its events"),
        }
    }
    Ok(())
}

fn act(recording: &mut Recording, code: u8, time: i64, pixel: [i32; 2]) -> Result<(), Fault> {
    let toggle =
        |button| if recording.is_down(button) { Action::Release(button) } else { Action::Press(button) };
    let action = match code {
        1 => return Ok(()),
        2..=7 => Action::NUMBERED[usize::from(code - 2)],
        8 => Action::Preflag,
        9 => Action::PressBoth,
        10 => toggle(Button::Left),
        11 => toggle(Button::Right),
        12 => toggle(Button::Middle),
        _ => malformed!("{code} is none of its events"),
    };
    recording.act(time, action, pixel);
    Ok(())
}
