//! What an open cell's ink looks like. Colour and shape are judged apart, so each checks the other.

use super::picture::{Colour, spread};

/// What an open cell can show.
#[derive(Clone, Copy, Debug, PartialEq, Eq)]
pub enum Glyph {
    Number(u8),
    Mine,
}

/// A glyph's colours in light and dark skins, and its shapes in blocky and in printed type.
struct Look {
    glyph: Glyph,
    light: [u8; 3],
    dark: [u8; 3],
    shapes: &'static [&'static str],
}

/// A face below this shade belongs to a dark skin.
const DARKEST_LIGHT: f32 = 110.0;
/// The face on which the dark colours were measured. Other dark skins brighten both alike.
const DARK_FACE: Colour = Colour([36.0; 3]);
const COLUMNS: usize = 6;
const ROWS: usize = 5;

#[rustfmt::skip]
const LOOKS: [Look; 9] = [
    Look { glyph: Glyph::Number(1), light: [0, 0, 255], dark: [71, 115, 155], shapes: &["..##.. ####.. ..##.. ..##.. ######", "..###. .####. ...##. ...##. ...##."] },
    Look { glyph: Glyph::Number(2), light: [0, 128, 0], dark: [56, 112, 56], shapes: &["###### ....## .####. ##.... ######", ".####. #...## ...##. .##... ######"] },
    Look { glyph: Glyph::Number(3), light: [255, 0, 0], dark: [143, 71, 83], shapes: &["#####. ....## ..###. ....## #####."] },
    Look { glyph: Glyph::Number(4), light: [0, 0, 128], dark: [131, 83, 155], shapes: &[".##.#. ##.##. ###### ...##. ...##.", "...##. ..###. .#.##. ###### ...##."] },
    Look { glyph: Glyph::Number(5), light: [128, 0, 0], dark: [119, 107, 0], shapes: &["###### ##.... #####. ....## #####.", "###### ####.. ..#### #...## .####."] },
    Look { glyph: Glyph::Number(6), light: [0, 128, 128], dark: [59, 119, 119], shapes: &[".####. ##.... #####. ##..## .####.", "#####. ##.... ###### ##..## ######"] },
    Look { glyph: Glyph::Number(7), light: [0, 0, 0], dark: [107, 107, 107], shapes: &["###### ....## ...##. ..##.. ..##.."] },
    Look { glyph: Glyph::Number(8), light: [128, 128, 128], dark: [140, 140, 140], shapes: &[".####. ##..## .####. ##..## .####.", "###### ##..## ###### ##..## ######"] },
    Look { glyph: Glyph::Mine, light: [0, 0, 0], dark: [0, 0, 0], shapes: &[".####. #.#### ###### ###### .####.", "..##.. .####. ###### .####. ..##.."] },
];

/// How well a glyph must fit.
struct Demand {
    /// The most by which its colour strays, as seen from the face's.
    degrees: f32,
    likeness: f32,
}

const OF_HUES: Demand = Demand { degrees: 20.0, likeness: 0.2 };
/// A pointer is grey, and so is any digit whose hue has faded.
const OF_GREYS: Demand = Demand { degrees: 6.0, likeness: 0.65 };
/// The share of a small glyph's hue that a JPEG may lose, and the degrees charged for assuming so.
const FADING: f32 = 0.35;
const FADED_DEGREES: f32 = 4.0;
/// The degrees of colour that weigh as much as the whole likeness of a shape.
const DEGREES_A_SHAPE: f32 = 40.0;
/// By how much another glyph's shape may be the better likeness.
const MOST_RIVALRY: f32 = 0.3;

/// How a square of points differs from the face behind it.
pub struct Ink {
    pub points: Vec<Colour>,
    side: usize,
    /// The strength of the strokes.
    pub peak: f32,
}

impl Ink {
    pub fn new(colours: &[Colour], face: Colour) -> Self {
        let points: Vec<_> = colours.iter().map(|&colour| colour - face).collect();
        let mut strengths: Vec<_> = points.iter().map(|point| point.length()).collect();
        let peak = *strengths.select_nth_unstable_by(points.len() * 19 / 20, f32::total_cmp).1;
        Self { side: points.len().isqrt(), points, peak }
    }

    /// The share of the points that pass a test.
    pub fn share(&self, test: impl Fn(Colour) -> bool) -> f32 {
        self.points.iter().filter(|&&point| test(point)).count() as f32 / self.points.len() as f32
    }

    /// The glyph whose colour and shape both fit.
    pub fn glyph(&self, face: Colour) -> Option<Glyph> {
        let shape = self.shape()?;
        // Blur and JPEG move colour about, but keep its sum.
        let sum = self.points.iter().fold(Colour::default(), |sum, &point| sum + point);
        let fits = LOOKS.each_ref().map(|look| {
            let tone = match look.glyph {
                Glyph::Number(_) if face.luma() < DARKEST_LIGHT => {
                    Colour(look.dark.map(f32::from)) - DARK_FACE
                }
                _ => Colour(look.light.map(f32::from)) - face,
            };
            let faded = tone * (1.0 - FADING) + Colour([tone.luma(); 3]) * FADING;
            let degrees = tone.degrees_to(sum).min(faded.degrees_to(sum) + FADED_DEGREES);
            let likeness = look.shapes.iter().map(|drawn| correlation(drawn, &shape)).fold(-1.0, f32::max);
            (look, degrees, likeness)
        });
        let cost = |&(_, degrees, likeness): &(_, f32, f32)| degrees - DEGREES_A_SHAPE * likeness;
        let (look, degrees, likeness) = fits.into_iter().min_by(|a, b| cost(a).total_cmp(&cost(b)))?;
        let demand = if look.light == [look.light[0]; 3] { OF_GREYS } else { OF_HUES };
        let is_rivalled = fits.iter().any(|&(_, _, rival)| rival > likeness + MOST_RIVALRY);
        (degrees <= demand.degrees && likeness >= demand.likeness && !is_rivalled).then_some(look.glyph)
    }

    /// The ink in each part of its own bounds, unless it is too small for a glyph.
    fn shape(&self) -> Option<Vec<f32>> {
        const SAMPLES: usize = 3;
        let strength = |index: usize| (self.points[index].length() / self.peak).min(1.0);
        let bounds = |place: &dyn Fn(usize) -> usize| {
            let inked = || (0..self.points.len()).filter(|&index| strength(index) > 0.55).map(place);
            Some((inked().min()? as f32, inked().max()? as f32 + 1.0))
        };
        let ((left, right), (top, bottom)) =
            (bounds(&|index| index % self.side)?, bounds(&|index| index / self.side)?);
        // A 1 may be little more than a bar, and keeps the room beside it.
        let margin = (0.65 * (bottom - top) - (right - left)).max(0.0) / 2.0;
        let mut shape = vec![0.0; ROWS * COLUMNS];
        for (row, y) in spread(top, bottom, SAMPLES * ROWS).enumerate() {
            for (column, x) in spread(left - margin, right + margin, SAMPLES * COLUMNS).enumerate() {
                let index = y as usize * self.side + (x as usize).min(self.side - 1);
                shape[row / SAMPLES * COLUMNS + column / SAMPLES] += strength(index);
            }
        }
        (bottom - top > 0.5 * self.side as f32).then_some(shape)
    }
}

fn correlation(drawn: &str, shape: &[f32]) -> f32 {
    let inked = || drawn.bytes().filter(|&part| part != b' ').map(|part| f32::from(part == b'#'));
    let parts = shape.len() as f32;
    let means = [inked().sum::<f32>() / parts, shape.iter().sum::<f32>() / parts];
    let pairs = || inked().zip(shape).map(|(a, b)| [a - means[0], b - means[1]]);
    let moment = |i: usize, j: usize| pairs().map(|pair| pair[i] * pair[j]).sum::<f32>();
    moment(0, 1) / (moment(0, 0) * moment(1, 1)).sqrt().max(f32::EPSILON)
}
