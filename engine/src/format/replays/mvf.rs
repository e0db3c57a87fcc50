//! MVF, from Minesweeper Clone. It samples which buttons are down, and from 0.97 on shuffles the bits
//! of each sample.

use std::time::Duration;

use super::GameMode;
use super::mouse::{Action, Button, Claim, Recording};
use super::name::player_name;
use crate::format::Fault;
use crate::format::bytes::{Bytes, cut_short};
use crate::format::error::malformed;

/// The last digit of the year in the banner tells the releases apart.
const YEAR_DIGIT: usize = 27;
const BUTTONS: [Button; 3] = [Button::Left, Button::Right, Button::Middle];

struct Sample {
    /// In milliseconds.
    time: i64,
    pixel: [i32; 2],
    /// In the order of [`BUTTONS`].
    is_down: [bool; 3],
}

#[derive(Clone, Copy, PartialEq, Eq)]
enum Release {
    Beta097,
    Since2006,
}

pub fn read(mut bytes: Bytes) -> Result<Recording, Fault> {
    let (release, banner) = match (bytes.0, bytes.0.get(YEAR_DIGIT)) {
        ([0x11, b'M', ..], Some(b'5' | b'8')) => (Release::Beta097, 74),
        ([0x11, b'M', ..], Some(b'6' | b'7')) => (Release::Since2006, 71),
        ([0x11, b'M', ..], Some(_)) => {
            malformed!("it is from a release other than 0.75 to 0.97, 2006 and 2007")
        }
        ([0x11, b'M', ..], None) => return Err(cut_short()),
        ([0, 0, ..], _) => (Release::Beta097, 7),
        _ => return read_early(bytes),
    };
    // The date and the level follow the banner.
    let head = bytes.take(banner + 8)?;
    // The release of 2008 is a hack that shows the board, whatever its mode says.
    let shows_board = head.get(YEAR_DIGIT) == Some(&b'8');
    let mode = match (bytes.byte()?, shows_board) {
        (3, _) | (_, true) => GameMode::KnownBoard,
        (1 | 2, _) => GameMode::Standard,
        _ => GameMode::Other,
    };
    let (time, claim) = if release == Release::Beta097 {
        // Its clock starts with the first press and not the release, so the moves give the time.
        let (_clock, bbbv, solved, _clicks) =
            (bytes.take(3)?, bytes.number(2)?, bytes.number(2)?, bytes.take(6)?);
        (None, Some(Claim::won_if(solved == bbbv)))
    } else {
        (Some(Duration::from_millis(bytes.number(3)? as u64)), None)
    };
    let has_marks = bytes.byte()? != 0;
    let mut recording = Recording::new(bytes.board(1)?);
    (recording.has_marks, recording.claim, recording.replay.mode) = (has_marks, claim, mode);
    (recording.replay.time, recording.replay.player) = (time, player_name(bytes.counted(1)?));

    let order = bit_order(bytes.number(2)? as f64, release);
    for _ in 0..bytes.number(3)? {
        play(&mut recording, &unshuffle(bytes.take(order.len() / 8)?, &order, release));
    }
    Ok(recording)
}

/// Two bytes of seconds and one of hundredths, in milliseconds.
fn clock([high, low, hundredths]: [u8; 3]) -> i64 {
    1000 * i64::from(u16::from_be_bytes([high, low])) + 10 * i64::from(hundredths)
}

/// Where each bit of a sample lies. The key gives a decimal digit for each place, and the places
/// are sorted by their digits.
fn bit_order(key: f64, release: Release) -> Vec<usize> {
    let (root, raised) = (key.sqrt(), (key + 1000.0).sqrt());
    let (inner, outer) = ((root + 1000.0).sqrt(), (raised + 1000.0).sqrt());
    let waves = [
        (inner + 1000.0).cos(),
        raised.sqrt().sin(),
        inner.cos(),
        (root.sqrt() + 1000.0).sin(),
        outer.cos(),
        outer.sin(),
    ];
    let waves = &waves[..if release == Release::Beta097 { 5 } else { 6 }];
    let digits: String =
        waves.iter().map(|wave| format!("{:08}", (wave.abs() * 1e8).round() as u32 % 100_000_000)).collect();
    let mut order: Vec<usize> = (0..digits.len()).collect();
    order.sort_by_key(|&place| digits.as_bytes()[place]);
    order
}

fn unshuffle(bytes: &[u8], order: &[usize], release: Release) -> Sample {
    let mut bits = order.iter().map(|place| i32::from(bytes[place / 8] >> (place % 8) & 1));
    let mut field =
        |length: usize| bits.by_ref().take(length).zip(0..).map(|(bit, power)| bit << power).sum::<i32>();
    let (right, middle, left) = (field(1), field(1), field(1));
    let (y, x, time) = match release {
        Release::Beta097 => (field(9), field(9), 10 * field(7) + 1000 * field(10)),
        Release::Since2006 => (field(11) - 32, field(11) - 32, field(22)),
    };
    Sample { time: time.into(), pixel: [x, y], is_down: [left, right, middle].map(|bit| bit == 1) }
}

fn play(recording: &mut Recording, sample: &Sample) {
    for (is_press, action) in [(true, Action::Press as fn(_) -> _), (false, Action::Release)] {
        for (button, is_down) in BUTTONS.into_iter().zip(sample.is_down) {
            if is_down == is_press && is_down != recording.is_down(button) {
                recording.act(sample.time, action(button), sample.pixel);
            }
        }
    }
}

/// Up to 0.96 there is no header. The time, the name and a checksum of digits end the file.
fn read_early(mut bytes: Bytes) -> Result<Recording, Fault> {
    const NAME: usize = 100;
    let mut recording = Recording::new(bytes.board(0)?);
    recording.has_marks = bytes.array::<2>()?[0] != 0;
    let (name, checksum) = match bytes.0 {
        [.., last] if !last.is_ascii_digit() => (NAME, 22),
        [.., b' ', b' ', b' ', _, _, _, _, _, _, _, _, _, _] => (NAME, 10),
        _ => (0, 10),
    };
    let samples = bytes.take(bytes.0.len().checked_sub(3 + name + checksum).ok_or_else(cut_short)?)?;
    let end = clock(bytes.array()?);
    (recording.replay.time, recording.replay.player) =
        (Some(Duration::from_millis(end as u64)), player_name(bytes.take(name)?));

    let mut last = Sample { time: 0, pixel: [0; 2], is_down: [false; 3] };
    for &[second, hundredths, buttons, x_high, x_low, y_high, y_low, _] in samples.as_chunks().0 {
        let time = clock([0, second, hundredths]);
        // What is left of an earlier, longer game may follow.
        if !(last.time..=end).contains(&time) {
            break;
        }
        let pixel = [[x_high, x_low], [y_high, y_low]].map(|place| i16::from_be_bytes(place).into());
        last = Sample { time, pixel, is_down: [1, 4, 2].map(|bit| buttons & bit != 0) };
        play(&mut recording, &last);
    }
    // The release that ends the game is not recorded.
    play(&mut recording, &Sample { is_down: [false; 3], ..last });
    Ok(recording)
}
