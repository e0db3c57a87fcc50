//! Game IDs of Simon Tatham's Mines: `WxH:x,y,uHEX`, or masked with `m`.

use sha1_smol::Sha1;

use super::Record;
use crate::format::error::{excerpt, malformed};
use crate::format::text::digits;
use crate::format::{Fault, bitmap};
use crate::{Board, Cell, Dims};

/// An ID gives no count, so the game assumes a tenth of the cells, and insists on a mine.
pub(super) const MIN_AREA: usize = 10;
const BITS_A_DIGIT: usize = 4;
const SEED_ONLY: &str = "this Tatham ID holds only a random seed, not the mines: \
                         make the first click in the game, then copy its game ID";

/// The game opens the start cell as it loads, so a start on a mine would lose it at once.
pub(super) fn start(record: &Record) -> Option<Cell> {
    record.start.filter(|&start| !record.board.is_mine(start))
}

pub(super) fn encode(record: &Record, bytes: &mut Vec<u8>) {
    let start = start(record).map(|start| format!("{start},")).unwrap_or_default();
    bytes.extend(format!("{}:{start}u", record.board.dims()).as_bytes());
    bitmap::pack(&record.board, BITS_A_DIGIT, bytes);
    bytes.push(b'\n');
}

pub fn is_id(line: &str) -> bool {
    let id = plain_id(line);
    let is_size = |size: &str| {
        sides(size).is_some() && size.bytes().all(|byte| byte.is_ascii_alphanumeric() || byte == b'%')
    };
    id.split_once([':', '#']).is_some_and(|(size, rest)| is_size(size) && !rest.is_empty())
}

pub fn parse(line: &str) -> Result<Record, Fault> {
    let id = plain_id(line);
    let Some((size, description)) = id.split_once(':').filter(|(size, _)| !size.contains('#')) else {
        if is_id(line) {
            return Err(Fault::Unsupported(SEED_ONLY));
        }
        malformed!("{} is not a Tatham game ID, such as 4x3:3,0,u805", excerpt(line));
    };
    let Some((width, height)) = sides(size) else {
        malformed!("{} is not the size in a Tatham game ID, such as 9x9", excerpt(size));
    };
    if description.starts_with('r') {
        return Err(Fault::Unsupported(SEED_ONLY));
    }
    let dims = Dims::new(width, height)?;
    let (start, layout) = match description.rsplit_once(',') {
        Some((start, layout)) => (Some(dims.check(start.parse::<Cell>()?)?), layout),
        None => (None, description),
    };
    Ok(Record { start, ..Record::new(parse_layout(dims, layout)?) })
}

/// In lower case, without blanks, and taken out of a link to the game's web page.
fn plain_id(line: &str) -> String {
    let line = line.to_ascii_lowercase().replace(char::is_whitespace, "");
    let id = line.split_once(".html#").map_or(line.as_str(), |(_, id)| id);
    id.replace("%3a", ":").replace("%2c", ",").replace("%23", "#")
}

/// `W` or `WxH`. What follows only steers the game's generator.
fn sides(size: &str) -> Option<(usize, usize)> {
    let leading = |text: &str| text.find(|letter: char| !letter.is_ascii_digit()).unwrap_or(text.len());
    let (width, rest) = size.split_at(leading(size));
    let height = rest.strip_prefix('x').map_or(width, |rest| &rest[..leading(rest)]);
    digits(width).zip(digits(height))
}

fn parse_layout(dims: Dims, layout: &str) -> Result<Board, Fault> {
    let hex = layout.strip_prefix(['m', 'u']).unwrap_or(layout);
    let nibbles = match bitmap::digit_values(hex, BITS_A_DIGIT) {
        Ok(nibbles) => nibbles,
        Err(letter) => malformed!("{letter:?} is not a hexadecimal digit"),
    };
    let expected = dims.area().div_ceil(BITS_A_DIGIT);
    if nibbles.len() != expected {
        malformed!("a {dims} board takes {expected} hexadecimal digits, not {}", nibbles.len());
    }
    let mut bytes: Vec<u8> = nibbles.chunks(2).map(|pair| pair[0] << 4 | pair.get(1).unwrap_or(&0)).collect();
    if layout.starts_with('m') {
        unmask(&mut bytes, dims.area());
    }
    Ok(bitmap::unpack(dims, 8, &bytes))
}

/// Undoes the game's two rounds, in which each half is masked with a hash of the other.
fn unmask(bytes: &mut [u8], cells: usize) {
    let padding = 8 * bytes.len() - cells;
    let (front, back) = bytes.split_at_mut(bytes.len() / 2);
    apply_mask(front, back);
    if let Some(last) = back.last_mut() {
        *last &= u8::MAX << padding;
    }
    apply_mask(back, front);
}

fn apply_mask(key: &[u8], target: &mut [u8]) {
    // Hashed once and copied for each counter, or the time would grow with the square of the area.
    let keyed = Sha1::from(key);
    let mask = (0_usize..).flat_map(|counter| {
        let mut hash = keyed.clone();
        hash.update(counter.to_string().as_bytes());
        hash.digest().bytes()
    });
    target.iter_mut().zip(mask).for_each(|(byte, mask)| *byte ^= mask);
}
