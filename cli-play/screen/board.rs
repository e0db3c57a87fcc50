//! The board on the screen: the part of it in sight, and its frame with the coordinates.

use std::collections::BTreeMap;

use crossterm::event::MouseEvent;
use mines_app::words::whole_percent;
use mines_app::{Chances, Face, Mark, Remark, Scene};
use mines_engine::{Cell, Dims};
use ratatui::buffer::Buffer;
use ratatui::layout::{Margin, Position, Rect};
use ratatui::text::Span;
use ratatui::widgets::{Block, Widget};

use super::graph::EIGHTHS;
use super::look::{Look, Paint};
use super::message::Stepper;

/// Cells kept in sight beyond the cursor.
const SCROLL_MARGIN: usize = 2;
/// Columns are numbered in steps of this where there is no room to number each.
const RULER_STEP: usize = 5;

/// Which cells are where, and which step of a proof they show.
#[derive(Clone, Default)]
pub struct Viewport {
    area: Rect,
    cell_width: u16,
    first: Cell,
    /// While the mouse leads, the board must not move from under it.
    pub is_steady: bool,
    /// Whether cells take three columns even if the board must then scroll.
    pub is_wide: bool,
    pub stepper: Stepper,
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
    pub marks: Option<&'a BTreeMap<Cell, Mark>>,
    pub odds: Option<&'a Chances>,
}

impl<'a> BoardPicture<'a> {
    /// With the cursor in sight, and no odds.
    pub fn new(scene: Scene<'a>, cursor: Cell, remark: &'a Remark) -> Self {
        Self { scene, cursor, shows_cursor: true, marks: Some(&remark.marks), odds: None }
    }

    /// Tells whether any figure had to give way to a bar.
    pub fn draw(&self, viewport: &Viewport, look: Look, buffer: &mut Buffer) -> bool {
        let (width, columns) = (usize::from(viewport.cell_width), viewport.xs().collect::<Vec<_>>());
        let (common, mut has_bars) = (self.odds.and_then(|odds| odds.common_percent(self.scene.view)), false);
        for (y, row) in viewport.ys() {
            let mut paints: Vec<_> =
                columns.iter().map(|&(x, _)| self.paint(Cell::new(x, y), common, look)).collect();
            has_bars |= width < 3 && !look.ascii && part_figures(&mut paints);
            for (index, &(x, column)) in columns.iter().enumerate() {
                let (Paint { text, style }, is_cursor) =
                    (&paints[index], self.shows_cursor && Cell::new(x, y) == self.cursor);
                let follows_figure =
                    width < 3 && text != look.covered() && index > 0 && percent(&paints[index - 1]).is_some();
                let text = match text.chars().count() {
                    1 if is_cursor && width == 3 => format!("[{text}]"),
                    1 if is_cursor && !look.color && !follows_figure => format!("{text}<"),
                    1 if !follows_figure => format!("{text:^width$}"),
                    _ => format!("{text:>width$}"),
                };
                let style = if is_cursor { look.cursor(*style) } else { *style };
                buffer.set_stringn(column, row, text, width, style);
            }
        }
        has_bars
    }

    fn paint(&self, cell: Cell, common: Option<u8>, look: Look) -> Paint {
        let face = self.scene.face(cell);
        let paint = look.face(face, (cell.x + cell.y) % 2);
        if let Some(&mark) = self.marks.and_then(|marks| marks.get(&cell)) {
            return look.mark(mark, face, paint);
        }
        let Some(percent) = self.odds.and_then(|odds| odds.get(cell)).map(whole_percent) else {
            return paint;
        };
        let is_frontier = !self.scene.view.open().ring(cell).is_empty();
        match face {
            Face::Flag if percent == 100 => paint,
            Face::Flag => Paint { text: paint.text, ..look.chance(percent, is_frontier) },
            _ if !is_frontier && self.odds.zip(common).is_some_and(|(odds, it)| odds.is_near(cell, it)) => {
                paint
            }
            _ => look.chance(percent, is_frontier),
        }
    }

    /// Draws around the viewport: the border, the coordinates, and arrows where the board goes on.
    pub fn draw_frame(&self, viewport: &Viewport, has_bars: bool, look: Look, buffer: &mut Buffer) {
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
            let column = frame.left().saturating_sub(label.len() as u16);
            buffer.set_string(column, row, label, style(y == self.cursor.y));
        }
        let common = self.odds.and_then(|odds| odds.common_percent(self.scene.view));
        let common = common.map(|percent| format!(" {} {percent}% ", look.covered())).unwrap_or_default();
        let label =
            Span::styled(common + if has_bars { " ▂▄▆ z shows every figure " } else { "" }, look.accent());
        let border = Rect { y: frame.bottom() - 1, height: 1, ..viewport.area };
        if label.width() <= usize::from(border.width) {
            label.into_centered_line().render(border, buffer);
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

/// The chance of a mine that a cell shows in figures.
fn percent(paint: &Paint) -> Option<u8> {
    paint.text.parse().ok().filter(|_| paint.text.len() == 2)
}

/// Cells of two columns leave no gap between figures. So where two would touch, the safer cell keeps its
/// figure and the other gets a bar as high as its risk. Tells whether any did.
fn part_figures(row: &mut [Paint]) -> bool {
    let mut figures: Vec<(u8, usize)> =
        (0..row.len()).filter_map(|at| Some((percent(&row[at])?, at))).collect();
    figures.sort_unstable();
    let mut is_kept = vec![false; row.len()];
    for &(risk, at) in &figures {
        is_kept[at] = !is_kept[at.saturating_sub(1)..(at + 2).min(row.len())].contains(&true);
        if !is_kept[at] {
            row[at].text = EIGHTHS[(8 * usize::from(risk)).div_ceil(100)].to_owned();
        }
    }
    figures.iter().any(|&(_, at)| !is_kept[at])
}

/// How to read the odds on the board, in a line.
pub fn odds_legend(odds: &Chances, look: Look) -> String {
    odds.legend("in percent", look.safe(), look.mine())
}
