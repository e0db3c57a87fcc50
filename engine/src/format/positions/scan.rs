//! What a picture tells besides its tiles.

use std::fmt;

use serde::{Deserialize, Serialize};

use crate::{Cell, Dims};

/// Where a board was found in a picture, and what the picture leaves open.
#[derive(Clone, Debug, Default)]
pub struct Scan {
    /// Where the cells lie.
    pub placement: Placement,
    /// The sides beyond which the board may go on.
    pub open_sides: Sides,
    /// The cells that could not be read. They stand as covered.
    pub doubts: Vec<Cell>,
    /// Digits whose shape allows several values. They stand as covered too.
    pub unsure: Vec<UnsureDigit>,
}

/// Cells that look alike, and so show the same number.
#[derive(Clone, Debug)]
pub struct UnsureDigit {
    /// The cells.
    pub cells: Vec<Cell>,
    /// What they may show.
    pub numbers: Vec<u8>,
}

/// The rectangle that the cells fill, in pixels of the picture turned upright.
#[derive(Clone, Copy, Debug, Default, PartialEq, Serialize, Deserialize)]
#[allow(missing_docs, reason = "the names say it")]
pub struct Placement {
    pub x: f32,
    pub y: f32,
    pub width: f32,
    pub height: f32,
}

/// Some of a board's sides. They display as `left, top and right`, and serialize as a list of names.
#[derive(Clone, Copy, Debug, Default, PartialEq, Eq, Serialize, Deserialize)]
#[serde(from = "Vec<Side>", into = "Vec<Side>")]
pub struct Sides([bool; 4]);

/// A side of a board.
#[derive(Clone, Copy, Debug, PartialEq, Eq, Serialize, Deserialize, strum::Display)]
#[serde(rename_all = "lowercase")]
#[strum(serialize_all = "lowercase")]
#[allow(missing_docs, reason = "the names say it")]
pub enum Side {
    Left,
    Top,
    Right,
    Bottom,
}

impl Side {
    /// Clockwise from the left.
    pub const ALL: [Self; 4] = [Self::Left, Self::Top, Self::Right, Self::Bottom];
}

impl Sides {
    /// Those that pass a test.
    pub(super) fn which(test: impl FnMut(Side) -> bool) -> Self {
        Self(Side::ALL.map(test))
    }

    /// Whether there is none.
    pub fn is_empty(self) -> bool {
        self == Self::default()
    }

    /// Whether this side is among them.
    pub fn contains(self, side: Side) -> bool {
        self.0[side as usize]
    }

    /// Clockwise from the left.
    pub fn iter(self) -> impl Iterator<Item = Side> {
        Side::ALL.into_iter().filter(move |&side| self.contains(side))
    }

    /// Whether a cell lies along one of them.
    pub fn touch(self, dims: Dims, cell: Cell) -> bool {
        self.count_along(dims, cell) > 0
    }

    pub(super) fn count_along(self, dims: Dims, Cell { x, y }: Cell) -> usize {
        let is_along = [x == 0, y == 0, x + 1 == dims.width(), y + 1 == dims.height()];
        self.iter().filter(|&side| is_along[side as usize]).count()
    }
}

impl FromIterator<Side> for Sides {
    fn from_iter<Iter: IntoIterator<Item = Side>>(sides: Iter) -> Self {
        Vec::from_iter(sides).into()
    }
}

impl From<Vec<Side>> for Sides {
    fn from(sides: Vec<Side>) -> Self {
        Self::which(|side| sides.contains(&side))
    }
}

impl From<Sides> for Vec<Side> {
    fn from(sides: Sides) -> Self {
        sides.iter().collect()
    }
}

impl fmt::Display for Sides {
    fn fmt(&self, f: &mut fmt::Formatter<'_>) -> fmt::Result {
        let count = self.iter().count();
        self.iter().enumerate().try_for_each(|(place, side)| match place {
            0 => write!(f, "{side}"),
            _ if place + 1 == count => write!(f, " and {side}"),
            _ => write!(f, ", {side}"),
        })
    }
}
