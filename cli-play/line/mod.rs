//! Line mode: commands in, plain text out, for scripts and screen readers.

mod command;
mod conversation;
mod drill;

use std::ops::ControlFlow;

use anyhow::{Context, Result, anyhow, bail, ensure};
use cli_common::{escaped, note, print};
use mines_app::coaching::before_the_start;
use mines_app::game::{Action, Next, Play};
use mines_app::{Session, Settings, narration};
use mines_engine::{Cell, Status};

use crate::args::usual_limits;
use crate::driver::Driver;
use crate::grid::{self, Window};
use crate::storage::Storage;
use crate::{again, analyze, load, review, saving};
use command::{Command, HELP};
use conversation::Conversation;
pub use drill::drill;

pub fn play(session: Session, storage: Storage) -> Result<()> {
    let mut game = LineGame::new(session, storage);
    let played = game.converse();
    let farewell = game.play.close();
    game.play.note_warnings();
    farewell?.into_iter().for_each(note);
    played
}

struct LineGame {
    play: Driver<Play>,
    /// Whether a move prints only what it changed.
    is_brief: bool,
}

impl LineGame {
    fn new(session: Session, storage: Storage) -> Self {
        Self { play: Driver::new(Play::new(session, usual_limits()), storage), is_brief: false }
    }

    fn converse(&mut self) -> Result<()> {
        print(self.introduction())?;
        self.play.note_warnings();
        Conversation::default().hold(|line| {
            let answer = match line.parse() {
                Ok(Command::Quit) => return Ok(ControlFlow::Break(())),
                Ok(command) => self.obey(command),
                Err(error) => Err(anyhow!("{error:#}; `help` lists the commands")),
            };
            self.play.save();
            self.play.note_warnings();
            answer.map(ControlFlow::Continue)
        })
    }

    fn obey(&mut self, command: Command) -> Result<String> {
        let session = self.play.session();
        match command {
            Command::Nudge | Command::Hint | Command::Odds(_) | Command::Analyze if session.is_over() => {
                bail!("the game is over: try `review` or `undo`")
            }
            Command::Play(played) => self.change(Action::Move(played)),
            Command::Undo => self.change(Action::Undo),
            Command::Redo => self.change(Action::Redo),
            Command::Nudge | Command::Hint => {
                self.aside(Action::Hint { at_once: command == Command::Hint }, Action::Back, |play| {
                    Ok(play.hint().context("no hint")?.worded("Type hint for the move.").to_string())
                })
            }
            Command::Odds(cell) => self.odds(cell),
            Command::Analyze => {
                self.act(Action::TakeHelp)?;
                let session = self.play.session();
                before_the_start(session)
                    .map_or_else(|| analyze::best_moves(session.view(), self.play.promise()), Ok)
            }
            Command::Review => {
                self.act(Action::TakeHelp)?;
                Ok(review::report(&review::with_progress(self.play.session(), usual_limits())?, None))
            }
            Command::Show => Ok(self.position(&Window::whole(session.view().dims()))),
            Command::Around(cell) => {
                Ok(narration::around(session.scene(), session.view().dims().check(cell)?))
            }
            Command::Brief(is_brief) => {
                self.is_brief = is_brief;
                let what = if is_brief { "tells what it changed" } else { "prints the board" };
                Ok(format!("Each move now {what}."))
            }
            Command::New(None) => self.begin(load::next(session)?),
            Command::New(Some(spec)) => self.begin(Next::Deal(session.settings.next_game_on(spec))),
            Command::Retry => self.begin(Next::Retry),
            Command::Save(path) => {
                let name = escaped(path.display());
                ensure!(
                    !saving::would_lose(&path),
                    "{name} exists, and only a save is replaced by one: choose another name"
                );
                saving::save_game(session, &path).map(|()| format!("Saved to {name}."))
            }
            Command::Help => Ok(HELP.to_owned()),
            Command::Quit | Command::Nothing => Ok(String::new()),
        }
    }

    /// Waits for all that an action sets off, and gives the lines that it said.
    fn act(&mut self, action: Action) -> Result<String> {
        let mut said = String::new();
        self.play.act_and_wait(action, |line| said += &(line + "\n"))?;
        Ok(said)
    }

    /// Asks the coach, and then leaves the game and its cursor as they were.
    fn aside(
        &mut self,
        ask: Action,
        dismiss: Action,
        answer: impl FnOnce(&Play) -> Result<String>,
    ) -> Result<String> {
        let cursor = self.play.cursor();
        let answer = self.act(ask).and_then(|_| answer(&self.play));
        self.act(dismiss).and(self.act(Action::Point(cursor))).and(answer)
    }

    fn begin(&mut self, next: Next) -> Result<String> {
        self.act(Action::Begin(next)).map(|_| self.introduction())
    }

    fn change(&mut self, action: Action) -> Result<String> {
        let before = self.is_brief.then(|| self.play.session().view().clone());
        let said = self.act(action)?;
        let Some(before) = before else { return Ok(said + &self.position(&self.window())) };
        Ok(format!("{said}{}\n{}", narration::changes(&before, self.play.session().view()), self.state()))
    }

    fn odds(&mut self, cell: Option<Cell>) -> Result<String> {
        let (cursor, window) = (self.play.cursor(), self.window());
        self.act(Action::Point(cell.unwrap_or(cursor)))?;
        let answer = self.aside(Action::ShowOdds(true), Action::ShowOdds(false), |play| {
            let Some(odds) = play.odds() else { return before_the_start(play.session()).context("no odds") };
            let grid = || grid::odds(&play.session().view().without_flags(), odds, &window);
            Ok(cell.and(play.inspected()).unwrap_or_else(grid))
        });
        self.act(Action::Point(cursor)).and(answer)
    }

    fn window(&self) -> Window {
        Window::around(self.play.cursor(), self.play.session().view().dims())
    }

    fn introduction(&self) -> String {
        let session = self.play.session();
        let Settings { seed, game, .. } = session.settings;
        let deal = if session.file.is_none() { format!(", seed {seed}, game {game}") } else { String::new() };
        let resumed = if session.history.moves().is_empty() { "" } else { ", resumed" };
        let position = if self.is_brief { self.state() } else { self.position(&self.window()) };
        format!("Mines: {}{deal}{resumed}. Type help for the commands.\n{position}", session.title())
    }

    fn position(&self, window: &Window) -> String {
        let scene = self.play.scene();
        let is_part = *window != Window::whole(scene.view.dims());
        let part = if is_part { "This is part of the board; show prints it all.\n" } else { "" };
        format!("{}\n{part}{}", grid::board(scene, window), self.state())
    }

    fn state(&self) -> String {
        let session = self.play.session();
        let Some(clicks) = self.play.clicks() else {
            let start = session.start().filter(|&start| !session.view().open().contains(start));
            let start = start.map(|start| format!(" Start at {start}.")).unwrap_or_default();
            return format!("Mines left: {}.{start}", session.scene().mines_left());
        };
        let result = match session.game().status() {
            Status::Lost(mine) => {
                format!("You lost: {mine} is a mine. Type review, undo, retry, new or quit.")
            }
            _ => "You won! Type review, new or quit.".to_owned(),
        };
        format!("{clicks}\nReplay: {}\n{result}", again::command(session))
    }
}

#[cfg(test)]
mod tests;
