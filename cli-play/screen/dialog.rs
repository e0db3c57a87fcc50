//! A box over the page.

use std::cell::Cell;

use crossterm::event::{KeyCode, KeyEvent};
use mines_app::game::Next;
use mines_app::training::Plan;
use mines_app::{Session, Settings};
use ratatui::buffer::Buffer;
use ratatui::layout::{Margin, Rect};
use ratatui::text::{Line, Span, Text};
use ratatui::widgets::{Block, Clear, Padding, Paragraph, Widget, Wrap};

use super::look::Look;
use super::motion::Motion;
use super::page::KeyHint;

pub trait Dialog {
    fn handle(&mut self, key: KeyEvent) -> Option<Choice>;
    fn draw(&self, look: Look, buffer: &mut Buffer);
    /// Tells whether there was anything to scroll.
    fn scroll(&mut self, _motion: Motion) -> bool {
        false
    }
    /// Tells whether it took the text.
    fn paste(&mut self, _text: &str) -> bool {
        false
    }
}

/// What a dialog ends in.
pub enum Choice {
    Dismissed,
    SaveAs(String),
    Deal(Settings),
    GiveUp(Next),
    Train(Plan),
    PastGames,
    LookBack(anyhow::Result<Box<Session>>),
}

/// Gives the key to an open dialog. Esc dismisses any, and only looking back at a game leaves it open.
pub fn answer(dialog: &mut Option<Box<dyn Dialog>>, key: KeyEvent) -> Option<Choice> {
    let choice = if key.code == KeyCode::Esc { Choice::Dismissed } else { dialog.as_mut()?.handle(key)? };
    dialog.take_if(|_| !matches!(choice, Choice::LookBack(Ok(_))));
    Some(choice)
}

/// Lines in a box, which scroll where the screen is too small for them.
pub struct Listing {
    title: &'static str,
    lines: Vec<Line<'static>>,
    footer: &'static str,
    first: u16,
    /// The rows in sight and those that did not fit, as last drawn.
    extent: Cell<(u16, u16)>,
}

impl Listing {
    pub fn new(title: &'static str, lines: Vec<Line<'static>>, footer: &'static str) -> Self {
        Self { title, lines, footer, first: 0, extent: Cell::default() }
    }

    pub fn of_keys(title: &'static str, keys: &[KeyHint], footer: &'static str, look: Look) -> Self {
        let width = keys.iter().map(|(key, _)| key.len()).max().unwrap_or_default() + 2;
        let line = |&(key, action): &KeyHint| {
            Line::from(vec![Span::styled(format!("{key:width$}"), look.accent()), action.into()])
        };
        Self::new(title, keys.iter().map(line).collect(), footer)
    }
}

impl Dialog for Listing {
    /// It stays open only for scrolling.
    fn handle(&mut self, key: KeyEvent) -> Option<Choice> {
        Motion::of_key(key).is_none_or(|motion| !self.scroll(motion)).then_some(Choice::Dismissed)
    }

    fn scroll(&mut self, motion: Motion) -> bool {
        let (shown, hidden) = self.extent.get();
        let rows = match motion {
            Motion::Go { down, .. } | Motion::Scroll { down, .. } => down,
            Motion::Page { down } => down * shown as isize,
            Motion::Zoom | Motion::Step(_) => 0,
        };
        self.first = self.first.saturating_add_signed(rows as i16).min(hidden);
        hidden > 0 && rows != 0
    }

    fn draw(&self, look: Look, buffer: &mut Buffer) {
        let end = [Line::default(), Line::styled(self.footer, look.faint())];
        let (text, screen) = (Text::from_iter(self.lines.iter().cloned().chain(end)), buffer.area);
        let width = (text.width() + 4).min(screen.width.into()) as u16;
        let paragraph = Paragraph::new(text).wrap(Wrap { trim: false });
        let rows = paragraph.line_count(width.saturating_sub(4).max(1)) as u16 + 2;
        let (height, hidden) = (rows.min(screen.height), rows.saturating_sub(screen.height));
        self.extent.set((height.saturating_sub(2), hidden));
        let area = Rect::new((screen.width - width) / 2, (screen.height - height) / 2, width, height);
        let mut block = Block::bordered().border_set(look.border()).padding(Padding::horizontal(1));
        if self.first < hidden {
            block =
                block.title_bottom(Span::styled(format!(" {} more ", look.symbol("▼", "v")), look.accent()));
        }
        Clear.render(area.outer(Margin::new(1, 0)).intersection(screen), buffer);
        let block = block.title(Span::styled(format!(" {} ", self.title), look.accent()));
        paragraph.scroll((self.first.min(hidden), 0)).block(block).render(area, buffer);
    }
}
