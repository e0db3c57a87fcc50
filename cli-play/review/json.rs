//! A review in JSON.

use mines_engine::Status;
use mines_solver::analysis::{Basis, Estimate, Guess, Review};
use serde::Serialize;

use super::facts::Facts;

#[derive(Serialize)]
pub struct Json<'a> {
    moves: Vec<GuessJson>,
    won: bool,
    finished: bool,
    given_away: f64,
    luck: Option<f64>,
    survival: f64,
    mines_undone: usize,
    #[serde(flatten)]
    facts: &'a Facts,
}

#[derive(Serialize)]
struct GuessJson {
    number: usize,
    cell: [usize; 2],
    risk: f64,
    win: Option<f64>,
    win_ci95: Option<[f64; 2]>,
    best: [usize; 2],
    best_win: Option<f64>,
    cost: Option<f64>,
    cost_ci95: Option<[f64; 2]>,
    verdict: String,
    exact: bool,
    fifty_fifty: bool,
    needless: bool,
    fatal: bool,
}

impl<'a> Json<'a> {
    pub fn of(review: &Review, facts: &'a Facts) -> Self {
        Self {
            moves: review.guesses.iter().map(GuessJson::of).collect(),
            won: review.status == Status::Won,
            finished: review.status != Status::Playing,
            given_away: review.given_away(),
            luck: review.luck(),
            survival: review.survival(),
            mines_undone: review.mines_undone,
            facts,
        }
    }
}

impl GuessJson {
    fn of(guess: &Guess) -> Self {
        let (judgement, value) = (&guess.judgement, |estimate: Estimate| estimate.value);
        Self {
            number: guess.step + 1,
            cell: [judgement.cell.x, judgement.cell.y],
            risk: judgement.risk,
            win: judgement.win.map(value),
            win_ci95: judgement.win.map(Estimate::ci95),
            best: [judgement.best.x, judgement.best.y],
            best_win: judgement.best_win.map(value),
            cost: judgement.cost.map(value),
            cost_ci95: judgement.cost.map(Estimate::ci95),
            verdict: judgement.verdict.to_string(),
            exact: judgement.basis == Basis::Exact,
            fifty_fifty: judgement.fifty_fifty,
            needless: judgement.needless,
            fatal: guess.is_fatal,
        }
    }
}
