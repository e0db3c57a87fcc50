//! The layout of the screen. As it shrinks, the parts around the board give way one by one.

use mines_app::Remark;
use mines_engine::{Cell, Dims};
use ratatui::buffer::Buffer;
use ratatui::layout::{Margin, Rect};
use ratatui::style::Style;
use ratatui::text::{Line, Span, Text};
use ratatui::widgets::Widget;

use super::board::{BoardPicture, Viewport};
use super::graph::Graph;
use super::look::Look;
use crate::text::coordinate_width;

/// With its gap, the panel just fits beside expert in 80 columns.
pub const PANEL_WIDTH: u16 = 15;
pub const PANEL_HEIGHT: u16 = 13;
const TEXT_WIDTH: u16 = 80;
/// Two rows of graph and two of text just fit under expert in 24 rows.
const GRAPH_ROWS: std::ops::RangeInclusive<u16> = 2..=6;
const ROWS_UNDER_GRAPH: u16 = 2;

/// A key and what it does.
pub type KeyHint = (&'static str, &'static str);

pub struct Page<'a> {
    pub look: Look,
    pub title: String,
    pub board: BoardPicture<'a>,
    pub panel: Vec<Line<'a>>,
    pub graph: Option<Graph>,
    pub message: Remark,
    /// Stands in for the panel on a screen too narrow for it.
    pub panel_in_words: Option<String>,
    /// The most important first, since the last may not fit.
    pub keys: &'a [KeyHint],
}

/// How the width is shared.
struct Columns {
    /// The frame's left side, with the rows' numbers. 0 without a frame.
    gutter: u16,
    cell_width: u16,
    cells: u16,
    has_panel: bool,
}

impl Columns {
    fn new(dims: Dims, area: Rect, least_width: u16) -> Self {
        let has_frame = area.width >= 24 && area.height >= 10;
        let gutter = if has_frame { coordinate_width(dims.height()) as u16 + 1 } else { 0 };
        let (room, wanted) = (area.width - gutter - u16::from(has_frame), dims.width() as u16);
        let beside_panel = room.saturating_sub(PANEL_WIDTH + 1);
        let has_panel = has_frame
            && (beside_panel >= least_width * wanted || room < least_width * wanted && beside_panel >= 40);
        let room = if has_panel { beside_panel } else { room };
        let cell_width = if room >= 3 * wanted { 3 } else { room.clamp(1, least_width) };
        Self { gutter, cell_width, cells: wanted.min(room / cell_width), has_panel }
    }

    fn frame(&self) -> u16 {
        u16::from(self.gutter > 0)
    }

    fn total(&self) -> u16 {
        self.gutter
            + self.cells * self.cell_width
            + self.frame()
            + u16::from(self.has_panel) * (PANEL_WIDTH + 1)
    }
}

/// How the height is shared.
struct Rows {
    /// 1 if there is room for the title and the keys, else 0.
    bars: u16,
    cells: u16,
    /// The board with its frame, or the panel if that is taller.
    middle: u16,
    graph: u16,
    message: u16,
    /// Message rows that the centring allows for, so that the board stays put as messages change.
    usual_message: u16,
}

impl Rows {
    fn new(dims: Dims, height: u16, columns: &Columns, message_lines: usize, has_graph: bool) -> Self {
        let (bars, frame) = (u16::from(height >= 6), 2 * columns.frame());
        let below = height.saturating_sub(2 * bars + (dims.height() as u16 + frame).max(PANEL_HEIGHT));
        let graph = below.saturating_sub(ROWS_UNDER_GRAPH + 1).clamp(*GRAPH_ROWS.start(), *GRAPH_ROWS.end());
        let graph = if has_graph && height >= PANEL_HEIGHT + 3 { graph } else { 0 };
        let usual_message = if graph > 0 { ROWS_UNDER_GRAPH } else { (height / 6).min(4) };
        let message = usual_message.max(message_lines.min(most_message_rows(height).into()) as u16);
        let room = height - 2 * bars - graph - message;
        let cells = (dims.height() as u16).min(room - frame);
        let middle =
            if columns.has_panel { (cells + frame).max(PANEL_HEIGHT.min(room)) } else { cells + frame };
        Self { bars, cells, middle, graph, message, usual_message }
    }
}

fn most_message_rows(height: u16) -> u16 {
    height / 3
}

impl Page<'_> {
    pub fn draw(self, viewport: &mut Viewport, buffer: &mut Buffer) {
        let Some(step) = viewport.stepper.follow(&self.message) else {
            return self.draw_around(None, viewport, buffer);
        };
        let board = BoardPicture { marks: Some(&step.marks), shows_cursor: false, odds: None, ..self.board };
        Page { board, message: step.clone(), ..self }.draw_around(step.focus, viewport, buffer);
    }

    /// With this cell in sight, or else the cursor.
    fn draw_around(mut self, centre: Option<Cell>, viewport: &mut Viewport, buffer: &mut Buffer) {
        let (area, dims) = (buffer.area, self.board.scene.view.dims());
        if area.is_empty() {
            return;
        }
        // ASCII has no bars to keep figures apart, so they get a third column.
        let is_wide = self.board.odds.is_some() && (self.look.ascii || viewport.is_wide);
        let columns = Columns::new(dims, area, if is_wide { 3 } else { 2 });
        if !columns.has_panel && self.message.heading.is_empty() {
            self.message.text = self.panel_in_words.take().unwrap_or(self.message.text);
        }
        let text_width = columns.total().max(TEXT_WIDTH).min(area.width);
        let message =
            viewport.stepper.lines(&self.message, text_width, most_message_rows(area.height), self.look);
        let rows = Rows::new(dims, area.height, &columns, message.len(), self.graph.is_some());
        let spare = area.height - 2 * rows.bars - rows.middle - rows.graph;
        let top = ((spare - rows.usual_message) / 2).min(spare - rows.message);
        let band = |y, height| Rect::new((area.width - text_width) / 2, y, text_width, height);
        let middle =
            Rect::new((area.width - columns.total()) / 2, top + rows.bars, columns.total(), rows.middle);

        self.draw_title(band(top, rows.bars), columns.total(), buffer);
        if let Some(graph) = &self.graph {
            graph.draw(Rect { y: middle.bottom(), height: rows.graph, ..middle }, self.look, buffer);
        }
        let text_top = middle.bottom() + rows.graph;
        Text::from(message).render(band(text_top, rows.message), buffer);
        key_line(self.keys, text_width, self.look).render(band(text_top + rows.message, rows.bars), buffer);

        let board_top = middle.y + (rows.middle - rows.cells) / 2;
        let cells =
            Rect::new(middle.x + columns.gutter, board_top, columns.cells * columns.cell_width, rows.cells);
        viewport.fit(cells, columns.cell_width, dims, centre.unwrap_or(self.board.cursor));
        let has_bars = self.board.draw(viewport, self.look, buffer);
        if columns.frame() > 0 {
            self.board.draw_frame(viewport, has_bars, self.look, buffer);
        }
        if columns.has_panel {
            let y = middle.y + u16::from(rows.middle > self.panel.len() as u16);
            let panel = Rect::new(middle.right() - PANEL_WIDTH, y, PANEL_WIDTH, middle.bottom() - y);
            Text::from(self.panel).render(panel, buffer);
        }
    }

    /// As wide as the board and the panel, or wider if it must be.
    fn draw_title(&self, band: Rect, width: u16, buffer: &mut Buffer) {
        let left = Line::from(vec![Span::styled("Mines  ", self.look.accent()), Span::raw(&self.title)]);
        let count = format!("  {}{} left", self.look.symbol("⚑ ", ""), self.board.scene.mines_left());
        let right = Line::from(Span::styled(count, Style::new().bold()));
        let needed = (left.width() + right.width()) as u16;
        let area = band.inner(Margin::new(band.width.saturating_sub(width.max(needed)) / 2, 0));
        if needed <= area.width {
            left.render(area, buffer);
        }
        right.right_aligned().render(area, buffer);
    }
}

/// A label at the panel's left edge and a value at its right.
pub fn panel_row(label: &str, value: impl ToString) -> Line<'static> {
    let width = usize::from(PANEL_WIDTH).saturating_sub(label.chars().count());
    format!("{label}{:>width$}", value.to_string()).into()
}

fn key_line(keys: &[KeyHint], width: u16, look: Look) -> Line<'static> {
    let mut line = Line::default();
    for &(key, action) in keys {
        if line.width() + key.len() + 1 + action.len() <= usize::from(width) {
            line.extend([
                Span::styled(key, look.accent()),
                Span::styled(format!(" {action}  "), look.faint()),
            ]);
        }
    }
    line
}

#[cfg(test)]
mod tests {
    use mines_app::{Scene, Tone};
    use mines_engine::View;

    use super::*;
    use crate::screen::dialog::{Dialog, Listing};
    use crate::screen::graph::Bar;

    #[test]
    fn the_cursor_is_in_sight_on_a_screen_of_any_size() {
        let look = Look { color: true, ascii: false };
        for board in ["1x1x0", "expert", "1000x1000x1"] {
            let (view, mut viewport) = (View::new(board.parse().unwrap()), Viewport::default());
            let cursor = Cell::new(view.dims().width() - 1, view.dims().height() - 1);
            let widths = [1, 2, 3, 4, 5, 23, 24, 25, 59, 60, 61, 64, 79, 80];
            for area in
                widths.into_iter().flat_map(|width| (1..20).map(move |height| Rect::new(0, 0, width, height)))
            {
                let mut buffer = Buffer::empty(area);
                let board = BoardPicture {
                    scene: Scene::of_view(&view),
                    cursor,
                    shows_cursor: true,
                    marks: None,
                    odds: None,
                };
                let message = Remark::new("Hint:", "word ".repeat(usize::from(area.height % 3) * 40));
                let (title, panel) = ("title".to_owned(), vec![Line::raw("panel"); 13]);
                let bars = vec![Bar { step: 3, chance: 0.5, tone: Tone::Good }];
                let graph = (area.width % 2 == 0).then_some(Graph { bars, step: 9 });
                Page {
                    look,
                    title,
                    board,
                    panel,
                    graph,
                    message,
                    panel_in_words: None,
                    keys: &[("q", "quit")],
                }
                .draw(&mut viewport, &mut buffer);
                Listing::new("Title", vec![Line::raw("a line of some length")], "Footer")
                    .draw(look, &mut buffer);
                assert!(area.positions().any(|place| viewport.cell_at(place) == Some(cursor)), "{area}");
            }
        }
    }
}
