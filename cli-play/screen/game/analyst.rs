//! The coach's work for the screen, all of it in the background.

use anyhow::Result;
use mines_engine::{Cell, View};
use mines_solver::analysis::{Limits, RankError, Review, review_with};
use mines_solver::{Odds, Solver};

use crate::coaching::{Prospects, Question, Remark, review};
use crate::records::Clicks;
use crate::screen::task::{Feed, Latest, Task, Waker, collect};
use crate::session::Session;

/// How much of a hint the player has asked for in this position.
enum Asked {
    Nothing,
    Nudge { near: Cell },
    Move,
}

pub struct Analyst {
    pub hint: Option<Remark>,
    asked: Asked,
    /// Of a game that is over.
    pub clicks: Option<Clicks>,
    hint_task: Option<Task<Result<Remark>>>,
    review: Option<Feed<Result<Review, RankError>>>,
    limits: Limits,
    /// The position to have odds for, without its flags, and the cell to look into.
    subject: Option<(View, Cell)>,
    odds: Latest<View, Option<Odds>>,
    numbers: Latest<(View, Cell), Option<[f64; 9]>>,
}

impl Analyst {
    pub fn new(limits: Limits) -> Self {
        let (odds, numbers) = (Latest::new(), Latest::new());
        Self {
            hint: None,
            clicks: None,
            asked: Asked::Nothing,
            hint_task: None,
            review: None,
            limits,
            subject: None,
            odds,
            numbers,
        }
    }

    /// Drops what was said of the last position, and reviews the game if it is over.
    pub fn start_afresh(&mut self, session: &Session, waker: &Waker) {
        self.dismiss_hint();
        self.review = None;
        self.clicks = session.is_over().then(|| Clicks::of(&session.history));
        if session.is_over() {
            self.ask_review(session, waker);
        }
    }

    /// The first time in a position it only shows where to look, unless the move `is_wanted` at once.
    pub fn ask_hint(&mut self, session: &Session, cursor: Cell, is_wanted: bool, waker: &Waker) {
        let (near, is_wanted) = match std::mem::replace(&mut self.asked, Asked::Move) {
            Asked::Move if self.hint_task.is_some() => return,
            Asked::Nudge { near } => (near, true),
            asked => (cursor, is_wanted || matches!(asked, Asked::Move)),
        };
        let question = Question::new(session, near);
        self.hint_task = Some(if is_wanted {
            waker.spawn(move || question.answer())
        } else {
            self.asked = Asked::Nudge { near };
            waker.spawn(move || question.nudge("Press t again for the move."))
        });
    }

    pub fn dismiss_hint(&mut self) {
        (self.hint, self.hint_task, self.asked) = (None, None, Asked::Nothing);
    }

    /// Tells whether the hint has just come.
    pub fn collect_hint(&mut self) -> bool {
        let Some(hint) = collect(&mut self.hint_task) else { return false };
        self.hint = Some(hint.unwrap_or_else(|error| Remark::new("No hint:", error.to_string())));
        true
    }

    pub fn ask_review(&mut self, session: &Session, waker: &Waker) {
        let (history, limits) = (session.history.clone(), self.limits);
        self.review.get_or_insert_with(|| {
            waker.feed(move |publish| review_with(&history, limits, |review| publish(Ok(review.clone()))))
        });
    }

    /// Tells whether more of the review has just come.
    pub fn collect_review(&mut self) -> bool {
        self.review.as_mut().is_some_and(Feed::collect)
    }

    /// As much of the review as there is.
    pub fn review(&self) -> Option<&Review> {
        self.review.as_ref()?.latest()?.as_ref().ok()
    }

    pub fn finished_review(&self) -> Option<&Review> {
        self.review().filter(|_| !self.review.as_ref().is_some_and(Feed::is_running))
    }

    /// The review's conclusion, or how far it has come.
    pub fn summary(&self) -> String {
        match (self.finished_review(), self.review.as_ref().and_then(Feed::latest)) {
            (Some(done), _) => format!("{} {}", review::verdict(done), review::skill_and_luck(done)),
            (None, Some(Ok(part))) => {
                format!("Reviewing your guesses: move {} of {}...", part.reviewed, part.steps)
            }
            (None, Some(Err(error))) => format!("There is no review: {error}."),
            (None, None) => "Reviewing your guesses...".to_owned(),
        }
    }

    /// Works towards the figures for a position, and tells whether some have just come.
    pub fn study(&mut self, subject: Option<(View, Cell)>, waker: &Waker) -> bool {
        let view = subject.as_ref().map(|(view, _)| view.clone());
        let covered = subject.clone().filter(|(view, cell)| !view.open().contains(*cell));
        self.subject = subject;
        self.odds.pursue(view, waker, |view| Solver::new().odds(view).ok())
            | self.numbers.pursue(covered, waker, |(view, cell)| Solver::new().numbers(view, *cell).ok()?)
    }

    pub fn odds(&self) -> Option<&Odds> {
        self.odds.get(&self.subject.as_ref()?.0)?.as_ref()
    }

    pub fn prospects(&self) -> Option<Prospects> {
        let subject = self.subject.as_ref()?;
        Prospects::new(self.odds()?, subject.1, self.numbers.get(subject).copied().flatten())
    }

    pub fn is_finding_hint(&self) -> bool {
        self.hint_task.is_some()
    }

    pub fn is_busy(&self) -> bool {
        let is_reviewing = self.review.as_ref().is_some_and(Feed::is_running);
        self.is_finding_hint() || is_reviewing || self.odds.is_busy() || self.numbers.is_busy()
    }
}
