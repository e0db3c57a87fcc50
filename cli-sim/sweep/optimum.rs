//! The exact win rate of perfect play, on boards small enough to search whole.

use cli_common::boards::Boards;
use mines_engine::{Cell, FirstClick, Spec, Start, Tile, View};
use mines_solver::Solver;

/// Above this the search rarely finishes, and trying would cost more than the games do.
const MAX_LAYOUTS: f64 = 13_000.0;

/// The best that any player can do after this first click. The rules that move a mine make some
/// layouts likelier than others, which the search does not allow for.
pub fn of(boards: &Boards, solver: &mut Solver) -> Option<f64> {
    let spec = boards.dealer.spec();
    let Start::At(start) = boards.dealer.start() else { return None };
    let (cells, mines) = (spec.dims().area(), spec.mines());
    if boards.no_guess || choose(cells, mines) > MAX_LAYOUTS {
        return None;
    }
    let ring = spec.dims().neighbours(start).count();
    // The layouts in which the start shows this number.
    let showing = |number: usize| {
        mines.checked_sub(number).map_or(0.0, |rest| choose(ring, number) * choose(cells - 1 - ring, rest))
    };
    let (numbers, layouts) = match boards.dealer.rule() {
        FirstClick::Unprotected if mines < cells => (0..=ring, choose(cells, mines)),
        FirstClick::Safe => (0..=ring, choose(cells - 1, mines)),
        FirstClick::Opening => (0..=0, showing(0)),
        _ => return None,
    };
    let wins = numbers.filter(|&number| showing(number) > 0.0);
    let wins = wins.map(|number| Some(showing(number) * after(spec, start, number as u8, solver)?));
    Some(wins.sum::<Option<f64>>()? / layouts)
}

fn after(spec: Spec, start: Cell, number: u8, solver: &mut Solver) -> Option<f64> {
    if spec.mines() + 1 == spec.dims().area() {
        return Some(1.0);
    }
    let mut view = View::new(spec);
    view.set(start, Tile::Open(number)).ok()?;
    solver.win_probability(&view).ok()?
}

/// The binomial coefficient, or infinity where it is far beyond use.
fn choose(items: usize, chosen: usize) -> f64 {
    let Some(others) = items.checked_sub(chosen) else { return 0.0 };
    match chosen.min(others) {
        64.. => f64::INFINITY,
        fewer => (0..fewer).fold(1.0, |ways, taken| ways * (items - taken) as f64 / (taken + 1) as f64),
    }
}
