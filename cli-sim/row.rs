//! A row of the per-game CSV. Its columns are frozen; new ones may only follow them.

use std::fmt::Display;
use std::str::FromStr;

use anyhow::{Result, anyhow, ensure};
use cli_common::parse_count;
use mines_engine::format::Source;
use mines_engine::{Cell, Dims, FirstClick, Spec};

use crate::ending::Ending;

pub const COLUMNS: [&str; 15] = [
    "game",
    "seed",
    "width",
    "height",
    "mines",
    "first_click",
    "start_x",
    "start_y",
    "strategy",
    "won",
    "guesses",
    "revealed",
    "bbbv",
    "source",
    "revision",
];

const MAX_NAME_BYTES: usize = 40;

/// What the rows of one game have in common.
#[derive(Clone, Copy, Debug, PartialEq, Eq)]
pub struct GameFacts {
    pub number: u64,
    pub seed: u64,
    pub spec: Spec,
    pub first_click: FirstClick,
    pub start: Cell,
    pub bbbv: u64,
    pub source: Source,
}

/// One strategy's result in one game.
#[derive(Clone, Copy, Debug, PartialEq, Eq)]
pub struct Row<'a> {
    pub game: GameFacts,
    pub strategy: &'a str,
    pub revision: u64,
    pub ending: Ending,
}

impl<'a> Row<'a> {
    /// Appends the line. No field needs quotes: all are numbers or plain names.
    pub fn write(&self, csv: &mut Vec<u8>) {
        let Self { game, ending, .. } = self;
        let dims = game.spec.dims();
        put_numbers(csv, [game.number, game.seed]);
        put_numbers(csv, [dims.width(), dims.height(), game.spec.mines()]);
        put(csv, game.first_click.name());
        put_numbers(csv, [game.start.x, game.start.y]);
        put(csv, self.strategy);
        put_numbers(csv, [ending.won.into(), ending.guesses, ending.revealed, game.bbbv]);
        put(csv, game.source.name());
        csv.extend_from_slice(itoa::Buffer::new().format(self.revision).as_bytes());
        csv.push(b'\n');
    }

    /// Reads fields in the order of [`COLUMNS`], as we or a spreadsheet may have spelled them.
    pub fn parse(fields: [&'a [u8]; COLUMNS.len()]) -> Result<Self> {
        let fields = std::array::from_fn(|place| Field { name: COLUMNS[place], text: fields[place] });
        let [
            number,
            seed,
            width,
            height,
            mines,
            rule,
            x,
            y,
            strategy,
            won,
            guesses,
            revealed,
            bbbv,
            source,
            revision,
        ] = fields;
        let dims = Dims::new(width.size()?, height.size()?)?;
        let spec = Spec::new(dims, mines.size()?)?;
        let cells = dims.area() as u64;
        let game = GameFacts {
            number: number.count()?,
            seed: seed.seed()?,
            spec,
            first_click: rule.named()?,
            start: dims.check(Cell::new(x.size()?, y.size()?))?,
            bbbv: bbbv.up_to(cells)?,
            source: source.named()?,
        };
        let ending =
            Ending { won: won.flag()?, guesses: guesses.up_to(cells)?, revealed: revealed.up_to(cells)? };
        let is_cleared = ending.revealed == cells - spec.mines() as u64;
        ensure!(
            ending.won == is_cleared || ending.revealed == 0 && is_cleared,
            "`won` is {} although `revealed` is {} on a {spec} board",
            u8::from(ending.won),
            ending.revealed
        );
        Ok(Self { game, strategy: strategy.plain_name()?, revision: revision.count()?, ending })
    }
}

fn put(csv: &mut Vec<u8>, field: &str) {
    csv.extend_from_slice(field.as_bytes());
    csv.push(b',');
}

fn put_numbers<const N: usize>(csv: &mut Vec<u8>, numbers: [impl itoa::Integer; N]) {
    numbers.into_iter().for_each(|number| put(csv, itoa::Buffer::new().format(number)));
}

#[derive(Clone, Copy)]
struct Field<'a> {
    name: &'static str,
    text: &'a [u8],
}

impl<'a> Field<'a> {
    #[cold]
    fn fault(self, complaint: impl Display) -> anyhow::Error {
        let start = String::from_utf8_lossy(&self.text[..self.text.len().min(MAX_NAME_BYTES)]);
        anyhow!("`{}` is {start:?}, {complaint}", self.name)
    }

    /// The text without the blanks and quotes that may pad it.
    fn bare(self) -> &'a str {
        let text = str::from_utf8(self.text).unwrap_or_default();
        match self.text {
            [b'a'..=b'z', .., b'a'..=b'z'] => text,
            _ => text.trim().trim_matches(['"', '\'']).trim(),
        }
    }

    #[inline]
    fn digits(self) -> Option<u64> {
        // Nineteen digits cannot overflow.
        let is_plain = (1..20).contains(&self.text.len()) && self.text.iter().all(u8::is_ascii_digit);
        is_plain.then(|| self.text.iter().fold(0, |value, digit| 10 * value + u64::from(digit - b'0')))
    }

    #[inline]
    fn count(self) -> Result<u64> {
        self.digits().map_or_else(|| self.respelled_count(), Ok)
    }

    /// pandas writes `3.0`, R `1e+05` and a spreadsheet `12,345`. But `1.000` may be 1 or 1000.
    #[cold]
    fn respelled_count(self) -> Result<u64> {
        let text = self.bare().trim_start_matches('+');
        let zeros = [".0", ",0", ".00", ",00"].iter().find_map(|zeros| text.strip_suffix(zeros));
        let groups: Vec<&str> =
            zeros.unwrap_or(text).split([',', '.', ' ', '\'', '\u{a0}', '\u{202f}']).collect();
        let is_grouped = groups[0].len() <= 3
            && !groups[0].starts_with('0')
            && groups[1..].iter().all(|group| group.len() == 3)
            && !(groups.len() == 2 && groups[1] == "000" && text.contains(['.', ',']));
        let plain = if is_grouped { groups.concat() } else { zeros.unwrap_or(text).to_owned() };
        parse_count(&plain).map_err(|_| self.fault("not a plain whole number"))
    }

    /// Spreadsheets round long numbers to such as `1.23457E+11`, which is a whole number too.
    fn seed(self) -> Result<u64> {
        if let Some(seed) = self.digits() {
            return Ok(seed);
        }
        match self.bare().split_once(['e', 'E']) {
            Some((mantissa, _))
                if mantissa.contains(['.', ',']) || !matches!(self.count(), Ok(..100_000_000_000)) =>
            {
                Err(self.fault("which a spreadsheet has rounded; use the original file"))
            }
            _ => self.count(),
        }
    }

    #[inline]
    fn size(self) -> Result<usize> {
        Ok(usize::try_from(self.count()?).unwrap_or(usize::MAX))
    }

    #[inline]
    fn up_to(self, cells: u64) -> Result<u64> {
        let count = self.count()?;
        ensure!(count <= cells, self.fault(format_args!("more than the board's {cells} cells")));
        Ok(count)
    }

    fn flag(self) -> Result<bool> {
        let is_any = |words: [&str; 2]| words.iter().any(|word| self.bare().eq_ignore_ascii_case(word));
        match self.count() {
            Ok(value @ 0..=1) => Ok(value == 1),
            _ if is_any(["true", "yes"]) => Ok(true),
            _ if is_any(["false", "no"]) => Ok(false),
            _ => Err(self.fault("not 0 or 1")),
        }
    }

    fn named<T: FromStr>(self) -> Result<T> {
        self.bare().parse().map_err(|_| self.fault("which this release does not know"))
    }

    /// Any name that can safely be shown, since other releases have other strategies.
    fn plain_name(self) -> Result<&'a str> {
        let name = self.bare();
        let is_plain = name.starts_with(|first: char| first.is_ascii_alphabetic())
            && name.len() <= MAX_NAME_BYTES
            && name.bytes().all(|byte| byte.is_ascii_alphanumeric() || b"-_.".contains(&byte));
        ensure!(is_plain, self.fault("not a name of letters, digits, - and _"));
        Ok(name)
    }
}

#[cfg(test)]
mod tests {
    use super::*;

    fn field(text: &str) -> Field<'_> {
        Field { name: "seed", text: text.as_bytes() }
    }

    #[test]
    fn respelled_numbers_keep_their_value_or_are_refused() {
        for text in
            ["12345", " 12345 ", "12345.0", "12345,00", "12,345", "12.345", "12\u{a0}345", "12,345.00"]
        {
            assert_eq!(field(text).seed().unwrap(), 12345, "{text}");
        }
        assert_eq!(field("1e+05").seed().unwrap(), 100_000);
        assert_eq!(field("18446744073709551615").seed().unwrap(), u64::MAX);
        for text in ["", "1.000", "1.5", "0.125", "-1", "12,34", "18446744073709551616", "=1+1"] {
            assert!(field(text).seed().is_err(), "{text}");
        }
    }

    #[test]
    fn seeds_in_scientific_notation_are_called_rounded() {
        for text in ["1.23457E+11", "1,23457E+11", "1E+12", "1.84467e+19"] {
            assert!(field(text).seed().unwrap_err().to_string().contains("rounded"), "{text}");
        }
    }
}
