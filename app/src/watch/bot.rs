//! A bot as a player, with what the numbers say of each click.

use std::collections::VecDeque;

use mines_engine::{Cell, Game, View};
use mines_solver::Solver;

use super::Setup;
use super::tape::{Choice, Player};
use crate::{Mark, Refusal, Remark};

/// A player that is none of ours. Its errors are sentences.
pub trait Clicker: Send {
    /// The covered cells to open next, of which there is at least one.
    fn ask(&mut self, view: &View) -> Result<Vec<Cell>, String>;

    fn tell_end(&mut self, game: &Game) -> Result<(), String>;
}

pub struct BotPlayer<C> {
    bot: C,
    /// What is left to show of its last answer.
    pending: VecDeque<Cell>,
}

impl<C: Clicker> BotPlayer<C> {
    pub fn new(bot: C) -> Self {
        Self { bot, pending: VecDeque::new() }
    }
}

impl<C: Clicker> Player for BotPlayer<C> {
    fn name(&self) -> String {
        "bot".to_owned()
    }

    /// The next clicks that are proven safe, or else one that is not.
    fn choose(&mut self, game: &mut Game, solver: &mut Solver, setup: &Setup) -> Result<Choice, Refusal> {
        self.pending.retain(|&cell| !game.view().open().contains(cell));
        if self.pending.is_empty() {
            self.pending = self.bot.ask(game.view()).map_err(Refusal::Player)?.into();
            return self.choose(game, solver, setup);
        }
        let safe = solver.certain(game.view())?.safe;
        if let Some(cell) = self.pending.pop_front_if(|&mut cell| !safe.contains(cell)) {
            return Ok(Choice::Guess(cell, ".".to_owned()));
        }
        let proven = self.pending.iter().take_while(|&&cell| safe.contains(cell)).count();
        let cells: Vec<Cell> = self.pending.drain(..proven).collect();
        cells.iter().for_each(|&cell| _ = game.open(cell));
        let text = format!("the numbers prove {}.", setup.listed(cells.clone(), "safe cell"));
        let remark = Remark::new("Certain:", text).pointing_at(Mark::Safe, cells[0]);
        Ok(Choice::Certain(remark.marking(Mark::Safe, cells)))
    }

    fn tell_end(&mut self, game: &Game) -> Result<(), Refusal> {
        self.bot.tell_end(game).map_err(Refusal::Player)
    }
}
