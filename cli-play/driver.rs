//! Carries out a machine's effects: its jobs, here or on other threads, and what it has to keep or say.

use std::collections::HashMap;
use std::ops::Deref;

use anyhow::{Result, bail};
use cli_common::{escaped, note};
use mines_app::game::Play;
use mines_app::{Answer, Effect, Machine, Refusal, Remark, Reply, Ticket, Tone};

use crate::storage::Storage;
use crate::task::Task;

/// The machine can be read through it, but changed only by it.
pub struct Driver<M> {
    machine: M,
    pub storage: Storage,
    /// What a screen shows until the next action.
    pub notice: Option<Remark>,
    running: HashMap<Ticket, Task<Reply>>,
}

impl<M> Deref for Driver<M> {
    type Target = M;

    fn deref(&self) -> &M {
        &self.machine
    }
}

impl<M: Machine> Driver<M> {
    pub fn new(machine: M, storage: Storage) -> Self {
        Self { machine, storage, notice: None, running: HashMap::new() }
    }

    /// For line mode: waits for all that an action sets off.
    pub fn act_and_wait(&mut self, action: M::Action, mut say: impl FnMut(String)) -> Result<()> {
        self.machine.act(action)?;
        self.machine.run_jobs();
        for effect in self.machine.take_effects() {
            match effect {
                Effect::Say(line) => say(line),
                Effect::Complain(why) => bail!(why),
                other => self.storage.carry_out(other),
            }
        }
        Ok(())
    }

    pub fn note_warnings(&mut self) {
        self.storage.new_warnings().iter().for_each(note);
    }

    /// For a screen, which never waits: jobs go on in the background.
    pub fn act(&mut self, action: M::Action) {
        self.notice = None;
        self.act_keeping_notice(action);
    }

    pub fn act_keeping_notice(&mut self, action: M::Action) {
        match self.machine.act(action) {
            // The screen already says so.
            Ok(()) | Err(Refusal::GameOver | Refusal::Dealing | Refusal::Busy | Refusal::NoCard) => {}
            Err(Refusal::InReview) => {
                self.notice = Some(Remark::plain("Press p to play on from this position."))
            }
            Err(why) => self.refuse(why),
        }
        self.carry_out();
    }

    pub fn refuse(&mut self, reason: impl std::fmt::Display) {
        self.notice = Some(Remark::new("Can't:", escaped(format_args!("{reason:#}."))));
    }

    /// Hands over what the jobs have found, and tells whether there is something new to draw.
    pub fn update(&mut self) -> bool {
        let mut is_new = false;
        self.running.retain(|&ticket, task| {
            let Some((reply, is_final)) = task.latest() else { return true };
            self.machine.receive(Answer { ticket, reply, is_final });
            is_new = true;
            !is_final
        });
        self.carry_out();
        let warnings = self.storage.new_warnings().join("\n");
        if !warnings.is_empty() {
            self.notice = Some(Remark::new("Warning:", &warnings).toned(Tone::Bad));
        }
        is_new || !warnings.is_empty()
    }

    pub fn is_busy(&self) -> bool {
        !self.running.is_empty()
    }

    fn carry_out(&mut self) {
        for effect in self.machine.take_effects() {
            match effect {
                Effect::Run(ticket, job) => {
                    _ = self.running.insert(ticket, Task::spawn(move |draft| job.run(draft)))
                }
                Effect::Cancel(ticket) => _ = self.running.remove(&ticket),
                Effect::Say(text) => self.notice = Some(Remark::plain(escaped(text))),
                Effect::Complain(why) => self.refuse(why),
                other => self.storage.carry_out(other),
            }
        }
    }
}

impl Driver<Play> {
    pub fn save(&mut self) {
        self.storage.save(self.machine.session());
    }

    pub fn close(&mut self) -> Result<Option<String>> {
        self.storage.close(self.machine.session())
    }
}
