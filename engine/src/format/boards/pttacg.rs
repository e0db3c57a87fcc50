//! Links to PTTACG's ZiNi calculator and LlamaSweeper: `?b=SIZE&m=MINES`.

use super::Record;
use crate::format::error::{excerpt, malformed};
use crate::format::text::digits;
use crate::format::{Fault, bitmap};
use crate::{Board, Dims, Spec};

pub(super) const MAX_SIDE: usize = 100;
const SITE: &str = "https://pttacgfans.github.io/Minesweeper-ZiNi-Calculator/";
const BITS_A_DIGIT: usize = 5;
const PRESETS: [(&str, Dims); 3] =
    [("1", Spec::BEGINNER.dims()), ("2", Spec::INTERMEDIATE.dims()), ("3", Spec::EXPERT.dims())];

pub(super) fn encode(board: &Board, bytes: &mut Vec<u8>) {
    let dims = board.dims();
    let places = dims.width().max(dims.height()).ilog10() as usize + 1;
    let size = match PRESETS.iter().find(|&&(_, preset)| preset == dims) {
        Some(&(code, _)) => code.to_owned(),
        None => format!("{:0places$}{:0places$}", dims.width(), dims.height()),
    };
    bytes.extend(format!("{SITE}?b={size}&m=").as_bytes());
    bitmap::pack(board, BITS_A_DIGIT, bytes);
    bytes.push(b'\n');
}

pub fn is_link(line: &str) -> bool {
    values(line, "b").any(|size| !size.starts_with(['[', '"', '{']))
}

pub(super) fn parse(link: &str) -> Result<Record, Fault> {
    let (Some(size), mines) = (only_value(link, "b")?, only_value(link, "m")?) else {
        malformed!("{} is not a PTTACG link: it has no b=SIZE", excerpt(link));
    };
    let dims = parse_size(size)?;
    let needed = dims.area().div_ceil(BITS_A_DIGIT);
    match bitmap::digit_values(mines.unwrap_or(""), BITS_A_DIGIT) {
        // Both sites read missing digits as no mines, but write them all.
        Ok(values) if values.len() < needed => {
            let found = values.len();
            malformed!("this link is cut short: m= has {found} of the {needed} digits of a {dims} board")
        }
        Ok(values) => Ok(Record::new(bitmap::unpack(dims, BITS_A_DIGIT, &values))),
        Err(letter) => malformed!("{letter:?} is not a digit of m=, which runs from 0 to 9 and a to v"),
    }
}

/// The query may stand after the fragment's `#`, or alone, and may have been copied from HTML.
fn values<'a>(link: &'a str, key: &'a str) -> impl Iterator<Item = &'a str> {
    let pairs =
        link.split(['?', '&', '#']).filter_map(|pair| pair.trim_start_matches("amp;").split_once('='));
    pairs.filter(move |(name, _)| name.trim().eq_ignore_ascii_case(key)).map(|(_, value)| value.trim())
}

fn only_value<'a>(link: &'a str, key: &'a str) -> Result<Option<&'a str>, Fault> {
    if values(link, key).count() > 1 {
        malformed!("{key}= is given twice: write one link a line");
    }
    Ok(values(link, key).next())
}

fn parse_size(size: &str) -> Result<Dims, Fault> {
    if let Some(&(_, dims)) = PRESETS.iter().find(|&&(code, _)| code == size) {
        return Ok(dims);
    }
    let halves = size.split_at_checked(size.len() / 2);
    match halves.and_then(|(width, height)| digits(width).zip(digits(height))) {
        Some((width @ 1..=MAX_SIDE, height @ 1..=MAX_SIDE)) => Ok(Dims::new(width, height)?),
        _ => malformed!("b={} is not 1, 2, 3 or a width and height from 1 to {MAX_SIDE}", excerpt(size)),
    }
}
