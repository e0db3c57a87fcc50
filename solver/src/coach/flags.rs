//! Flags that the numbers contradict.

use std::fmt;

use mines_engine::{Cell, CellSet, View};

use super::wording::Style;
use crate::{Contradiction, FlagCheck, Solver};

/// What is provably wrong with a player's flags. It displays as a sentence.
///
/// ```
/// use mines_engine::format::read_position;
/// use mines_solver::{Solver, coach::WrongFlags};
///
/// let wrong = WrongFlags::find(&mut Solver::new(), &read_position(b"5x1x1\nH1HHF")?)?.unwrap();
/// assert_eq!(wrong.to_string(), "Your flag at 4,0 is wrong: that cell is provably safe.");
/// # Ok::<(), Box<dyn std::error::Error>>(())
/// ```
#[derive(Clone, Debug, PartialEq, Eq)]
#[non_exhaustive]
pub enum WrongFlags {
    /// These flags stand on cells that are proven safe.
    OnSafeCells(Vec<Cell>),
    /// Any one of them could be right, but not all at once. Taken for mines, they give this.
    Together(Contradiction),
}

impl WrongFlags {
    /// `None` if some layout fits the numbers and has a mine under every flag.
    pub fn find(solver: &mut Solver, view: &View) -> Result<Option<Self>, Contradiction> {
        Ok(FlagCheck::of(solver, view, &CellSet::empty(view.dims()), true)?.wrong)
    }

    /// The flags that are each proven wrong.
    pub fn cells(&self) -> &[Cell] {
        if let Self::OnSafeCells(cells) = self { cells } else { &[] }
    }
}

impl fmt::Display for WrongFlags {
    fn fmt(&self, f: &mut fmt::Formatter<'_>) -> fmt::Result {
        use Contradiction::{Numbers, TooManyFlags, TooManyFlagsAround};
        let listed = if f.alternate() { Style::UNCUT } else { Style::BRIEF }.cells(self.cells());
        let cause = match self {
            Self::OnSafeCells(cells) if cells.len() == 1 => {
                return write!(f, "Your flag at {listed} is wrong: that cell is provably safe.");
            }
            Self::OnSafeCells(_) => {
                return write!(f, "Your flags at {listed} are wrong: those cells are provably safe.");
            }
            Self::Together(Numbers { near }) => format!("they do not fit the numbers around {near}"),
            Self::Together(why @ (TooManyFlagsAround { .. } | TooManyFlags { .. })) => why.to_string(),
            Self::Together(_) => "they do not fit the count of mines".to_owned(),
        };
        write!(f, "Your flags cannot all be right: {cause}.")
    }
}
