//! JSMinesweeper's `.analysis` strings: the size and the mines in base 62, then runs of cells.

use std::ops::Range;

use crate::format::Fault;
use crate::format::error::malformed;
use crate::format::text::trimmed;
use crate::{Cell, CellSet, Dims, Spec, Tile, View};

const PAGE: &str = "https://davidnhill.github.io/JSMinesweeper/index.html";
const DIGITS: &[u8; 62] = b"abcdefghijklmnopqrstuvwxyzABCDEFGHIJKLMNOPQRSTUVWXYZ0123456789";
/// The digits of the width, the height and the number of mines.
const HEADER: [usize; 3] = [2, 2, 4];

/// A tile, and whether it is a mine that has been taken off the numbers around it.
#[derive(Clone, Copy, PartialEq, Eq)]
struct Code(Tile, bool);

/// Each kind of cell spells the length of a run in digits of its own. With one digit, it repeats it.
const CODES: [(Code, Range<usize>); 13] = [
    (Code(Tile::Open(0), false), 0..10),
    (Code(Tile::Open(1), false), 10..17),
    (Code(Tile::Open(2), false), 17..22),
    (Code(Tile::Open(3), false), 22..27),
    (Code(Tile::Open(4), false), 27..31),
    (Code(Tile::Open(5), false), 31..34),
    (Code(Tile::Open(6), false), 34..37),
    (Code(Tile::Open(7), false), 37..38),
    (Code(Tile::Open(8), false), 38..39),
    (Code(Tile::Hidden, true), 39..43),
    (Code(Tile::Hidden, false), 43..53),
    (Code(Tile::Flagged, true), 53..61),
    (Code(Tile::Flagged, false), 61..62),
];

/// A link that opens the position in JSMinesweeper's analyser.
///
/// ```
/// use mines_engine::format::{analysis_link, read_position};
///
/// let link = analysis_link(&read_position(b"5x1x1\nH1HHH\n")?);
/// assert!(link.ends_with("?board=5x1x1&analysis=afabaaabSlU"));
/// # Ok::<(), mines_engine::format::ReadError>(())
/// ```
pub fn analysis_link(view: &View) -> String {
    let dims = view.dims();
    let mut link = format!("{PAGE}?board={}&analysis=", view.spec());
    for (number, length) in [dims.width(), dims.height(), view.mines()].into_iter().zip(HEADER) {
        spell(number, DIGITS, length, &mut link);
    }
    let codes: Vec<_> = dims.cells().map(|cell| Code(view.tile(cell), false)).collect();
    for run in codes.chunk_by(Code::eq) {
        for (_, digits) in CODES.iter().filter(|(code, _)| *code == run[0]) {
            let length =
                if digits.len() == 1 { run.len() } else { run.len().ilog(digits.len()) as usize + 1 };
            spell(run.len(), &DIGITS[digits.clone()], length, &mut link);
        }
    }
    link
}

fn spell(number: usize, digits: &[u8], length: usize, text: &mut String) {
    let digit = |power: usize| digits[number / digits.len().pow(power as u32) % digits.len()];
    text.extend((0..length).rev().map(digit).map(char::from));
}

/// The `.analysis` string in a link, or the text if it is one.
pub fn find(text: &str) -> Option<&str> {
    let is_digit = |letter: char| letter.is_ascii_alphanumeric();
    if let Some((_, rest)) = text.split_once("analysis=") {
        return rest.split(|letter| !is_digit(letter)).next();
    }
    // The first digit of each side is at most q, and that of the mines at most e.
    let text = trimmed(text);
    let has_header = matches!(text.as_bytes(), [b'a'..=b'q', _, b'a'..=b'q', _, b'a'..=b'e', _, _, _, _, ..]);
    (has_header && text.chars().all(is_digit) && (text[4..6] == *"aa" || text.len() > 100)).then_some(text)
}

/// The position in a string of digits alone.
pub fn parse(text: &str) -> Result<View, Fault> {
    let values = text.bytes().map(|letter| DIGITS.iter().position(|&digit| digit == letter));
    let Some(values) = values.collect::<Option<Vec<_>>>().filter(|values| values.len() > HEADER.iter().sum())
    else {
        malformed!("an .analysis string is more than 8 letters and digits");
    };
    let mut rest = &values[..];
    let [width, height, mines] =
        HEADER.map(|length| number(rest.split_off(..length).unwrap_or_default(), &(0..DIGITS.len())));
    let spec = Spec::new(Dims::new(width, height)?, mines)?;
    let (dims, mut codes) = (spec.dims(), Vec::new());
    let kind = |value: &usize| &CODES[CODES.partition_point(|(_, digits)| digits.end <= *value)];
    for run in rest.chunk_by(|a, b| kind(a) == kind(b)) {
        let (code, digits) = kind(&run[0]);
        let length = if digits.len() == 1 { run.len() } else { number(run, digits) };
        codes.extend(std::iter::repeat_n(*code, length.min(dims.area() + 1 - codes.len())));
    }
    if codes.len() != dims.area() {
        let fault = if codes.len() < dims.area() { "is cut short" } else { "has too many cells" };
        malformed!("this .analysis string {fault} for its {dims} board");
    }
    let taken_off = CellSet::from_cells(dims, dims.cells().filter(|&cell| codes[dims.index(cell)].1));
    let tile = |cell: Cell| match codes[dims.index(cell)].0 {
        Tile::Open(number) => Tile::Open(number + taken_off.ring(cell).len() as u8),
        covered => covered,
    };
    let mut view = View::new(spec);
    dims.cells().try_for_each(|cell| view.set(cell, tile(cell)))?;
    Ok(view)
}

fn number(values: &[usize], digits: &Range<usize>) -> usize {
    let values = values.iter().map(|value| value - digits.start);
    values.fold(0, |sum, value| sum.saturating_mul(digits.len()).saturating_add(value))
}
