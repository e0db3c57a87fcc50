//! The steps that lead to an analysis' best move.

use mines_engine::{CellSet, Certain};
use mines_solver::Solver;
use mines_solver::coach::{Hint, Step, explain, explanation};

use super::Analysis;
use super::findings::countless;

impl Analysis {
    /// There are none for a guess, or for a cell that the first-click rule may be keeping safe.
    pub fn explanation(&self) -> Vec<Step> {
        self.hints().unwrap_or_default().iter().map(Hint::whole_step).collect()
    }

    fn hints(&self) -> Option<Vec<Hint>> {
        let (view, dims) = (&self.flags.sound, self.flags.sound.dims());
        let best = self.best.filter(|&best| self.certain.safe.contains(best))?;
        if view.first_click().is_some_and(|(_, start)| self.certain.safe.contains(start)) {
            return None;
        }
        if !self.draft.lacks_count {
            return explanation(&mut Solver::new(), view, best).ok();
        }
        let (roomy, provable) = countless(&mut Solver::new(), view, self.draft.open_sides).ok()?;
        let only = Certain { safe: CellSet::from_cells(dims, [best]), ..Certain::none(dims) };
        provable.contains(best).then(|| Some(vec![explain(&roomy, &only, best)?]))?
    }
}
