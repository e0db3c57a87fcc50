//! The review in words.

use anyhow::Result;
use mines_engine::Status;
use mines_solver::analysis::{Alternative, Guess, Review};

use super::{Mark, Remark, risk};
use crate::session::Session;
use crate::words::{counted, percent, some_cells};

pub fn of(session: &Session, is_wanted: impl Fn() -> bool) -> Result<Review> {
    Ok(Review::of(&session.history, session.promised_start(), is_wanted)?)
}

/// The answer in a sentence.
pub fn verdict(review: &Review) -> String {
    if let Some(fatal) = review.guesses.last().filter(|guess| guess.is_fatal) {
        let judgement = match fatal.alternative {
            Alternative::None => "Bad luck",
            Alternative::Safer { .. } if fatal.risk < 1.0 => "Partly bad luck",
            _ => "A mistake",
        };
        return format!("{judgement}: {}", sentence(fatal));
    }
    match (review.guesses.is_empty(), review.status) {
        (true, Status::Won) => "Pure logic: every click was certainly safe.".to_owned(),
        (true, _) => "Every click so far was certainly safe.".to_owned(),
        (false, _) => summary(review),
    }
}

pub fn summary(review: &Review) -> String {
    let needless = review.guesses.iter().filter(|guess| guess.was_needless()).count();
    let survival = percent(review.guesses.iter().map(|guess| 1.0 - guess.risk).product());
    let about = if review.guesses.iter().all(|guess| guess.is_exact) { "" } else { "about " };
    let (made, them) =
        (counted(review.guesses.len(), "guess"), if review.guesses.len() == 1 { "it" } else { "them all" });
    format!("You made {made} ({needless} needless); the chance of surviving {them} was {about}{survival}.")
}

pub fn remark(review: &Review, index: usize) -> Remark {
    let guess = &review.guesses[index];
    let ending = if guess.is_fatal { " It lost the game." } else { "" };
    let remark =
        Remark::new(format!("Guess {} of {}:", index + 1, review.guesses.len()), sentence(guess) + ending);
    let remark = match &guess.alternative {
        Alternative::Safe { cells, .. } => remark.marking(Mark::Safe, cells.iter().copied()),
        Alternative::Safer { cell, .. } => remark.marking(Mark::Guess, [*cell]),
        Alternative::None => remark,
    };
    remark.pointing_at(Mark::Guess, guess.cell)
}

fn sentence(guess: &Guess) -> String {
    let click = match guess.risk {
        1.0.. => format!("{} was a proven mine", guess.cell),
        chance => format!("{} had {}", guess.cell, risk(chance, guess.is_exact)),
    };
    match &guess.alternative {
        Alternative::Safe { cells, count } => {
            format!("{click}, and there was a safe move at {}.", some_cells(cells.iter().copied(), *count))
        }
        Alternative::Safer { cell, risk } => {
            format!("{click}. No cell was safe, but {cell} risked only {}.", percent(*risk))
        }
        Alternative::None => format!("{click}, and no cell was safe or much safer."),
    }
}
