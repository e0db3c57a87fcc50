//! Figures of win rates, as SVG.

mod axis;
mod curves;
mod heat;
mod style;

use std::io::Write;
use std::ops::Range;
use std::path::{Path, PathBuf};
use std::ptr;

use anyhow::Result;
use cli_common::{Destination, Interval, Rate, note, usage};
use plotters::prelude::*;

pub use axis::{Axis, Scale};
pub use curves::{Abscissa, Curve, Curves, Point};
pub use heat::Heat;

use axis::extent;
use style::{INK, SOFT_INK, font};

const HEADING_HEIGHT: u32 = 64;
const MARGIN: i32 = 18;
const MAX_PANELS: usize = 40;

/// Checks a `--plot` option before any work is done.
pub fn destination(path: &Path, inputs: &[PathBuf]) -> Result<Destination> {
    let destination = Destination::check(path, inputs)?;
    let extension = path.extension().unwrap_or_default();
    if ["png", "jpg", "jpeg", "pdf", "csv"].iter().any(|other| extension.eq_ignore_ascii_case(other)) {
        return Err(usage(format!("--plot draws SVG, so name it {}", path.with_extension("svg").display())));
    }
    Ok(destination)
}

/// A measured share, such as a win rate.
#[derive(Clone, Copy, Debug)]
pub struct Share {
    pub value: f64,
    pub interval: Interval,
}

impl Share {
    /// `None` before the first game.
    pub fn of(rate: Rate) -> Option<Self> {
        Some(Self { value: rate.value()?, interval: rate.interval() })
    }
}

/// Panels in one or two columns, under a title.
pub struct Figure {
    pub title: String,
    pub subtitle: String,
    /// Each with its own title, which may be empty.
    pub panels: Vec<(String, Panel)>,
}

pub enum Panel {
    Curves(Curves),
    Heat(Heat),
}

impl Figure {
    pub fn save(mut self, destination: &Destination) -> Result<()> {
        if self.panels.len() > MAX_PANELS {
            note(format_args!("note: the plot shows the first {MAX_PANELS} of {} panels", self.panels.len()));
            self.panels.truncate(MAX_PANELS);
        }
        let svg = self.svg()?;
        let mut output = destination.stage()?;
        output.write_all(svg.as_bytes())?;
        Ok(output.finish()?)
    }

    fn svg(&self) -> Result<String> {
        let (columns, width, height) = if self.panels.len() > 1 { (2, 600, 400) } else { (1, 900, 500) };
        let rows = self.panels.len().div_ceil(columns).max(1);
        let mut svg = String::new();
        let size = (width * columns as u32, HEADING_HEIGHT + height * rows as u32);
        let page = SVGBackend::with_string(&mut svg, size).into_drawing_area();
        // A transparent picture would be black on black in a dark theme.
        page.fill(&WHITE)?;
        page.draw_text(&self.title, &font(24, INK), (MARGIN, 16))?;
        page.draw_text(&self.subtitle, &font(15, SOFT_INK), (MARGIN, 44))?;
        let areas = page.margin(HEADING_HEIGHT, 0, 0, 0).split_evenly((rows, columns));
        for ((title, panel), area) in self.panels.iter().zip(areas) {
            let mut area = area.margin(12, 10, MARGIN, MARGIN);
            if !title.is_empty() {
                area.draw_text(title, &font(18, INK), (0, 2))?;
                area = area.margin(22, 0, 0, 0);
            }
            match panel {
                Panel::Curves(curves) => curves.draw(&area, self.rates_for(panel))?,
                Panel::Heat(heat) => heat.draw(&area, self.rates_for(panel))?,
            }
        }
        page.present()?;
        drop(page);
        Ok(svg)
    }

    /// Panels of one kind share their range of win rates, so that the eye can compare them. Maps of
    /// start cells do not: what matters there is the small differences within each.
    fn rates_for(&self, panel: &Panel) -> Range<f64> {
        let rates = self.panels.iter().flat_map(|(_, other)| match (panel, other) {
            (Panel::Curves(_), Panel::Curves(other)) => other.rates(),
            (Panel::Heat(own), Panel::Heat(other)) if !own.is_board || ptr::eq(own, other) => other.rates(),
            _ => Vec::new(),
        });
        extent(rates)
    }
}
