//! Someone else's solver, in a process of its own.

mod command;
#[cfg_attr(not(unix), path = "unsupported.rs")]
mod process;
mod protocol;

use std::sync::atomic::AtomicBool;
use std::time::Instant;

use anyhow::Result;
use mines_engine::{Cell, Game, View};
use mines_solver::benchmark::Failure;
use mines_solver::intervals::Mean;

use command::NoAnswer;
pub use command::{BotCommand, BotOptions, PARTING, watch_options};
use process::Process;
pub use protocol::{Message, Protocol};

/// A bot that is started when it is first needed, and again after each failure.
pub struct Bot {
    command: BotCommand,
    process: Option<Process>,
    /// Drawn at random, since a game's number would lead to its layout.
    game_id: u64,
    /// The seconds of each answer since this was last taken. The first of each process includes its start.
    pub timing: Mean,
}

impl Bot {
    pub fn new(command: BotCommand) -> Self {
        Self { command, process: None, game_id: rand::random(), timing: Mean::default() }
    }

    /// The cells that it opens in a position without flags. At least one is covered. A failure is the
    /// end of the game.
    pub fn ask(&mut self, view: &View, stop: &AtomicBool) -> Result<Vec<Cell>> {
        self.answer(view, stop).map_err(|(_, error)| error)
    }

    /// The first covered cell that it names, in a position that belongs to no game before it.
    pub fn ask_once(&mut self, view: &View, stop: &AtomicBool) -> Result<Cell, (Failure, anyhow::Error)> {
        self.game_id = rand::random();
        let covered = self.answer(view, stop)?.into_iter().find(|&cell| !view.open().contains(cell));
        Ok(covered.expect("an answer names a covered cell"))
    }

    fn answer(&mut self, view: &View, stop: &AtomicBool) -> Result<Vec<Cell>, (Failure, anyhow::Error)> {
        let (protocol, began) = (self.command.protocol, Instant::now());
        let question = protocol.question(self.game_id, view);
        let line =
            self.process().and_then(|bot| bot.ask(question.as_bytes(), protocol::limit(view.dims()), stop));
        let line = line.inspect(|_| self.timing.count(began.elapsed().as_secs_f64()));
        line.and_then(|line| protocol.parse_answer(&line, view)).map_err(|fault| {
            let failure = fault.downcast_ref().map_or(Failure::Illegal, |&NoAnswer(failure, _)| failure);
            let error = protocol.with_question(fault, self.game_id, view);
            (self.process, self.game_id) = (None, rand::random());
            (failure, error)
        })
    }

    /// Says how a game ended, if the protocol has words for it.
    pub fn tell_end(&mut self, game: &Game, stop: &AtomicBool) -> Result<()> {
        if self.command.protocol == Protocol::Json {
            let line = Message::end(std::mem::replace(&mut self.game_id, rand::random()), game).line();
            // Whether a bot is seen to have died by now is a race. The next position finds out for certain.
            let _ = self.process()?.tell(line.as_bytes(), stop);
        }
        Ok(())
    }

    fn process(&mut self) -> Result<&mut Process> {
        Ok(match &mut self.process {
            Some(process) => process,
            absent => absent.insert(Process::start(&self.command)?),
        })
    }
}
