//! Something to draw on, and the files that come of it.

use std::io::Cursor;

use image::{ImageFormat, RgbImage};
use tiny_skia::{
    Color, FillRule, GradientStop, LineCap, LineJoin, LinearGradient, Paint, Path, PathBuilder, Pixmap,
    Point, Rect, Shader, SpreadMode, Stroke, Transform,
};

#[derive(Clone, Copy, Debug)]
pub struct Rgb(pub [f32; 3]);

impl Rgb {
    pub const BLACK: Self = Self([0.0; 3]);
    pub const WHITE: Self = Self([255.0; 3]);
    pub const RED: Self = Self([240.0, 20.0, 15.0]);

    pub fn luma(self) -> f32 {
        0.299 * self.0[0] + 0.587 * self.0[1] + 0.114 * self.0[2]
    }

    pub fn lighter(self, by: f32) -> Self {
        Self(self.0.map(|channel| (channel + by).clamp(0.0, 255.0)))
    }

    /// Darker if it is light, and lighter if it is dark.
    pub fn duller(self, by: f32) -> Self {
        self.lighter(if self.luma() > 128.0 { -by } else { by })
    }

    pub fn towards(self, other: Self, share: f32) -> Self {
        Self([0, 1, 2].map(|channel| self.0[channel] + share * (other.0[channel] - self.0[channel])))
    }

    fn color(self) -> Color {
        Color::from_rgba8(self.0[0] as u8, self.0[1] as u8, self.0[2] as u8, u8::MAX)
    }
}

/// Left, top, right and bottom.
pub type Bounds = [f32; 4];

pub struct Canvas {
    pixmap: Pixmap,
    /// From the units that are drawn in to pixels.
    pub frame: Transform,
}

impl Canvas {
    pub fn new([width, height]: [u32; 2], colour: Rgb) -> Self {
        let mut pixmap = Pixmap::new(width, height).expect("a picture has pixels");
        pixmap.fill(colour.color());
        Self { pixmap, frame: Transform::identity() }
    }

    pub fn fill(&mut self, shape: &Path, colour: Rgb) {
        self.paint(shape, Shader::SolidColor(colour.color()), true);
    }

    /// It is not smoothed, which would leave seams between blocks.
    pub fn block(&mut self, [left, top, right, bottom]: Bounds, colour: Rgb) {
        if let Some(rect) = Rect::from_ltrb(left, top, right, bottom) {
            self.paint(&PathBuilder::from_rect(rect), Shader::SolidColor(colour.color()), false);
        }
    }

    /// Fills a shape with one colour at the unit square's top that fades to another at `end`.
    pub fn shade(&mut self, shape: &Path, end: Point, [from, to]: [Rgb; 2]) {
        let stops = vec![GradientStop::new(0.0, from.color()), GradientStop::new(1.0, to.color())];
        let shader = LinearGradient::new(Point::zero(), end, stops, SpreadMode::Pad, Transform::identity());
        self.paint(shape, shader.expect("the gradient has a length"), true);
    }

    fn paint(&mut self, shape: &Path, shader: Shader, anti_alias: bool) {
        let paint = Paint { shader, anti_alias, ..Paint::default() };
        self.pixmap.fill_path(shape, &paint, FillRule::Winding, self.frame, None);
    }

    pub fn picture(&self) -> RgbImage {
        let (width, pixels) = (self.pixmap.width(), self.pixmap.data().as_chunks().0);
        let bytes = pixels.iter().flat_map(|&[red, green, blue, _]| [red, green, blue]).collect();
        RgbImage::from_raw(width, self.pixmap.height(), bytes).expect("the sizes agree")
    }
}

pub fn polygon(points: &[[f32; 2]]) -> Path {
    let mut path = PathBuilder::new();
    path.move_to(points[0][0], points[0][1]);
    points[1..].iter().for_each(|&[x, y]| path.line_to(x, y));
    path.finish().expect("there are points")
}

pub fn rounded([left, top, right, bottom]: Bounds, radius: f32) -> Path {
    let mut path = PathBuilder::new();
    path.move_to(left + radius, top);
    let corners = [[right, top], [right, bottom], [left, bottom], [left, top]];
    for ([x, y], [dx, dy]) in corners.into_iter().zip([[1.0, 0.0], [0.0, 1.0], [-1.0, 0.0], [0.0, -1.0]]) {
        path.line_to(x - radius * dx, y - radius * dy);
        path.quad_to(x, y, x - radius * dy, y + radius * dx);
    }
    path.close();
    path.finish().expect("there are points")
}

pub fn oblong(bounds: Bounds) -> Path {
    rounded(bounds, 0.0)
}

pub fn disc([x, y]: [f32; 2], radius: f32) -> Path {
    PathBuilder::from_circle(x, y, radius).expect("the radius is positive")
}

/// The shape that a round pen leaves along a path.
pub fn traced(path: &Path, width: f32) -> Path {
    let pen = Stroke { width, line_cap: LineCap::Round, line_join: LineJoin::Round, ..Stroke::default() };
    path.stroke(&pen, 50.0).expect("the path has a length")
}

/// A JPEG of this quality, with its colours at half size below 90; or else a PNG.
pub fn encode(picture: &RgbImage, quality: Option<u8>) -> Vec<u8> {
    let mut bytes = Vec::new();
    match quality {
        Some(quality) => jpeg_encoder::Encoder::new(&mut bytes, quality)
            .encode(picture, picture.width() as u16, picture.height() as u16, jpeg_encoder::ColorType::Rgb)
            .expect("memory takes any picture"),
        None => picture
            .write_to(&mut Cursor::new(&mut bytes), ImageFormat::Png)
            .expect("memory takes any picture"),
    }
    bytes
}
