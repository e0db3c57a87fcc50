//! The review of the game in hand, and stepping through its moves.

use mines_engine::{Game, Move, Status};
use mines_solver::analysis::Review;

use crate::coaching::review;
use crate::{Mark, Remark, Reply, Session};

/// Where to go in a game.
#[derive(Clone, Copy, Debug, PartialEq, Eq, serde::Deserialize)]
#[cfg_attr(feature = "typescript", derive(tsify::Tsify))]
#[serde(rename_all = "camelCase")]
pub enum Seek {
    /// Before the move with this index, or to the end if there is none.
    To(usize),
    By(isize),
    NextGuess,
    PreviousGuess,
    /// Before the move that lost the game, or else to the end.
    Loss,
}

/// The game as it stood before one of its moves, or after the last.
pub struct PastMove {
    pub step: usize,
    pub game: Game,
    pub remark: Remark,
}

/// How far the review has come.
#[derive(Clone, Copy)]
pub struct Reviewing<'a> {
    pub(super) session: &'a Session,
    pub(super) latest: Option<&'a Reply>,
    pub(super) is_busy: bool,
}

impl<'a> Reviewing<'a> {
    /// As much of the review as there is.
    pub fn so_far(self) -> Option<&'a Review> {
        if let Reply::Review(review) = self.latest? { Some(review) } else { None }
    }

    pub fn finished(self) -> Option<&'a Review> {
        self.so_far().filter(|_| !self.is_busy)
    }

    pub fn has_failed(self) -> bool {
        matches!(self.latest, Some(Reply::Failed(_)))
    }

    /// The review's conclusion, or how far it has come.
    pub fn summary(self) -> String {
        match self.latest {
            Some(Reply::Review(part)) if self.is_busy => {
                format!("Reviewing your guesses: move {} of {}...", part.reviewed, part.steps)
            }
            Some(Reply::Review(done)) => format!("{} {}", review::answer(done), review::skill_and_luck(done)),
            Some(Reply::Failed(why)) => format!("There is no review: {why}."),
            _ => "Reviewing your guesses...".to_owned(),
        }
    }

    /// Where one gets to from the move with the index `now`.
    pub(super) fn seek(self, seek: Seek, now: usize) -> PastMove {
        let (history, end) = (&self.session.history, self.session.history.moves().len());
        let guesses = || self.so_far().into_iter().flat_map(|review| &review.guesses).map(|guess| guess.step);
        let step = end.min(match seek {
            Seek::To(step) => step,
            Seek::By(moves) => now.saturating_add_signed(moves),
            Seek::NextGuess => guesses().find(|&step| step > now).unwrap_or(end),
            Seek::PreviousGuess => guesses().rfind(|&step| step < now).unwrap_or(0),
            Seek::Loss => end.saturating_sub(matches!(history.game().status(), Status::Lost(_)).into()),
        });
        PastMove { step, game: history.before(step), remark: self.remark(step) }
    }

    /// What is known of a move, which grows while the review is at work.
    pub(super) fn remark(self, step: usize) -> Remark {
        let guess = self.so_far().and_then(|review| {
            let guess = review.guesses.iter().find(|guess| guess.step == step)?;
            Some(if guess.is_fatal { review::verdict(review) } else { review::remark(review, guess) })
        });
        let is_judged =
            self.finished().is_some() || self.so_far().is_some_and(|review| review.reviewed > step);
        match (guess, self.session.history.moves().get(step)) {
            (Some(remark), _) => remark,
            (None, Some(&played)) => {
                let (heading, mark) = match played {
                    Move::Flag(_) => ("Flag:", Mark::KnownMine),
                    _ if is_judged => ("Safe:", Mark::Safe),
                    _ => ("Reviewing...", Mark::Guess),
                };
                Remark::new(heading, format!("{played}.")).pointing_at(mark, played.cell())
            }
            (None, None) => Remark::new("Review:", self.summary()),
        }
    }
}
