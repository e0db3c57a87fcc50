//! The named fields that `csv`, `jsonl` and the comments of `grid` share.

use std::borrow::Cow;
use std::str::FromStr;

use super::Record;
use crate::format::bitmap::STARS;
use crate::format::error::{excerpt, malformed};
use crate::format::header::is_name;
use crate::format::text::push_number;
use crate::format::{Fault, VERSION};
use crate::{Board, Cell, Error, FirstClick, View};

/// Spreadsheets keep 15 digits of a number, and JavaScript hardly more.
const FIRST_INEXACT: u64 = 10_u64.pow(15);
/// `seed_tail` is the seed's last six digits: more than rounding ever changes.
const TAIL: u64 = 1_000_000;

/// Whether a seed looks as it would after a spreadsheet kept only its first 15 digits.
///
/// ```
/// use mines_engine::format::may_be_rounded;
///
/// assert!(may_be_rounded(18_446_744_073_709_500_000));
/// assert!(!may_be_rounded(u64::MAX) && !may_be_rounded(1_000_000));
/// ```
pub fn may_be_rounded(seed: u64) -> bool {
    seed >= FIRST_INEXACT && seed.is_multiple_of(10_u64.pow(seed.ilog10() - 14))
}

#[derive(Clone, Copy, PartialEq, Eq)]
pub enum Field {
    Game,
    Seed,
    Width,
    Height,
    Mines,
    FirstClick,
    StartX,
    StartY,
    Bbbv,
    Openings,
    Islands,
    Zini,
    Layout,
    Source,
    Version,
    SeedTail,
    /// A `.mine` text, which is only read.
    Position,
}

/// A field's value, to be written. None needs quoting or escaping, or can start a formula.
#[derive(Clone, Copy, PartialEq, Eq)]
pub enum Value<'a> {
    Unknown,
    Number(u64),
    Word(&'static str),
    Layout(&'a Board),
}

impl Field {
    /// In the order of the declaration, which is that of the columns.
    const NAMES: [(Self, &'static str); 17] = [
        (Self::Game, "game"),
        (Self::Seed, "seed"),
        (Self::Width, "width"),
        (Self::Height, "height"),
        (Self::Mines, "mines"),
        (Self::FirstClick, "first_click"),
        (Self::StartX, "start_x"),
        (Self::StartY, "start_y"),
        (Self::Bbbv, "bbbv"),
        (Self::Openings, "openings"),
        (Self::Islands, "islands"),
        (Self::Zini, "zini"),
        (Self::Layout, "layout"),
        (Self::Source, "source"),
        (Self::Version, "version"),
        (Self::SeedTail, "seed_tail"),
        (Self::Position, "position"),
    ];

    /// The fields of a board, in order.
    pub fn columns() -> impl Iterator<Item = Self> {
        Self::NAMES.into_iter().map(|(field, _)| field).filter(|&field| field != Self::Position)
    }

    pub fn name(self) -> &'static str {
        Self::NAMES[self as usize].1
    }

    pub fn named(text: &str) -> Option<Self> {
        Self::NAMES.into_iter().find(|(_, name)| is_name(text, name)).map(|(field, _)| field)
    }

    pub fn is_known(self, record: &Record) -> bool {
        self.value(record) != Value::Unknown
    }

    pub fn value(self, record: &Record) -> Value<'_> {
        let board = &record.board;
        let count = |count: usize| Some(Value::Number(count as u64));
        let value = match self {
            Self::Game => record.game.map(Value::Number),
            Self::Seed => record.seed.map(Value::Number),
            Self::Width => count(board.dims().width()),
            Self::Height => count(board.dims().height()),
            Self::Mines => count(board.spec().mines()),
            Self::FirstClick => record.first_click.map(|rule| Value::Word(rule.name())),
            Self::StartX => record.start.and_then(|start| count(start.x)),
            Self::StartY => record.start.and_then(|start| count(start.y)),
            Self::Bbbv => count(board.bbbv()),
            Self::Openings => count(board.openings()),
            Self::Islands => count(board.islands()),
            Self::Zini => count(board.zini()),
            Self::Layout => Some(Value::Layout(board)),
            Self::Source => record.source.map(|source| Value::Word(source.name())),
            Self::Version => Some(Value::Number(VERSION)),
            Self::SeedTail => record.seed.map(|seed| Value::Number(seed % TAIL)),
            Self::Position => None,
        };
        value.unwrap_or(Value::Unknown)
    }
}

impl Value<'_> {
    pub fn push_to(self, bytes: &mut Vec<u8>) {
        match self {
            Self::Unknown => {}
            Self::Number(number) => push_number(number, bytes),
            Self::Word(word) => bytes.extend(word.as_bytes()),
            Self::Layout(board) => STARS.spell(board, b'/', bytes),
        }
    }
}

/// The fields of one board, as read.
#[derive(Default)]
pub struct Fields<'a> {
    texts: [Option<Cow<'a, str>>; Field::NAMES.len()],
    /// Whether they come from text that no program takes for numbers.
    is_exact: bool,
}

impl<'a> Fields<'a> {
    pub fn exact() -> Self {
        Self { is_exact: true, ..Self::default() }
    }

    pub fn set(&mut self, field: Field, text: impl Into<Cow<'a, str>>) {
        self.texts[field as usize] = Some(text.into());
    }

    /// The field's text, unless it is empty or spelled as missing by R, pandas or a database.
    pub fn get(&self, field: Field) -> Option<&str> {
        let text = self.texts[field as usize].as_deref()?.trim();
        let mut missing = ["", "na", "n/a", "nan", "null", "none"].into_iter();
        (!missing.any(|word| word.eq_ignore_ascii_case(text))).then_some(text)
    }

    pub fn check_version(&self) -> Result<(), Fault> {
        match self.number(Field::Version)? {
            Some(version) if version > VERSION => Err(Fault::Version(version)),
            _ => Ok(()),
        }
    }

    /// The board in `layout`, with what the other fields say. Metrics are not read.
    pub fn into_record(self) -> Result<Record, Fault> {
        self.check_version()?;
        let Some(layout) = self.get(Field::Layout) else {
            if self.get(Field::Position).is_some() {
                malformed!("this is a position, not a board: it has no layout");
            }
            malformed!("this board has no layout");
        };
        // Spreadsheets correct three dots to an ellipsis.
        self.describe(layout.replace('…', "...").parse()?)
    }

    pub fn describe(&self, board: Board) -> Result<Record, Fault> {
        let spec = board.spec();
        let facts = [
            (Field::Width, spec.dims().width()),
            (Field::Height, spec.dims().height()),
            (Field::Mines, spec.mines()),
        ];
        for (field, actual) in facts {
            if let Some(stated) = self.number(field)?.filter(|&stated| stated != actual as u64) {
                malformed!("{} is {stated}, but the layout is {spec}", field.name());
            }
        }
        Ok(Record {
            start: self.start()?.map(|start| spec.dims().check(start)).transpose()?,
            game: self.number(Field::Game)?,
            seed: self.seed()?,
            first_click: self.word(Field::FirstClick)?,
            source: self.word(Field::Source)?,
            board,
        })
    }

    /// The position with the rule and the start of these fields, if they bear on its odds.
    pub fn describe_position(&self, view: View) -> Result<View, Fault> {
        let rule = self.word::<FirstClick>(Field::FirstClick).ok().flatten();
        let Some(rule) = rule.filter(|rule| rule.moves_a_mine()) else { return Ok(view) };
        Ok(view.dealt_under(rule, self.start()?)?)
    }

    fn start(&self) -> Result<Option<Cell>, Fault> {
        let coordinate = |number: u64| usize::try_from(number).unwrap_or(usize::MAX);
        match (self.number(Field::StartX)?, self.number(Field::StartY)?) {
            (Some(x), Some(y)) => Ok(Some(Cell::new(coordinate(x), coordinate(y)))),
            (None, None) => Ok(None),
            _ => malformed!("a start cell needs both start_x and start_y"),
        }
    }

    fn seed(&self) -> Result<Option<u64>, Fault> {
        let Some(seed) = self.number(Field::Seed)? else { return Ok(None) };
        let is_doubtful = match self.number(Field::SeedTail)? {
            Some(tail) => seed >= FIRST_INEXACT && seed % TAIL != tail,
            None => !self.is_exact && may_be_rounded(seed),
        };
        if is_doubtful { Err(rounded(Field::Seed, &seed.to_string())) } else { Ok(Some(seed)) }
    }

    fn word<T: FromStr<Err = Error>>(&self, field: Field) -> Result<Option<T>, Error> {
        self.get(field).map(str::parse).transpose()
    }

    fn number(&self, field: Field) -> Result<Option<u64>, Fault> {
        let Some(text) = self.get(field) else { return Ok(None) };
        match text.parse().ok().or_else(|| exact_float(text)) {
            Some(number) => Ok(Some(number)),
            None if is_large_float(text) => Err(rounded(field, text)),
            None => malformed!("{} is {}, not a whole number in plain digits", field.name(), excerpt(text)),
        }
    }
}

/// A whole number spelled as a float that shows every digit: `3.0`, as pandas writes it in a column
/// with gaps, or `1.234E+03`.
fn exact_float(text: &str) -> Option<u64> {
    let (mantissa, exponent) = match text.split_once(['e', 'E']) {
        Some((mantissa, exponent)) => (mantissa, Some(exponent.parse().ok()?)),
        None => (text, None),
    };
    let (whole, fraction) = mantissa.split_once(['.', ',']).unwrap_or((mantissa, ""));
    let (shifted, rest) = fraction.split_at_checked(exponent.unwrap_or(0))?;
    let may_be_thousands = exponent.is_none() && rest.len() == 3;
    let number = format!("{whole}{shifted}").parse().ok()?;
    (rest.bytes().all(|digit| digit == b'0') && !may_be_thousands && number < FIRST_INEXACT).then_some(number)
}

/// Such as `1.23457E+11`, the form in which a spreadsheet saves long numbers.
fn is_large_float(text: &str) -> bool {
    text.contains(['.', ',', 'e', 'E'])
        && text.replace(',', ".").parse().is_ok_and(|number: f64| number >= 1e9)
}

fn rounded(field: Field, text: &str) -> Fault {
    let (name, text) = (field.name(), excerpt(text));
    Fault::Malformed(format!(
        "the {name} {text} looks rounded, as by a spreadsheet: restore it, or leave it empty"
    ))
}
