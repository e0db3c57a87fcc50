//! Reads one cell.

use std::ops::Range;

use super::board::Board;
use super::glyphs::{Glyph, Ink};
use super::lattice::Site;
use super::picture::Colour;
use crate::Tile;

/// What a cell shows.
#[derive(Clone, Copy, Debug, PartialEq, Eq)]
pub enum Sight {
    Tile(Tile),
    /// A mine, shown when the game was lost.
    Mine,
    /// A flag that the loss proved wrong.
    Crossed,
    Unclear,
}

/// The points along each side of a cell's ink.
const POINTS: usize = 18;

pub fn read(board: &Board, site: Site) -> Sight {
    if is_hit(board, site) {
        return Sight::Mine;
    }
    let Some(face) = board.face_of(site) else { return Sight::Unclear };
    match board.bevels(site, face) {
        [left, top] if left.min(top) > 0.6 && left + top > 2.0 => covered(board, site, face),
        [left, top] if left.max(top) < 1.4 => open(board, site, face),
        _ => Sight::Unclear,
    }
}

/// The strength above which ink is no noise.
fn least_ink(face: Colour) -> f32 {
    14.0 + face.luma() / 4.0
}

/// Whether a pointer's white lies on the cell. No glyph has any, but for the glint of a mine.
fn has_white(ink: &Ink, face: Colour) -> bool {
    let white = (face.luma() + 44.0).max(228.0);
    ink.share(|point| (point + face).luma() > white) > 0.06
}

fn covered(board: &Board, site: Site, face: Colour) -> Sight {
    let ink = Ink::new(&board.colours(site, [0.2, 0.8], POINTS), face);
    if ink.peak < least_ink(face) {
        return Sight::Tile(Tile::Hidden);
    }
    let cloth = |rows: Range<usize>| {
        let points = &ink.points[rows.start * POINTS..rows.end * POINTS];
        points.iter().filter(|point| point.redness() > 0.8 * least_ink(face)).count() as f32
            / points.len() as f32
    };
    let (above, below) = (cloth(0..POINTS / 2), cloth(POINTS * 3 / 4..POINTS));
    let is_flag = above > 0.1 && below < above / 2.0 && !has_white(&ink, face);
    if is_flag { Sight::Tile(Tile::Flagged) } else { Sight::Unclear }
}

fn open(board: &Board, site: Site, face: Colour) -> Sight {
    let ink = Ink::new(&board.colours(site, [0.15, 0.89], POINTS), face);
    if ink.peak < least_ink(face) {
        return Sight::Tile(Tile::Open(0));
    }
    let is_black = |point: Colour| (point + face).length() < 0.35 * face.length();
    if ink.share(is_black) > 0.15 && ink.share(|point| (point + face).redness() > 140.0) > 0.1 {
        return Sight::Crossed;
    }
    match ink.glyph(face) {
        Some(Glyph::Mine) if ink.share(is_black) > 0.3 => Sight::Mine,
        Some(Glyph::Number(number)) if !has_white(&ink, face) => Sight::Tile(Tile::Open(number)),
        _ => Sight::Unclear,
    }
}

/// The mine that lost the game lies on red.
fn is_hit(board: &Board, site: Site) -> bool {
    // The last point tells it from a red cross.
    let corners = [[0.17, 0.17], [0.87, 0.17], [0.17, 0.87], [0.87, 0.87], [0.35, 0.14]];
    let is_on_red = corners.into_iter().all(|corner| board.colour(site, corner).redness() > 90.0);
    let is_black = board.colour(site, [0.6, 0.6]).length() < 90.0;
    is_on_red && is_black
}
