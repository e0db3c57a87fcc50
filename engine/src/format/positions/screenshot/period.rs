//! Makes a seed's lattice exact, by the period of the picture's edges.

use std::ops::Range;

use image::RgbImage;

use super::colour::{least, spread};
use super::lattice::{Area, Lattice};
use super::seeds::Seed;

/// An edge counts up to this contrast, so that faint lines weigh as much as text.
const SHARPEST: u8 = 40;

/// The lattice that the seed allows and that best fits an area, with `margin` cells around it.
pub fn refined(picture: &RgbImage, seed: &Seed, rough: Lattice, area: Area, margin: f32) -> Lattice {
    let edges = [0, 1].map(|axis| Edges::new(picture, rough, area, axis, margin));
    let allowed = [0, 1].map(|axis| [-1.0, 1.0].map(|way| seed.lattice.pitch[axis] + way * seed.slack[axis]));
    let best = |[low, high]: [f32; 2], edges: &[Edges]| {
        let cells = edges.iter().map(|edges| edges.lines.len() as f32 / low).fold(1.0, f32::max);
        let whole = Some(low.ceil()).filter(|&whole| whole <= high);
        let pitches = spread(low, high, (8.0 * (high - low) * cells).ceil() as usize).chain(whole);
        let score = |pitch: f32| {
            let belief = 1.0 - 0.3 * ((2.0 * pitch - low - high) / (high - low)).powi(2);
            belief * edges.iter().map(|edges| edges.echo(pitch)).sum::<f32>()
        };
        pitches.map(|pitch| (pitch, score(pitch))).max_by(|a, b| a.1.total_cmp(&b.1))
    };
    let apart = [0, 1]
        .map(|axis| best(allowed[axis], &edges[axis..=axis]).unwrap_or((seed.lattice.pitch[axis], 0.0)));
    // Most cells are square, and then each axis helps the other.
    let [across, down] = seed.lattice.pitch;
    let square = best(allowed[1], &edges)
        .filter(|_| (across - down).abs() <= seed.slack[0] + seed.slack[1] + 0.05 * down);
    let square = square.filter(|square| square.1 >= 0.7 * (apart[0].1 + apart[1].1));
    let pitch = apart.map(|apart| square.unwrap_or(apart).0);
    let origin = [0, 1].map(|axis| {
        let sum: f32 = seed.sites.iter().map(|site| site[axis] as f32 + 0.5).sum();
        let drift = sum / seed.sites.len() as f32 * (seed.lattice.pitch[axis] - pitch[axis]);
        edges[axis].phase(seed.lattice.origin[axis] + drift, pitch[axis])
    });
    Lattice { origin, pitch }
}

/// The edges across one axis.
struct Edges {
    first: usize,
    /// The pixels well within the area, clear of any frame.
    inside: Range<usize>,
    /// Before each pixel from `first` on, how much there is of edges that are longer than any glyph's.
    lines: Vec<f32>,
    /// The autocorrelation of all edges, by lag.
    echoes: Vec<f32>,
}

impl Edges {
    fn new(picture: &RgbImage, lattice: Lattice, area: Area, axis: usize, margin: f32) -> Self {
        let (size, other) = ([picture.width() as usize, picture.height() as usize], 1 - axis);
        let from = lattice.point(area.first, [-margin; 2])[axis].max(1.0) as usize;
        let along = from..(lattice.point(area.last, [1.0 + margin; 2])[axis] as usize).min(size[axis]);
        let (pixels, strides) = (picture.as_raw().as_chunks::<3>().0, [1, size[0]]);
        let cells = (area.first[other] - margin.min(1.0) as i32..=area.last[other] + margin.min(1.0) as i32)
            .step_by(1 + area.size()[other] / 24);
        let row_at = |cell, row| lattice.point([cell; 2], [0.15 + 0.1 * row as f32; 2])[other] as usize;
        let rows_in = |cell| std::array::from_fn(|row| row_at(cell, row).min(size[other] - 1));
        let rows: Vec<[usize; 8]> = cells.map(rows_in).collect();
        let strengths = |place: usize| {
            let step = |row: usize| {
                let pixel = place * strides[axis] + row * strides[other];
                let (here, before) = (pixels[pixel], pixels[pixel - strides[axis]]);
                let apart = |channel: usize| here[channel].abs_diff(before[channel]);
                f32::from(apart(0).max(apart(1)).max(apart(2)).min(SHARPEST)) / rows.len() as f32
            };
            let steps = rows.iter().map(|rows| rows.map(step));
            steps.fold((0.0, 0.0), |(all, lines), steps| {
                (all + steps.iter().sum::<f32>() / 8.0, lines + least(steps.into_iter()))
            })
        };
        let (all, lines): (Vec<f32>, Vec<f32>) = along.map(strengths).unzip();
        let mean = all.iter().sum::<f32>() / all.len().max(1) as f32;
        // Whole numbers can be added in any order, which is far quicker.
        let blurred = |near: &[f32]| (2.0 * (near[0] + 2.0 * near[1] + near[2] - 4.0 * mean)) as i16;
        let smooth: Vec<i16> = all.windows(3).map(blurred).collect();
        let products = |lag| smooth.iter().zip(&smooth[lag..]).map(|(&a, &b)| i32::from(a) * i32::from(b));
        let echo = |lag| products(lag).fold(0, i32::wrapping_add) as f32;
        let lags = smooth.len().min(40 * lattice.pitch[axis] as usize + smooth.len() / 4);
        let inside = lattice.point(area.first, [0.5; 2])[axis] as usize
            ..lattice.point(area.last, [0.5; 2])[axis] as usize;
        Self { first: from, inside, lines, echoes: (0..lags).map(echo).collect() }
    }

    /// How well the edges repeat at every multiple of a pitch.
    fn echo(&self, pitch: f32) -> f32 {
        let at = |lag: f32| {
            let (&[before, low, high, after], part) =
                (self.echoes.get(lag as usize - 1..)?.first_chunk()?, lag.fract());
            // A straight line between lags would favour whole pixels.
            Some(low + part * (high - low) - part * (1.0 - part) * (before - low - high + after) / 4.0)
        };
        (1..).map_while(|multiple| at(pitch * multiple as f32)).sum()
    }

    /// Moves an origin a little, to where the edges lie evenly on both sides of the lines between the cells.
    fn phase(&self, origin: f32, pitch: f32) -> f32 {
        const BINS: i32 = 96;
        let bin = |place: i32| place.rem_euclid(BINS) as usize;
        let (mut sums, mut counts) = ([0.0; BINS as usize], [f32::EPSILON; BINS as usize]);
        let reach = f32::max(1.3 / pitch, 0.04) * BINS as f32;
        let lines = (self.first..).zip(&self.lines);
        for (place, strength) in lines.filter(|(place, _)| self.inside.contains(place)) {
            let middle = BINS as f32 * ((place as f32 - origin) / pitch).rem_euclid(1.0);
            for near in (middle - reach).ceil() as i32..=(middle + reach).floor() as i32 {
                let share = 1.0 - (near as f32 - middle).abs() / reach;
                sums[bin(near)] += share * strength;
                counts[bin(near)] += share;
            }
        }
        let floor = least(sums.iter().zip(counts).map(|(sum, count)| sum / count));
        let at = |place| sums[bin(place)] / counts[bin(place)] - floor;
        let symmetry = |shift: i32| {
            let pairs =
                (0..BINS / 3).map(|apart| at(shift - apart) * at(shift + apart) * (BINS / 3 - apart) as f32);
            (pairs.sum::<f32>() + 1200.0) * (1.0 - (3.0 * shift as f32 / BINS as f32).powi(2))
        };
        let shift = (-BINS / 8..=BINS / 8).max_by(|&a, &b| symmetry(a).total_cmp(&symmetry(b)));
        origin + pitch * shift.unwrap_or(0) as f32 / BINS as f32
    }
}
