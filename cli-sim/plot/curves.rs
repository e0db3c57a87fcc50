//! Win rates as curves with error bands, or as bars with error bars.

use std::ops::Range;

use anyhow::Result;
use plotters::prelude::*;
use plotters::style::text_anchor::{HPos, Pos, VPos};

use super::Share;
use super::axis::{Axis, Scale, extent};
use super::style::{Area, Chart, INK, PALETTE, SOFT_INK, font, frame, ramp};

const LEGEND_LINE: i32 = 20;
/// The SVG names a font but cannot measure it, so the legend allows this much for a letter.
const LETTER_WIDTH: i32 = 7;
/// With more points than this, dots would hide the line.
const MAX_DOTS: usize = 60;
/// The share of a lane that its bars take.
const BARS_WIDTH: f64 = 0.8;
/// Keeps a logarithmic axis finite when there is nothing on it.
const MIN_LOG_RATE: f64 = 1e-12;

pub struct Curves {
    pub abscissa: Abscissa,
    /// What the vertical axis shows.
    pub ordinate: &'static str,
    pub scale: Scale,
    pub curves: Vec<Curve>,
}

/// What the horizontal axis shows.
#[derive(Clone)]
pub enum Abscissa {
    /// A count with this name. Points are joined.
    Number(&'static str),
    /// These things, at 0, 1, 2… Points stand side by side.
    Names(Vec<String>),
}

pub struct Curve {
    pub label: String,
    pub points: Vec<Point>,
}

#[derive(Clone)]
pub struct Point {
    pub x: f64,
    pub share: Share,
    /// The exact win rate of perfect play.
    pub optimum: Option<f64>,
    /// The label of a point that follows another rule than its curve, and so stands apart from it.
    pub aside: Option<String>,
}

#[derive(Clone, Copy, PartialEq)]
enum Mark {
    Measured,
    /// No wins, which a logarithmic axis cannot show: the top of the interval stands for them.
    UpperBound,
    Optimum,
}

impl Mark {
    /// Draws the mark around a pixel of the whole page.
    fn draw(self, area: &Area, (x, y): (i32, i32), color: RGBColor) -> Result<()> {
        let (left, top) = area.get_base_pixel();
        let (x, y) = (x - left, y - top);
        Ok(match self {
            Self::Measured => area.draw(&Circle::new((x, y), 3, color.filled())),
            Self::UpperBound => area.draw(&Polygon::new([(x - 4, y - 3), (x + 4, y - 3), (x, y + 4)], color)),
            Self::Optimum => area.draw(&Circle::new((x, y), 6, color)),
        }?)
    }
}

impl Curves {
    pub(super) fn draw(&self, area: &Area, rates: Range<f64>) -> Result<()> {
        let plot = area.margin(self.draw_legend(area)? + 10, 0, 0, 0);
        let mut chart = frame(&plot, self.horizontal(), self.vertical(rates), true)?;
        let is_joined = matches!(self.abscissa, Abscissa::Number(_));
        for place in 0..self.curves.len() {
            let color = self.color(place);
            let (joined, apart): (Vec<_>, Vec<_>) =
                self.placed(place).into_iter().partition(|point| point.aside.is_none());
            let stretches = joined.chunk_by(|a, b| is_joined && self.mark(a) == self.mark(b));
            for stretch in stretches.chain(apart.chunks(1)) {
                self.draw_stretch(&mut chart, stretch, color)?;
                for point in stretch {
                    let at = |y| chart.backend_coord(&(point.x, y));
                    if stretch.len() <= MAX_DOTS || self.mark(point) == Mark::UpperBound {
                        self.mark(point).draw(area, at(self.height(point)), color)?;
                    }
                    point.optimum.map_or(Ok(()), |optimum| Mark::Optimum.draw(area, at(optimum), color))?;
                }
            }
        }
        self.draw_labels(&mut chart)
    }

    /// Names each place that has points aside, once, beside the highest of them.
    fn draw_labels(&self, chart: &mut Chart) -> Result<()> {
        let mut apart: Vec<&Point> = self.points().filter(|point| point.aside.is_some()).collect();
        apart.sort_by(|a, b| a.x.total_cmp(&b.x).then(self.height(b).total_cmp(&self.height(a))));
        apart.dedup_by_key(|point| point.x);
        let style = font(13, SOFT_INK).pos(Pos::new(HPos::Left, VPos::Top));
        chart.draw_series(apart.iter().map(|point| {
            let label = Text::new(point.aside.clone().unwrap_or_default(), (7, 2), style.clone());
            EmptyElement::at((point.x, self.height(point))) + label
        }))?;
        Ok(())
    }

    /// One curve's points from left to right, moved aside where they would cover another curve's.
    fn placed(&self, place: usize) -> Vec<Point> {
        let side = (place as f64 + 0.5) / self.curves.len() as f64 - 0.5;
        let shift = |point: &Point| match (&self.abscissa, self.mark(point)) {
            (Abscissa::Names(_), _) => BARS_WIDTH * side,
            (_, Mark::UpperBound) => 0.6 * side,
            _ => 0.0,
        };
        let played = self.curves[place].points.iter();
        let mut points: Vec<Point> =
            played.map(|point| Point { x: point.x + shift(point), ..point.clone() }).collect();
        points.sort_by(|a, b| a.x.total_cmp(&b.x));
        points
    }

    /// The line and band through neighbouring points, or the error bar of a lone one.
    fn draw_stretch(&self, chart: &mut Chart, points: &[Point], color: RGBColor) -> Result<()> {
        if self.mark(&points[0]) == Mark::UpperBound {
            return Ok(());
        }
        let highs = points.iter().map(|point| (point.x, point.share.interval.high));
        let lows = points.iter().rev().map(|point| (point.x, point.share.interval.low));
        let outline: Vec<(f64, f64)> = highs.chain(lows).collect();
        if let (Abscissa::Names(_), Scale::Linear, [point]) = (&self.abscissa, self.scale, points) {
            let half = 0.45 * BARS_WIDTH / self.curves.len() as f64;
            let corners = [(point.x - half, 0.0), (point.x + half, self.height(point))];
            chart.draw_series([Rectangle::new(corners, color.mix(0.35).filled())])?;
        }
        if points.len() == 1 {
            chart.draw_series([PathElement::new(outline, color.stroke_width(2))])?;
        } else {
            chart.draw_series([Polygon::new(outline, color.mix(0.2))])?;
            let line = points.iter().map(|point| (point.x, self.height(point)));
            chart.draw_series(LineSeries::new(line, color.stroke_width(2)))?;
        }
        Ok(())
    }

    /// Returns the height that it takes.
    fn draw_legend(&self, area: &Area) -> Result<i32> {
        let labelled = self.curves.iter().enumerate().filter(|(_, curve)| !curve.label.is_empty());
        let thinned = labelled.step_by(self.curves.len().div_ceil(PALETTE.len()).max(1));
        let mut entries: Vec<_> =
            thinned.map(|(place, curve)| (Mark::Measured, self.color(place), curve.label.as_str())).collect();
        if self.points().any(|point| self.mark(point) == Mark::UpperBound) {
            entries.push((Mark::UpperBound, SOFT_INK, "no wins: upper bound"));
        }
        if self.points().any(|point| point.optimum.is_some()) {
            entries.push((Mark::Optimum, SOFT_INK, "perfect play, exact"));
        }
        let (left, top) = area.get_base_pixel();
        let right = area.dim_in_pixel().0 as i32;
        let style = font(15, INK).pos(Pos::new(HPos::Left, VPos::Center));
        let (mut x, mut y) = (right, -LEGEND_LINE / 2);
        for (mark, color, label) in entries {
            let width = 30 + LETTER_WIDTH * label.len() as i32;
            if x + width > right + LEGEND_LINE {
                (x, y) = (0, y + LEGEND_LINE);
            }
            mark.draw(area, (left + x + 4, top + y), color)?;
            area.draw_text(label, &style, (x + 14, y))?;
            x += width;
        }
        Ok(y + LEGEND_LINE / 2)
    }

    fn horizontal(&self) -> Axis {
        match &self.abscissa {
            Abscissa::Number(title) => Axis::counts(title, extent(self.points().map(|point| point.x))),
            Abscissa::Names(names) => Axis::lanes("", names),
        }
    }

    fn vertical(&self, rates: Range<f64>) -> Axis {
        let bottom = if self.scale == Scale::Log { rates.start.max(MIN_LOG_RATE) / 2.0 } else { 0.0 };
        Axis::rates(self.ordinate, self.scale, bottom..(1.1 * rates.end).min(1.0))
    }

    /// The values that the axis must span.
    pub(super) fn rates(&self) -> Vec<f64> {
        let shown =
            |point: &Point| [self.height(point), point.share.interval.high].into_iter().chain(point.optimum);
        self.points().flat_map(shown).collect()
    }

    fn points(&self) -> impl Iterator<Item = &Point> {
        self.curves.iter().flat_map(|curve| &curve.points)
    }

    fn mark(&self, point: &Point) -> Mark {
        if self.scale == Scale::Log && point.share.value == 0.0 { Mark::UpperBound } else { Mark::Measured }
    }

    fn height(&self, point: &Point) -> f64 {
        if self.mark(point) == Mark::Measured { point.share.value } else { point.share.interval.high }
    }

    fn color(&self, place: usize) -> RGBColor {
        match self.curves.len() {
            count if count <= PALETTE.len() => PALETTE[place],
            // The ramp's lightest end is lost on white.
            count => ramp(0.9 * place as f64 / (count - 1) as f64),
        }
    }
}
