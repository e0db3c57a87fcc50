//! Actions in, effects out.

use std::collections::BTreeMap;
use std::ops::ControlFlow;
use std::sync::Arc;

use crate::records::{Ended, Price};
use crate::training::Attempt;
use crate::{Job, JobKind, Refusal, Reply};

/// A flow that a front end shows. After each call it carries out [`Machine::take_effects`].
pub trait Machine {
    type Action;

    fn act(&mut self, action: Self::Action) -> Result<(), Refusal>;

    /// Goes on from a draft or the reply of a job that is still wanted.
    fn heed(&mut self, kind: JobKind, reply: &Reply);

    fn outbox(&mut self) -> &mut Outbox;

    /// Takes what a job has found. An answer that is no longer wanted is dropped.
    fn receive(&mut self, Answer { ticket, reply, is_final }: Answer) {
        let is_its_job = |work: &&mut Work| work.ticket == ticket && !work.is_done;
        let Some(work) = self.outbox().latest.values_mut().find(is_its_job) else { return };
        let (kind, reply) = (JobKind::from(&*work.job), Arc::new(reply));
        (work.reply, work.is_done) = (Some(Arc::clone(&reply)), is_final);
        self.heed(kind, &reply);
    }

    fn take_effects(&mut self) -> Vec<Effect> {
        std::mem::take(&mut self.outbox().effects)
    }

    /// Runs all jobs here and now, for a front end that can wait. The other effects stay to be taken.
    fn run_jobs(&mut self) {
        let is_job = |effect: &mut Effect| matches!(effect, Effect::Run(..));
        while let Some(Effect::Run(ticket, job)) = { self.outbox().effects.extract_if(.., is_job).next() } {
            let reply = job.run(&mut |_| ControlFlow::Continue(()));
            self.receive(Answer { ticket, reply, is_final: true });
        }
    }
}

/// What only a front end can do.
#[derive(Debug)]
pub enum Effect {
    /// Run a job, and hand its drafts and its reply to [`Machine::receive`].
    Run(Ticket, Arc<Job>),
    /// That job's answer is no longer wanted.
    Cancel(Ticket),
    /// The game has changed, so its automatic save is out of date.
    Save,
    /// Put a game into the records.
    Count(Box<Ended>),
    /// Record a first try in the stored progress.
    Record(Attempt),
    /// Keep the review of the finished game with this number.
    Priced(u64, Price),
    /// Say what has been done.
    Say(String),
    /// Say why a job failed.
    Complain(String),
}

/// Tells one job of a machine from its others.
pub type Ticket = u32;

pub struct Answer {
    pub ticket: Ticket,
    pub reply: Reply,
    /// False for a draft.
    pub is_final: bool,
}

/// The effects that wait to be taken, and the latest job of each kind with what it has found.
#[derive(Default)]
pub struct Outbox {
    effects: Vec<Effect>,
    latest: BTreeMap<JobKind, Work>,
    last_ticket: Ticket,
}

struct Work {
    ticket: Ticket,
    job: Arc<Job>,
    reply: Option<Arc<Reply>>,
    is_done: bool,
}

impl Outbox {
    pub(crate) fn push(&mut self, effect: Effect) {
        self.effects.push(effect);
    }

    /// It takes the place of the last job of its kind.
    pub(crate) fn start(&mut self, job: Job) {
        let (kind, job, ticket) = (JobKind::from(&job), Arc::new(job), self.last_ticket.wrapping_add(1));
        self.cancel(kind);
        self.last_ticket = ticket;
        self.push(Effect::Run(ticket, Arc::clone(&job)));
        self.latest.insert(kind, Work { ticket, job, reply: None, is_done: false });
    }

    /// Starts a job that cannot be stopped, unless it has been done or another of its kind is at work.
    pub(crate) fn pursue(&mut self, job: Job) {
        if self.latest.get(&JobKind::from(&job)).is_none_or(|work| work.is_done && *work.job != job) {
            self.start(job);
        }
    }

    /// Stops the job of this kind, and forgets what it has found.
    pub(crate) fn cancel(&mut self, kind: JobKind) {
        let Some(Work { ticket, is_done: false, .. }) = self.latest.remove(&kind) else { return };
        let is_its_start = |effect: &mut Effect| matches!(effect, Effect::Run(other, _) if *other == ticket);
        if self.effects.extract_if(.., is_its_start).next().is_none() {
            self.push(Effect::Cancel(ticket));
        }
    }

    pub(crate) fn is_busy(&self, kind: JobKind) -> bool {
        self.latest.get(&kind).is_some_and(|work| !work.is_done)
    }

    pub(crate) fn job(&self, kind: JobKind) -> Option<&Job> {
        Some(&self.latest.get(&kind)?.job)
    }

    /// The job of this kind with its reply, or its latest draft.
    pub(crate) fn found(&self, kind: JobKind) -> Option<(&Job, &Reply)> {
        self.latest.get(&kind).and_then(|work| Some((&*work.job, work.reply.as_deref()?)))
    }
}
