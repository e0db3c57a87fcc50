//! The board on the screen: the part of it in sight, and its frame with the coordinates.

use std::collections::HashMap;

use crossterm::event::MouseEvent;
use mines_engine::{Cell, Dims, View};
use mines_solver::Odds;
use ratatui::buffer::Buffer;
use ratatui::layout::{Margin, Position, Rect};
use ratatui::text::Span;
use ratatui::widgets::{Block, Widget};

use super::look::{Look, Paint};
use crate::coaching::Mark;
use crate::scene::{Face, Scene};
use crate::words::whole_percent;

/// Cells kept in sight beyond the cursor.
const SCROLL_MARGIN: usize = 2;
/// Columns are numbered in steps of this where there is no room to number each.
const RULER_STEP: usize = 5;
const RAISED_DIGITS: [char; 10] = ['⁰', '¹', '²', '³', '⁴', '⁵', '⁶', '⁷', '⁸', '⁹'];

/// Which cells are where.
#[derive(Clone, Copy, Default)]
pub struct Viewport {
    area: Rect,
    cell_width: u16,
    first: Cell,
    /// While the mouse leads, the board must not move from under it.
    pub is_steady: bool,
}

impl Viewport {
    fn columns(&self) -> usize {
        usize::from(self.area.width / self.cell_width.max(1))
    }

    pub fn rows(&self) -> usize {
        usize::from(self.area.height)
    }

    /// Moves to a new place on the screen, and scrolls as little as shows the cursor.
    pub fn fit(&mut self, area: Rect, cell_width: u16, dims: Dims, cursor: Cell) {
        (self.area, self.cell_width) = (area, cell_width);
        let follow = |first: usize, cursor: usize, shown: usize, side: usize| {
            let margin = if self.is_steady { 0 } else { SCROLL_MARGIN.min(shown.saturating_sub(1) / 2) };
            let first = first.max((cursor + margin + 1).saturating_sub(shown));
            first.min(cursor.saturating_sub(margin)).min(side.saturating_sub(shown))
        };
        self.first = Cell::new(
            follow(self.first.x, cursor.x, self.columns(), dims.width()),
            follow(self.first.y, cursor.y, self.rows(), dims.height()),
        );
    }

    pub fn scroll(&mut self, right: isize, down: isize) {
        self.first =
            Cell::new(self.first.x.saturating_add_signed(right), self.first.y.saturating_add_signed(down));
    }

    pub fn cell_at(&self, position: Position) -> Option<Cell> {
        self.area.contains(position).then(|| {
            let column = usize::from((position.x - self.area.x) / self.cell_width);
            Cell::new(self.first.x + column, self.first.y + usize::from(position.y - self.area.y))
        })
    }

    /// The cell under the mouse, which from now on leads.
    pub fn point(&mut self, mouse: MouseEvent, dims: Dims) -> Option<Cell> {
        self.is_steady = true;
        self.cell_at(Position::new(mouse.column, mouse.row)).filter(|&cell| dims.contains(cell))
    }

    /// Each column in sight, with its place on the screen.
    fn xs(&self) -> impl Iterator<Item = (usize, u16)> {
        (self.first.x..).zip((self.area.left()..).step_by(self.cell_width.into())).take(self.columns())
    }

    fn ys(&self) -> impl Iterator<Item = (usize, u16)> {
        (self.first.y..).zip(self.area.top()..self.area.bottom())
    }
}

pub struct BoardPicture<'a> {
    pub scene: Scene<'a>,
    pub cursor: Cell,
    pub shows_cursor: bool,
    pub marks: Option<&'a HashMap<Cell, Mark>>,
    pub odds: Option<&'a Odds>,
}

impl BoardPicture<'_> {
    pub fn draw(&self, viewport: &Viewport, look: Look, buffer: &mut Buffer) {
        let (width, columns) = (usize::from(viewport.cell_width), viewport.xs().collect::<Vec<_>>());
        let common = self.odds.and_then(|odds| common_percent(self.scene.view, odds));
        for (y, row) in viewport.ys() {
            let mut is_before_digit = false;
            for &(x, column) in columns.iter().rev() {
                let cell = Cell::new(x, y);
                let Paint { text, style } = self.paint(cell, common, look);
                let is_cursor = self.shows_cursor && cell == self.cursor;
                let text = match text.chars().count() {
                    1 if is_cursor && width == 3 => format!("[{text}]"),
                    1 if is_cursor && !look.color => format!("{text}<"),
                    1 => format!("{text:^width$}"),
                    // Two columns leave no gap, so a figure that would run into the next is raised.
                    _ if is_before_digit && !look.ascii && text.parse::<u8>().is_ok() => {
                        text.chars().map(raised).collect()
                    }
                    _ if width == 3 => format!(" {text}"),
                    _ => text,
                };
                is_before_digit = width < 3 && text.starts_with(|first: char| first.is_ascii_digit());
                buffer.set_stringn(
                    column,
                    row,
                    text,
                    width,
                    if is_cursor { look.cursor(style) } else { style },
                );
            }
        }
    }

    fn paint(&self, cell: Cell, common: Option<u8>, look: Look) -> Paint {
        let face = self.scene.face(cell);
        let paint = look.face(face, (cell.x + cell.y) % 2);
        if let Some(&mark) = self.marks.and_then(|marks| marks.get(&cell)) {
            return look.mark(mark, face, paint);
        }
        let Some(percent) = self.odds.and_then(|odds| odds.mine_chance(cell)).map(whole_percent) else {
            return paint;
        };
        let is_frontier = !self.scene.view.open().ring(cell).is_empty();
        match face {
            Face::Flag if percent == 100 => paint,
            Face::Flag => Paint { text: paint.text, ..look.chance(percent, is_frontier) },
            _ if !is_frontier && Some(percent) == common => paint,
            _ => look.chance(percent, is_frontier),
        }
    }

    /// Draws around the viewport: the border, the coordinates, and arrows where the board goes on.
    pub fn draw_frame(&self, viewport: &Viewport, look: Look, buffer: &mut Buffer) {
        let frame = viewport.area.outer(Margin::new(1, 1));
        Block::bordered().border_set(look.border()).border_style(look.faint()).render(frame, buffer);
        let style = |is_cursor: bool| if is_cursor { look.accent() } else { look.faint() };
        let has_room_for_all = viewport.cell_width == 3 && self.scene.view.dims().width() <= 100;
        for (x, column) in viewport.xs() {
            let is_cursor = x == self.cursor.x;
            if has_room_for_all || is_cursor || x % RULER_STEP == 0 && x.abs_diff(self.cursor.x) > 1 {
                let label = if has_room_for_all { format!("{x:>2} ") } else { x.to_string() };
                buffer.set_string(column, frame.top(), label, style(is_cursor));
            }
        }
        for (y, row) in viewport.ys() {
            let label = y.to_string();
            buffer.set_string(
                frame.left().saturating_sub(label.len() as u16),
                row,
                label,
                style(y == self.cursor.y),
            );
        }
        if let Some(percent) = self.odds.and_then(|odds| common_percent(self.scene.view, odds)) {
            let label = Span::styled(format!(" {} {percent}% ", look.covered()), look.accent());
            let border = Rect { y: frame.bottom() - 1, height: 1, ..viewport.area };
            if label.width() <= usize::from(border.width) {
                label.into_centered_line().render(border, buffer);
            }
        }
        self.draw_arrows(viewport, frame, look, buffer);
    }

    fn draw_arrows(&self, viewport: &Viewport, frame: Rect, look: Look, buffer: &mut Buffer) {
        let (dims, first) = (self.scene.view.dims(), viewport.first);
        let (middle, right, bottom) = (frame.y + frame.height / 2, frame.right() - 1, frame.bottom() - 1);
        for (goes_on, x, y, arrow) in [
            (first.x > 0, frame.left(), middle, look.symbol("◀", "<")),
            (first.x + viewport.columns() < dims.width(), right, middle, look.symbol("▶", ">")),
            (first.y > 0, right, frame.top() + 1, look.symbol("▲", "^")),
            (first.y + viewport.rows() < dims.height(), right, bottom - 1, look.symbol("▼", "v")),
        ] {
            if goes_on {
                buffer.set_string(x, y, arrow, look.accent());
            }
        }
    }
}

fn raised(digit: char) -> char {
    digit.to_digit(10).map_or(digit, |value| RAISED_DIGITS[value as usize])
}

/// The chance that the cells away from the numbers share, unless it is a certainty. It is said once,
/// in the frame, so that the figures that differ stand out.
fn common_percent(view: &View, odds: &Odds) -> Option<u8> {
    let far = view.unknown() - &view.open().grown();
    // A first-click rule may make the first few of them likelier than the rest.
    let percent = whole_percent(odds.mine_chance(far.iter().nth(far.len() / 2)?)?);
    (1..100).contains(&percent).then_some(percent)
}

/// How to read the odds on the board, in a line.
pub fn odds_legend(odds: &Odds, look: Look) -> String {
    let kind = if odds.is_exact() { "Exact" } else { "Estimated" };
    format!(
        "{kind} chance of a mine in percent; {} is proven safe, {} a proven mine.",
        look.safe(),
        look.mine()
    )
}
