//! A box over the page.

use ratatui::buffer::Buffer;
use ratatui::layout::{Margin, Rect};
use ratatui::text::{Line, Span, Text};
use ratatui::widgets::{Block, Clear, Padding, Paragraph, Widget, Wrap};

use super::look::Look;
use super::page::KeyHint;
use crate::words::wrap;

pub fn draw_dialog(title: &str, mut lines: Vec<Line>, footer: &'static str, look: Look, buffer: &mut Buffer) {
    lines.extend([Line::default(), Line::styled(footer, look.faint())]);
    let (text, screen) = (Text::from(lines), buffer.area);
    let fit = |wanted: usize, most: u16| wanted.min(most.into()) as u16;
    let width = fit(text.width() + 4, screen.width);
    let inside = usize::from(width).saturating_sub(4).max(1);
    let rows = |line: &Line| if line.width() <= inside { 1 } else { wrap(&line.to_string(), inside).len() };
    let height = fit(text.iter().map(rows).sum::<usize>() + 2, screen.height);
    let area = Rect::new((screen.width - width) / 2, (screen.height - height) / 2, width, height);
    let block = Block::bordered().border_set(look.border()).padding(Padding::horizontal(1));
    Clear.render(area.outer(Margin::new(1, 0)).intersection(screen), buffer);
    Paragraph::new(text)
        .wrap(Wrap { trim: false })
        .block(block.title(Span::styled(format!(" {title} "), look.accent())))
        .render(area, buffer);
}

/// The lines of a dialog that lists keys.
pub fn key_table(keys: &[KeyHint], look: Look) -> Vec<Line<'static>> {
    let width = keys.iter().map(|(key, _)| key.len()).max().unwrap_or_default() + 2;
    let line = |&(key, action): &KeyHint| {
        Line::from(vec![Span::styled(format!("{key:width$}"), look.accent()), action.into()])
    };
    keys.iter().map(line).collect()
}
