//! What a reader is told, and what it answers.

use std::fmt;

use mines_engine::format::{Count, Fault, Legend, Placement, Sides};
use mines_engine::{Cell, Dims, Spec, View};

use crate::Contradiction;

/// What the user knows beyond the sketch. It outranks whatever the sketch says.
#[derive(Clone, Debug, Default)]
#[non_exhaustive]
pub struct Hints {
    /// The meanings of some symbols.
    pub legend: Legend,
    /// The number of mines.
    pub count: Option<Count>,
    /// Whether to take flags for covered cells.
    pub ignore_flags: bool,
    /// Whether a picture holds the whole board, even where it shows no edge.
    pub whole: bool,
}

/// A position, and how it was read.
#[derive(Clone, Debug)]
#[non_exhaustive]
pub struct Settled {
    /// The position to reason about. All that follows from it is true, so the numbers along an open
    /// side are covered here: recommend only cells that are [playable](Settled::is_playable).
    pub view: View,
    /// The same with every number and flag that was read, even those ignored or set aside.
    pub as_read: View,
    /// Whether the number of mines is known. If not, the views have some number that fits.
    pub has_count: bool,
    /// The cells that could not be read. They are covered in both views.
    pub doubts: Vec<Cell>,
    /// The sides of a picture beyond which the board may go on. With any, there is no count.
    pub open_sides: Sides,
    /// Where the cells lie in a picture.
    pub placement: Option<Placement>,
    /// What the user should know of the reading.
    pub notes: Vec<Note>,
}

impl Settled {
    /// What was read, as `.mine` text. With no known count, the first line is `WxH` alone.
    pub fn position(&self) -> String {
        let (text, spec) = (self.as_read.to_string(), self.as_read.spec());
        if self.has_count { text } else { text.replacen(&spec.to_string(), &spec.dims().to_string(), 1) }
    }
}

/// Something that was decided in reading a position. It displays as a sentence.
#[derive(Clone, Debug, PartialEq, Eq)]
#[non_exhaustive]
pub enum Note {
    /// Typed rows were cut to this size, and their symbols given these meanings.
    Typed(Dims, Legend),
    /// A board of this size was found in a picture.
    Found(Dims),
    /// The text gives this many mines in all.
    Stated(usize),
    /// A counter and the flags add up to the number of mines.
    Counter {
        /// What the counter shows.
        left: isize,
        /// The number of flags.
        flags: usize,
    },
    /// A counter seemed to show this, which cannot be right.
    CounterUnfit(isize),
    /// The number of mines is that of the preset with this size.
    Preset(Spec),
    /// The number of mines is unknown.
    NoCount,
    /// These cells may have been misread.
    Doubts(Vec<Cell>),
    /// Flags contradict the numbers, so these, which are not proven, count as covered cells.
    SetAside(Vec<Cell>),
    /// The game is lost, and was read as it stood before.
    Lost,
    /// The picture shows no edge of the board on these sides.
    CutOff(Sides),
}

impl fmt::Display for Note {
    fn fmt(&self, f: &mut fmt::Formatter<'_>) -> fmt::Result {
        match self {
            Self::Typed(dims, legend) if legend.is_empty() => write!(f, "Read a {dims} grid."),
            Self::Typed(dims, legend) => write!(f, "Read a {dims} grid with the legend '{legend}'."),
            Self::Found(dims) => write!(f, "Found a {dims} board in the picture."),
            Self::Stated(mines) => write!(f, "Mines in all: {mines}, as the text says."),
            Self::Counter { left, flags } => {
                let mines = left + *flags as isize;
                write!(f, "Mines in all: {mines}, with {left} on the counter and {flags} flagged.")
            }
            Self::CounterUnfit(left) => {
                write!(f, "The counter seems to show {left}, which does not fit the board.")
            }
            Self::Preset(spec) => {
                let name = spec.name().unwrap_or("a preset");
                write!(f, "Assumed {} mines, since this is the size of {name}.", spec.mines())
            }
            Self::NoCount => f.write_str("The number of mines is unknown."),
            Self::Doubts(cells) => {
                let cells = list(cells);
                write!(f, "In doubt: {cells}. What could not be read counts as covered, with no flag.")
            }
            Self::SetAside(cells) => {
                let cells = list(cells);
                write!(f, "Flags contradict the numbers, so the unproven ones were set aside: {cells}.")
            }
            Self::Lost => f.write_str("This game is lost: the mines that it shows count as covered."),
            Self::CutOff(sides) => {
                write!(f, "The board may go on at the {sides}, so only what is certain regardless is given.")
            }
        }
    }
}

fn list(cells: &[Cell]) -> String {
    const MOST: usize = 30;
    let named = cells.iter().take(MOST).map(Cell::to_string).collect::<Vec<_>>().join(" ");
    if cells.len() > MOST { format!("{named} and {} more", cells.len() - MOST) } else { named }
}

/// Why a sketch gives no position.
#[derive(Debug, thiserror::Error)]
#[non_exhaustive]
pub enum Unsettled {
    /// Its symbols cannot be read, or its mines do not fit on the board.
    #[error(transparent)]
    Unreadable(#[from] Fault),
    /// Several readings fit the numbers, and differ.
    #[error("it can be read in {} ways that fit its numbers: {}", .0.len(), ways(.0))]
    Ambiguous(Vec<(Dims, Legend)>),
    /// No layout fits it.
    #[error("{cause}{}", .other.as_ref().map(|legend| format!(", unless the legend is '{legend}'")).unwrap_or_default())]
    Impossible {
        /// The likeliest reading, which a person may be able to correct.
        read: Box<Settled>,
        /// What is wrong with that.
        cause: Contradiction,
        /// An unlikely legend under which it would fit.
        other: Option<Legend>,
    },
}

fn ways(ways: &[(Dims, Legend)]) -> String {
    let is_one_size = ways.iter().all(|way| way.0 == ways[0].0);
    let way = |(dims, legend): &(Dims, Legend)| {
        if is_one_size { format!("'{legend}'") } else { format!("'{legend}' on {dims}") }
    };
    ways.iter().map(way).collect::<Vec<_>>().join(" or ")
}
