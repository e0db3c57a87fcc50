//! The board on the screen: the part of it in sight, and its frame with the coordinates.

use std::collections::HashMap;

use mines_engine::{Cell, Dims};
use mines_solver::Odds;
use ratatui::buffer::Buffer;
use ratatui::layout::{Margin, Position, Rect};
use ratatui::widgets::{Block, Widget};

use super::look::{Look, Paint};
use crate::coaching::Mark;
use crate::scene::{Face, Scene};
use crate::words::whole_percent;

/// Cells kept in sight beyond the cursor.
const SCROLL_MARGIN: usize = 2;
/// Columns are numbered in steps of this where there is no room to number each.
const RULER_STEP: usize = 5;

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
        let width = usize::from(viewport.cell_width);
        for (y, row) in viewport.ys() {
            for (x, column) in viewport.xs() {
                let cell = Cell::new(x, y);
                let Paint { text, style } = self.paint(cell, look);
                let is_cursor = self.shows_cursor && cell == self.cursor;
                let text = match text.chars().count() {
                    1 if is_cursor && width == 3 => format!("[{text}]"),
                    1 if is_cursor && !look.color => format!("{text}<"),
                    1 => format!("{text:^width$}"),
                    _ => format!("{text:>width$}"),
                };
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

    fn paint(&self, cell: Cell, look: Look) -> Paint {
        let (face, shade) = (self.scene.face(cell), (cell.x + cell.y) % 2);
        let paint = look.face(face, shade);
        if let Some(&mark) = self.marks.and_then(|marks| marks.get(&cell)) {
            return look.mark(mark, face, paint);
        }
        let chance = |percent| look.chance(percent, !self.scene.view.open().ring(cell).is_empty(), shade);
        match self.odds.and_then(|odds| odds.mine_chance(cell)).map(whole_percent) {
            Some(100) if face == Face::Flag => paint,
            Some(percent) if face == Face::Flag => Paint { text: paint.text, ..chance(percent) },
            Some(percent) => chance(percent),
            None => paint,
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
