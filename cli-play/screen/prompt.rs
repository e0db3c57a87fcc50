//! Typing a line of text, such as the name of a file.

use std::path::Path;

use cli_common::escaped;
use crossterm::event::{KeyCode, KeyEvent, KeyModifiers};
use ratatui::buffer::Buffer;
use ratatui::style::Style;
use ratatui::text::Line;

use super::dialog::{Choice, Dialog, Listing};
use super::look::Look;

/// As much of a typed file name as is shown.
const NAME_WIDTH: usize = 44;

/// Asks where to save.
pub struct NamePrompt {
    name: String,
    /// Whether the name is still the suggested one, which typing replaces.
    is_suggested: bool,
    /// Whether saving under a name would destroy a file that must be asked about.
    would_lose: fn(&Path) -> bool,
    is_asking: bool,
}

impl NamePrompt {
    /// Suggests `known`, or else a name like `stem-1.extension` that overwrites nothing.
    pub fn new(known: Option<&Path>, stem: &str, extension: &str, would_lose: fn(&Path) -> bool) -> Self {
        let mut names = (1_u64..).map(|number| format!("{stem}-{number}.{extension}"));
        let unused = || names.find(|name| !Path::new(name).exists());
        let name = known.map(|path| path.display().to_string()).or_else(unused).unwrap_or_default();
        Self { name, is_suggested: true, would_lose, is_asking: false }
    }

    fn drop_suggestion(&mut self) {
        if std::mem::take(&mut self.is_suggested) {
            self.name.clear();
        }
    }
}

impl Dialog for NamePrompt {
    /// Gives the name once it is entered, and if need be confirmed.
    fn handle(&mut self, key: KeyEvent) -> Option<Choice> {
        if std::mem::take(&mut self.is_asking) {
            return key.code.is_char('y').then(|| Choice::SaveAs(self.name.trim().to_owned()));
        }
        if key.code.as_char().is_some() && !key.modifiers.contains(KeyModifiers::CONTROL) {
            self.drop_suggestion();
        }
        self.is_suggested = false;
        edit(&mut self.name, key);
        let name = Some(self.name.trim()).filter(|name| is_enter(key) && !name.is_empty())?;
        self.is_asking = (self.would_lose)(Path::new(name));
        (!self.is_asking).then(|| Choice::SaveAs(name.to_owned()))
    }

    fn paste(&mut self, text: &str) -> bool {
        self.drop_suggestion();
        self.is_asking = false;
        self.name.push_str(text.lines().next().unwrap_or_default());
        true
    }

    fn draw(&self, look: Look, buffer: &mut Buffer) {
        let tail: String =
            self.name.chars().skip(self.name.chars().count().saturating_sub(NAME_WIDTH)).collect();
        let style = if self.is_suggested { look.accent() } else { Style::default() };
        let name = Line::styled(format!("{:NAME_WIDTH$}", escaped(tail) + "_"), style);
        let (title, keys) = match self.is_asking {
            true => {
                ("Replace this file?", "What it holds will be lost. y replaces it, any other key goes back.")
            }
            false => ("Save to a file", "Enter saves, Esc goes back."),
        };
        Listing::new(title, vec![name], keys).draw(look, buffer);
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
