//! Patches for the net to learn from, cut from sheets of random cells in the training families.

use image::imageops::{self, FilterType};
use mines_engine::format::Placement;
use mines_engine::format::glyphs::{Glyph, Patch};
use tiny_skia::{PathBuilder, Rect, Transform};

use super::canvas::{Canvas, Rgb, encode, oblong, polygon, rounded};
use super::dice::Dice;
use super::icons::Icon;
use super::skin::{Family, Skin, Spot, cell_frame};
use super::typeface::{Typeface, training_fonts};

/// The cells along a sheet's side.
const CELLS: usize = 5;
/// None of these can be taken for a digit.
const LETTERS: &[u8] = b"9999ACDEHKLMNRUVWXYacehkmnruvwxy%#&@+=<>";

pub struct Sample {
    pub features: Vec<f32>,
    pub glyph: Glyph,
}

pub fn sheet(dice: &mut Dice) -> Vec<Sample> {
    let pitch = dice.pick(&[11.0, 14.0, 16.0, 16.0, 20.0, 24.0, 30.0]) * dice.between(0.9, 1.25);
    let family = dice.pick(&Family::TRAINING);
    let quality = (pitch > 12.0 && dice.chance(0.4)).then(|| dice.between(45.0, 96.0) as u8);
    let (skin, side) = (Skin::new(dice, family, pitch), (pitch * (CELLS as f32 + 0.6)) as u32);
    let (mut canvas, margin) = (Canvas::new([side; 2], skin.backdrop), (0.3 * pitch).round());
    let corner = |cell: usize| [cell % CELLS, cell / CELLS].map(|place| margin + pitch * place as f32);
    let mut glyphs = Vec::new();
    for cell in 0..CELLS * CELLS {
        let glyph = random_glyph(dice);
        let is_open = dice.chance(match glyph {
            Glyph::Digit(_) => 0.85,
            Glyph::Flag | Glyph::Question => 0.15,
            _ => 0.4,
        });
        let number = is_open.then(|| dice.below(9) as u8);
        let covered_beside = [(); 4].map(|()| dice.chance(0.5));
        let spot = Spot { number, is_odd: cell % 2 == 1, covered_beside, along: dice.between(0.0, 1.0) };
        canvas.frame = cell_frame(corner(cell), pitch);
        skin.draw(&mut canvas, spot);
        canvas.frame = canvas.frame.pre_translate(0.5 + dice.within(0.05), 0.5 + dice.within(0.06));
        let (ground, size) =
            (skin.colour(spot), dice.between((6.5 / pitch).clamp(0.3, 0.6), skin.room + 0.03));
        if dice.chance(0.15) {
            texture(dice, ground).draw(&mut canvas);
        }
        if matches!(glyph, Glyph::Blank | Glyph::Flag) && dice.chance(0.06) {
            dither(dice, ground, pitch).draw(&mut canvas);
        }
        let is_crisp = quality.is_none() && family != Family::Glossy;
        let contrast = if is_crisp && dice.chance(0.3) { 18.0 } else { 50.0 };
        icon(dice, glyph, ground, contrast, size * pitch).scaled(size).draw(&mut canvas);
        glyphs.push(Some(glyph));
    }
    let clean = canvas.picture();
    for _ in 0..dice.pick(&[0, 0, 1, 2]) {
        canvas.frame = cell_frame([(); 2].map(|()| dice.between(0.0, side as f32)), pitch);
        let ink = if dice.chance(0.3) {
            Icon::pointer(dice).scaled(dice.between(0.6, 1.5))
        } else {
            Icon::ink(dice, skin.open[0])
        };
        ink.draw(&mut canvas);
    }
    let mut picture = canvas.picture();
    for (cell, glyph) in glyphs.iter_mut().enumerate() {
        let [left, top] = corner(cell).map(|corner| (corner + 0.24 * pitch).round() as u32);
        let middle = (0.52 * pitch).round() as u32;
        let pixels = (0..middle * middle).map(|place| (left + place % middle, top + place / middle));
        let is_inked = |&(x, y): &(u32, u32)| {
            picture[(x, y)].0.iter().zip(clean[(x, y)].0).any(|(&a, b)| a.abs_diff(b) > 40)
        };
        match pixels.filter(is_inked).count() as f32 / (middle * middle) as f32 {
            0.08.. => *glyph = Some(Glyph::Other),
            0.025.. => *glyph = None,
            _ => {}
        }
    }
    if pitch > 15.0 && dice.chance(0.2) {
        let smaller = (side as f32 * dice.between(0.7, 0.95)) as u32;
        let shrunk = imageops::resize(&picture, smaller, smaller, FilterType::CatmullRom);
        picture = imageops::resize(&shrunk, side, side, FilterType::Triangle);
    }
    if quality.is_some() {
        picture =
            image::load_from_memory(&encode(&picture, quality)).expect("it was just encoded").into_rgb8();
    }
    let sample = |(cell, glyph): (usize, Option<Glyph>)| {
        let ([mut x, mut y], mut glyph) =
            (corner(cell).map(|corner| corner + pitch * dice.within(0.05)), glyph?);
        let mut width = pitch * dice.between(0.95, 1.05);
        // A lattice that is out of step, or twice too coarse.
        if matches!(glyph, Glyph::Digit(_)) && dice.chance(0.03) && (1..CELLS - 1).contains(&(cell % CELLS)) {
            glyph = Glyph::Other;
            match dice.below(3) {
                0 => x += pitch * dice.between(0.38, 0.5),
                1 => y += pitch * dice.between(0.38, 0.5),
                _ => (x, y, width) = (x - pitch / 2.0, y - pitch / 2.0, 2.0 * width),
            }
        }
        let height = width * dice.between(0.95, 1.05);
        Some(Sample { features: Patch::cut(&picture, Placement { x, y, width, height }).features(), glyph })
    };
    glyphs.into_iter().enumerate().filter_map(sample).collect()
}

fn random_glyph(dice: &mut Dice) -> Glyph {
    match dice.below(100) {
        0..54 => Glyph::Digit(dice.pick(&[0, 1, 1, 1, 1, 1, 2, 2, 2, 3, 3, 3, 4, 4, 5, 5, 6, 6, 7, 8])),
        54..67 => Glyph::Blank,
        67..82 => Glyph::Flag,
        82..85 => Glyph::Question,
        85..89 => Glyph::Mine,
        89..91 => Glyph::Crossed,
        _ => Glyph::Other,
    }
}

/// Faint shapes that belong to the ground: a sheen, an inner bevel or specks.
fn texture(dice: &mut Dice, ground: Rgb) -> Icon {
    let (shade, reach) = (ground.lighter(dice.within(22.0)), dice.between(0.24, 0.4));
    match dice.below(4) {
        0 => Icon::of(polygon(&[[-reach, -reach], [reach, -reach], [-reach, reach]]), shade),
        1 => Icon::of(rounded([-reach, -reach, reach, dice.pick(&[0.0, reach])], 0.1), shade),
        2 => Icon::of(rounded([-reach, -reach, reach, reach], 0.02), ground.lighter(dice.within(14.0)))
            .under(Icon::of(rounded([-0.2, -0.2, reach, reach], 0.02), ground)),
        _ => {
            let mut speck = |_| {
                let [x, y] = [dice.within(0.4), dice.within(0.4)];
                (oblong([x, y, x + 0.08, y + 0.08]), ground.lighter(dice.within(14.0)))
            };
            Icon((0..12).map(&mut speck).collect())
        }
    }
}

/// Dots or hatching, a pixel or two wide.
fn dither(dice: &mut Dice, ground: Rgb, pitch: f32) -> Icon {
    let (dot, period, count) = (1.0 / pitch, dice.pick(&[2, 2, 3, 4]), (0.45 * pitch) as i32);
    let mut dots = PathBuilder::new();
    let pixels = (-count..count).flat_map(|y| (-count..count).map(move |x| (x, y)));
    for (x, y) in pixels.filter(|(x, y)| (x + y) % period == 0) {
        dots.push_rect(Rect::from_xywh(x as f32 * dot, y as f32 * dot, dot, dot).expect("a dot has a size"));
    }
    Icon::of(dots.finish(), ground.duller(dice.between(20.0, 200.0)))
}

fn icon(dice: &mut Dice, glyph: Glyph, ground: Rgb, contrast: f32, pixels: f32) -> Icon {
    let vivid = dice.against(ground, contrast.max(40.0));
    let ink = if contrast < 40.0 {
        ground.towards(vivid, dice.between(contrast, 45.0) / (vivid.luma() - ground.luma()).abs())
    } else {
        vivid
    };
    let mut font = Typeface::of_font(dice, &training_fonts());
    if !matches!(glyph, Glyph::Other) {
        font = if dice.chance(0.62) { Typeface::made_up(dice) } else { font };
        font = if pixels > 8.0 && dice.chance(0.18) { font.in_pixels(dice) } else { font };
    }
    let sign = |sign: u8| Icon::of(font.shape(sign.into()), ink);
    match glyph {
        Glyph::Digit(digit) => {
            let digit = sign(b'0' + digit);
            if dice.chance(0.1) {
                let mut shadow = digit.clone().moved(Transform::from_translate(0.07, 0.07));
                shadow.0.iter_mut().for_each(|(_, colour)| *colour = ground.lighter(dice.within(contrast)));
                shadow.under(digit)
            } else if pixels > 11.0 && dice.chance(0.08) {
                digit.clone().outlined(0.12, dice.against(ink, 60.0)).under(digit)
            } else if dice.chance(0.15) {
                digit.moved(Transform::from_skew(-dice.between(0.0, 0.22), 0.0))
            } else {
                digit
            }
        }
        Glyph::Blank => Icon::default(),
        Glyph::Flag if pixels > 10.0 && dice.chance(0.1) => {
            let flag = Icon::flag(dice, ground);
            flag.clone().outlined(0.09, vivid).under(if dice.chance(0.6) { flag } else { Icon::default() })
        }
        Glyph::Flag => Icon::flag(dice, ground),
        Glyph::Question => sign(b'?'),
        Glyph::Mine => Icon::mine(dice, ground),
        Glyph::Crossed => if dice.chance(0.6) { Icon::mine(dice, ground) } else { Icon::flag(dice, ground) }
            .under(Icon::cross(dice, Rgb::RED)),
        Glyph::Other => match dice.below(4) {
            0 => sign(dice.pick(LETTERS)),
            1 => {
                let [first, second] = [-0.4, 0.4]
                    .map(|x| sign(dice.pick(b"0112233456789")).moved(Transform::from_translate(x, 0.0)));
                first.under(second).scaled(0.75)
            }
            _ => Icon::mark(dice, vivid),
        },
    }
}
