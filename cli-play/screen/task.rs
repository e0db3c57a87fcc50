//! Work on other threads, so that the screen never waits for it.

use std::ops::ControlFlow;
use std::panic::{self, AssertUnwindSafe};
use std::sync::mpsc::{self, Receiver, Sender};
use std::thread;

use super::Message;

/// Starts tasks, which wake the event loop when they have something to show.
#[derive(Clone)]
pub struct Waker(Sender<Message>);

pub struct Task<T>(Receiver<thread::Result<T>>);

/// A long job's latest answer. Dropping it tells the job to stop.
pub struct Feed<T> {
    task: Option<Task<T>>,
    drafts: Receiver<T>,
    latest: Option<T>,
}

impl Waker {
    pub(super) fn new(sender: &Sender<Message>) -> Self {
        Self(sender.clone())
    }

    pub fn spawn<T: Send + 'static>(&self, job: impl FnOnce() -> T + Send + 'static) -> Task<T> {
        let ((sender, result), events) = (mpsc::channel(), self.0.clone());
        thread::spawn(move || {
            // Sending fails only when nobody wants the result any more.
            let _ = sender.send(panic::catch_unwind(AssertUnwindSafe(job)));
            let _ = events.send(Message::Wake);
        });
        Task(result)
    }

    /// The job gets a function that publishes a draft of its answer, and breaks once none is wanted.
    pub fn feed<T: Send + 'static>(
        &self,
        job: impl FnOnce(&dyn Fn(T) -> ControlFlow<()>) -> T + Send + 'static,
    ) -> Feed<T> {
        let ((sender, drafts), events) = (mpsc::channel(), self.0.clone());
        let publish = move |draft| match sender.send(draft).is_ok() && events.send(Message::Wake).is_ok() {
            true => ControlFlow::Continue(()),
            false => ControlFlow::Break(()),
        };
        Feed { task: Some(self.spawn(move || job(&publish))), drafts, latest: None }
    }
}

impl<T> Feed<T> {
    /// Tells whether a newer answer has come.
    pub fn collect(&mut self) -> bool {
        // In this order, no draft is left to come after the final answer.
        let (last, draft) = (collect(&mut self.task), self.drafts.try_iter().last());
        last.or(draft).map(|newest| self.latest = Some(newest)).is_some()
    }

    pub fn latest(&self) -> Option<&T> {
        self.latest.as_ref()
    }

    pub fn is_running(&self) -> bool {
        self.task.is_some()
    }
}

/// Takes the result out of a task that has finished. A panic in the task goes on here.
pub fn collect<T>(task: &mut Option<Task<T>>) -> Option<T> {
    let result = task.as_ref()?.0.try_recv().ok()?;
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
            self.task = Some(waker.spawn(move || (question.clone(), answer(&question))));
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
