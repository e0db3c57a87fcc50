//! Runs a machine's jobs on other threads, so that the screen never waits for them.

use std::collections::HashMap;
use std::ops::ControlFlow;
use std::sync::mpsc::{self, Receiver};

use mines_app::{Answer, Effect, Job, Machine, Reply, Ticket};

use super::task::{Task, Waker};

pub struct Runner {
    waker: Waker,
    /// Each job with its drafts. Dropping those tells it to stop.
    running: HashMap<Ticket, (Task<Reply>, Receiver<Reply>)>,
}

impl Runner {
    pub fn new(waker: Waker) -> Self {
        Self { waker, running: HashMap::new() }
    }

    /// Hands over what the jobs have found, and tells whether there was anything.
    pub fn deliver(&mut self, machine: &mut impl Machine) -> bool {
        let mut is_new = false;
        self.running.retain(|&ticket, (task, drafts)| {
            let last = task.result();
            let is_final = last.is_some();
            if let Some(reply) = last.or_else(|| drafts.try_iter().last()) {
                machine.receive(Answer { ticket, reply, is_final });
                is_new = true;
            }
            !is_final
        });
        is_new
    }

    /// Starts and stops jobs, and gives the other effects.
    pub fn carry_out(&mut self, machine: &mut impl Machine) -> Vec<Effect> {
        let mut others = Vec::new();
        for effect in machine.take_effects() {
            match effect {
                Effect::Run(ticket, job) => self.start(ticket, job),
                Effect::Cancel(ticket) => drop(self.running.remove(&ticket)),
                other => others.push(other),
            }
        }
        others
    }

    fn start(&mut self, ticket: Ticket, job: std::sync::Arc<Job>) {
        let ((sender, drafts), waker) = (mpsc::channel(), self.waker.clone());
        let mut publish = move |draft| match sender.send(draft).map(|()| waker.wake()) {
            Ok(()) => ControlFlow::Continue(()),
            Err(_) => ControlFlow::Break(()),
        };
        self.running.insert(ticket, (self.waker.spawn(move || job.run(&mut publish)), drafts));
    }

    pub fn is_busy(&self) -> bool {
        !self.running.is_empty()
    }
}
