//! Line mode: commands in, plain text out, for scripts and screen readers.

mod command;
mod conversation;
mod drill;

use std::ops::ControlFlow;

use anyhow::{Context, Result, ensure};
use cli_common::{harmless, note, print};
use mines_engine::{Cell, Status};
use mines_solver::Solver;

use crate::args::usual_limits;
use crate::coaching::{Needs, Prospects, Question, before_the_start};
use crate::grid::{self, Window};
use crate::records::Clicks;
use crate::session::{Session, Settings};
use crate::store::Keeper;
use crate::{analyze, next, review};
use command::{Command, HELP};
use conversation::Conversation;
pub use drill::drill;

pub fn play(session: Session, keeper: Keeper) -> Result<()> {
    let mut game = LineGame { focus: session.start().unwrap_or_default(), session, keeper };
    let played = game.converse();
    let farewell = game.keeper.close(&game.session);
    game.keeper.new_warnings().iter().for_each(note);
    farewell?.into_iter().for_each(note);
    played
}

struct LineGame {
    session: Session,
    keeper: Keeper,
    /// Where the player last was.
    focus: Cell,
}

impl LineGame {
    fn converse(&mut self) -> Result<()> {
        print(self.introduction())?;
        self.keeper.new_warnings().iter().for_each(note);
        Conversation::default().hold(|line| {
            let answer = match line.parse() {
                Ok(Command::Quit) => return Ok(ControlFlow::Break(())),
                Ok(command) => self.obey(command),
                Err(error) => Err(anyhow::anyhow!("{error:#}; `help` lists the commands")),
            };
            self.keeper.save(&self.session);
            self.keeper.new_warnings().iter().for_each(note);
            answer.map(ControlFlow::Continue)
        })
    }

    fn obey(&mut self, command: Command) -> Result<String> {
        match command {
            Command::Play(played) => {
                self.session.history.play(played)?;
                Ok(self.after_change(played.cell()))
            }
            Command::Undo => {
                let undone = self.session.undo()?;
                Ok(format!("Took back {undone}.\n{}", self.after_change(undone.cell())))
            }
            Command::Redo => {
                let redone = self.session.redo()?;
                Ok(format!("Redid {redone}.\n{}", self.after_change(redone.cell())))
            }
            Command::Hint => {
                self.ask_coach()?;
                Ok(Question::new(&self.session, self.focus).answer()?.to_string())
            }
            Command::Nudge => {
                self.ask_coach()?;
                Ok(Question::new(&self.session, self.focus).nudge("Type hint for the move.")?.to_string())
            }
            Command::Odds(cell) => self.odds(cell),
            Command::Analyze => {
                self.ask_coach()?;
                before_the_start(&self.session)
                    .map_or_else(|| analyze::best_moves(self.session.view().without_flags()), Ok)
            }
            Command::Review => self.review(),
            Command::Show => Ok(self.position(&Window::whole(self.session.view().dims()))),
            Command::New(None) => {
                Ok(self.begin(next::game(self.session.settings, self.session.file.clone())?))
            }
            Command::New(Some(spec)) => Ok(self.begin(Session::deal(Settings {
                spec,
                start: None,
                ..self.session.settings.next_game()
            })?)),
            Command::Retry => Ok(self.begin(self.session.retry())),
            Command::Save(path) => {
                self.session.save_as(&path)?;
                Ok(format!("Saved to {}.", harmless(path.display())))
            }
            Command::Help => Ok(HELP.to_owned()),
            Command::Quit | Command::Nothing => Ok(String::new()),
        }
    }

    fn begin(&mut self, next: Session) -> String {
        self.focus = next.start().unwrap_or_default();
        self.keeper.replace(&mut self.session, next);
        self.introduction()
    }

    fn after_change(&mut self, cell: Cell) -> String {
        self.focus = cell;
        self.keeper.changed(&mut self.session);
        self.position(&self.window())
    }

    fn ask_coach(&mut self) -> Result<()> {
        ensure!(!self.session.is_over(), "the game is over: try `review` or `undo`");
        self.session.assisted = true;
        self.keeper.changed(&mut self.session);
        Ok(())
    }

    fn odds(&mut self, cell: Option<Cell>) -> Result<String> {
        let view = self.session.view().without_flags();
        let cell = cell.map(|cell| view.dims().check(cell)).transpose()?;
        self.ask_coach()?;
        if let Some(reason) = before_the_start(&self.session) {
            return Ok(reason);
        }
        let mut solver = Solver::new();
        let odds = solver.odds(&view)?;
        let Some(cell) = cell else { return Ok(grid::odds(&view, &odds, &self.window())) };
        Ok(match Needs::new(self.session.view(), &odds, cell) {
            Some(needs) => needs.to_string(),
            None => Prospects::new(&odds, cell, solver.numbers(&view, cell)?).context("no odds")?.to_string(),
        })
    }

    fn review(&mut self) -> Result<String> {
        if !self.session.is_over() {
            self.ask_coach()?;
        }
        Ok(review::report(&review::with_progress(&self.session.history, usual_limits())?))
    }

    fn window(&self) -> Window {
        Window::around(self.focus, self.session.view().dims())
    }

    fn introduction(&self) -> String {
        let Settings { seed, game, .. } = self.session.settings;
        let deal =
            if self.session.file.is_none() { format!(", seed {seed}, game {game}") } else { String::new() };
        let resumed = if self.session.history.moves().is_empty() { "" } else { ", resumed" };
        let (title, position) = (self.session.title(), self.position(&self.window()));
        format!("Mines: {title}{deal}{resumed}. Type help for the commands.\n{position}")
    }

    fn position(&self, window: &Window) -> String {
        let (session, scene) = (&self.session, self.session.scene());
        let replay = || format!("{}\nReplay: {}", Clicks::of(&session.history), session.replay_command());
        let state = match session.game().status() {
            Status::Won => format!("{}\nYou won! Type review, new or quit.", replay()),
            Status::Lost(mine) => {
                format!("{}\nYou lost: {mine} is a mine. Type review, undo, retry, new or quit.", replay())
            }
            Status::Playing => {
                let start = session.start().filter(|&start| !scene.view.open().contains(start));
                let start = start.map(|start| format!(" Start at {start}.")).unwrap_or_default();
                format!("Mines left: {}.{start}", scene.mines_left())
            }
        };
        let is_part = *window != Window::whole(scene.view.dims());
        let part = if is_part { "This is part of the board; show prints it all.\n" } else { "" };
        format!("{}\n{part}{state}", grid::board(scene, window))
    }
}

#[cfg(test)]
mod tests;
