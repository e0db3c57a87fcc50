//! The games behind both Gymnasium environments.

use mines_engine::{Board, Cell, Deal};
use mines_solver::Solver;
use numpy::{PyArray1, PyArray2, PyArray3, PyArrayMethods, PyReadonlyArray1};
use pyo3::prelude::*;

use super::episode::{check_count, observations};
use super::reward::Rewards;
use super::run::{Run, SavedRun};
use crate::convert::{self, COVERED, parse, value_error};
use crate::rules::Rules;

/// Of the state that `pickle` stores.
const VERSION: u32 = 1;
/// The number of a game on a board of the user's own.
const OWN_BOARD: i64 = -1;

/// Games that are played in step. There are none before the first reset, which must name them all.
#[pyclass(module = "mineslab._native")]
pub struct Games {
    rules: Rules,
    rewards: Rewards,
    most_steps: Option<u64>,
    runs: Vec<Run>,
    /// Boxed, since Python does not align its objects for vectors.
    solver: Box<Solver>,
}

/// How all the games stand, in new arrays.
#[pyclass(frozen, get_all, module = "mineslab._native")]
pub struct State {
    observations: Py<PyArray3<i8>>,
    action_masks: Py<PyArray2<i8>>,
    rewards: Py<PyArray1<f64>>,
    terminated: Py<PyArray1<bool>>,
    truncated: Py<PyArray1<bool>>,
    numbers: Py<PyArray1<i64>>,
}

/// The place of a game to leave, and the seed and the number to go on with, unless they are its run's next.
type Restart = (usize, Option<u64>, Option<u64>);

impl Games {
    fn is_truncated(&self, run: &Run) -> bool {
        self.most_steps.is_some_and(|most| run.steps >= most)
    }

    fn restarted(&self, (place, seed, game): Restart, own: Option<&(Board, Option<Cell>)>) -> PyResult<Run> {
        let going_on = || self.runs.get(place).map(|run| (run.seed, run.next));
        let (seed, next) =
            seed.map(|seed| (seed, 0)).or_else(going_on).ok_or_else(|| value_error("no seed"))?;
        let next = game.unwrap_or(next);
        let Some((board, start)) = own else { return Run::at(&self.rules, seed, next) };
        let start = start.unwrap_or_else(|| self.rules.dealer.start_cell(seed, next));
        Run::on_board(&self.rules, seed, next, Deal { board: board.clone(), start })
    }

    fn play(&mut self, actions: &[i64]) -> PyResult<()> {
        check_count(actions, self.runs.len())?;
        let click = |(run, &action): (&Run, _)| {
            let goes_on = !run.episode.is_over() && !self.is_truncated(run);
            goes_on.then(|| convert::cell(self.rules.dims(), action)).transpose()
        };
        let clicks = self.runs.iter().zip(actions).map(click).collect::<PyResult<Vec<_>>>()?;
        for (run, click) in self.runs.iter_mut().zip(clicks) {
            if let Some(cell) = click {
                run.reward = self.rewards.click(&mut run.episode, cell, &mut self.solver)?;
                run.steps += 1;
            } else {
                *run = Run::at(&self.rules, run.seed, run.next)?;
            }
        }
        Ok(())
    }
}

#[pymethods]
impl Games {
    #[new]
    fn new(rules: Rules, rewards: Rewards, most_steps: Option<u64>) -> Self {
        Self { rules, rewards, most_steps, runs: Vec::new(), solver: Box::default() }
    }

    fn __getnewargs__(&self) -> (Rules, Rewards, Option<u64>) {
        (self.rules, self.rewards, self.most_steps)
    }

    fn __getstate__(&self) -> (u32, Vec<SavedRun>) {
        (VERSION, self.runs.iter().map(Run::save).collect())
    }

    fn __setstate__(&mut self, state: (u32, Bound<'_, PyAny>)) -> PyResult<()> {
        let (version, runs) = state;
        if version > VERSION {
            return Err(value_error("a later release of mineslab saved this environment"));
        }
        let restore = |saved| Run::restore(&self.rules, saved);
        self.runs = runs.extract::<Vec<SavedRun>>()?.into_iter().map(restore).collect::<PyResult<_>>()?;
        Ok(())
    }

    fn __len__(&self) -> usize {
        self.runs.len()
    }

    /// Begins new games, on `layout` if there is one. If any cannot begin, none does.
    fn reset(
        &mut self,
        py: Python<'_>,
        restarts: Vec<Restart>,
        layout: Option<&str>,
        start: Option<&str>,
    ) -> PyResult<()> {
        let (board, start) = (parse(layout)?, parse(start)?);
        let own = board.map(|board| (board, start));
        let runs: PyResult<Vec<_>> =
            py.detach(|| restarts.iter().map(|&restart| self.restarted(restart, own.as_ref())).collect());
        for ((place, ..), run) in restarts.into_iter().zip(runs?) {
            match self.runs.get_mut(place) {
                Some(left) => *left = run,
                None => self.runs.push(run),
            }
        }
        Ok(())
    }

    /// Opens a cell in each game. One that has ended ignores its action, and gives way to the next of its run.
    fn step(&mut self, py: Python<'_>, actions: PyReadonlyArray1<'_, i64>) -> PyResult<()> {
        let actions = actions.to_vec()?;
        py.detach(|| self.play(&actions))
    }

    fn state(&self, py: Python<'_>) -> PyResult<State> {
        let (dims, runs) = (self.rules.dims(), || self.runs.iter());
        let (observations, masks) = py.detach(|| {
            let observations = observations(dims, runs().map(|run| &run.episode));
            let masks: Vec<_> = observations.iter().map(|&value| i8::from(value == COVERED)).collect();
            (observations, masks)
        });
        let number = |run: &Run| run.episode.number.map_or(OWN_BOARD, u64::cast_signed);
        Ok(State {
            observations: convert::boards(py, dims, observations)?.unbind(),
            action_masks: PyArray1::from_vec(py, masks).reshape([self.runs.len(), dims.area()])?.unbind(),
            rewards: PyArray1::from_iter(py, runs().map(|run| run.reward)).unbind(),
            terminated: PyArray1::from_iter(py, runs().map(|run| run.episode.is_over())).unbind(),
            truncated: PyArray1::from_iter(py, runs().map(|run| self.is_truncated(run))).unbind(),
            numbers: PyArray1::from_iter(py, runs().map(number)).unbind(),
        })
    }

    /// Each game as a `.mine` position.
    fn texts(&self) -> Vec<String> {
        self.runs.iter().map(|run| run.episode.view().to_string()).collect()
    }

    /// The mine that ended each game.
    fn fatal_cells(&self) -> Vec<Option<(usize, usize)>> {
        self.runs.iter().map(|run| run.episode.fatal().map(|Cell { x, y }| (x, y))).collect()
    }
}
