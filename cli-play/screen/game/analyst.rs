//! The coach's work for the screen, all of it in the background.

use anyhow::Result;
use mines_engine::{Cell, View};
use mines_solver::analysis::Review;
use mines_solver::{Odds, Solver};

use crate::coaching::{Prospects, Question, Remark, review};
use crate::screen::task::{Latest, Task, Waker, collect};
use crate::session::Session;

pub struct Analyst {
    pub hint: Option<Remark>,
    pub review: Option<Review>,
    /// The position to have odds for, without its flags, and the cell to look into.
    subject: Option<(View, Cell)>,
    odds: Latest<View, Option<Odds>>,
    numbers: Latest<(View, Cell), Option<[f64; 9]>>,
    hint_task: Option<Task<Result<Remark>>>,
    review_task: Option<Task<Result<Review>>>,
}

impl Analyst {
    pub fn new() -> Self {
        let (odds, numbers) = (Latest::new(), Latest::new());
        Self { hint: None, review: None, subject: None, odds, numbers, hint_task: None, review_task: None }
    }

    /// Drops what was said of the last position, and reviews the game if it is over.
    pub fn start_afresh(&mut self, session: &Session, waker: &Waker) {
        self.dismiss_hint();
        self.review = None;
        self.review_task = session.is_over().then(|| {
            let session = session.clone();
            waker.spawn(move |interest| review::of(&session, || interest.remains()))
        });
    }

    pub fn ask_hint(&mut self, question: Question, waker: &Waker) {
        self.hint_task.get_or_insert_with(|| waker.spawn(move |_| question.answer()));
    }

    pub fn dismiss_hint(&mut self) {
        (self.hint, self.hint_task) = (None, None);
    }

    /// Collects the hint and the review, and tells whether either has just come.
    pub fn collect_answers(&mut self) -> bool {
        let (hint, review) = (collect(&mut self.hint_task), collect(&mut self.review_task));
        let has_come = hint.is_some() || review.is_some();
        if let Some(hint) = hint {
            self.hint = Some(hint.unwrap_or_else(|error| Remark::new("No hint:", error.to_string())));
        }
        self.review = review.and_then(Result::ok).or(self.review.take());
        has_come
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
        self.is_finding_hint() || self.review_task.is_some() || self.odds.is_busy() || self.numbers.is_busy()
    }
}
