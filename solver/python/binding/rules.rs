//! Which boards are dealt.

use mines_engine::{Deal, Dealer, Dims, Start};
use mines_solver::generate::{Boards, Levels, default_rule};
use pyo3::prelude::*;

use crate::convert::{parse, value_error};

/// A board, a first-click rule, a start and levels of difficulty, written as on the command line.
#[pyclass(frozen, from_py_object, module = "mineslab._native")]
#[derive(Clone, Copy)]
pub struct Rules {
    pub dealer: Dealer,
    pub no_guess: bool,
    pub difficulty: Option<Levels>,
}

impl Rules {
    pub fn dims(&self) -> Dims {
        self.dealer.spec().dims()
    }

    pub fn boards(&self, seed: u64, first_game: u64) -> Boards {
        Boards { dealer: self.dealer, no_guess: self.no_guess, seed, first_game }
    }

    /// The seed's first board from this game on that is of a wanted difficulty, with its number.
    pub fn deal_from(&self, seed: u64, game: u64) -> PyResult<(u64, Deal)> {
        let boards = self.boards(seed, game);
        match self.difficulty {
            Some(levels) => levels.first_of(boards).map_err(value_error),
            None => Ok((game, boards.deal(game).map_err(value_error)?)),
        }
    }
}

#[pymethods]
impl Rules {
    #[new]
    fn new(
        board: &str,
        first_click: Option<&str>,
        start: Option<&str>,
        no_guess: bool,
        difficulty: Option<&str>,
    ) -> PyResult<Self> {
        let rule = parse(first_click)?.unwrap_or(default_rule(no_guess));
        let dealer = Dealer::new(board.parse().map_err(value_error)?, rule, parse::<Start>(start)?);
        let levels = |text: &str| text.parse().map_err(|help| format!("{text:?} is no difficulty: {help}"));
        let difficulty = difficulty.map(levels).transpose().map_err(value_error)?;
        Ok(Self { dealer: dealer.map_err(value_error)?, no_guess, difficulty })
    }

    fn __getnewargs__(&self) -> (String, &'static str, String, bool, Option<String>) {
        let Self { dealer, no_guess, difficulty } = *self;
        let difficulty = difficulty.map(|levels| levels.to_string());
        (dealer.spec().to_string(), dealer.rule().name(), dealer.start().to_string(), no_guess, difficulty)
    }

    #[getter]
    fn shape(&self) -> (usize, usize) {
        (self.dims().height(), self.dims().width())
    }

    #[getter]
    fn mines(&self) -> usize {
        self.dealer.spec().mines()
    }

    #[getter]
    fn first_click(&self) -> &'static str {
        self.dealer.rule().name()
    }
}
