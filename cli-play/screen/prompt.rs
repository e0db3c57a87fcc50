//! Typing a line of text, such as the name of a file.

use std::path::Path;

use cli_common::harmless;
use crossterm::event::{KeyCode, KeyEvent, KeyModifiers};
use ratatui::buffer::Buffer;
use ratatui::style::Style;
use ratatui::text::Line;

use super::dialog::draw_dialog;
use super::look::Look;

/// As much of a typed file name as is shown.
const NAME_WIDTH: usize = 44;

/// Asks where to save.
pub struct NamePrompt {
    name: String,
    /// Whether the name is still the suggested one, which typing replaces.
    is_suggested: bool,
}

impl NamePrompt {
    /// Suggests `known`, or else a name like `stem-1.extension` that overwrites nothing.
    pub fn new(known: Option<&Path>, stem: &str, extension: &str) -> Self {
        let mut names = (1_u64..).map(|number| format!("{stem}-{number}.{extension}"));
        let unused = || names.find(|name| !Path::new(name).exists());
        let name = known.map(|path| path.display().to_string()).or_else(unused).unwrap_or_default();
        Self { name, is_suggested: true }
    }

    /// Gives the name once it is entered.
    pub fn handle(&mut self, key: KeyEvent) -> Option<String> {
        if key.code.as_char().is_some() && !key.modifiers.contains(KeyModifiers::CONTROL) {
            self.drop_suggestion();
        }
        self.is_suggested = false;
        edit(&mut self.name, key);
        Some(self.name.trim().to_owned()).filter(|name| is_enter(key) && !name.is_empty())
    }

    pub fn paste(&mut self, text: &str) {
        self.drop_suggestion();
        self.name.push_str(text.lines().next().unwrap_or_default());
    }

    fn drop_suggestion(&mut self) {
        if std::mem::take(&mut self.is_suggested) {
            self.name.clear();
        }
    }

    pub fn draw(&self, look: Look, buffer: &mut Buffer) {
        let tail: String =
            self.name.chars().skip(self.name.chars().count().saturating_sub(NAME_WIDTH)).collect();
        let style = if self.is_suggested { look.accent() } else { Style::default() };
        let name = Line::styled(format!("{:NAME_WIDTH$}", harmless(tail) + "_"), style);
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
