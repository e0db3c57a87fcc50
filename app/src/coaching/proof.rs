//! Why a cell is safe, from the numbers up.

use mines_engine::{CellSet, Certain, View};
use mines_solver::coach::{self, Hint};
use mines_solver::{Odds, Solver};

use crate::Remark;
use crate::words::affixed;

/// Past this many mines found one by one, the rest are taken as known.
const MOST_STEPS: usize = 4;

/// The hints that a player would get in turn, flagging as told, up to the first that opens a cell.
#[derive(Clone)]
pub struct Proof {
    mines_first: Vec<Hint>,
    last: Hint,
}

impl Proof {
    /// `None` if no cell is safe, or if the first-click rule may be the reason.
    ///
    /// Flags count as mines only where the numbers alone prove nothing.
    pub fn of(solver: &mut Solver, view: &View, odds: &Odds) -> Option<Self> {
        if view.first_click().is_some_and(|(_, start)| odds.certain().safe.contains(start)) {
            return None;
        }
        let (dims, target) = (view.dims(), odds.certain().safe.first()?);
        let (mut view, mut mines_first) = (view.clone(), Vec::new());
        while mines_first.len() < MOST_STEPS
            && let Some(hint) = coach::hint(solver, &view, target).ok()?
        {
            if !hint.safe.is_empty() {
                return Some(Self { mines_first, last: hint });
            }
            view = view.with_flags(&(CellSet::from_cells(dims, hint.mines.iter().copied()) | view.flags()));
            mines_first.push(hint);
        }
        let opening = Certain { safe: odds.certain().safe.clone(), ..Certain::none(dims) };
        let last =
            coach::explain(&view.with_flags(&(&odds.certain().mines | view.flags())), &opening, target)?;
        Some(Self { mines_first, last })
    }

    /// The move with its reasons. It leaves out the steps that the last one does not rest on.
    pub fn remark(&self) -> Remark {
        let mut steps = vec![self.last.clone()];
        for hint in self.mines_first.iter().rev() {
            if steps.iter().any(|later| hint.mines.iter().any(|mine| later.known_mines.contains(mine))) {
                steps.insert(0, hint.clone());
            }
        }
        let name = affixed(" (", Hint::hardest(&steps).and_then(Hint::name), ")");
        let remark = Remark::of_proof("Best move:", &steps);
        Remark { text: format!("open {}{name}. {}", self.last.cell(), remark.text), ..remark }
    }
}
