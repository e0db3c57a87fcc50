//! Words about a position, with the cells that they point at.

mod proof;

use std::collections::BTreeMap;
use std::fmt;

use mines_engine::Cell;
use serde::{Deserialize, Serialize};

pub(crate) use proof::widest;

/// The part that a cell plays in a remark.
#[derive(Clone, Copy, Debug, PartialEq, Eq, Serialize, Deserialize)]
pub enum Mark {
    Safe,
    Mine,
    Guess,
    /// A number that the proof rests on.
    Evidence,
    KnownMine,
    /// The move that should have been played.
    Better,
    /// A move of a ranking, by its letter.
    Ranked(char),
    /// Where the position contradicts itself.
    Fault,
    /// A cell that may have been misread.
    Doubt,
    /// One of the cells that are counted together, by the place of their group in the remark.
    Group(u8),
    /// What a cell would be, if what is being supposed were so.
    SupposedSafe,
    SupposedMine,
}

/// What tells a group from the others where colour cannot. It is no letter that a cell may show.
pub fn group_letter(group: u8) -> char {
    const LETTERS: &[u8] = b"ABCDEGHJKLMN";
    LETTERS[usize::from(group) % LETTERS.len()].into()
}

/// How a heading should strike the reader.
#[derive(Clone, Copy, Debug, Default, PartialEq, Eq, Serialize, Deserialize)]
#[cfg_attr(feature = "typescript", derive(tsify::Tsify))]
#[serde(rename_all = "kebab-case")]
pub enum Tone {
    #[default]
    Plain,
    Good,
    #[serde(rename = "warn")]
    Doubtful,
    Bad,
}

/// It displays with any steps that its text leaves out, one a line.
#[derive(Clone, Debug, Default, PartialEq, Serialize, Deserialize)]
pub struct Remark {
    pub heading: String,
    pub text: String,
    pub tone: Tone,
    #[serde(with = "pairs")]
    pub marks: BTreeMap<Cell, Mark>,
    /// The cell to play.
    pub focus: Option<Cell>,
    /// What each [`Mark::Group`] holds, such as "at most 1 mine".
    pub groups: Vec<String>,
    /// Its proof a sentence at a time, each under its pattern's name, if that takes more than one.
    pub steps: Vec<Remark>,
}

impl Remark {
    pub fn new(heading: impl Into<String>, text: impl Into<String>) -> Self {
        Self { heading: heading.into(), text: text.into(), ..Self::default() }
    }

    pub fn plain(text: impl Into<String>) -> Self {
        Self::new("", text)
    }

    pub fn toned(self, tone: Tone) -> Self {
        Self { tone, ..self }
    }

    pub fn marking(mut self, mark: Mark, cells: impl IntoIterator<Item = Cell>) -> Self {
        self.marks.extend(cells.into_iter().map(|cell| (cell, mark)));
        self
    }

    pub fn pointing_at(self, mark: Mark, cell: Cell) -> Self {
        Self { focus: Some(cell), ..self.marking(mark, [cell]) }
    }

    /// The heading and the text, without the steps.
    pub fn gist(&self) -> String {
        format!("{} {}", self.heading, self.text).trim().to_owned()
    }
}

impl fmt::Display for Remark {
    fn fmt(&self, f: &mut fmt::Formatter<'_>) -> fmt::Result {
        f.write_str(&self.gist())?;
        if self.steps.iter().all(|step| self.text.contains(&step.text)) {
            return Ok(());
        }
        let mut name = "";
        for (number, step) in (1..).zip(&self.steps) {
            let is_new = std::mem::replace(&mut name, &step.heading) != step.heading;
            write!(f, "\n  {number}. {}", if is_new { step.gist() } else { step.text.clone() })?;
        }
        Ok(())
    }
}

/// A cell is a list, which JSON does not take for a key.
mod pairs {
    use super::*;

    pub fn serialize<S: serde::Serializer>(marks: &BTreeMap<Cell, Mark>, to: S) -> Result<S::Ok, S::Error> {
        to.collect_seq(marks)
    }

    pub fn deserialize<'de, D: serde::Deserializer<'de>>(from: D) -> Result<BTreeMap<Cell, Mark>, D::Error> {
        Vec::<(Cell, Mark)>::deserialize(from).map(BTreeMap::from_iter)
    }
}
