//! A position whose number of mines is unknown: no odds, only the cells that its numbers prove.

use anyhow::{Result, ensure};
use cli_common::usage;
use mines_engine::{Cell, CellSet, Certain, View};
use mines_solver::{Solver, coach};

use super::analysis::Request;
use super::json::{Json, Origin, pair, pairs};
use crate::grid::{self, Window};
use crate::words::{filled, some_cells};

const MOST_LISTED: usize = 12;

pub struct Uncounted {
    view: View,
    certain: Certain,
    unproven_flags: CellSet,
}

impl Uncounted {
    pub fn of(view: View, request: &Request) -> Result<Self> {
        ensure!(!request.wants_ranking, usage("moves can be ranked only with --mines N or --mines-left N"));
        let mut solver = Solver::new();
        let unproven_flags = view.flags() - &solver.certain_without_count(&view.without_flags())?.mines;
        Ok(Self { certain: solver.certain_without_count(&view)?, unproven_flags, view })
    }

    pub fn json(&self, origin: Origin) -> Json {
        let Self { view, certain, .. } = self;
        let mines = &certain.mines | view.flags();
        let chance = |cell| {
            (mines.contains(cell) || certain.safe.contains(cell)).then(|| f64::from(mines.contains(cell)))
        };
        let row = |y| (0..view.dims().width()).map(|x| chance(Cell::new(x, y))).collect();
        Json {
            probabilities: (0..view.dims().height()).map(row).collect(),
            safe: pairs(&certain.safe),
            mines: pairs(&mines),
            best: certain.safe.first().map(pair),
            exact: false,
            win_probability: None,
            unproven_flags: pairs(&self.unproven_flags),
            moves: None,
            origin,
        }
    }

    pub fn text(&self) -> String {
        let Self { view, certain, .. } = self;
        let list = |label: &str, set: &CellSet| {
            (!set.is_empty()).then(|| format!("{label}: {}", some_cells(set.iter(), set.len(), MOST_LISTED)))
        };
        let lines = [
            Some(filled(&self.answer()) + "\n"),
            Some(grid::certain(view, certain, &Window::whole(view.dims()))),
            list("Safe", &certain.safe),
            list("Mines to flag", &certain.mines),
            list("Unproven flags, taken as mines", &self.unproven_flags),
        ];
        lines.into_iter().flatten().collect::<Vec<_>>().join("\n")
    }

    fn answer(&self) -> String {
        let Some(first) = self.certain.safe.first() else {
            return "The numbers alone prove no cell safe. To find the best guess, give --mines N."
                .to_owned();
        };
        // With room for any number of mines, no argument can lean on the count.
        let roomy = self.view.with_mines(self.view.dims().area()).ok();
        let safe = Certain { safe: self.certain.safe.clone(), ..Certain::none(self.view.dims()) };
        match roomy.and_then(|view| coach::explain(&view, &safe, first)) {
            Some(hint) => format!("Best move: open {}. {hint}", hint.cell()),
            None => format!("Best move: open {first}."),
        }
    }
}
