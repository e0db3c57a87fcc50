//! The boards and positions of `mines-gen`, as columns.

use mines_solver::coach::Grader;
use mines_solver::generate::{Filter, Found, Request, Selection};
use numpy::{PyArray1, PyArrayMethods};
use pyo3::prelude::*;
use pyo3::types::PyDict;

use crate::convert::{self, column, value_error};
use crate::proof;
use crate::rules::Rules;

/// The seed, the first game to try, and how many are wanted.
type Order = (u64, u64, usize);

/// Shows `visit` each find, without the GIL, and heeds Ctrl-C between them. The columns say which games
/// were found, and their boards.
fn search(
    py: Python<'_>,
    request: Request,
    count: usize,
    mut visit: impl FnMut(Found) + Send,
) -> PyResult<Bound<'_, PyDict>> {
    let (mut games, mut layouts, mut starts) = (Vec::new(), Vec::new(), Vec::new());
    let mut finds = request.search();
    for _ in 0..count {
        py.check_signals()?;
        py.detach(|| {
            let found = finds.next().ok_or_else(|| value_error("the seed has no more games"))?;
            let found = found.map_err(value_error)?;
            games.push(found.game.cast_signed());
            layouts.extend(convert::members(found.deal.board.mines()));
            starts.extend([found.deal.start.x as i64, found.deal.start.y as i64]);
            visit(found);
            PyResult::Ok(())
        })?;
    }
    let columns = PyDict::new(py);
    columns.set_item("starts", PyArray1::from_vec(py, starts).reshape([count, 2])?)?;
    columns.set_item("games", PyArray1::from_vec(py, games))?;
    columns.set_item("layouts", convert::boards(py, request.boards.dealer.spec().dims(), layouts)?)?;
    Ok(columns)
}

fn filter(rules: &Rules, bbbv: Option<&str>) -> PyResult<Filter> {
    let bbbv =
        bbbv.map(|span| span.parse().map_err(|help| value_error(format!("bbbv: {help}")))).transpose()?;
    let filter = Filter { bbbv, difficulty: rules.difficulty, ..Filter::default() };
    match filter.unreachable_bbbv(rules.dealer.spec()) {
        Some(possible) => Err(value_error(format!("the 3BV of such a board lies within {possible}"))),
        None => Ok(filter),
    }
}

/// The fields of `mineslab.Boards`.
#[pyfunction]
pub fn find_boards<'py>(
    py: Python<'py>,
    rules: Rules,
    order: Order,
    bbbv: Option<&str>,
    grades: bool,
    proves: bool,
) -> PyResult<Bound<'py, PyDict>> {
    let (seed, first_game, count) = order;
    let filter = Filter { is_graded: proves, ..filter(&rules, bbbv)? };
    let request = Request { boards: rules.boards(seed, first_game), filter, positions: None };
    let (mut metrics, mut levels, mut hard_steps, mut proofs) =
        (Vec::new(), Vec::new(), Vec::new(), Vec::new());
    let columns = search(py, request, count, |Found { deal, grade, .. }| {
        metrics.push([deal.board.bbbv(), deal.board.openings(), deal.board.islands(), deal.board.zini()]);
        if grades {
            let grade = grade.or_else(|| Grader::new().grade(&deal));
            levels.push(grade.map(|grade| grade.difficulty.name()));
            hard_steps.push(grade.map(|grade| grade.hard_steps));
        }
        if proves {
            proofs.push(Grader::new().prove(&deal).as_ref().map(proof::steps));
        }
    })?;
    for (place, name) in ["bbbv", "openings", "islands", "zini"].into_iter().enumerate() {
        column(&columns, name, metrics.iter().map(|values| values[place] as i64))?;
    }
    columns.set_item("difficulty", grades.then_some(levels))?;
    columns.set_item("hard_steps", grades.then_some(hard_steps))?;
    columns.set_item("proofs", convert::plain(py, &proves.then_some(proofs))?)?;
    Ok(columns)
}

/// The fields of `mineslab.Positions`.
#[pyfunction]
pub fn find_positions(
    py: Python<'_>,
    rules: Rules,
    order: Order,
    only_guesses: bool,
    grades: bool,
    proves: bool,
) -> PyResult<Bound<'_, PyDict>> {
    let ((seed, first_game, count), dims) = (order, rules.dims());
    let filter = Filter { is_graded: grades, ..filter(&rules, None)? };
    let positions = Some(Selection { only_guesses, ..Selection::default() });
    let request = Request { boards: rules.boards(seed, first_game), filter, positions };
    let (mut observations, mut odds) = (Vec::new(), Vec::new());
    let (mut levels, mut patterns, mut proofs) = (Vec::new(), Vec::new(), Vec::new());
    let columns = search(py, request, count, |found| {
        let Some(position) = found.position else { return };
        observations.extend(convert::observation(&position.view));
        odds.extend(convert::chances(dims, &position.odds));
        if grades {
            levels.push(position.level().map(|level| level.to_string()));
            patterns.push(position.pattern().map(|name| name.to_string()));
        }
        if proves {
            proofs.push(position.proof.as_ref().map(proof::steps));
        }
    })?;
    columns.set_item("observations", convert::boards(py, dims, observations)?)?;
    columns.set_item("odds", convert::boards(py, dims, odds)?)?;
    columns.set_item("difficulty", grades.then_some(levels))?;
    columns.set_item("patterns", grades.then_some(patterns))?;
    columns.set_item("proofs", convert::plain(py, &proves.then_some(proofs))?)?;
    Ok(columns)
}
