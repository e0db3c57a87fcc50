//! The positions behind `score`, and the totals of the answers.

use mines_engine::format::Positions;
use mines_engine::{Cell, Rng, Stream, View};
use mines_solver::analysis::Limits;
use mines_solver::benchmark::{Failure, Question, QuestionError, Score, Scoreboard};
use mines_solver::{Solver, StrategyKind};
use numpy::PyArray3;
use pyo3::prelude::*;

use crate::batch::Batch;
use crate::convert::{self, ImpossiblePosition, value_error};
use crate::source::Source;

#[derive(FromPyObject)]
enum Paper<'py> {
    File(Source),
    Batches(Vec<Bound<'py, Batch>>),
}

/// An action, or the name of a [`Failure`].
#[derive(FromPyObject)]
enum Answer {
    Action(i64),
    Failure(String),
}

/// The columns of `mines-sim --positions` that an answer decides.
#[derive(IntoPyObject)]
struct Row {
    difficulty: Option<String>,
    x: Option<usize>,
    y: Option<usize>,
    proven: bool,
    risk: Option<f64>,
    cost: Option<f64>,
    failure: Option<String>,
    pattern: Option<String>,
}

#[pyclass(module = "mineslab._native")]
pub struct Exam {
    views: Vec<View>,
    limits: Limits,
    scoreboard: Scoreboard,
}

impl Row {
    fn new(question: &Question, answer: Result<Score, Failure>) -> Self {
        let score = answer.ok();
        Self {
            difficulty: question.level().map(|level| level.to_string()),
            x: score.map(|score| score.cell.x),
            y: score.map(|score| score.cell.y),
            proven: score.is_some_and(|score| score.proven),
            risk: score.map(|score| score.risk),
            cost: score.and_then(|score| score.cost),
            failure: answer.err().map(|failure| failure.to_string()),
            pattern: question.pattern().map(|name| name.to_string()),
        }
    }
}

impl Answer {
    fn covered_cell(&self, view: &View) -> Result<Cell, Failure> {
        match self {
            Self::Action(action) => {
                let cell = convert::cell(view.dims(), *action).ok();
                cell.filter(|&cell| !view.open().contains(cell)).ok_or(Failure::Illegal)
            }
            Self::Failure(name) => Err(name.parse().unwrap_or(Failure::Illegal)),
        }
    }
}

fn read(source: &Source) -> PyResult<Vec<View>> {
    let positions = match source.name() {
        Some(name) => Positions::named(source.open()?, name),
        None => Positions::new(source.open()?),
    };
    positions.and_then(|views| views.map(|view| Ok(view?.without_flags())).collect()).map_err(value_error)
}

#[pyfunction]
pub fn check_strategy(name: &str) -> PyResult<()> {
    name.parse::<StrategyKind>().map(drop).map_err(value_error)
}

#[pymethods]
impl Exam {
    /// Checks every position, so that no fault is found after a player's work.
    #[new]
    fn new(
        py: Python<'_>,
        paper: Paper<'_>,
        names: Vec<String>,
        rollouts: usize,
        threads: usize,
    ) -> PyResult<Self> {
        let views = match paper {
            Paper::File(source) => py.detach(|| read(&source))?,
            Paper::Batches(batches) => batches.iter().flat_map(|batch| batch.get().views.clone()).collect(),
        };
        let mut solver = Solver::new();
        for (place, view) in views.iter().enumerate() {
            py.check_signals()?;
            py.detach(|| Question::check(&mut solver, view)).map_err(|cause| {
                let message = format!("position {place}: {cause}");
                match cause {
                    QuestionError::Contradiction(_) => ImpossiblePosition::new_err(message),
                    _ => value_error(message),
                }
            })?;
        }
        let limits = Limits::default().rollouts(rollouts).threads(threads);
        Ok(Self { views, limits, scoreboard: Scoreboard::new(names) })
    }

    fn __len__(&self) -> usize {
        self.views.len()
    }

    /// A batch of one observation, and its number of mines.
    fn shown<'py>(&self, py: Python<'py>, place: usize) -> PyResult<(Bound<'py, PyArray3<i8>>, usize)> {
        let view = &self.views[place];
        Ok((convert::boards(py, view.dims(), convert::observation(view).collect())?, view.mines()))
    }

    /// The action of a built-in strategy, with the guesses that it makes in `mines-sim`.
    fn ask(&self, py: Python<'_>, place: usize, strategy: &str, seed: u64) -> PyResult<Option<i64>> {
        let (view, mut rng) = (&self.views[place], Rng::new(seed, place as u64, Stream::Guesses));
        let kind = strategy.parse::<StrategyKind>().map_err(value_error)?;
        let cell = py.detach(|| kind.build().clicks(view, &mut rng).first());
        Ok(cell.map(|cell| convert::action(view.dims(), cell)))
    }

    /// Scores and counts an answer for each player.
    fn mark(&mut self, py: Python<'_>, place: usize, answers: Vec<Answer>) -> PyResult<Vec<Row>> {
        py.detach(|| {
            let question = Question::new(&mut Solver::new(), &self.views[place]).map_err(value_error)?;
            let cells = answers.iter().map(|answer| answer.covered_cell(question.view()));
            let scores = question.score_all(cells, self.limits).map_err(value_error)?;
            self.scoreboard.add(&question, &scores);
            Ok(scores.into_iter().map(|score| Row::new(&question, score)).collect())
        })
    }

    /// The fields of `mines-sim --positions --json`.
    fn summary<'py>(&self, py: Python<'py>) -> PyResult<Bound<'py, PyAny>> {
        convert::plain(py, &self.scoreboard.summary())
    }
}
