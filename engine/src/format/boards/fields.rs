//! The named fields that `csv`, `jsonl` and the comments of `grid` share.

use std::borrow::Cow;
use std::str::FromStr;

use strum::{VariantArray, VariantNames};

use super::Record;
use crate::format::bitmap::STARS;
use crate::format::error::{excerpt, malformed};
use crate::format::sheet::{filled, hides_digits, is_name, may_be_rounded, whole};
use crate::format::text::push_number;
use crate::format::{Fault, VERSION};
use crate::{Board, Cell, Error, FirstClick, View};

/// How many digits of a number a spreadsheet keeps.
const KEPT_DIGITS: u32 = 15;
/// `seed_tail` is the seed's last six digits: more than rounding ever changes.
const TAIL: u64 = 1_000_000;

/// In the order of the columns.
#[derive(Clone, Copy, PartialEq, Eq, VariantArray, VariantNames)]
#[strum(serialize_all = "snake_case")]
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
    const ALL: &[Self] = <Self as VariantArray>::VARIANTS;

    /// The fields of a board, in order.
    pub fn columns() -> impl Iterator<Item = Self> {
        Self::ALL.iter().copied().filter(|&field| field != Self::Position)
    }

    pub fn name(self) -> &'static str {
        <Self as VariantNames>::VARIANTS[self as usize]
    }

    pub fn named(text: &str) -> Option<Self> {
        Self::ALL.iter().copied().find(|field| is_name(text, field.name()))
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
    texts: [Option<Cow<'a, str>>; Field::ALL.len()],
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

    pub fn get(&self, field: Field) -> Option<&str> {
        filled(self.texts[field as usize].as_deref()?)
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
        let (spec, bare) = (board.spec(), Record::new(board));
        for field in [Field::Width, Field::Height, Field::Mines] {
            let actual = field.value(&bare);
            if let Some(stated) = self.number(field)?.filter(|&stated| Value::Number(stated) != actual) {
                malformed!("{} is {stated}, but the layout is {spec}", field.name());
            }
        }
        Ok(Record {
            start: self.start()?.map(|start| spec.dims().check(start)).transpose()?,
            game: self.number(Field::Game)?,
            seed: self.seed()?,
            first_click: self.word(Field::FirstClick)?,
            source: self.word(Field::Source)?,
            ..bare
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
            Some(tail) => seed.checked_ilog10() >= Some(KEPT_DIGITS) && seed % TAIL != tail,
            None => !self.is_exact && may_be_rounded(seed),
        };
        if is_doubtful { Err(rounded(Field::Seed, &seed.to_string())) } else { Ok(Some(seed)) }
    }

    fn word<T: FromStr<Err = Error>>(&self, field: Field) -> Result<Option<T>, Error> {
        self.get(field).map(str::parse).transpose()
    }

    fn number(&self, field: Field) -> Result<Option<u64>, Fault> {
        let Some(text) = self.get(field) else { return Ok(None) };
        match whole(text) {
            _ if hides_digits(text) => Err(rounded(field, text)),
            Some(number) => Ok(Some(number)),
            None => malformed!("{} is {}, not a whole number in plain digits", field.name(), excerpt(text)),
        }
    }
}

fn rounded(field: Field, text: &str) -> Fault {
    let (name, text) = (field.name(), excerpt(text));
    Fault::Malformed(format!(
        "the {name} {text} looks rounded, as by a spreadsheet: restore it, or leave it empty"
    ))
}
