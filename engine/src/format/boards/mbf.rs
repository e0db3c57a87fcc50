//! `.mbf`: width, height, a big-endian mine count, and each mine's column and row. Web pages
//! give the same bytes as hexadecimal text.

use super::Record;
use crate::format::bytes::Bytes;
use crate::format::error::malformed;
use crate::format::text::words;
use crate::format::{Fault, bitmap};
use crate::{Board, Dims};

pub(super) const MAX_SIDE: usize = u8::MAX as usize;
pub const MAX_BYTES: usize = 4 + 2 * MAX_SIDE * MAX_SIDE;

/// The sides must be at most [`MAX_SIDE`], which also keeps the count within two bytes.
pub(super) fn encode(board: &Board, bytes: &mut Vec<u8>) {
    bytes.extend([board.dims().width() as u8, board.dims().height() as u8]);
    bytes.extend((board.spec().mines() as u16).to_be_bytes());
    bytes.extend(board.mines().iter().flat_map(|mine| [mine.x as u8, mine.y as u8]));
}

pub fn parse(bytes: &[u8]) -> Result<Board, Fault> {
    let Some((&[width, height, high, low], pairs)) = bytes.split_first_chunk() else {
        malformed!("it ends within the 4 bytes of the header");
    };
    let dims = Dims::new(width.into(), height.into())?;
    let count = usize::from(u16::from_be_bytes([high, low]));
    if pairs.len() != 2 * count {
        let fault = if pairs.len() < 2 * count { "shorter" } else { "longer" };
        malformed!("it is {fault} than the {} bytes that {count} mines take", 4 + 2 * count);
    }
    Bytes(pairs).mines(dims, count, |place| place)
}

pub fn has_stated_length(bytes: &[u8]) -> bool {
    let Some((&[_, _, high, low], pairs)) = bytes.split_first_chunk() else { return false };
    pairs.len() == 2 * usize::from(u16::from_be_bytes([high, low]))
}

/// Whether the text is bytes in hexadecimal. Unless spaces part them, they could be a grid of digits,
/// and must make a whole board.
pub fn is_hex(text: &str) -> bool {
    let first = text.lines().find(|line| words(line).next().is_some()).unwrap_or_default();
    let is_spaced = words(first).count() >= 4
        && words(first).all(|word| hex_bytes(word).is_some_and(|bytes| bytes.len() == 1));
    is_spaced || hex_bytes(text).is_some_and(|bytes| parse(&bytes).is_ok())
}

pub(super) fn parse_hex(text: &str) -> Result<Record, Fault> {
    let Some(bytes) = hex_bytes(text) else {
        malformed!("an .mbf board as text has two hexadecimal digits for each byte");
    };
    parse(&bytes)
        .map(Record::new)
        .map_err(|fault| Fault::Malformed(format!("this is no .mbf board in hexadecimal: {fault}")))
}

fn hex_bytes(text: &str) -> Option<Vec<u8>> {
    let digits: String = words(text).map(|word| word.strip_prefix("0x").unwrap_or(word)).collect();
    match bitmap::digit_values(&digits, 4).ok()?.as_chunks() {
        (pairs, []) => Some(pairs.iter().map(|[high, low]| high << 4 | low).collect()),
        _ => None,
    }
}
