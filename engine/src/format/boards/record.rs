//! A board with what a file says about it.

use std::str::FromStr;

use strum::{Display, VariantArray, VariantNames};

use crate::error::named;
use crate::{Board, Cell, Deal, Error, FirstClick};

/// A board, and whatever is known of its origin.
#[derive(Clone, Debug, PartialEq, Eq)]
#[non_exhaustive]
pub struct Record {
    /// The layout.
    pub board: Board,
    /// The first click.
    pub start: Option<Cell>,
    /// The game's number in its run.
    pub game: Option<u64>,
    /// The run's seed.
    pub seed: Option<u64>,
    /// The rule under which it was dealt.
    pub first_click: Option<FirstClick>,
    /// How it was made.
    pub source: Option<Source>,
}

impl Record {
    /// A board of which nothing more is known.
    pub fn new(board: Board) -> Self {
        Self { board, start: None, game: None, seed: None, first_click: None, source: None }
    }
}

impl From<Deal> for Record {
    fn from(deal: Deal) -> Self {
        Self { start: Some(deal.start), ..Self::new(deal.board) }
    }
}

/// How a board was made.
#[derive(Clone, Copy, Debug, PartialEq, Eq, PartialOrd, Ord, Hash, Display, VariantArray, VariantNames)]
#[strum(serialize_all = "kebab-case")]
#[non_exhaustive]
pub enum Source {
    /// Dealt from a seed.
    Dealt,
    /// Made from a seed so that logic clears it from its start cell.
    NoGuess,
    /// Taken from a file.
    File,
}

impl Source {
    /// The name in files.
    pub const fn name(self) -> &'static str {
        <Self as VariantNames>::VARIANTS[self as usize]
    }
}

impl FromStr for Source {
    type Err = Error;

    fn from_str(text: &str) -> Result<Self, Error> {
        named(text, "a source: write dealt, no-guess or file")
    }
}
