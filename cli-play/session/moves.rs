//! The player's moves.

use std::fmt;
use std::str::FromStr;

use anyhow::{Result, bail, ensure};
use mines_engine::{Cell, Tile, View};

use crate::words::counted;

#[derive(Clone, Copy, Debug, PartialEq, Eq)]
pub enum Move {
    Open(Cell),
    /// Puts a flag on, or takes it off.
    Flag(Cell),
    Chord(Cell),
}

impl Move {
    pub fn cell(self) -> Cell {
        let (Self::Open(cell) | Self::Flag(cell) | Self::Chord(cell)) = self;
        cell
    }

    /// The cells that the move opens, before any flood.
    pub fn clicks(self, view: &View) -> Vec<Cell> {
        match self {
            Self::Open(cell) => vec![cell],
            Self::Flag(_) => Vec::new(),
            Self::Chord(cell) => {
                view.dims().neighbours(cell).filter(|&near| view.tile(near) == Tile::Hidden).collect()
            }
        }
    }

    /// Says why, if the move would do nothing.
    pub(super) fn check(self, view: &View) -> Result<()> {
        let cell = view.dims().check(self.cell())?;
        match (self, view.tile(cell)) {
            (Self::Open(_) | Self::Flag(_), Tile::Open(_)) => bail!("{cell} is already open"),
            (Self::Open(_), Tile::Flagged) => bail!("{cell} has a flag: take it off first"),
            (Self::Chord(_), Tile::Hidden | Tile::Flagged) => bail!("{cell} is covered: chord on a number"),
            (Self::Chord(_), Tile::Open(number)) => {
                ensure!(!self.clicks(view).is_empty(), "there is nothing to open around {cell}");
                let (flags, number) = (view.flags().ring(cell).len(), usize::from(number));
                ensure!(
                    flags == number,
                    "a chord on {cell} needs {} around it, not {flags}",
                    counted(number, "flag")
                );
            }
            _ => {}
        }
        Ok(())
    }
}

impl fmt::Display for Move {
    fn fmt(&self, f: &mut fmt::Formatter<'_>) -> fmt::Result {
        let verb = match self {
            Self::Open(_) => "open",
            Self::Flag(_) => "flag",
            Self::Chord(_) => "chord",
        };
        write!(f, "{verb} {}", self.cell())
    }
}

impl FromStr for Move {
    type Err = anyhow::Error;

    fn from_str(text: &str) -> Result<Self> {
        let (verb, rest) = split_verb(text);
        let make = match verb.as_str() {
            "open" | "o" => Self::Open,
            "flag" | "f" => Self::Flag,
            "chord" | "c" => Self::Chord,
            _ => bail!("{:?} is not a command", verb.chars().take(30).collect::<String>()),
        };
        parse_cell(rest).map(make)
    }
}

/// The first word in lower case, and the rest.
pub fn split_verb(text: &str) -> (String, &str) {
    let text = text.trim();
    let (verb, rest) = text.split_once(char::is_whitespace).unwrap_or((text, ""));
    (verb.to_lowercase(), rest.trim_start())
}

/// Reads `X Y` or `X,Y`.
pub fn parse_cell(text: &str) -> Result<Cell> {
    let parts =
        text.split(|letter: char| letter == ',' || letter.is_whitespace()).filter(|part| !part.is_empty());
    match parts.map(str::parse).collect::<Vec<_>>()[..] {
        [Ok(x), Ok(y)] => Ok(Cell::new(x, y)),
        _ => bail!("give the cell as two numbers, X Y, counted from 0 0 at the top left"),
    }
}
