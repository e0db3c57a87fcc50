//! Typing a line of text, such as the name of a file.

use std::path::Path;

use cli_common::harmless;
use crossterm::event::{KeyCode, KeyEvent, KeyModifiers};
use ratatui::buffer::Buffer;
use ratatui::text::Line;

use super::dialog::draw_dialog;
use super::look::Look;

/// As much of a typed file name as is shown.
const NAME_WIDTH: usize = 44;

/// Asks where to save.
pub struct NamePrompt(String);

impl NamePrompt {
    /// Suggests `known`, or else a name like `stem-1.extension` that overwrites nothing.
    pub fn new(known: Option<&Path>, stem: &str, extension: &str) -> Self {
        let mut names = (1_u64..).map(|number| format!("{stem}-{number}.{extension}"));
        let unused = || names.find(|name| !Path::new(name).exists());
        Self(known.map(|path| path.display().to_string()).or_else(unused).unwrap_or_default())
    }

    /// Gives the name once it is entered.
    pub fn handle(&mut self, key: KeyEvent) -> Option<String> {
        edit(&mut self.0, key);
        Some(self.0.trim().to_owned()).filter(|name| is_enter(key) && !name.is_empty())
    }

    pub fn paste(&mut self, text: &str) {
        self.0.push_str(text.lines().next().unwrap_or_default());
    }

    pub fn draw(&self, look: Look, buffer: &mut Buffer) {
        let tail: String = self.0.chars().skip(self.0.chars().count().saturating_sub(NAME_WIDTH)).collect();
        let name = Line::from(format!("{:NAME_WIDTH$}", harmless(tail) + "_"));
        draw_dialog("Save to a file", vec![name], "Enter saves, Esc goes back.", look, buffer);
    }
}

/// Some terminals send Enter as a line feed, which is Ctrl-J.
pub fn is_enter(key: KeyEvent) -> bool {
    key.code == KeyCode::Enter || key.code.is_char('j') && key.modifiers.contains(KeyModifiers::CONTROL)
}

pub fn edit(text: &mut String, key: KeyEvent) {
    match (key.code, key.modifiers.contains(KeyModifiers::CONTROL)) {
        (KeyCode::Backspace, _) | (KeyCode::Char('h'), true) => drop(text.pop()),
        (KeyCode::Char('u'), true) => text.clear(),
        (KeyCode::Char(letter), false) => text.push(letter),
        _ => {}
    }
}
