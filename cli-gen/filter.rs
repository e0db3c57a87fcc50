//! Which boards are wanted.

use std::fmt;
use std::str::FromStr;

use mines_engine::{Deal, Spec};
use mines_solver::no_guess::Needs;

/// A range of 3BV, with both ends included.
#[derive(Clone, Copy, Debug, PartialEq, Eq)]
pub struct BbbvRange {
    pub min: usize,
    pub max: usize,
}

impl BbbvRange {
    pub fn only(bbbv: usize) -> Self {
        Self { min: bbbv, max: bbbv }
    }

    pub fn including(self, bbbv: usize) -> Self {
        Self { min: self.min.min(bbbv), max: self.max.max(bbbv) }
    }

    /// The bounds that no board of this size can pass: each safe cell takes at most one click.
    pub fn possible(spec: Spec) -> Self {
        let safe_cells = spec.dims().area() - spec.mines();
        Self { min: safe_cells.min(1), max: safe_cells }
    }

    fn meets(self, other: Self) -> bool {
        self.min <= other.max && other.min <= self.max
    }
}

impl FromStr for BbbvRange {
    type Err = &'static str;

    fn from_str(text: &str) -> Result<Self, Self::Err> {
        const FORM: &str = "write MIN..MAX, such as 100..150, or MIN.., ..MAX or one number";
        let end = |text: &str, open: usize| match text.trim() {
            "" => Ok(open),
            number => number.parse().map_err(|_| FORM),
        };
        let range = match text.split_once("..") {
            Some((min, max)) => Self { min: end(min, 0)?, max: end(max, usize::MAX)? },
            None => Self::only(text.trim().parse().map_err(|_| FORM)?),
        };
        if range.min <= range.max { Ok(range) } else { Err("the lower end comes first") }
    }
}

impl fmt::Display for BbbvRange {
    fn fmt(&self, f: &mut fmt::Formatter<'_>) -> fmt::Result {
        match self.max {
            usize::MAX => write!(f, "{}..", self.min),
            max if max == self.min => write!(f, "{max}"),
            max => write!(f, "{}..{max}", self.min),
        }
    }
}

/// Why a game gave nothing.
#[derive(Clone, Copy, Debug, PartialEq, Eq)]
pub enum Miss {
    /// Its 3BV is this one.
    Bbbv(usize),
    /// It takes other means.
    Needs,
    /// It has no position to give.
    NoPosition,
}

/// The conditions that a board must meet.
#[derive(Clone, Copy, Debug)]
pub struct Filter {
    pub bbbv: Option<BbbvRange>,
    pub needs: Option<Needs>,
}

impl Filter {
    /// Tests the cheaper condition first, and adds its cost to `work`.
    pub fn check(&self, deal: &Deal, work: &mut u64) -> Result<(), Miss> {
        if let Some(range) = self.bbbv {
            let bbbv = deal.board.bbbv();
            if !range.meets(BbbvRange::only(bbbv)) {
                return Err(Miss::Bbbv(bbbv));
            }
        }
        if self.needs.is_some() {
            *work += crate::cost::of_playing(deal.board.dims());
            if Needs::of(deal) != self.needs {
                return Err(Miss::Needs);
            }
        }
        Ok(())
    }

    /// Whether the size alone rules out every board.
    pub fn is_impossible(&self, spec: Spec) -> bool {
        self.bbbv.is_some_and(|range| !range.meets(BbbvRange::possible(spec)))
    }
}

#[cfg(test)]
mod tests {
    use super::*;

    #[test]
    fn ranges_read_back_as_they_are_shown() {
        for (text, min, max) in [("3..7", 3, 7), ("3..", 3, usize::MAX), (" ..7", 0, 7), ("5", 5, 5)] {
            let range = BbbvRange { min, max };
            assert_eq!(text.parse(), Ok(range));
            assert_eq!(range.to_string().parse(), Ok(range));
        }
    }

    #[test]
    fn malformed_ranges_are_refused() {
        for text in ["", "7..3", "3-7", "3...7", "-1..", "a..b", "1..2..3", "99999999999999999999999"] {
            assert!(text.parse::<BbbvRange>().is_err(), "{text}");
        }
    }
}
