//! `analyze`: the odds of a position.

use anyhow::{Context, Result};
use mines_engine::format::Positions;
use mines_engine::{Cell, CellSet, Certain, View};
use mines_solver::{Advice, Odds, Solver, coach};
use serde::Serialize;

use crate::args::AnalyzeArgs;
use crate::coaching::{ALL_MINES, guess_sentence};
use crate::grid::{self, Window};
use crate::words::{cells, percent};

pub fn run(args: &AnalyzeArgs) -> Result<()> {
    let name = || if args.file == *"-" { "stdin".to_owned() } else { args.file.display().to_string() };
    let view = Positions::open(&args.file)?.only()?;
    let view = if args.ignore_flags { view.without_flags() } else { view };
    let analysis = Analysis::of(view).with_context(name)?;
    Ok(cli_common::print(if args.json { serde_json::to_string(&analysis.json())? } else { analysis.text() })?)
}

struct Analysis {
    view: View,
    odds: Odds,
    unproven_flags: CellSet,
    advice: Option<Advice>,
    win_probability: Option<f64>,
}

#[derive(Serialize)]
struct Json {
    probabilities: Vec<Vec<Option<f64>>>,
    safe: Vec<[usize; 2]>,
    mines: Vec<[usize; 2]>,
    best: Option<[usize; 2]>,
    exact: bool,
    win_probability: Option<f64>,
    unproven_flags: Vec<[usize; 2]>,
}

impl Analysis {
    fn of(view: View) -> Result<Self> {
        let mut solver = Solver::new();
        let mut unproven_flags = view.flags().clone();
        if !unproven_flags.is_empty() {
            unproven_flags -= &solver.certain(&view.without_flags())?.mines;
        }
        let odds = match solver.odds(&view) {
            Err(error) if !unproven_flags.is_empty() => {
                return Err(error).context("a flag must be wrong (--ignore-flags leaves them out)");
            }
            odds => odds?,
        };
        let advice = solver.advise_fully(&view)?;
        let win_probability = advice.map_or(Some(1.0), |advice| advice.win_probability);
        Ok(Self { view, odds, unproven_flags, advice, win_probability })
    }

    /// The flags and the mines that follow.
    fn mines(&self) -> CellSet {
        &self.odds.certain().mines | self.view.flags()
    }

    fn json(&self) -> Json {
        let pair = |cell: Cell| [cell.x, cell.y];
        let pairs = |set: &CellSet| set.iter().map(pair).collect();
        let dims = self.view.dims();
        let row = |y| (0..dims.width()).map(|x| self.odds.mine_chance(Cell::new(x, y))).collect();
        Json {
            probabilities: (0..dims.height()).map(row).collect(),
            safe: pairs(&self.odds.certain().safe),
            mines: pairs(&self.mines()),
            best: self.advice.as_ref().map(|advice| pair(advice.cell)),
            exact: self.odds.is_exact(),
            win_probability: self.win_probability,
            unproven_flags: pairs(&self.unproven_flags),
        }
    }

    fn text(&self) -> String {
        let list =
            |label: &str, set: &CellSet| (!set.is_empty()).then(|| format!("{label}: {}", cells(set.iter())));
        let lines = [
            Some(grid::odds(&self.view, &self.odds, &Window::whole(self.view.dims()))),
            list("Safe", &self.odds.certain().safe),
            list("Mines", &self.mines()),
            list("Flags that the numbers do not prove, taken as mines", &self.unproven_flags),
            Some(self.best_move()),
            self.win_probability.map(|chance| format!("Perfect play wins {} of the time.", percent(chance))),
        ];
        lines.into_iter().flatten().collect::<Vec<_>>().join("\n")
    }

    fn best_move(&self) -> String {
        let Some(advice) = &self.advice else { return ALL_MINES.to_owned() };
        let dims = self.view.dims();
        if !self.odds.certain().safe.contains(advice.cell) {
            return guess_sentence(advice, self.odds.is_exact());
        }
        let opening = Certain { safe: CellSet::from_cells(dims, [advice.cell]), ..Certain::none(dims) };
        let reason = coach::explain(&self.view.with_flags(&self.mines()), &opening, advice.cell);
        format!(
            "Best move: open {}. {}",
            advice.cell,
            reason.map(|hint| hint.to_string()).unwrap_or_default()
        )
    }
}
