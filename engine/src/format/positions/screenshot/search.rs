//! Finds the board in a picture.

use std::cmp::Reverse;

use image::RgbImage;
use itertools::Itertools;

use super::extent::{Extent, VISIBLE};
use super::lattice::Area;
use super::net::Glyph;
use super::period::refined;
use super::seeds::{self, Seed};
use super::shot::Shot;
use super::sight::Sights;
use crate::format::{Fault, Side};

/// Seeds are first sought in a picture shrunk to this many pixels.
const SEARCHED_PIXELS: f32 = 2_600_000.0;
/// In smaller cells, a 3 and an 8 differ by a pixel.
const LEAST_PITCH: f32 = 10.0;
const MOST_STRETCH: f32 = 1.35;
/// How many sites of a seed are looked at to judge it.
const SAMPLED: usize = 8;
/// These bound the work on a picture that is full of patterns.
const MOST_JUDGED: usize = 150;
const MOST_GROWN: usize = 6;
const NO_BOARD: &str = "no board was found in this picture: it must show covered cells and legible numbers";
const TOO_SMALL: &str = "the cells in this picture are too small to be sure of: they need 10 pixels a side";

/// The board with the most numbers.
pub fn board(picture: &RgbImage) -> Result<Shot, Fault> {
    let shrink = (picture.width() as f32 * picture.height() as f32 / SEARCHED_PIXELS).sqrt().ceil() as usize;
    let found = (shrink.min(2)..=shrink).rev().find_map(|shrink| best(picture, seeds::find(picture, shrink)));
    let shot = found.ok_or(Fault::Unsupported(NO_BOARD))?;
    let is_legible = shot.lattice.pitch.iter().all(|&pitch| pitch >= LEAST_PITCH);
    if is_legible { Ok(shot) } else { Err(Fault::Unsupported(TOO_SMALL)) }
}

fn best(picture: &RgbImage, seeds: Vec<Seed>) -> Option<Shot> {
    let (mut judged, mut likely) = (0..MOST_JUDGED, Vec::<(usize, Seed)>::new());
    for seed in seeds {
        let is_known =
            likely.iter().any(|(digits, kept)| *digits > 0 && seed.lies_on(kept.lattice, kept.area));
        if !is_known && judged.next().is_some() {
            likely.extend(digits_in(picture, &seed).map(|digits| (digits, seed)));
        }
    }
    likely.sort_by_key(|&(digits, _)| Reverse(digits));
    let (mut boards, mut grown) = (Vec::<Shot>::new(), 0);
    for (digits, seed) in likely {
        let outdoes = |shot: &Shot| seed.lies_on(shot.lattice, shot.area) || shot.numbers() > 4 * digits;
        let is_beaten = boards.iter().any(|shot| outdoes(shot) && seed.sites.len() <= shot.dims.area());
        if !is_beaten && grown < MOST_GROWN {
            grown += 1;
            boards.extend(grow(picture, &seed));
        }
    }
    boards.into_iter().max_by_key(|shot| (shot.numbers(), shot.dims.area()))
}

/// About how many of its sites show digits, unless most show nothing that a cell can.
fn digits_in(picture: &RgbImage, seed: &Seed) -> Option<usize> {
    let sights = Sights::new(picture, seed.lattice);
    let some: Vec<_> =
        seed.sites.iter().step_by(seed.sites.len().div_ceil(SAMPLED)).map(|&site| sights.at(site)).collect();
    let digits = some.iter().filter(|sight| sight.number().is_some()).count();
    let others = some.iter().filter(|sight| matches!(sight.glyph, Glyph::Blank | Glyph::Flag)).count();
    (2 * (digits + others) > some.len()).then_some(seed.sites.len() * digits / some.len())
}

fn grow(picture: &RgbImage, seed: &Seed) -> Option<Shot> {
    let lattice = refined(picture, seed, seed.lattice, seed.area, 4.3);
    let rooms = |site| Side::ALL.map(|side| lattice.room(picture, Area::of(site), side));
    let is_visible = |site| rooms(site).iter().all(|&room| room >= VISIBLE - 1.0);
    // A blob that is alone in the outermost line may lie beside the board.
    let lines = Side::ALL.map(|side| seed.area.line(side, 0));
    let lone = lines.map(|line| seed.sites.iter().filter(|&&site| line.contains(site)).exactly_one().ok());
    let is_stray = |site| seed.sites.len() > 8 && lone.contains(&Some(&site));
    let start = Area::around(seed.sites.iter().copied().filter(|&site| is_visible(site) && !is_stray(site)))?;
    // A larger area gives a truer pitch, with which the board may reach further.
    let mut sights = Sights::new(picture, lattice);
    let mut area = Extent::grown_from(&sights, start);
    for _ in 0..3 {
        let truer = Sights::new(picture, refined(picture, seed, sights.lattice, area, 0.25));
        if sights.lattice.gap(truer.lattice, area) < 0.3 + 0.015 * lattice.pitch[0] {
            break;
        }
        let further = Extent::grown_from(&truer, start);
        if further.sites().count() < area.sites().count() {
            break;
        }
        (sights, area) = (truer, further);
    }
    let [width, height] = sights.lattice.pitch;
    if width.max(height) > MOST_STRETCH * width.min(height) {
        return None;
    }
    Shot::of(&sights, area)
}
