//! Text as editors and spreadsheets save it.

use std::io::{self, Cursor, Read};

use encoding_rs::{Encoding, UTF_16BE, UTF_16LE};
use encoding_rs_io::{DecodeReaderBytes, DecodeReaderBytesBuilder};

/// Drops a byte-order mark and turns UTF-16 into UTF-8. Any other bytes pass unchanged.
///
/// ```
/// let text = mines_engine::format::decode(&b"\xff\xfeo\0k\0"[..])?;
/// assert_eq!(std::io::read_to_string(text)?, "ok");
/// # Ok::<(), std::io::Error>(())
/// ```
pub fn decode<R: Read>(mut source: R) -> io::Result<impl Read + use<R>> {
    let mut head = peek(&mut source, 2)?;
    // Waiting for more than this would stall a dialogue whose first line is one letter.
    if head.iter().all(|byte| (1..0x80).contains(byte)) {
        return Ok(Decoded::Plain(Cursor::new(head).chain(source)));
    }
    head.extend(peek(&mut source, 2)?);
    let mut builder = DecodeReaderBytesBuilder::new();
    builder.encoding(unmarked_utf16(&head)).utf8_passthru(true).strip_bom(true);
    Ok(Decoded::Converted(builder.build(Cursor::new(head).chain(source))))
}

enum Decoded<R> {
    Plain(R),
    Converted(DecodeReaderBytes<R, Vec<u8>>),
}

impl<R: Read> Read for Decoded<R> {
    fn read(&mut self, buffer: &mut [u8]) -> io::Result<usize> {
        match self {
            Self::Plain(source) => source.read(buffer),
            Self::Converted(source) => source.read(buffer),
        }
    }
}

/// Every format starts in ASCII, which in UTF-16 makes every other byte zero.
fn unmarked_utf16(head: &[u8]) -> Option<&'static Encoding> {
    match head {
        [1..0x80, 0, 1..0x80, 0] => Some(UTF_16LE),
        [0, 1..0x80, 0, 1..0x80] => Some(UTF_16BE),
        _ => None,
    }
}

/// The first `count` bytes, or all if there are fewer.
pub(super) fn peek(source: &mut impl Read, count: usize) -> io::Result<Vec<u8>> {
    let mut head = Vec::new();
    source.take(count as u64).read_to_end(&mut head)?;
    Ok(head)
}

/// Whether decoded bytes are no text after all.
pub(super) fn is_binary(text: &str) -> bool {
    let is_control =
        |letter: &char| letter.is_ascii_control() && !letter.is_whitespace() && *letter != '\x1b';
    let head = || text.chars().take(256);
    head().take(4).any(|letter| is_control(&letter))
        || head().any(|letter| letter == '\0')
        || head().filter(is_control).count() > 8
}

/// What may stand between cells, or pad a line that has been through a spreadsheet.
pub(super) fn is_filler(letter: char) -> bool {
    letter.is_whitespace() || matches!(letter, ',' | ';' | '"' | '\u{feff}' | '\u{1a}')
}

/// The line without filler at either end.
pub(super) fn trimmed(line: &str) -> &str {
    line.trim_matches(is_filler)
}

/// The stretches of a line between filler.
pub(super) fn words(line: &str) -> impl Iterator<Item = &str> {
    line.split(is_filler).filter(|word| !word.is_empty())
}

/// The letters of a row that are cells.
pub(super) fn symbols(line: &str) -> impl Iterator<Item = char> + Clone {
    line.chars().filter(|&letter| !is_filler(letter))
}

/// Whether a line is words for people, and so no damaged row, link or game ID.
pub(super) fn is_title(line: &str) -> bool {
    let line = trimmed(line);
    let spells_no_cell = |letter: &char| letter.is_alphabetic() && !"xohfmXOHFM".contains(*letter);
    line.starts_with(char::is_alphabetic)
        && line.chars().filter(spells_no_cell).count() >= 3
        && !["*", "..", "=", "://"].iter().any(|sign| line.contains(sign))
}

/// A number of plain digits. One that is too large for any board saturates, and is refused later.
pub(super) fn digits(text: &str) -> Option<usize> {
    let is_number = !text.is_empty() && text.bytes().all(|byte| byte.is_ascii_digit());
    is_number.then(|| text.parse().unwrap_or(usize::MAX))
}

pub(super) fn push_number(number: impl itoa::Integer, bytes: &mut Vec<u8>) {
    bytes.extend(itoa::Buffer::new().format(number).as_bytes());
}
