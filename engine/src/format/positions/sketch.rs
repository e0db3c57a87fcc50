//! A position as someone gave it to us.

use std::io::Read;
use std::path::Path;

use super::draft::{self, Count, Draft};
use super::symbols::{is_number, shows_loss};
use super::{Legend, Reading, Scan, typed};
use crate::View;
use crate::format::file::open;
use crate::format::lines::Lines;
use crate::format::{Fault, Input, ReadError, Wanted};

/// How a position was given.
#[derive(Clone, Copy, Debug, PartialEq, Eq)]
#[non_exhaustive]
pub enum Notation {
    /// As `.mine` text, JSON or an `.analysis` string, which leave no doubt.
    Exact,
    /// As rows of symbols.
    Typed,
    /// As a picture.
    Screenshot,
}

/// A position in any notation, before its symbols have been given their meanings. Only the numbers
/// can tell which of its [readings](Sketch::readings) is right: see `mines_solver::reading`.
///
/// ```
/// use mines_engine::format::{Legend, Sketch};
///
/// let sketch = Sketch::read(b"0 1 x\n0 1 ?\n")?;
/// let readings = sketch.readings(&Legend::default())?;
/// assert_eq!(readings[0].legend().to_string(), "x=flag,?=covered");
/// assert_eq!(readings[0].view(1)?.to_string(), "3x2x1\n01F\n01H\n");
/// # Ok::<(), Box<dyn std::error::Error>>(())
/// ```
#[derive(Clone, Debug)]
#[non_exhaustive]
pub struct Sketch {
    /// How it was given.
    pub notation: Notation,
    /// What a screenshot tells besides its tiles.
    pub scan: Option<Scan>,
    /// Whether it shows a lost game, whose mines are read as covered.
    pub is_lost: bool,
    /// The ways to cut it into cells.
    drafts: Vec<Draft>,
}

impl Sketch {
    /// Reads `.mine` text, JSON, an `.analysis` string or link, or typed rows; and with the
    /// `screenshot` feature, a picture.
    pub fn read(bytes: &[u8]) -> Result<Self, ReadError> {
        Self::parse(bytes, None)
    }

    /// Reads a file, or stdin for `-`.
    pub fn open(path: &Path) -> Result<Self, ReadError> {
        Self::parse(open(path)?, Some(path))
    }

    /// The sketch of a position that is known.
    pub fn of_view(view: &View) -> Result<Self, Fault> {
        let (dims, count) = (view.dims(), Count::Total(view.mines()));
        let mut draft = Draft::of_tiles(dims, dims.cells().map(|cell| view.tile(cell)), Some(count));
        draft.first_click = view.first_click().filter(|(rule, _)| rule.moves_a_mine());
        Ok(Self::new(Notation::Exact, vec![draft]))
    }

    /// The ways to read it that agree with `legend`, the least strained first. There is at least one.
    pub fn readings(&self, legend: &Legend) -> Result<Vec<Reading<'_>>, Fault> {
        draft::readings(&self.drafts, legend)
    }

    fn new(notation: Notation, drafts: Vec<Draft>) -> Self {
        let is_lost = drafts.iter().any(|draft| shows_loss(&draft.symbols));
        Self { notation, scan: None, is_lost, drafts }
    }

    fn parse(source: impl Read + Send, path: Option<&Path>) -> Result<Self, ReadError> {
        match Input::read(source, path, Wanted::Position)? {
            Input::Position(sketch) => Ok(sketch),
            other => Err(other.refusal(Wanted::Position, path)),
        }
    }

    pub(in crate::format) fn of_typed(source: impl Read + Send) -> Result<Self, ReadError> {
        let (mut lines, mut text) = (Lines::new(source), Vec::new());
        while let Some(line) = lines.next()? {
            text.push(line.to_owned());
        }
        let sketch = Self::new(Notation::Typed, typed::drafts(&text)?);
        // Stray bytes would pass for a row of unknown symbols.
        let has_stray_bytes = text.iter().any(|line| line.contains(char::REPLACEMENT_CHARACTER));
        if has_stray_bytes && !sketch.is_plausible(2) { Err(Fault::Binary.into()) } else { Ok(sketch) }
    }

    /// Whether sound rows in other symbols follow the first line of a `.mine` file.
    pub(in crate::format) fn is_respelled(&self) -> bool {
        let is_respelled = |draft: &Draft| draft.count.is_some() && !draft.has("H") && !draft.has("h");
        self.drafts.iter().all(is_respelled) && self.readings(&Legend::default()).is_ok()
    }

    /// Whether it has numbers, symbols that can be read, and at least so many rows.
    pub(in crate::format) fn is_plausible(&self, rows: usize) -> bool {
        self.shows_numbers()
            && self.drafts[0].dims.height() >= rows
            && self.readings(&Legend::default()).is_ok()
    }

    pub(in crate::format) fn shows_numbers(&self) -> bool {
        self.drafts.iter().flat_map(|draft| &draft.symbols).any(|(symbol, _)| is_number(symbol))
    }

    #[cfg(feature = "screenshot")]
    pub(in crate::format) fn of_picture(bytes: &[u8]) -> Result<Self, Fault> {
        let shot = super::screenshot::read(bytes)?;
        let drafts = vec![Draft::of_tiles(shot.dims, shot.tiles.into_iter(), shot.count)];
        Ok(Self { notation: Notation::Screenshot, scan: Some(shot.scan), is_lost: shot.is_lost, drafts })
    }

    #[cfg(not(feature = "screenshot"))]
    pub(in crate::format) fn of_picture(_: &[u8]) -> Result<Self, Fault> {
        Err(Fault::Unsupported("this is a picture, and this build lacks the screenshot feature"))
    }
}
