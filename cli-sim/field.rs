//! The fields of a CSV row, as we or another program may have arranged and spelled them.

use std::fmt::Display;
use std::str::FromStr;

use anyhow::{Result, anyhow, ensure};
use csv::ByteRecord;
use mines_engine::format::excerpt;
use mines_engine::format::sheet::{CsvHeader, filled, hides_digits, whole};

const MAX_NAME_BYTES: usize = 40;

/// Groups of columns, each as its part of a header. A file must have the first, and each other counts if it is whole.
pub type Groups = &'static [&'static str];

/// Where a file has each column of one of our tables, if it has it.
pub struct Places(Vec<(&'static str, Option<usize>)>);

impl Places {
    pub fn new(groups: Groups, header: &CsvHeader) -> Result<Self> {
        let mut places = Vec::new();
        for &group in groups {
            let absent: Vec<_> = group.split(',').filter(|name| header.column(name).is_none()).collect();
            ensure!(
                absent.is_empty() || group != groups[0],
                "the header lacks these columns: {}",
                absent.join(", ")
            );
            places.extend(
                group.split(',').map(|name| (name, header.column(name).filter(|_| absent.is_empty()))),
            );
        }
        Ok(Self(places))
    }

    pub fn found(&self) -> impl Iterator<Item = usize> {
        self.0.iter().filter_map(|&(_, place)| place)
    }

    pub fn fields<'a>(&'a self, record: &'a ByteRecord) -> Fields<'a> {
        Fields(&self.0, record)
    }
}

/// The rest of a row, in the order of our table. An absent column gives an empty field.
pub struct Fields<'a>(&'a [(&'static str, Option<usize>)], &'a ByteRecord);

impl<'a> Fields<'a> {
    #[inline(always)]
    pub fn take<const N: usize>(&mut self) -> [Field<'a>; N] {
        // `array::map` stays a call and a copy, which costs `report` a tenth of its time.
        let mut fields = [Field { name: "", text: &[] }; N];
        for (field, &(name, place)) in fields.iter_mut().zip(&self.0[..N]) {
            *field = Field { name, text: if let Some(place) = place { &self.1[place] } else { &[] } };
        }
        self.0 = &self.0[N..];
        fields
    }
}

/// Whether a strategy's name needs no quotes, and is safe to show.
pub fn is_plain_name(name: &str) -> bool {
    name.starts_with(|first: char| first.is_ascii_alphabetic())
        && name.len() <= MAX_NAME_BYTES
        && name.bytes().all(|byte| byte.is_ascii_alphanumeric() || b"-_.".contains(&byte))
}

#[derive(Clone, Copy)]
pub struct Field<'a> {
    name: &'static str,
    text: &'a [u8],
}

impl<'a> Field<'a> {
    #[cold]
    pub fn fault(self, complaint: impl Display) -> anyhow::Error {
        anyhow!("`{}` is {}, {complaint}", self.name, excerpt(&String::from_utf8_lossy(self.text)))
    }

    /// The text without the blanks and quotes that may pad it.
    pub fn bare(self) -> &'a str {
        let text = str::from_utf8(self.text).unwrap_or_default();
        match self.text {
            [b'a'..=b'z', .., b'a'..=b'z'] => text,
            _ => filled(text).unwrap_or_default(),
        }
    }

    /// `None` for a field that is empty, or says so in the way of R or pandas.
    #[inline]
    pub fn filled(self) -> Option<Self> {
        let is_filled = |text| filled(text).is_some();
        (!self.text.is_empty() && str::from_utf8(self.text).ok().is_none_or(is_filled)).then_some(self)
    }

    #[inline(always)]
    fn digits(self) -> Option<u64> {
        let append =
            |value: u64, digit: &u8| digit.is_ascii_digit().then(|| 10 * value + u64::from(digit - b'0'));
        // Nineteen digits cannot overflow.
        (1..20).contains(&self.text.len()).then(|| self.text.iter().try_fold(0, append))?
    }

    #[inline(always)]
    pub fn count(self) -> Result<u64> {
        self.digits().or_else(|| whole(self.bare())).ok_or_else(|| self.fault("not a plain whole number"))
    }

    /// Spreadsheets round long numbers to such as `1.23457E+11`, which is a whole number too.
    pub fn seed(self) -> Result<u64> {
        match self.digits() {
            Some(seed) => Ok(seed),
            None if hides_digits(self.bare()) => {
                Err(self.fault("which a spreadsheet has rounded; use the original file"))
            }
            None => self.count(),
        }
    }

    #[inline(always)]
    pub fn size(self) -> Result<usize> {
        Ok(usize::try_from(self.count()?).unwrap_or(usize::MAX))
    }

    #[inline(always)]
    pub fn up_to(self, cells: usize) -> Result<usize> {
        let count = self.size()?;
        ensure!(count <= cells, self.fault(format_args!("more than the board's {cells} cells")));
        Ok(count)
    }

    /// A number of zero or more, with a decimal point or comma.
    pub fn real(self) -> Result<f64> {
        let value = self.bare().replace(',', ".").parse().ok();
        value.filter(|value| (0.0..f64::INFINITY).contains(value)).ok_or_else(|| self.fault("not a number"))
    }

    pub fn chance(self) -> Result<f64> {
        self.real().ok().filter(|&chance| chance <= 1.0).ok_or_else(|| self.fault("not a number from 0 to 1"))
    }

    pub fn flag(self) -> Result<bool> {
        let is_any = |words: [&str; 2]| words.iter().any(|word| self.bare().eq_ignore_ascii_case(word));
        match self.count() {
            Ok(value @ 0..=1) => Ok(value == 1),
            _ if is_any(["true", "yes"]) => Ok(true),
            _ if is_any(["false", "no"]) => Ok(false),
            _ => Err(self.fault("not 0 or 1")),
        }
    }

    pub fn named<T: FromStr>(self) -> Result<T> {
        self.bare().parse().map_err(|_| self.fault("which this release does not know"))
    }

    /// Any name that can safely be shown, since other releases have other strategies.
    pub fn plain_name(self) -> Result<&'a str> {
        let name = self.bare();
        ensure!(is_plain_name(name), self.fault("not a name of letters, digits, - and _"));
        Ok(name)
    }
}
