//! Someone else's solver, in a process of its own.

mod command;
#[cfg_attr(not(unix), path = "unsupported.rs")]
mod process;
mod protocol;

use std::sync::atomic::AtomicBool;

use anyhow::Result;
use mines_engine::{Cell, Game, View};

use crate::with_lines;
pub use command::{BotCommand, BotOptions, PARTING, watch_options};
use process::Process;
pub use protocol::{Message, Protocol};

/// A bot that is started when it is first needed, and again after each failure.
pub struct Bot {
    command: BotCommand,
    process: Option<Process>,
    /// Drawn at random, since a game's number would lead to its layout.
    game_id: u64,
}

impl Bot {
    pub fn new(command: BotCommand) -> Self {
        Self { command, process: None, game_id: rand::random() }
    }

    /// The cells that it opens in a position without flags. At least one is covered. A failure is the
    /// end of the game.
    pub fn ask(&mut self, view: &View, stop: &AtomicBool) -> Result<Vec<Cell>> {
        let protocol = self.command.protocol;
        let question = protocol.question(self.game_id, view)?;
        let line =
            self.process().and_then(|bot| bot.ask(question.as_bytes(), protocol::limit(view.dims()), stop));
        line.and_then(|line| protocol.parse_answer(&line, view)).map_err(|fault| {
            (self.process, self.game_id) = (None, rand::random());
            with_lines(fault, format_args!("The position was:\n{question}"))
        })
    }

    /// Says how a game ended, if the protocol has words for it.
    pub fn tell_end(&mut self, game: &Game, stop: &AtomicBool) -> Result<()> {
        if self.command.protocol == Protocol::Json {
            let line = Message::end(std::mem::replace(&mut self.game_id, rand::random()), game).line()?;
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
