//! Why a board, rule or option was refused.

use strum::{VariantArray, VariantNames};

use crate::{Cell, Dims, FirstClick, SimdPath};

/// A request that describes no possible game.
#[derive(Clone, Debug, PartialEq, Eq, thiserror::Error)]
#[non_exhaustive]
#[allow(missing_docs, reason = "the messages describe the fields")]
pub enum Error {
    /// A side is 0 or above [`Dims::MAX_SIDE`].
    #[error("a {width}x{height} board is out of range: sides run from 1 to {}", Dims::MAX_SIDE)]
    Size { width: usize, height: usize },
    /// There are more mines than cells.
    #[error("too many mines: {mines} do not fit in the {} cells of a {dims} board", dims.area())]
    TooManyMines { dims: Dims, mines: usize },
    /// The first-click rule keeps too many cells clear.
    #[error(
        "too many mines: under the first-click rule `{rule}` this {dims} board takes at most {room}, not {mines}"
    )]
    NoRoom { dims: Dims, mines: usize, rule: FirstClick, room: usize },
    /// A cell lies outside the board.
    #[error("cell {cell} is off the {dims} board: x runs from 0 to {} and y from 0 to {}", dims.width() - 1, dims.height() - 1)]
    OffBoard { cell: Cell, dims: Dims },
    /// An open cell is said to show more than 8.
    #[error("cell {cell} cannot show {number}: numbers run from 0 to 8")]
    Number { cell: Cell, number: u8 },
    /// A position has open cells, and its first click is not among them.
    #[error(
        "the start cell {start} is covered, so the first click was elsewhere: name its cell as the start"
    )]
    CoveredStart { start: Cell },
    /// The first click of a position shows a number, under a rule that promises a zero.
    #[error("under the rule `opening` the start cell {start} must be a zero")]
    NoOpening { start: Cell },
    /// Text that is not of the expected form.
    #[error("{text:?} is not {expected}")]
    Syntax { text: String, expected: &'static str },
    /// A vector path that this processor lacks.
    #[error("this processor cannot run the {0} vector path")]
    Unsupported(SimdPath),
}

impl Error {
    pub(crate) fn syntax(text: &str, expected: &'static str) -> Self {
        Self::Syntax { text: text.chars().take(60).collect(), expected }
    }
}

/// The variant with this name, in any letter case and with any blanks around it.
pub(crate) fn named<T: VariantArray + VariantNames + Copy>(
    text: &str,
    expected: &'static str,
) -> Result<T, Error> {
    let place = <T as VariantNames>::VARIANTS.iter().position(|name| name.eq_ignore_ascii_case(text.trim()));
    place.map(|place| <T as VariantArray>::VARIANTS[place]).ok_or_else(|| Error::syntax(text, expected))
}
