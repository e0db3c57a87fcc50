//! One type for linear, logarithmic and labelled axes, so that one drawing routine serves them all.

use std::ops::Range;

use plotters::coord::ranged1d::{KeyPointHint, NoDefaultFormatting, Ranged, ValueFormatter};
use plotters::coord::types::RangedCoordf64;

const MAX_TICKS: usize = 10;
/// About how many letters fit along a horizontal axis.
const MAX_LETTERS: usize = 64;

/// How win rates are spaced.
#[derive(Clone, Copy, Debug, PartialEq, Eq, clap::ValueEnum)]
pub enum Scale {
    Linear,
    Log,
}

impl Scale {
    /// Logarithmic where a linear axis would flatten most of the rates against zero.
    pub fn suiting(rates: impl Iterator<Item = f64>) -> Self {
        let values: Vec<f64> = rates.collect();
        let tiny = values.iter().filter(|&&value| value < 0.001).count();
        if 2 * tiny > values.len() { Self::Log } else { Self::Linear }
    }
}

#[derive(Clone, Debug)]
pub struct Axis {
    pub title: &'static str,
    range: Range<f64>,
    scale: Scale,
    /// Each with its label.
    pub ticks: Vec<(f64, String)>,
}

impl Axis {
    /// For counts, with a little room at either end.
    pub fn counts(title: &'static str, values: Range<f64>) -> Self {
        let room = 0.03 * (values.end - values.start).max(1.0);
        let range = values.start - room..values.end + room;
        let is_count = |value: &f64| (value - value.round().abs()).abs() < 1e-6;
        let counts = round_values(&range).into_iter().filter(is_count);
        let ticks = counts.map(|value| (value, format!("{:.0}", value.abs()))).collect();
        Self { title, range, scale: Scale::Linear, ticks }
    }

    /// A lane of width 1 around each of 0, 1, 2…, with as many of the names as fit.
    pub fn lanes(title: &'static str, names: impl IntoIterator<Item = impl ToString>) -> Self {
        let names: Vec<String> = names.into_iter().map(|name| name.to_string()).collect();
        let letters = names.iter().map(|name| name.len() + 1).max().unwrap_or(1) * names.len();
        let ticks = names.iter().enumerate().step_by(letters.div_ceil(MAX_LETTERS).max(1));
        let ticks = ticks.map(|(place, name)| (place as f64, name.clone())).collect();
        Self { title, range: -0.5..names.len() as f64 - 0.5, scale: Scale::Linear, ticks }
    }

    /// For win rates. A logarithmic one needs them above zero, and runs between powers of ten.
    pub fn rates(title: &'static str, scale: Scale, values: Range<f64>) -> Self {
        let (range, marks) = match scale {
            Scale::Linear => {
                let range = values.start..values.end.max(values.start + 1e-6);
                let marks = round_values(&range);
                (range, marks)
            }
            Scale::Log => {
                let high = values.end.log10().ceil() as i32;
                let low = (values.start.log10().floor() as i32).min(high - 1);
                (10_f64.powi(low)..10_f64.powi(high), (low..=high).map(|power| 10_f64.powi(power)).collect())
            }
        };
        let ticks = marks.into_iter().map(|value| (value, percent(value))).collect();
        Self { title, range, scale, ticks }
    }

    /// The same axis, running the other way.
    pub fn reversed(self) -> Self {
        Self { range: self.range.end..self.range.start, ..self }
    }

    pub fn count_lanes(&self) -> u32 {
        (self.range.end - self.range.start).abs() as u32
    }

    /// How far along the axis a value lies, from 0 to 1.
    pub fn share(&self, value: f64) -> f64 {
        let spaced = |value: f64| if self.scale == Scale::Log { value.ln() } else { value };
        let (start, end) = (spaced(self.range.start), spaced(self.range.end));
        ((spaced(value) - start) / (end - start)).clamp(0.0, 1.0)
    }
}

fn round_values(range: &Range<f64>) -> Vec<f64> {
    RangedCoordf64::from(range.clone()).key_points(MAX_TICKS)
}

fn percent(share: f64) -> String {
    format!("{:.10}", 100.0 * share.abs()).trim_end_matches('0').trim_end_matches('.').to_owned() + "%"
}

impl Ranged for Axis {
    type FormatOption = NoDefaultFormatting;
    type ValueType = f64;

    fn map(&self, value: &f64, (start, end): (i32, i32)) -> i32 {
        start + (self.share(*value) * f64::from(end - start)).round() as i32
    }

    fn key_points<Hint: KeyPointHint>(&self, hint: Hint) -> Vec<f64> {
        self.ticks.iter().map(|&(value, _)| value).filter(|_| !hint.weight().allow_light_points()).collect()
    }

    fn range(&self) -> Range<f64> {
        self.range.clone()
    }
}

impl ValueFormatter<f64> for Axis {
    fn format_ext(&self, value: &f64) -> String {
        self.ticks.iter().find(|(tick, _)| tick == value).map(|(_, label)| label.clone()).unwrap_or_default()
    }
}

/// From the least of the values to the greatest, or from 0 to 1 if there are none.
pub fn extent(values: impl Iterator<Item = f64>) -> Range<f64> {
    let extent = values.map(|value| value..value).reduce(|a, b| a.start.min(b.start)..a.end.max(b.end));
    extent.unwrap_or(0.0..1.0)
}
