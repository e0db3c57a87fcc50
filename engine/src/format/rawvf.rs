//! `.rawvf` text replays, of which only the board is read.

use super::error::{excerpt, malformed};
use super::lines::Lines;
use super::text::{digits, trimmed};
use super::{Fault, ReadError, Record};
use crate::{Board, CellSet, Dims, Spec};

const KEYS: [&str; 3] = ["Width", "Height", "Mines"];

pub(super) fn gives_size(line: &str) -> bool {
    KEYS.iter().any(|key| value(line, key).and_then(digits).is_some())
}

pub(super) fn ends_header(line: &str) -> bool {
    value(line, "Board") == Some("")
}

fn value<'a>(line: &'a str, key: &str) -> Option<&'a str> {
    let (name, value) = line.split_once(':')?;
    trimmed(name).eq_ignore_ascii_case(key).then(|| trimmed(value))
}

pub(super) fn read(lines: &mut Lines) -> Result<Option<Record>, ReadError> {
    let Some(spec) = read_header(lines)? else { return Ok(None) };
    let (dims, first_line) = (spec.dims(), lines.number());
    let mut mines = CellSet::empty(dims);
    for y in 0..dims.height() {
        mines.extend(lines.row(dims, y)?.filter(|&(_, symbol)| symbol == '*').map(|(cell, _)| cell));
    }
    if mines.len() != spec.mines() {
        let fault = format!("the header gives {} mines, but the board has {}", spec.mines(), mines.len());
        return Err(ReadError::from(Fault::Malformed(fault)).at_line(first_line));
    }
    skip_events(lines)?;
    Ok(Some(Record::new(Board::new(mines))))
}

fn read_header(lines: &mut Lines) -> Result<Option<Spec>, Fault> {
    let mut numbers = [None; KEYS.len()];
    while let Some(line) = lines.next()? {
        if ends_header(line) {
            let [Some(width), Some(height), Some(mines)] = numbers else {
                malformed!("Width:, Height: and Mines: must all come before Board:");
            };
            return Ok(Some(Spec::new(Dims::new(width, height)?, mines)?));
        }
        for (key, number) in KEYS.iter().zip(&mut numbers) {
            let Some(text) = value(line, key) else { continue };
            *number = digits(text);
            if number.is_none() {
                malformed!("{key}: is {}, not a number", excerpt(text));
            }
        }
    }
    if numbers.iter().any(Option::is_some) {
        malformed!("the replay ends before its Board: line");
    }
    Ok(None)
}

/// The play may be of any length, and another replay may have been appended to it.
fn skip_events(lines: &mut Lines) -> Result<(), Fault> {
    while let Some(line) = lines.next()? {
        if gives_size(line) {
            lines.hold();
            break;
        }
        lines.renew();
    }
    Ok(())
}
