//! What each thread does: grade a position, ask every player, and score the answers.

use std::sync::atomic::AtomicBool;

use anyhow::{Context, Result};
use mines_engine::{Rng, Stream};
use mines_solver::Solver;
use mines_solver::benchmark::{Failure, Question, Score};

use super::Exam;
use crate::figures::six_digits;
use crate::tournament::{Conduct, Seat};

/// A question, with something for each player.
pub struct Answered {
    pub question: Question,
    pub answers: Vec<Result<Score, Failure>>,
    pub conducts: Vec<Conduct>,
}

impl Exam {
    pub fn ask(
        &self,
        place: u64,
        seats: &mut [Seat],
        solver: &mut Solver,
        stop: &AtomicBool,
    ) -> Result<Answered> {
        let Self { tournament, seed, limits, first, views } = self;
        let (view, number) = (&views[place as usize], first + place);
        let question = Question::new(solver, view)?;
        let (mut cells, mut conducts) = (Vec::new(), vec![Conduct::default(); seats.len()]);
        for ((seat, player), conduct) in seats.iter_mut().zip(&tournament.players).zip(&mut conducts) {
            let who = || format!("`{}` in position {number}", player.name());
            let cell = match seat {
                Seat::Own(strategy) => {
                    let cells = strategy.clicks(view, &mut Rng::new(*seed, number, Stream::Guesses));
                    Ok(cells.first().with_context(|| format!("{} has no move", who()))?)
                }
                Seat::Bot(bot) => bot.ask_once(view, stop),
            };
            conduct.timing = seat.take_timing();
            cells.push(match cell {
                Ok(cell) => Ok(cell),
                Err((failure, error)) => {
                    conduct.count_failure(error.context(who()), tournament.on_failure)?;
                    Err(failure)
                }
            });
        }
        let mut answers = question.score_all(cells, *limits)?;
        for Score { risk, cost, .. } in answers.iter_mut().flatten() {
            (*risk, *cost) = (six_digits(*risk), cost.map(six_digits));
        }
        Ok(Answered { question, answers, conducts })
    }
}
