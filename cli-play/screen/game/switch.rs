//! Leaving one game for another, and saving it by name.

use std::path::Path;

use anyhow::Result;
use cli_common::shell_word;
use mines_engine::Cell;

use super::GameScreen;
use super::dialog::{Dialog, Next};
use super::input::Action;
use crate::screen::look::Tone;
use crate::screen::page::Notice;
use crate::session::Session;

impl GameScreen {
    pub(super) fn ask_for(&mut self, next: Next, by: Action) {
        if self.session.is_under_way() {
            self.dialog = Some(Dialog::GiveUp(next, by))
        } else {
            self.begin(next)
        }
    }

    pub(super) fn begin(&mut self, next: Next) {
        match next {
            Next::Retry => self.switch_to(self.session.retry()),
            Next::FromFile => {
                let (settings, file) = (self.session.settings, self.session.file.clone());
                self.dealing = Some(self.waker.spawn(move || crate::next::game(settings, file)));
            }
            // Only the search for a no-guess board can take long.
            Next::Deal(settings) if settings.no_guess => {
                self.dealing = Some(self.waker.spawn(move || Session::deal(settings)))
            }
            Next::Deal(settings) => self.dealt(Session::deal(settings)),
        }
    }

    pub(super) fn dealt(&mut self, session: Result<Session>) {
        match session {
            Ok(session) => self.switch_to(session),
            Err(failure) => self.refuse(&failure),
        }
    }

    fn switch_to(&mut self, next: Session) {
        self.keeper.replace(&mut self.session, next);
        (self.cursor, self.shows_odds, self.dealing) = (first_cursor(&self.session), false, None);
        self.moved();
    }

    pub(super) fn save_as(&mut self, name: &str) {
        match self.session.save_as(Path::new(name)) {
            Ok(()) => {
                let is_save = self.session.save_path.as_deref() == Some(Path::new(name));
                let command = if is_save {
                    "To go on from here: mines-play --load"
                } else {
                    "To see it: mines-play watch"
                };
                let text = format!("{command} {}", shell_word(name));
                self.notice = Some(Notice::headed("Saved.", Tone::Plain, text));
            }
            Err(failure) => self.refuse(&failure),
        }
    }
}

/// Where the player left off, the marked start, or else the rule's usual one.
pub(super) fn first_cursor(session: &Session) -> Cell {
    let dims = session.view().dims();
    let last_move = session.history.moves().last().map(|played| played.cell());
    last_move.or(session.start()).unwrap_or(session.settings.rule.default_start(dims))
}
