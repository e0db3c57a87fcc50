//! The question before a game is given up.

use crossterm::event::KeyEvent;
use mines_app::game::Next;
use ratatui::buffer::Buffer;

use super::input::Command;
use crate::screen::dialog::{Choice, Dialog, Listing};
use crate::screen::look::Look;
use crate::screen::prompt::is_enter;

pub struct GiveUp {
    pub next: Next,
    /// The key that asked also confirms.
    pub by: Command,
}

impl Dialog for GiveUp {
    fn handle(&mut self, key: KeyEvent) -> Option<Choice> {
        let agrees =
            is_enter(key) || key.code.is_char('y') || Command::of_key(key).as_ref() == Some(&self.by);
        Some(if agrees { Choice::GiveUp(self.next.clone()) } else { Choice::Dismissed })
    }

    fn draw(&self, look: Look, buffer: &mut Buffer) {
        let footer = "The same key again, y or Enter gives up.";
        Listing::new("Give up this game?", vec!["It will count as lost.".into()], footer).draw(look, buffer);
    }
}
