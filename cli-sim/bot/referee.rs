//! Plays games with a bot, and counts its guesses.

use std::sync::atomic::AtomicBool;

use anyhow::Result;
use cli_common::with_lines;
use mines_engine::{Cell, CellSet, Deal, Game, Status, View};
use mines_solver::Solver;

use super::process::Process;
use super::{BotCommand, answer};
use crate::ending::Ending;

/// One thread's bot, started when it is first needed.
pub struct Referee {
    command: BotCommand,
    process: Option<Process>,
    solver: Solver,
}

impl Referee {
    pub fn new(command: BotCommand) -> Self {
        Self { command, process: None, solver: Solver::new() }
    }

    /// Plays one game. The protocol does not mark guesses, so a click counts as one unless the
    /// numbers then on the board prove it safe.
    pub fn judge(&mut self, deal: Deal, stop: &AtomicBool) -> Result<Ending> {
        let mut proven = CellSet::empty(deal.board.dims());
        let mut game = Game::new(deal.board);
        let mut guesses = 0;
        game.open(deal.start);
        while game.status() == Status::Playing {
            let view = game.view();
            let cells = self
                .ask(view, stop)
                .map_err(|fault| with_lines(fault, format_args!("The position was:\n{view}")))?;
            for cell in cells {
                if game.status() != Status::Playing || game.view().open().contains(cell) {
                    continue;
                }
                if !proven.contains(cell) {
                    proven |= &self.solver.certain(game.view())?.safe;
                    guesses += u64::from(!proven.contains(cell));
                }
                game.open(cell);
            }
        }
        Ok(Ending { won: game.status() == Status::Won, guesses, revealed: game.view().open().len() as u64 })
    }

    fn ask(&mut self, view: &View, stop: &AtomicBool) -> Result<Vec<Cell>> {
        let process = match &mut self.process {
            Some(process) => process,
            absent => absent.insert(Process::start(&self.command)?),
        };
        let line = process.ask(view.to_string().as_bytes(), answer::limit(view.dims()), stop)?;
        answer::parse(&line, view)
    }
}
