//! Ranges of whole numbers.

use std::fmt;
use std::str::FromStr;

/// A range with both ends included. As text it is `MIN..MAX`, `MIN..`, `..MAX` or one number.
#[derive(Clone, Copy, Debug, PartialEq, Eq)]
pub struct Span {
    /// The least.
    pub min: usize,
    /// The greatest.
    pub max: usize,
}

impl Span {
    pub(super) fn contains(self, value: usize) -> bool {
        (self.min..=self.max).contains(&value)
    }
}

impl FromStr for Span {
    type Err = &'static str;

    fn from_str(text: &str) -> Result<Self, Self::Err> {
        const FORM: &str = "write MIN..MAX, such as 100..150, or MIN.., ..MAX or one number";
        let end = |text: &str, open: usize| match text.trim() {
            "" => Ok(open),
            number => number.parse().map_err(|_| FORM),
        };
        let range = match text.split_once("..") {
            Some((min, max)) => Self { min: end(min, 0)?, max: end(max, usize::MAX)? },
            None => text.trim().parse().map(|only| Self { min: only, max: only }).map_err(|_| FORM)?,
        };
        if range.min <= range.max { Ok(range) } else { Err("the lower end comes first") }
    }
}

impl fmt::Display for Span {
    fn fmt(&self, f: &mut fmt::Formatter<'_>) -> fmt::Result {
        match self.max {
            usize::MAX => write!(f, "{}..", self.min),
            max if max == self.min => write!(f, "{max}"),
            max => write!(f, "{}..{max}", self.min),
        }
    }
}

#[cfg(test)]
mod tests {
    use super::*;

    #[test]
    fn ranges_read_back_as_they_are_shown() {
        for (text, min, max) in [("3..7", 3, 7), ("3..", 3, usize::MAX), (" ..7", 0, 7), ("5", 5, 5)] {
            let range = Span { min, max };
            assert_eq!(text.parse(), Ok(range));
            assert_eq!(range.to_string().parse(), Ok(range));
        }
    }

    #[test]
    fn malformed_ranges_are_refused() {
        for text in ["", "7..3", "3-7", "3...7", "-1..", "a..b", "1..2..3", "99999999999999999999999"] {
            assert!(text.parse::<Span>().is_err(), "{text}");
        }
    }
}
