//! Work on other threads, so that the screen never waits for it.

use std::panic::{self, AssertUnwindSafe};
use std::sync::mpsc::{self, Receiver, Sender};
use std::sync::{Arc, Weak};
use std::thread;

use super::Message;

/// Starts tasks, which wake the event loop when they finish.
pub struct Waker(Sender<Message>);

/// Tells a long job whether its [`Task`] still exists.
pub struct Interest(Weak<()>);

pub struct Task<T> {
    result: Receiver<thread::Result<T>>,
    _interest: Arc<()>,
}

impl Waker {
    pub(super) fn new(sender: &Sender<Message>) -> Self {
        Self(sender.clone())
    }

    pub fn spawn<T: Send + 'static>(&self, job: impl FnOnce(Interest) -> T + Send + 'static) -> Task<T> {
        let (sender, result) = mpsc::channel();
        let (events, alive) = (self.0.clone(), Arc::new(()));
        let interest = Interest(Arc::downgrade(&alive));
        thread::spawn(move || {
            // Sending fails only when nobody wants the result any more.
            let _ = sender.send(panic::catch_unwind(AssertUnwindSafe(|| job(interest))));
            let _ = events.send(Message::Wake);
        });
        Task { result, _interest: alive }
    }
}

impl Interest {
    pub fn remains(&self) -> bool {
        self.0.strong_count() > 0
    }
}

/// Takes the result out of a task that has finished. A panic in the task goes on here.
pub fn collect<T>(task: &mut Option<Task<T>>) -> Option<T> {
    let result = task.as_ref()?.result.try_recv().ok()?;
    *task = None;
    Some(result.unwrap_or_else(|panic| panic::resume_unwind(panic)))
}

/// The answer to the latest of a stream of questions, with at most one thread at work on them.
pub struct Latest<Q, A> {
    task: Option<Task<(Q, A)>>,
    answered: Option<(Q, A)>,
}

impl<Q: PartialEq + Clone + Send + 'static, A: Send + 'static> Latest<Q, A> {
    pub fn new() -> Self {
        Self { task: None, answered: None }
    }

    /// Works towards an answer to this question, and tells whether any answer has just come.
    pub fn pursue(&mut self, question: Option<Q>, waker: &Waker, answer: fn(&Q) -> A) -> bool {
        let has_come = collect(&mut self.task).map(|done| self.answered = Some(done)).is_some();
        if let Some(question) =
            question.filter(|question| self.task.is_none() && self.get(question).is_none())
        {
            self.task = Some(waker.spawn(move |_| (question.clone(), answer(&question))));
        }
        has_come
    }

    pub fn get(&self, question: &Q) -> Option<&A> {
        self.answered.as_ref().filter(|(asked, _)| asked == question).map(|(_, answer)| answer)
    }

    pub fn is_busy(&self) -> bool {
        self.task.is_some()
    }
}
