//! Win rates as colours on a grid.

use std::ops::Range;

use anyhow::Result;
use mines_engine::{Cell, Dims};
use plotters::prelude::*;
use plotters::style::text_anchor::{HPos, Pos, VPos};

use super::axis::{Axis, Scale};
use super::style::{Area, BOTTOM_LABELS, INK, LEFT_LABELS, SOFT_INK, font, frame, ramp};

const KEY_WIDTH: u32 = 70;
const KEY_STEPS: u32 = 64;
/// The least width and height, in pixels, of a patch that has its figure written in it.
const ROOM_FOR_TEXT: (u32, u32) = (30, 16);

pub struct Heat {
    pub columns: Axis,
    pub rows: Axis,
    pub scale: Scale,
    /// A board has square cells.
    pub is_board: bool,
    /// Each rate, with its column and its row.
    pub patches: Vec<(Cell, f64)>,
}

impl Heat {
    /// A map of a board's cells, with the first row at the top.
    pub fn of_board(dims: Dims, scale: Scale, patches: Vec<(Cell, f64)>) -> Self {
        let (columns, rows) = (Axis::lanes("x", 0..dims.width()), Axis::lanes("y", 0..dims.height()));
        Self { columns, rows: rows.reversed(), scale, is_board: true, patches }
    }

    pub(super) fn draw(&self, area: &Area, rates: Range<f64>) -> Result<()> {
        let area = area.margin(10, 0, 0, 0);
        let (columns, rows) = (self.columns.count_lanes(), self.rows.count_lanes());
        let (mut width, mut height) = area.dim_in_pixel();
        (width, height) = (width - LEFT_LABELS - KEY_WIDTH, height - BOTTOM_LABELS);
        let least_key_height = height / 2;
        if self.is_board {
            (width, height) =
                (width.min(height * columns / rows).max(8), height.min(width * rows / columns).max(8));
        }
        let (map, key) = area.split_horizontally(LEFT_LABELS + width);
        let map = map.split_vertically(height + BOTTOM_LABELS).0;
        let mut chart = frame(&map, self.columns.clone(), self.rows.clone(), false)?;

        let colors = Axis::rates("", if rates.start > 0.0 { self.scale } else { Scale::Linear }, rates);
        let has_room = width / columns >= ROOM_FOR_TEXT.0 && height / rows >= ROOM_FOR_TEXT.1;
        for &(cell, value) in &self.patches {
            let (x, y, share) = (cell.x as f64, cell.y as f64, colors.share(value));
            let corners = [(x - 0.5, y - 0.5), (x + 0.5, y + 0.5)];
            chart.draw_series([Rectangle::new(corners, ramp(share).filled())])?;
            if has_room {
                let style =
                    font(13, if share < 0.6 { WHITE } else { INK }).pos(Pos::new(HPos::Center, VPos::Center));
                chart.draw_series([Text::new(format!("{:.1}", 100.0 * value), (x, y), style)])?;
            }
        }
        draw_key(&key, &colors, height.max(least_key_height))
    }

    /// The values that the colours must span.
    pub(super) fn rates(&self) -> Vec<f64> {
        let values = self.patches.iter().map(|&(_, value)| value);
        values.filter(|&value| self.scale == Scale::Linear || value > 0.0).collect()
    }
}

fn draw_key(area: &Area, colors: &Axis, height: u32) -> Result<()> {
    let level = |share: f64| ((1.0 - share) * f64::from(height)).round() as i32;
    for step in 0..KEY_STEPS {
        let share = f64::from(step) / f64::from(KEY_STEPS);
        area.draw(&Rectangle::new([(14, 0), (28, level(share))], ramp(share).filled()))?;
    }
    let style = font(15, SOFT_INK).pos(Pos::new(HPos::Left, VPos::Center));
    for (value, label) in &colors.ticks {
        area.draw_text(label, &style, (33, level(colors.share(*value))))?;
    }
    Ok(())
}
