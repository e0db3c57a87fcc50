//! The exact win rate of perfect play, where it is cheap to prove.

use std::collections::HashMap;
use std::ops::ControlFlow;

use cli_common::boards::Boards;
use mines_engine::Start;
use mines_solver::optimum::{Optimum, Prover, Question};

/// Above this a proof rarely fits in the work allowed, and trying would cost more than the games do.
const MAX_LAYOUTS: u64 = 20_000;
/// About half a second.
const MAX_WORK: u64 = 80_000_000;
const MEMORY: usize = 256 << 20;

/// The answers so far, which mirror images share.
#[derive(Default)]
pub struct Optima(HashMap<Question, Option<f64>>);

impl Optima {
    /// The best that any player can do after this first click.
    pub fn of(&mut self, Boards { dealer, no_guess, .. }: &Boards) -> Option<f64> {
        let (Start::At(start), false) = (dealer.start(), no_guess) else { return None };
        let question = Question { spec: dealer.spec(), rule: dealer.rule(), start }.canonical();
        question.layouts().ok().filter(|&layouts| layouts <= MAX_LAYOUTS)?;
        let mut within_budget =
            |work| if work < MAX_WORK { ControlFlow::Continue(()) } else { ControlFlow::Break(()) };
        // A prover that remembered earlier cases would reach further than that of a resumed sweep.
        let prove =
            || Prover::new(MEMORY).prove_watched(question, &mut within_budget).ok().map(Optimum::share);
        *self.0.entry(question).or_insert_with(prove)
    }
}
