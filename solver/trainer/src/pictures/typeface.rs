//! The shapes of digits and letters: from fonts, or made up of strokes or of pixels.

use tiny_skia::{FillRule, LineCap, LineJoin, Mask, Path, PathBuilder, Rect, Stroke, Transform};
use ttf_parser::{Face, OutlineBuilder};

use super::dice::Dice;

/// Ways to write each sign. A stroke joins points `xy` on a grid from 0 to 8, and `/` lifts the pen.
#[rustfmt::skip]
const SKELETONS: [(char, &[&str]); 10] = [
    ('0', &["04 00 80 88 08 04"]),
    ('1', &["40 48", "22 50/50 58", "21 50/50 58", "12 40/40 50/50 58", "12 50/50 58", "22 50/50 60/60 68",
        "11 50/50 58", "22 40/40 48", "23 50/50 58", "12 21 40/40 48", "12 40/40 48/08 88", "10 40/40 48/08 88", "21 40/40 48/18 78", "31 50/50 58",
        "12 40/22 42/40 48/08 88", "22 40/22 42/32 38/50 58/40 50/08 88", "13 40/13 43/40 48/33 38/08 88"]),
    ('2', &["02 00 80 84 04 08/08 88", "02 00 80 83 08/08 88", "00 80 84 04 08 88", "02 00 80 83 06 08/08 88", "01 20 80 84 08/08 88"]),
    ('3', &["00 80 84 34/34 84 88 08", "01 00 80 84 34/34 84 88 08 07", "00 80/80 33/33 83 88 08 07", "02 00 70 74 44/44 84 88 08 06",
        "00 80 88 08/14 84"]),
    ('4', &["60 68/60 06/06 86", "00 05 85/60 68", "00 04 84/80 88", "20 04/04 84/60 68", "40 06/06 86/63 68", "50 05/05 85/50 60/60 68",
        "10 05/05 85/71 78"]),
    ('5', &["80 00/00 04/04 84 88 08", "70 10/10 04/04 23 83 88 08 07", "80 00 04 84 88 08", "80 00/00 03/03 83 88 08 06"]),
    ('6', &["70 00 08 88 84 04", "81 80 00 08 88 83 03 05", "60 20 04 08 88 83 23 05", "50 05 08 88 83 23"]),
    ('7', &["00 80/80 38", "00 80 88", "02 00/00 80/80 82 45 48", "00 80/80 81 28", "00 80/80 82 48"]),
    ('8', &["44 04 00 80 84 44/44 04 08 88 84 44", "44 14 10 70 74 44/44 04 08 88 84 44", "04 00 80 88 08 04/04 84"]),
    ('?', &["02 00 80 84 44 45/47 48"]),
];

pub fn training_fonts() -> Vec<&'static [u8]> {
    use dejavu::{sans, sans_condensed, sans_mono, serif};
    vec![
        sans::regular(),
        sans::bold(),
        sans::bold_oblique(),
        sans::extra_light(),
        sans_condensed::bold(),
        sans_mono::regular(),
        sans_mono::bold(),
        serif::regular(),
        serif::bold(),
    ]
}

/// The net has seen none of these.
pub fn held_out_fonts() -> Vec<&'static [u8]> {
    use epaint_default_fonts::{HACK_REGULAR, UBUNTU_LIGHT};
    vec![notosans::REGULAR_TTF, notosans::BOLD_TTF, notosans::BOLD_ITALIC_TTF, UBUNTU_LIGHT, HACK_REGULAR]
}

pub struct Typeface {
    /// Without one, the signs are made of strokes.
    font: Option<Face<'static>>,
    seed: u64,
    /// The width of a stroke, or what is added to a font's, as a share of the height.
    weight: f32,
    stretch: f32,
    /// How many rows of square pixels a sign has.
    rows: Option<u32>,
}

impl Typeface {
    pub fn of_font(dice: &mut Dice, fonts: &[&'static [u8]]) -> Self {
        let font = Face::parse(dice.pick(fonts), 0).ok();
        Self { font, seed: 0, weight: dice.between(0.01, 0.07), stretch: dice.between(0.85, 1.2), rows: None }
    }

    pub fn made_up(dice: &mut Dice) -> Self {
        let (seed, stretch) = (dice.below(1 << 30) as u64, dice.between(0.42, 1.1));
        Self { font: None, seed, weight: dice.between(0.08, 0.17 + 0.14 * stretch), stretch, rows: None }
    }

    pub fn in_pixels(self, dice: &mut Dice) -> Self {
        Self { rows: Some(7 + dice.below(7) as u32), ..self }
    }

    /// A sign's shape, one unit high, around the origin.
    pub fn shape(&self, sign: char) -> Option<Path> {
        let smooth =
            centred(self.font.as_ref().map_or_else(|| self.stroked(sign), |font| self.outline(font, sign))?)?;
        self.rows.map_or(Some(smooth.clone()), |rows| centred(pixelated(&smooth, rows)?))
    }

    fn outline(&self, font: &Face, sign: char) -> Option<Path> {
        let mut outline = Outline(PathBuilder::new());
        let height = f32::from(font.outline_glyph(font.glyph_index(sign)?, &mut outline)?.height());
        let path =
            outline.0.finish()?.transform(Transform::from_scale(self.stretch / height, -1.0 / height))?;
        let mut bolder = PathBuilder::new();
        bolder.push_path(&path.stroke(&Stroke { width: self.weight, ..Stroke::default() }, 30.0)?);
        bolder.push_path(&path);
        bolder.finish()
    }

    fn stroked(&self, sign: char) -> Option<Path> {
        let style = &mut Dice::new(self.seed, 0);
        let (rounding, is_chamfered) = (style.pick(&[0.0, 0.12, 0.25, 0.4, 0.4, 0.4]), style.chance(0.2));
        let (slant, waist) = (style.pick(&[0.0, 0.0, 0.0, 0.0, 0.14, 0.24]), style.within(0.05));
        let (line_cap, line_join) =
            style.pick(&[(LineCap::Square, LineJoin::Miter), (LineCap::Round, LineJoin::Round)]);
        let dice = &mut Dice::new(self.seed, u64::from(sign));
        let skeleton = dice.pick(SKELETONS.iter().find(|entry| entry.0 == sign)?.1);
        let mut path = PathBuilder::new();
        for stroke in skeleton.split('/') {
            let place = |point: &str| {
                let [x, y] = [0, 1].map(|axis| f32::from(point.as_bytes()[axis] - b'0') / 8.0);
                [x * self.stretch - slant * y, y + waist * 4.0 * y * (1.0 - y)]
            };
            let points: Vec<_> = stroke.split(' ').map(place).collect();
            path.move_to(points[0][0], points[0][1]);
            for corner in points.windows(3) {
                let [x, y] = corner[1];
                let [from, to] = [corner[0], corner[2]].map(|[far_x, far_y]| {
                    let share = (rounding / (far_x - x).hypot(far_y - y)).min(0.5);
                    [x + share * (far_x - x), y + share * (far_y - y)]
                });
                path.line_to(from[0], from[1]);
                if is_chamfered { path.line_to(to[0], to[1]) } else { path.quad_to(x, y, to[0], to[1]) }
            }
            path.line_to(points[points.len() - 1][0], points[points.len() - 1][1]);
        }
        // Many faces have wider uprights than bars.
        let widen = style.between(1.0, 1.5);
        let pen =
            Stroke { width: self.weight.min(0.3 / widen), line_cap, line_join, miter_limit: 1.5, dash: None };
        let narrow = path.finish()?.transform(Transform::from_scale(1.0 / widen, 1.0))?;
        narrow.stroke(&pen, 30.0)?.transform(Transform::from_scale(widen, 1.0))
    }
}

fn centred(shape: Path) -> Option<Path> {
    let bounds = shape.bounds();
    let (x, y, scale) =
        (bounds.left() + bounds.width() / 2.0, bounds.top() + bounds.height() / 2.0, 1.0 / bounds.height());
    shape.transform(Transform::from_translate(-x, -y).post_scale(scale, scale))
}

fn pixelated(shape: &Path, rows: u32) -> Option<Path> {
    let (mut mask, scale, mut squares) = (Mask::new(2 * rows, rows)?, rows as f32, PathBuilder::new());
    let frame = Transform::from_translate(-shape.bounds().left(), 0.5).post_scale(scale, scale);
    mask.fill_path(shape, FillRule::Winding, true, frame);
    for (place, _) in (0..).zip(mask.data()).filter(|&(_, &cover)| cover > 95) {
        let (x, y) = (place % mask.width(), place / mask.width());
        squares.push_rect(Rect::from_xywh(x as f32, y as f32, 1.0, 1.0)?);
    }
    squares.finish()
}

struct Outline(PathBuilder);

impl OutlineBuilder for Outline {
    fn move_to(&mut self, x: f32, y: f32) {
        self.0.move_to(x, y);
    }

    fn line_to(&mut self, x: f32, y: f32) {
        self.0.line_to(x, y);
    }

    fn quad_to(&mut self, x1: f32, y1: f32, x: f32, y: f32) {
        self.0.quad_to(x1, y1, x, y);
    }

    fn curve_to(&mut self, x1: f32, y1: f32, x2: f32, y2: f32, x: f32, y: f32) {
        self.0.cubic_to(x1, y1, x2, y2, x, y);
    }

    fn close(&mut self) {
        self.0.close();
    }
}
