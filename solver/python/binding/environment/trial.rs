//! The games behind `evaluate`.

use std::num::NonZeroUsize;
use std::sync::{Mutex, PoisonError};

use mines_engine::{Cell, Rng, Status, Stream};
use mines_solver::analysis::Diagnoser;
use mines_solver::{Strategy, StrategyKind, play_under};
use numpy::{PyArray3, PyArrayMethods, PyReadonlyArray1};
use pyo3::prelude::*;
use pyo3::types::PyDict;

use super::episode::{Episode, check_count, observations};
use super::results::{Comparison, GameResult, WinRate, columns, comparison};
use crate::convert::{self, parse, value_error};
use crate::rules::Rules;

/// A run of games for a policy, and for a built-in strategy on the same boards.
///
/// Every game counts, so one that the first click ends does too. Call `step` with an action for each of
/// the `observations`, even if there is none, until it `is_over`.
#[pyclass(module = "mineslab._native")]
pub struct Trial {
    rules: Rules,
    seed: u64,
    next: u64,
    undealt: usize,
    batch: usize,
    /// Whether an illegal action loses its game, and is no error.
    forfeits: bool,
    playing: Vec<Attempt>,
    /// Python may share an object between threads, which a strategy does not allow by itself.
    rival: Mutex<Option<Box<dyn Strategy + Send>>>,
    /// Boxed, since Python does not align its objects for vectors.
    diagnoser: Option<Box<Diagnoser>>,
    results: Vec<GameResult>,
}

struct Attempt {
    number: u64,
    episode: Episode,
    clicks: Vec<Cell>,
    is_illegal: bool,
}

impl Attempt {
    fn covered_cell(&self, action: i64) -> PyResult<Cell> {
        let cell = convert::cell(self.episode.view().dims(), action)?;
        if self.episode.view().open().contains(cell) {
            let refusal =
                format!("action {action} in game {} clicks {cell}, which is open already", self.number);
            return Err(value_error(refusal));
        }
        Ok(cell)
    }
}

impl Trial {
    fn book(&mut self, Attempt { number, episode, clicks, is_illegal }: Attempt) -> PyResult<()> {
        let (deal, rule) = (episode.deal(), self.rules.dealer.rule());
        let diagnose = if self.rules.no_guess { Diagnoser::diagnose_no_guess } else { Diagnoser::diagnose };
        let diagnosis = self.diagnoser.as_mut().map(|diagnoser| diagnose(diagnoser, &deal, rule, &clicks));
        let rival = self.rival.get_mut().unwrap_or_else(PoisonError::into_inner).as_deref_mut();
        let rng = Rng::new(self.seed, number, Stream::Guesses);
        self.results.push(GameResult {
            game: number,
            won: episode.status() == Status::Won,
            revealed: episode.view().open().len(),
            clicks: clicks.len(),
            illegal: is_illegal,
            baseline_won: rival.map(|rival| play_under(rival, deal, rule, rng).won),
            diagnosis: diagnosis.transpose().map_err(value_error)?,
        });
        Ok(())
    }

    /// Opens a cell in each game, deals new games into the free places, and books those that have ended.
    fn play(&mut self, actions: &[i64]) -> PyResult<()> {
        check_count(actions, self.playing.len())?;
        for (attempt, &action) in self.playing.iter_mut().zip(actions) {
            match attempt.covered_cell(action) {
                Ok(cell) => {
                    attempt.episode.open(cell);
                    attempt.clicks.push(cell);
                }
                Err(_) if self.forfeits => attempt.is_illegal = true,
                Err(error) => return Err(error),
            }
        }
        while self.playing.len() < self.batch && self.undealt > 0 {
            let (number, deal) = self.rules.deal_from(self.seed, self.next)?;
            let episode = Episode::begin(deal, &self.rules, Some(number));
            self.playing.push(Attempt { number, episode, clicks: Vec::new(), is_illegal: false });
            (self.next, self.undealt) = (number + 1, self.undealt - 1);
        }
        let ended = self.playing.extract_if(.., |attempt| attempt.is_illegal || attempt.episode.is_over());
        Vec::from_iter(ended).into_iter().try_for_each(|attempt| self.book(attempt))
    }
}

#[pymethods]
impl Trial {
    #[new]
    fn new(
        rules: Rules,
        run: (u64, u64, usize),
        batch: NonZeroUsize,
        rival: Option<&str>,
        diagnoses: bool,
        forfeits: bool,
    ) -> PyResult<Self> {
        let ((seed, next, undealt), batch) = (run, batch.get());
        let rival = Mutex::new(parse(rival)?.map(StrategyKind::build));
        let (diagnoser, playing, results) = (diagnoses.then(Box::default), Vec::new(), Vec::new());
        Ok(Self { rules, seed, next, undealt, batch, forfeits, playing, rival, diagnoser, results })
    }

    #[getter]
    fn is_over(&self) -> bool {
        self.playing.is_empty() && self.undealt == 0
    }

    fn observations<'py>(&self, py: Python<'py>) -> PyResult<Bound<'py, PyArray3<i8>>> {
        let dims = self.rules.dims();
        convert::boards(py, dims, observations(dims, self.playing.iter().map(|attempt| &attempt.episode)))
    }

    fn step(&mut self, py: Python<'_>, actions: PyReadonlyArray1<'_, i64>) -> PyResult<()> {
        let actions = actions.to_vec()?;
        py.detach(|| self.play(&actions))
    }

    /// Of the games that have ended. The columns are in the order of their numbers.
    fn results<'py>(
        &mut self,
        py: Python<'py>,
    ) -> PyResult<(WinRate, Option<Comparison>, Bound<'py, PyDict>)> {
        self.results.sort_by_key(|result| result.game);
        let rate = self.results.iter().map(|result| result.won).collect();
        Ok((rate, comparison(&self.results), columns(py, &self.results)?))
    }
}
