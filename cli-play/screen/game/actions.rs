//! What each key and click asks of the game.

use std::path::Path;

use cli_common::shell_word;
use crossterm::event::{KeyEvent, MouseEvent, MouseEventKind};
use mines_app::analysis::Draft;
use mines_app::coaching::before_the_start;
use mines_app::game::{Action, Next, Play, Seek};
use mines_app::training::Plan;
use mines_app::{Remark, Session};
use mines_engine::Move;
use ratatui::text::Line;

use super::GameScreen;
use super::dialog::{Choice, Dialog};
use super::input::{ALL_KEYS, Command};
use super::menu::Menu;
use super::past::PastGames;
use crate::args::usual_limits;
use crate::drill::Drill;
use crate::records::stats::rates;
use crate::screen::Flow;
use crate::screen::analysis::AnalysisScreen;
use crate::screen::dialog::Listing;
use crate::screen::drill::DrillScreen;
use crate::screen::motion::Motion;
use crate::screen::page::refusal;
use crate::screen::prompt::NamePrompt;
use crate::storage::Storage;
use crate::{load, saving};

impl GameScreen {
    pub(super) fn key(&mut self, key: KeyEvent) -> Flow {
        self.viewport.is_steady = false;
        let Some(mut dialog) = self.dialog.take() else {
            return Command::of_key(key).map_or(Flow::Continue, |command| self.obey(command));
        };
        match dialog.handle(key) {
            Choice::Pending => self.dialog = Some(dialog),
            Choice::Dismissed => {}
            Choice::Begin(next) if matches!(dialog, Dialog::Menu(_)) => self.ask_for(next, Command::Open),
            Choice::Begin(next) => self.begin(next),
            Choice::SaveAs(name) => self.save_as(&name),
            Choice::Train(plan) => self.train(plan),
            Choice::PastGames => {
                self.dialog = self.storage.archive().map(PastGames::new).map(Dialog::PastGames)
            }
            Choice::LookBack(Ok(session)) => {
                self.dialog = Some(dialog);
                self.look_back(*session);
            }
            Choice::LookBack(Err(why)) => self.notice = Some(refusal(why)),
        }
        Flow::Continue
    }

    /// A click opens on release, and only on the cell where it began, so dragging away cancels it.
    pub(super) fn mouse(&mut self, mouse: MouseEvent) {
        if let Some(dialog) = &mut self.dialog {
            Motion::of_wheel(mouse).into_iter().for_each(|motion| dialog.scroll(motion));
            self.dialog.take_if(|_| mouse.kind.is_down());
            return;
        }
        let cell = self.viewport.point(mouse, self.play.session().view().dims());
        if let Some(cell) = cell.filter(|&cell| cell != self.play.cursor()) {
            let notice = self.notice.take();
            self.act(Action::Point(cell));
            self.notice = notice;
        }
        let command = match mouse.kind {
            MouseEventKind::Down(button) => {
                let command = Command::of_button(button, mouse.modifiers, self.pressed.map(|(_, held)| held));
                self.pressed = cell.map(|cell| (cell, command));
                self.pressed.take_if(|_| command == Command::Flag).map(|_| command)
            }
            MouseEventKind::Up(_) => {
                self.pressed.take().filter(|&(began, _)| Some(began) == cell).map(|(_, command)| command)
            }
            _ => Motion::of_wheel(mouse).map(Command::Steer),
        };
        command.into_iter().for_each(|command| _ = self.obey(command));
    }

    fn obey(&mut self, command: Command) -> Flow {
        self.notice = None;
        let (cursor, session) = (self.play.cursor(), self.play.session());
        let is_reviewing = self.play.past().is_some();
        match command {
            Command::Back | Command::Quit | Command::Menu | Command::New | Command::Preset(_)
                if self.is_past =>
            {
                return Flow::Back;
            }
            Command::Steer(Motion::Go { right, down: 0 }) if is_reviewing => {
                self.act(Action::Seek(Seek::By(right)))
            }
            Command::Steer(Motion::Go { down, .. } | Motion::Page { down }) if is_reviewing => {
                self.act(Action::Seek(if down > 0 { Seek::NextGuess } else { Seek::PreviousGuess }));
            }
            Command::Steer(motion) => {
                let cell = motion.apply(cursor, session.view().dims(), &mut self.viewport);
                self.act(Action::Point(cell));
            }
            // A key typed right after asking for a hint is meant for the hint's cell, not for this one.
            Command::Open | Command::Flag | Command::Chord if self.play.is_cursor_due_to_move() => {}
            Command::Open => self.act(Action::Click(cursor)),
            Command::Flag => self.act(Action::Move(Move::Flag(cursor))),
            Command::Chord => self.act(Action::Move(Move::Chord(cursor))),
            Command::Hint { at_once } => self.act(Action::Hint { at_once }),
            Command::Odds => self.act(Action::ShowOdds(!self.play.shows_odds())),
            Command::Undo => self.act(Action::Undo),
            Command::Redo => self.act(Action::Redo),
            Command::PlayOn => self.act(Action::PlayOn),
            Command::Review if !is_reviewing => self.act(Action::Review),
            Command::Review | Command::Back => self.act(Action::Back),
            Command::Analyze => self.analyze(),
            Command::New => match load::next(session) {
                Ok(next) => self.ask_for(next, command),
                Err(why) => self.notice = Some(refusal(why)),
            },
            Command::Retry => self.ask_for(Next::Retry, command),
            Command::Preset(spec) => self.ask_for(Next::Deal(session.settings.next_game_on(spec)), command),
            Command::Menu => self.dialog = Some(Dialog::Menu(Menu::new(session.settings))),
            Command::Statistics => {
                let lines =
                    rates(self.storage.statistics()).lines().map(|line| Line::raw(line.to_owned())).collect();
                self.dialog = Some(Dialog::Listing(Listing::new("Win rates", lines, "Any key closes this.")));
            }
            Command::Save => {
                let prompt = NamePrompt::new(self.save_path.as_deref(), "mines", "json", saving::would_lose);
                self.dialog = Some(Dialog::SaveAs(prompt));
            }
            Command::Help => {
                let footer = "Open every cell that is not a mine. Any key closes this.";
                self.dialog = Some(Dialog::Listing(Listing::of_keys("Keys", ALL_KEYS, footer, self.look)));
            }
            Command::Quit => return Flow::Quit,
        }
        Flow::Continue
    }

    fn analyze(&mut self) {
        if let Some(start) = before_the_start(self.play.session()) {
            self.notice =
                Some(Remark::plain(format!("{start} The analysis board opens once a cell is open.")));
            return;
        }
        self.act(Action::TakeHelp);
        let (draft, cursor) =
            (Draft::of_game(self.play.shown().view(), self.play.promise()), self.play.cursor());
        self.over = Some(Box::new(AnalysisScreen::over_game(draft, cursor, self.look, self.waker.clone())));
    }

    fn train(&mut self, plan: Plan) {
        let storage = if self.storage.is_kept() { Storage::open() } else { Storage::default() };
        match Drill::new(plan, storage, None) {
            Ok(drill) => {
                self.over = Some(Box::new(DrillScreen::over_game(drill, self.look, self.waker.clone())))
            }
            Err(why) => self.notice = Some(refusal(why)),
        }
    }

    fn look_back(&mut self, session: Session) {
        let play = Play::new(session, usual_limits());
        let mut past =
            Self { is_past: true, ..Self::new(play, Storage::default(), self.look, self.waker.clone()) };
        past.act(Action::Review);
        self.over = Some(Box::new(past));
    }

    fn ask_for(&mut self, next: Next, by: Command) {
        if self.play.session().is_under_way() {
            self.dialog = Some(Dialog::GiveUp(next, by))
        } else {
            self.begin(next)
        }
    }

    fn begin(&mut self, next: Next) {
        self.save_path = None;
        self.act(Action::Begin(next));
    }

    fn save_as(&mut self, name: &str) {
        let path = Path::new(name);
        let command = match saving::save_game(self.play.session(), path) {
            Err(why) => return self.notice = Some(refusal(why)),
            Ok(()) if saving::is_for_replay(path) => "To see it: mines-play watch",
            Ok(()) => {
                self.save_path = Some(path.to_owned());
                "To go on from here: mines-play --load"
            }
        };
        self.notice = Some(Remark::new("Saved.", format!("{command} {}", shell_word(name))));
    }
}
