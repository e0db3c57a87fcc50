//! A grid of symbols: one way to cut a text into cells.

use itertools::Itertools;

use super::legend::{BLANK, Legend};
use super::reading::Reading;
use super::symbols::{self, Usage};
use crate::format::Fault;
use crate::format::error::{excerpt, malformed};
use crate::{Cell, Dims, FirstClick, Tile};

/// The most kinds of symbol in a grid, and the most ways to read them that are weighed.
const MOST_SYMBOLS: usize = 48;
const MOST_READINGS: usize = 1000;

/// What is said of the number of mines.
#[derive(Clone, Copy, Debug, PartialEq, Eq)]
pub enum Count {
    /// All of them, flagged or not.
    Total(usize),
    /// A game's counter: the mines less the flags.
    Left(isize),
}

/// How far the blank cells of a draft can be trusted.
#[derive(Clone, Copy, Debug, PartialEq, Eq)]
pub(super) enum Blanks {
    /// Each stands between delimiters.
    Written,
    /// They are only gaps in the text, which a slip could have made.
    Gaps,
    /// No two cells touch, so whole columns of blanks could lie between them, unless an opening shows that none do.
    Spread,
    /// Some rows end early. If blanks were covered cells, whole rows and columns of them could be lost.
    Trimmed,
}

/// Text that could be cells, and that a draft leaves out. Another draft keeps it.
#[derive(Clone, Copy, Debug, PartialEq, Eq)]
pub(super) struct Omission {
    /// What to tell the user if the numbers cannot decide.
    pub doubt: &'static str,
    /// What leaving it out adds to the [strain](Reading::strain).
    pub strain: usize,
}

#[derive(Clone, Debug)]
pub(super) struct Draft {
    pub dims: Dims,
    /// Each symbol, and how often it occurs.
    pub symbols: Vec<(String, usize)>,
    /// For each cell in row order, its place among the symbols.
    pub cells: Vec<u8>,
    pub count: Option<Count>,
    pub blanks: Blanks,
    pub omissions: Vec<Omission>,
    /// Whether it leaves out blanks along its edges.
    pub is_cropped: bool,
    /// A rule that bears on the odds, with the start cell.
    pub first_click: Option<(FirstClick, Cell)>,
}

impl Draft {
    /// Takes a symbol for each cell, in row order.
    pub fn new<'a>(dims: Dims, cells: impl Iterator<Item = &'a str>) -> Result<Self, Fault> {
        let (mut symbols, mut places) = (Vec::<(String, usize)>::new(), Vec::new());
        for symbol in cells {
            let place = symbols.iter().position(|(known, _)| known == symbol).unwrap_or(symbols.len());
            if place == MOST_SYMBOLS {
                malformed!("it has more than {MOST_SYMBOLS} kinds of symbol, so it is no position");
            } else if place == symbols.len() {
                symbols.push((symbol.to_owned(), 0));
            }
            symbols[place].1 += 1;
            places.push(place as u8);
        }
        let (blanks, omissions) = (Blanks::Written, Vec::new());
        Ok(Self {
            dims,
            symbols,
            cells: places,
            count: None,
            blanks,
            omissions,
            is_cropped: false,
            first_click: None,
        })
    }

    /// A draft that can be read in one way only.
    pub fn of_tiles(dims: Dims, tiles: impl Iterator<Item = Tile>, count: Option<Count>) -> Self {
        let symbol = |tile| match tile {
            Tile::Hidden => "H",
            Tile::Flagged => "F",
            Tile::Open(number) => &"012345678"[usize::from(number)..][..1],
        };
        Self { count, ..Self::new(dims, tiles.map(symbol)).expect("tiles have only eleven symbols") }
    }

    pub fn place(&self, symbol: &str) -> Option<usize> {
        self.symbols.iter().position(|(known, _)| known == symbol)
    }

    pub fn has(&self, symbol: &str) -> bool {
        self.place(symbol).is_some()
    }

    /// Every way to give each symbol one of its meanings, or the one that `legend` gives it.
    pub fn readings(&self, legend: &Legend) -> Result<Vec<Reading<'_>>, Fault> {
        let labels = self.labels();
        let usage = |(symbol, times): &(String, usize)| match legend.tile(symbol) {
            Some(tile) => Usage { usual: vec![tile], is_mark: labels.contains(&symbol.as_str()), rare: None },
            None => symbols::usage(symbol, *times, &self.symbols, &labels),
        };
        let usages: Vec<_> = self.symbols.iter().map(usage).collect();
        self.check_known(&usages)?;
        let choices = usages.iter().map(|usage| usage.usual.iter().copied().chain(usage.rare));
        let choices = choices.multi_cartesian_product().take(MOST_READINGS + 1).collect_vec();
        if choices.len() > MOST_READINGS {
            return Err(Fault::NeedsLegend("too many of its symbols could mean several things".into()));
        }
        let readings = choices.into_iter().map(|tiles| Reading::new(self, tiles, &usages));
        let has_sound_blanks = |reading: &Reading| legend.tile(BLANK).is_some() || reading.has_sound_blanks();
        Ok(readings.filter(|reading| !reading.omits_too_much()).filter(has_sound_blanks).collect())
    }

    /// People name the cells that numbers bear on. Letters elsewhere are something else.
    fn labels(&self) -> Vec<&str> {
        let labels = symbols::labels(&self.symbols);
        let is_beside_number = |label: &&&str| {
            self.dims.neighbours(self.first_cell(label)).any(|cell| symbols::is_number(self.symbol_at(cell)))
        };
        if 2 * labels.iter().filter(is_beside_number).count() > labels.len() { labels } else { Vec::new() }
    }

    fn check_known(&self, usages: &[Usage]) -> Result<(), Fault> {
        const MOST_NAMED: usize = 8;
        let unknown = self.symbols.iter().zip(usages).filter(|(_, usage)| usage.usual.is_empty());
        let name = |symbol: &str| format!("{} at {}", excerpt(symbol), self.first_cell(symbol));
        let named = unknown.clone().take(MOST_NAMED).map(|((symbol, _), _)| name(symbol)).join(", ");
        match unknown.count() {
            0 => Ok(()),
            1 => Err(Fault::NeedsLegend(format!("{named} is no known symbol"))),
            count => Err(Fault::NeedsLegend(format!("{count} symbols are unknown: {named}"))),
        }
    }

    fn symbol_at(&self, cell: Cell) -> &str {
        &self.symbols[usize::from(self.cells[self.dims.index(cell)])].0
    }

    fn first_cell(&self, symbol: &str) -> Cell {
        self.dims.cells().find(|&cell| self.symbol_at(cell) == symbol).unwrap_or_default()
    }
}

/// The ways to read any of the drafts that agree with `legend`, the least strained first. There is at least one.
pub(super) fn readings<'a>(drafts: &'a [Draft], legend: &Legend) -> Result<Vec<Reading<'a>>, Fault> {
    // A legend also says that its symbols are cells.
    let named = |draft: &Draft| legend.0.iter().filter(|(symbol, _)| draft.has(symbol)).count();
    let most_named = drafts.iter().map(named).max();
    let drafts = drafts.iter().filter(|draft| Some(named(draft)) == most_named);
    let gaps = "its rows have gaps or differ in length, and what a blank means is unclear";
    let all = any_of(drafts.map(|draft| draft.readings(legend)), Fault::NeedsLegend(gaps.into()))?;
    Ok(all.iter().filter_map(|reading| reading.among(&all)).sorted_by_key(Reading::strain).collect())
}

/// All that the attempts give. If that is nothing, the error is their first, or else `none`.
pub(super) fn any_of<T, E>(attempts: impl Iterator<Item = Result<Vec<T>, E>>, none: E) -> Result<Vec<T>, E> {
    let (found, errors): (Vec<T>, Vec<E>) = attempts.flatten_ok().partition_result();
    if found.is_empty() { Err(errors.into_iter().next().unwrap_or(none)) } else { Ok(found) }
}
