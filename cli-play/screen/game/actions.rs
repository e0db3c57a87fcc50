//! What each key and click asks of the game.

use std::path::Path;

use cli_common::shell_word;
use crossterm::event::{KeyEvent, MouseEvent, MouseEventKind};
use mines_app::Remark;
use mines_app::analysis::Draft;
use mines_app::coaching::before_the_start;
use mines_app::game::{Action, Next, Seek};
use mines_app::training::Plan;
use mines_engine::Move;
use ratatui::text::Line;

use super::GameScreen;
use super::give_up::GiveUp;
use super::input::{ALL_KEYS, Command};
use super::menu::Menu;
use super::past::PastGames;
use crate::args::usual_limits;
use crate::drill::Drill;
use crate::records::stats::rates;
use crate::screen::Flow;
use crate::screen::analysis::AnalysisScreen;
use crate::screen::dialog::{Choice, Dialog, Listing, answer};
use crate::screen::drill::DrillScreen;
use crate::screen::motion::Motion;
use crate::screen::prompt::NamePrompt;
use crate::storage::Storage;
use crate::{load, saving};

impl GameScreen {
    pub(super) fn key(&mut self, key: KeyEvent) -> Flow {
        self.viewport.is_steady = false;
        if self.dialog.is_none() {
            return Command::of_key(key).map_or(Flow::Continue, |command| self.obey(command));
        }
        match answer(&mut self.dialog, key) {
            Some(Choice::Deal(settings)) => self.ask_for(Next::Deal(settings), Command::Open),
            Some(Choice::GiveUp(next)) => self.begin(next),
            Some(Choice::SaveAs(name)) => self.save_as(&name),
            Some(Choice::Train(plan)) => self.train(plan),
            Some(Choice::PastGames) if let Some(archive) = self.play.storage.archive() => {
                self.ask(PastGames::new(archive));
            }
            Some(Choice::LookBack(Ok(session))) => {
                let past = Self::reviewing(*session, usual_limits(), self.look);
                self.over = Some(Box::new(Self { is_past: true, ..past }));
            }
            Some(Choice::LookBack(Err(why))) => self.play.refuse(why),
            _ => {}
        }
        Flow::Continue
    }

    /// A click opens on release, and only on the cell where it began, so dragging away cancels it.
    pub(super) fn mouse(&mut self, mouse: MouseEvent) {
        if let Some(dialog) = &mut self.dialog {
            Motion::of_wheel(mouse).into_iter().for_each(|motion| _ = dialog.scroll(motion));
            self.dialog.take_if(|_| mouse.kind.is_down());
            return;
        }
        let cell = self.viewport.point(mouse, self.play.session().view().dims());
        if let Some(cell) = cell.filter(|&cell| cell != self.play.cursor()) {
            self.play.act_keeping_notice(Action::Point(cell));
        }
        let command = match mouse.kind {
            MouseEventKind::Down(button) => {
                let command =
                    Command::of_button(button, mouse.modifiers, self.pressed.take().map(|(_, held)| held));
                self.pressed = cell.zip(Some(command));
                self.pressed.take_if(|(_, command)| *command == Command::Flag).map(|(_, flag)| flag)
            }
            MouseEventKind::Up(_) => {
                self.pressed.take().filter(|&(began, _)| Some(began) == cell).map(|(_, command)| command)
            }
            _ => Motion::of_wheel(mouse).map(Command::Steer),
        };
        command.into_iter().for_each(|command| _ = self.obey(command));
    }

    fn obey(&mut self, command: Command) -> Flow {
        self.play.notice = None;
        let (cursor, session) = (self.play.cursor(), self.play.session());
        let is_reviewing = self.play.past().is_some();
        match command {
            Command::Back | Command::Quit | Command::Menu | Command::New | Command::Preset(_)
                if self.is_past =>
            {
                return Flow::Back;
            }
            Command::Steer(Motion::Go { right, down: 0 }) if is_reviewing => {
                self.play.act(Action::Seek(Seek::By(right)))
            }
            Command::Steer(Motion::Go { down, .. } | Motion::Page { down }) if is_reviewing => {
                self.play.act(Action::Seek(if down > 0 { Seek::NextGuess } else { Seek::PreviousGuess }));
            }
            Command::Steer(motion) => {
                let cell = motion.apply(cursor, session.view().dims(), &mut self.viewport);
                self.play.act(Action::Point(cell));
            }
            // A key typed right after asking for a hint is meant for the hint's cell, not for this one.
            Command::Open | Command::Flag | Command::Chord if self.play.is_cursor_due_to_move() => {}
            Command::Open => self.play.act(Action::Click(cursor)),
            Command::Flag => self.play.act(Action::Move(Move::Flag(cursor))),
            Command::Chord => self.play.act(Action::Move(Move::Chord(cursor))),
            Command::Act(action) => self.play.act(action),
            Command::Odds => self.play.act(Action::ShowOdds(!self.play.shows_odds())),
            Command::Review if !is_reviewing => self.play.act(Action::Review),
            Command::Review | Command::Back => self.play.act(Action::Back),
            Command::Analyze => self.analyze(),
            Command::New => match load::next(session) {
                Ok(next) => self.ask_for(next, command),
                Err(why) => self.play.refuse(why),
            },
            Command::Retry => self.ask_for(Next::Retry, command),
            Command::Preset(spec) => self.ask_for(Next::Deal(session.settings.next_game_on(spec)), command),
            Command::Menu => self.ask(Menu::new(session.settings)),
            Command::Statistics => {
                let rates = rates(self.play.storage.statistics());
                let lines = rates.lines().map(|line| Line::raw(line.to_owned())).collect();
                self.ask(Listing::new("Win rates", lines, "Any key closes this."));
            }
            Command::Save => {
                self.ask(NamePrompt::new(self.save_path.as_deref(), "mines", "json", saving::would_lose))
            }
            Command::Help => {
                let footer = "Open every cell that is not a mine. Any key closes this.";
                self.ask(Listing::of_keys("Keys", ALL_KEYS, footer, self.look));
            }
            Command::Quit => return Flow::Quit,
        }
        Flow::Continue
    }

    fn ask(&mut self, dialog: impl Dialog + 'static) {
        self.dialog = Some(Box::new(dialog));
    }

    fn analyze(&mut self) {
        if let Some(start) = before_the_start(self.play.session()) {
            let text = format!("{start} The analysis board opens once a cell is open.");
            return self.play.notice = Some(Remark::plain(text));
        }
        self.play.act(Action::TakeHelp);
        let draft = Draft::of_game(self.play.shown().view(), self.play.promise());
        self.over = Some(Box::new(AnalysisScreen::over_game(draft, self.play.cursor(), self.look)));
    }

    fn train(&mut self, plan: Plan) {
        let storage = if self.play.storage.is_kept() { Storage::open() } else { Storage::default() };
        match Drill::open(plan, storage, None) {
            Ok(drill) => self.over = Some(Box::new(DrillScreen::over_game(drill, self.look))),
            Err(why) => self.play.refuse(why),
        }
    }

    fn ask_for(&mut self, next: Next, by: Command) {
        if self.play.session().is_under_way() { self.ask(GiveUp { next, by }) } else { self.begin(next) }
    }

    fn begin(&mut self, next: Next) {
        self.save_path = None;
        self.play.act(Action::Begin(next));
    }

    fn save_as(&mut self, name: &str) {
        let path = Path::new(name);
        let command = match saving::save_game(self.play.session(), path) {
            Err(why) => return self.play.refuse(why),
            Ok(()) if saving::is_for_replay(path) => "To see it: mines-play watch",
            Ok(()) => {
                self.save_path = Some(path.to_owned());
                "To go on from here: mines-play --load"
            }
        };
        self.play.notice = Some(Remark::new("Saved.", format!("{command} {}", shell_word(name))));
    }
}
