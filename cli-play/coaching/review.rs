//! The review in words.

use std::ops::ControlFlow;

use anyhow::Result;
use mines_engine::Status;
use mines_solver::analysis::{self, Basis, Guess, Limits, Review, Verdict};

use super::{Mark, Remark, risk};
use crate::session::Session;
use crate::words::{counted, percent, some_cells};

pub fn of(session: &Session, is_wanted: impl Fn() -> bool) -> Result<Review> {
    let watch = |_: &Review| if is_wanted() { ControlFlow::Continue(()) } else { ControlFlow::Break(()) };
    Ok(analysis::review_with(&session.history, Limits::default(), watch)?)
}

/// The answer in a sentence.
pub fn verdict(review: &Review) -> String {
    if let Some(fatal) = review.guesses.last().filter(|guess| guess.is_fatal) {
        let judgement = if fatal.judgement.verdict <= Verdict::Good { "Bad luck" } else { "A mistake" };
        return format!("{judgement}: {}", sentence(fatal));
    }
    match (review.guesses.is_empty(), review.status) {
        (true, Status::Won) if review.is_pure_logic() => {
            "Pure logic: every click was certainly safe.".to_owned()
        }
        (true, _) => "Every click so far was certainly safe.".to_owned(),
        (false, _) => summary(review),
    }
}

pub fn summary(review: &Review) -> String {
    let needless = review.guesses.iter().filter(|guess| guess.judgement.needless).count();
    let survival = percent(review.survival());
    let about = if review.guesses.iter().all(is_exact) { "" } else { "about " };
    let (made, them) =
        (counted(review.guesses.len(), "guess"), if review.guesses.len() == 1 { "it" } else { "them all" });
    format!("You made {made} ({needless} needless); the chance of surviving {them} was {about}{survival}.")
}

pub fn remark(review: &Review, index: usize) -> Remark {
    let guess = &review.guesses[index];
    let ending = if guess.is_fatal { " It lost the game." } else { "" };
    let remark =
        Remark::new(format!("Guess {} of {}:", index + 1, review.guesses.len()), sentence(guess) + ending);
    let best = if guess.judgement.needless { Mark::Safe } else { Mark::Guess };
    remark.marking(best, [guess.judgement.best]).pointing_at(Mark::Guess, guess.judgement.cell)
}

fn is_exact(guess: &Guess) -> bool {
    guess.judgement.basis != Basis::EstimatedOdds
}

fn sentence(guess: &Guess) -> String {
    let judgement = &guess.judgement;
    let click = match judgement.risk {
        1.0.. => format!("{} was a proven mine", judgement.cell),
        chance => format!("{} had {}", judgement.cell, risk(chance, is_exact(guess))),
    };
    match judgement.verdict {
        _ if judgement.needless => {
            format!("{click}, and there was a safe move at {}.", some_cells([judgement.best], 1))
        }
        Verdict::Best | Verdict::Good => format!("{click}, and no cell was much better."),
        _ => format!("{click}. No cell was safe, but {} was better.", judgement.best),
    }
}
