//! A field of a CSV file, as we or another program may have spelled it.

use std::fmt::Display;
use std::str::FromStr;

use anyhow::{Result, anyhow, ensure};
use cli_common::parse_count;
use mines_engine::format::excerpt;

const MAX_NAME_BYTES: usize = 40;

/// Where the columns with these names stand, or an error that lists the absent ones.
pub fn places<const N: usize>(names: [&str; N], place: impl Fn(&str) -> Option<usize>) -> Result<[usize; N]> {
    let absent: Vec<&str> = names.into_iter().filter(|name| place(name).is_none()).collect();
    ensure!(absent.is_empty(), "the header lacks these columns: {}", absent.join(", "));
    Ok(names.map(|name| place(name).unwrap_or(0)))
}

/// The fields of those columns in one row.
#[inline]
pub fn fields<'a, const N: usize>(
    names: [&'static str; N],
    places: [usize; N],
    text: impl Fn(usize) -> &'a [u8],
) -> [Field<'a>; N] {
    std::array::from_fn(|column| Field { name: names[column], text: text(places[column]) })
}

/// Whether a strategy's name needs no quotes, and is safe to show.
pub fn is_plain_name(name: &str) -> bool {
    name.starts_with(|first: char| first.is_ascii_alphabetic())
        && name.len() <= MAX_NAME_BYTES
        && name.bytes().all(|byte| byte.is_ascii_alphanumeric() || b"-_.".contains(&byte))
}

#[derive(Clone, Copy)]
pub struct Field<'a> {
    pub name: &'static str,
    pub text: &'a [u8],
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
            _ => text.trim().trim_matches(['"', '\'']).trim(),
        }
    }

    /// `None` for a field that is empty, or says so in the way of R or pandas.
    pub fn filled(self) -> Option<Self> {
        (!["", "NA", "nan", "NaN"].contains(&self.bare())).then_some(self)
    }

    #[inline]
    fn digits(self) -> Option<u64> {
        // Nineteen digits cannot overflow.
        let is_plain = (1..20).contains(&self.text.len()) && self.text.iter().all(u8::is_ascii_digit);
        is_plain.then(|| self.text.iter().fold(0, |value, digit| 10 * value + u64::from(digit - b'0')))
    }

    #[inline]
    pub fn count(self) -> Result<u64> {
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
    pub fn seed(self) -> Result<u64> {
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
    pub fn size(self) -> Result<usize> {
        Ok(usize::try_from(self.count()?).unwrap_or(usize::MAX))
    }

    #[inline]
    pub fn up_to(self, cells: u64) -> Result<u64> {
        let count = self.count()?;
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
