//! What each key and click does to the game.

use anyhow::Result;
use crossterm::event::{KeyEvent, MouseEvent, MouseEventKind};
use mines_engine::{Move, Tile};

use super::GameScreen;
use super::dialog::{Answer, Dialog, Menu, Next};
use super::input::Action;
use crate::coaching::before_the_start;
use crate::screen::Flow;
use crate::screen::analysis::AnalysisScreen;
use crate::screen::motion::Motion;
use crate::screen::page::Notice;
use crate::screen::prompt::NamePrompt;
use crate::session::{Session, Settings};

impl GameScreen {
    pub(super) fn key(&mut self, key: KeyEvent) -> Flow {
        self.viewport.is_steady = false;
        let Some(mut dialog) = self.dialog.take() else {
            return Action::of_key(key).map_or(Flow::Continue, |action| self.act(action));
        };
        match dialog.handle(key) {
            Answer::Pending => self.dialog = Some(dialog),
            Answer::Dismissed => {}
            Answer::Begin(next) if matches!(dialog, Dialog::Menu(_)) => self.ask_for(next, Action::Open),
            Answer::Begin(next) => self.begin(next),
            Answer::SaveAs(name) => self.save_as(&name),
        }
        Flow::Continue
    }

    /// A click opens on release, and only on the cell where it began, so dragging away cancels it.
    pub(super) fn mouse(&mut self, mouse: MouseEvent) {
        if self.dialog.is_some() {
            self.dialog.take_if(|_| mouse.kind.is_down());
            return;
        }
        let cell = self.viewport.point(mouse, self.session.view().dims());
        self.cursor = cell.unwrap_or(self.cursor);
        let action = match mouse.kind {
            MouseEventKind::Down(button) => {
                self.pressed = cell.map(|cell| (cell, Action::of_button(button, mouse.modifiers)));
                self.pressed.take_if(|&mut (_, action)| action == Action::Flag).map(|(_, action)| action)
            }
            MouseEventKind::Up(_) => {
                self.pressed.take().filter(|&(began, _)| Some(began) == cell).map(|(_, action)| action)
            }
            _ => Motion::of_wheel(mouse).map(Action::Steer),
        };
        if let Some(action) = action {
            self.act(action);
        }
    }

    fn act(&mut self, action: Action) -> Flow {
        self.notice = None;
        let (cursor, next) = (self.cursor, self.session.settings.next_game());
        let is_number = matches!(self.session.view().tile(cursor), Tile::Open(_));
        if let Some(shown) = &self.flashback
            && self.act_in_review(shown.step, action)
        {
            return Flow::Continue;
        }
        match action {
            Action::Steer(motion) => {
                self.cursor = motion.apply(cursor, self.session.view().dims(), &mut self.viewport)
            }
            Action::Open if !is_number => self.play(Move::Open(cursor)),
            Action::Flag if !is_number => self.play(Move::Flag(cursor)),
            Action::Open | Action::Chord => self.play(Move::Chord(cursor)),
            Action::Flag | Action::PlayOn => {}
            Action::Analyze => self.analyze(),
            Action::Hint { at_once } => self.hint(at_once),
            Action::Odds => self.toggle_odds(),
            Action::Undo => self.retrace("Took back", Session::undo),
            Action::Redo => self.retrace("Redid", Session::redo),
            Action::Review if self.flashback.is_none() => self.start_review(),
            Action::Review | Action::Back => {
                (self.flashback, self.dealing) = (None, None);
                self.analyst.dismiss_hint();
            }
            Action::New if self.session.file.is_some() => self.ask_for(Next::FromFile, action),
            Action::New => self.ask_for(Next::Deal(next), action),
            Action::Retry => self.ask_for(Next::Retry, action),
            Action::Preset(spec) => self.ask_for(Next::Deal(Settings { spec, start: None, ..next }), action),
            Action::Menu => self.dialog = Some(Dialog::Menu(Menu::new(next))),
            Action::Statistics => self.dialog = Some(Dialog::Statistics(self.keeper.statistics().table())),
            Action::Save => {
                self.dialog =
                    Some(Dialog::SaveAs(NamePrompt::new(self.session.save_path.as_deref(), "mines", "json")));
            }
            Action::Help => self.dialog = Some(Dialog::Help),
            Action::Quit => return Flow::Quit,
        }
        Flow::Continue
    }

    fn play(&mut self, played: Move) {
        // A key typed right after asking for a hint is meant for the hint's cell, not for this one.
        let is_typed_ahead = self.analyst.is_finding_hint() && self.hint_asked_at == Some(self.cursor);
        if self.session.is_over() || self.dealing.is_some() || is_typed_ahead {
            return;
        }
        match self.session.history.play(played) {
            Ok(_) => self.moved(),
            Err(refusal) => self.refuse(&refusal.into()),
        }
    }

    fn retrace(&mut self, verb: &str, step: fn(&mut Session) -> Result<Move>) {
        match step(&mut self.session) {
            Ok(played) => {
                self.cursor = played.cell();
                self.moved();
                self.notice = Some(Notice::plain(format!("{verb} {played}.")));
            }
            Err(refusal) => self.refuse(&refusal),
        }
    }

    fn hint(&mut self, at_once: bool) {
        if !self.session.is_over() {
            self.accept_help();
            self.hint_asked_at = Some(self.cursor);
            self.analyst.ask_hint(&self.session, self.cursor, at_once, &self.waker);
        }
    }

    fn toggle_odds(&mut self) {
        self.shows_odds ^= true;
        if !self.session.is_over() {
            self.changed();
        }
    }

    pub(super) fn accept_help(&mut self) {
        if !self.session.is_over() {
            self.session.assisted = true;
            self.changed();
        }
    }

    fn analyze(&mut self) {
        if let Some(start) = before_the_start(&self.session) {
            self.notice =
                Some(Notice::plain(format!("{start} The analysis board opens once a cell is open.")));
            return;
        }
        self.accept_help();
        self.analysis =
            Some(AnalysisScreen::over_game(self.shown_view(), self.cursor, self.look, self.waker.clone()));
    }
}
