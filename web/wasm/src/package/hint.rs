//! The next move of a game, as data.

use mines_engine::{Cell, Tile, View};
use mines_solver::Solver;
use mines_solver::coach::{Hint, Step, simplest_proof};
use serde::{Deserialize, Serialize};
use tsify::{Ts, Tsify};
use wasm_bindgen::prelude::*;

use super::parsed;
use crate::{Result, refuse};

#[derive(Deserialize, Tsify)]
#[serde(deny_unknown_fields)]
pub struct HintOptions {
    /// `[y][x]` is the number that a cell shows, or `null` if it is covered, flagged or not.
    rows: Vec<Vec<Option<u8>>>,
    /// All the board's mines.
    mines: usize,
    /// Among equally simple moves, the closest to this cell is given.
    #[serde(default)]
    near: Cell,
}

#[derive(Serialize, Tsify)]
pub struct NextMove {
    /// The cell to open.
    cell: Cell,
    /// Whether it is proven safe. If not, it is the best guess.
    safe: bool,
    /// Its chance of a mine.
    risk: f64,
    /// The proof of a safe cell, whose last step opens it.
    steps: Vec<Step>,
}

#[wasm_bindgen]
pub fn hint(options: Ts<HintOptions>) -> Result<Option<Ts<NextMove>>> {
    let options: HintOptions = super::options(&options)?;
    let (solver, view) = (&mut Solver::new(), options.view()?);
    let steps = simplest_proof(solver, &view, options.near)?.map(|proof| proof.steps).unwrap_or_default();
    let (cell, risk) = match steps.last() {
        Some(last) => (last.cell(), 0.0),
        None if let Some(guess) = solver.advise(&view)? => (guess.cell, guess.risk),
        None => return Ok(None),
    };
    let (safe, steps) = (!steps.is_empty(), steps.iter().map(Hint::whole_step).collect());
    Ok(Some(NextMove { cell, safe, risk, steps }.into_ts()?))
}

impl HintOptions {
    fn view(&self) -> Result<View> {
        let width = self.rows.first().map_or(0, Vec::len);
        let mut view = View::new(parsed("rows", &format!("{width}x{}x{}", self.rows.len(), self.mines))?);
        for (y, row) in self.rows.iter().enumerate() {
            if row.len() != width {
                return refuse(format_args!("rows: row {y} has {} cells, but row 0 has {width}", row.len()));
            }
            for (x, number) in row.iter().enumerate() {
                view.set(Cell::new(x, y), number.map_or(Tile::Hidden, Tile::Open))?;
            }
        }
        Ok(view)
    }
}
