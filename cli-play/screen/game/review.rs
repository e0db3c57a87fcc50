//! The review on the screen: stepping through a game, and playing on from any move.

use mines_engine::{Game, Move, Status};
use mines_solver::analysis::{Guess, Review, Verdict};

use super::GameScreen;
use super::input::Action;
use crate::coaching::{Mark, Remark, review};
use crate::screen::graph::{Bar, Graph};
use crate::screen::look::Tone;
use crate::screen::motion::Motion;
use crate::screen::page::Notice;

/// The game as it stood before one of its moves, or after the last.
pub struct Flashback {
    pub step: usize,
    pub game: Game,
    pub remark: Remark,
}

impl GameScreen {
    /// Opens on the move that lost the game, or else on its end.
    pub fn start_review(&mut self) {
        self.notice = None;
        self.accept_help();
        self.analyst.ask_review(&self.session, &self.waker);
        let is_lost = matches!(self.session.game().status(), Status::Lost(_));
        self.look_back(self.session.history.moves().len().saturating_sub(is_lost.into()));
    }

    /// Tells whether the action has a meaning of its own in the review.
    pub(super) fn act_in_review(&mut self, step: usize, action: Action) -> bool {
        match action {
            Action::Steer(Motion::Go { right, down: 0 }) => self.look_back(step.saturating_add_signed(right)),
            Action::Steer(Motion::Go { down, .. } | Motion::Page { down }) => {
                let mut steps = self
                    .analyst
                    .review()
                    .into_iter()
                    .flat_map(|review| &review.guesses)
                    .map(|guess| guess.step);
                let next = if down > 0 {
                    steps.find(|&other| other > step)
                } else {
                    steps.rfind(|&other| other < step)
                };
                self.look_back(next.unwrap_or(if down > 0 { usize::MAX } else { 0 }));
            }
            Action::PlayOn => self.play_on(step),
            Action::Open | Action::Flag | Action::Chord | Action::Hint { .. } => {
                self.notice = Some(Notice::plain("Press p to play on from this position."));
            }
            _ => return false,
        }
        true
    }

    fn look_back(&mut self, step: usize) {
        let history = &self.session.history;
        let step = step.min(history.moves().len());
        self.flashback = Some(Flashback { step, game: history.before(step), remark: Remark::default() });
        self.annotate();
        self.cursor = self.flashback.as_ref().and_then(|shown| shown.remark.focus).unwrap_or(self.cursor);
    }

    /// Says what is known of the move in view, which grows while the review is at work.
    pub(super) fn annotate(&mut self) {
        let Some(Flashback { step, remark, .. }) = &mut self.flashback else { return };
        let (review, is_done) = (self.analyst.review(), self.analyst.finished_review().is_some());
        let guess = review.and_then(|review| review.guesses.iter().find(|guess| guess.step == *step));
        let is_judged = is_done || review.is_some_and(|review| review.reviewed > *step);
        *remark = match (guess, self.session.history.moves().get(*step)) {
            (Some(guess), _) => review::remark(guess),
            (None, Some(&played)) => {
                let (heading, mark) = match played {
                    Move::Flag(_) => ("Flag:", Mark::KnownMine),
                    _ if is_judged => ("Safe:", Mark::Safe),
                    _ => ("Reviewing...", Mark::Guess),
                };
                Remark::new(heading, format!("{played}.")).pointing_at(mark, played.cell())
            }
            (None, None) => Remark::new("Review:", self.analyst.summary()),
        };
    }

    fn play_on(&mut self, step: usize) {
        if step < self.session.history.moves().len() {
            self.session.rewind(step);
            self.moved();
            self.notice = Some(Notice::plain(format!("Playing on from move {}.", step + 1)));
        }
        self.flashback = None;
    }
}

pub fn tone(guess: &Guess) -> Tone {
    match guess.judgement.verdict {
        Verdict::Best | Verdict::Good => Tone::Good,
        Verdict::Inaccuracy => Tone::Doubtful,
        _ => Tone::Bad,
    }
}

pub fn graph(review: Option<&Review>, step: usize) -> Graph {
    let bars = review.into_iter().flat_map(|review| {
        review.chances().into_iter().map(|(step, chance)| {
            let guess = review.guesses.binary_search_by_key(&step, |guess| guess.step).ok();
            Bar { step, chance, tone: guess.map_or(Tone::Plain, |index| tone(&review.guesses[index])) }
        })
    });
    Graph { bars: bars.collect(), step }
}
