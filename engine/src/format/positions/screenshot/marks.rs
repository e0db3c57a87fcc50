//! Decides how far each glyph can be believed.

use super::blanks::Blanks;
use super::colour::median;
use super::extent::SET_OFF;
use super::grid::Grid;
use super::look::Looks;
use super::net::Glyph::{self, Blank, Crossed, Digit, Flag, Mine, Other, Question};
use super::sight::Sight;
use crate::{Cell, Tile};

/// The net's chance above which a glyph needs no other support.
const SURE: f32 = 0.99;
/// The same beside something unknown, which may be ink that runs over this cell too.
const SURE_BESIDE_INK: f32 = 0.9995;
const LIKELY: f32 = 0.8;
/// A digit with less chance than this is ruled out.
const RULED_OUT: f32 = 0.003;
/// What is left of the odds of a glyph that its setting speaks against.
const UNLIKELY: f32 = 0.05;
/// Shapes this close are the same glyph.
pub const SAME_SHAPE: f32 = 0.16;
/// How many sure glyphs of each kind the others are compared with.
const MOST_MODELS: usize = 40;
const MOST_COMPARED: usize = 600;

pub enum Mark {
    /// A blank here is a covered cell.
    Sure(Glyph),
    /// One of these digits.
    Among(Vec<u8>),
    Doubt,
}

/// What a glyph stands on.
#[derive(Clone, Copy, PartialEq, Eq)]
enum Ground {
    Covered,
    Open,
    Unclear,
}

pub struct Marks<'a> {
    grid: &'a Grid,
    blanks: &'a Blanks,
    digits: Looks,
    /// Some cells with each glyph that is sure.
    models: Vec<Cell>,
    /// The first cells that are not blank.
    glyphs: Vec<Cell>,
    /// The contrast of a covered cell's own texture.
    texture: f32,
    /// That of a digit.
    ink: f32,
    /// Whether this skin gives a flag the ground of a digit.
    has_open_flags: bool,
}

impl<'a> Marks<'a> {
    pub fn of(grid: &'a Grid, blanks: &'a Blanks) -> Self {
        let sure =
            |glyph| grid.dims.cells().filter(move |&cell| grid[cell].chance(glyph) >= SURE).take(MOST_MODELS);
        let covered = grid.sights.iter().zip(&blanks.tiles).filter(|(_, tile)| **tile == Some(Tile::Hidden));
        let mut marks = Self {
            grid,
            blanks,
            digits: grid.digits().map(|cell| &grid[cell].look).collect(),
            models: Glyph::ALL.into_iter().flat_map(sure).collect(),
            glyphs: grid.dims.cells().filter(|&cell| !grid[cell].is_blank()).take(MOST_COMPARED).collect(),
            texture: median(covered.map(|(sight, _)| sight.contrast)).unwrap_or_default(),
            ink: median(grid.digits().map(|cell| grid[cell].contrast)).unwrap_or_default(),
            has_open_flags: false,
        };
        marks.has_open_flags = sure(Flag).any(|cell| marks.ground(&grid[cell]) == Ground::Open);
        marks
    }

    pub fn at(&self, cell: Cell) -> Mark {
        let (grid, sight, ground) = (self.grid, &self.grid[cell], self.ground(&self.grid[cell]));
        // Ink never falls on several cells in just the same way.
        let is_repeated = sight.chance(sight.glyph) < SURE_BESIDE_INK && self.is_repeated(sight);
        let is_beside_ink = !is_repeated && grid.dims.neighbours(cell).any(|near| grid[near].glyph == Other);
        let is_odd_flag = ground == Ground::Open && !self.has_open_flags;
        let is_odd = |glyph| glyph == Other || glyph == Flag && is_odd_flag;
        let odds = |glyph| sight.chance(glyph) * if is_repeated && is_odd(glyph) { UNLIKELY } else { 1.0 };
        let total: f32 = Glyph::ALL.into_iter().map(odds).sum();
        let chance = |glyph| odds(glyph) / total;
        let glyph = Glyph::ALL.into_iter().max_by(|&a, &b| odds(a).total_cmp(&odds(b))).unwrap_or(Other);
        let least = if is_beside_ink { SURE_BESIDE_INK } else { SURE };
        let is_sure = chance(glyph) >= least || chance(glyph) >= 0.6 && self.has_sure_twin(cell, glyph);
        let is_likely = |chance: f32| chance >= LIKELY && !is_beside_ink;
        let is_common_flag = is_repeated && chance(Flag) > 0.05;
        let is_faint = sight.contrast < 0.3 * self.ink && sight.chance(glyph) < SURE;
        // Whatever else stands on a covered cell, a mistake about it proves nothing false.
        match (glyph, ground) {
            (Flag | Question | Mine | Crossed, _) if is_sure => Mark::Sure(glyph),
            (_, Ground::Covered) if sight.contrast <= 1.4 * self.texture + 6.0 => Mark::Sure(Blank),
            (Mine | Question, _) if is_likely(chance(glyph)) => Mark::Sure(glyph),
            (Digit(_) | Flag | Crossed, Ground::Covered) if is_common_flag => Mark::Sure(Flag),
            (Flag | Crossed, _) if ground != Ground::Open && is_likely(chance(glyph)) => Mark::Sure(glyph),
            // A solver's overlay, or a note by hand.
            (Digit(_), Ground::Covered) => Mark::Doubt,
            // A ring, unless this skin writes all its zeros.
            (Digit(0), _) if !self.blanks.zeros.0.is_empty() || !is_sure => Mark::Doubt,
            // A JPEG's noise may have the shape of one.
            (Digit(_), _) if is_faint => Mark::Doubt,
            (Digit(_), _) if is_sure => Mark::Sure(glyph),
            (Digit(_), _) if is_likely((1..=8).map(Digit).map(chance).sum()) => {
                Mark::Among((1..=8).filter(|&number| chance(Digit(number)) >= RULED_OUT).collect())
            }
            _ => Mark::Doubt,
        }
    }

    fn is_repeated(&self, sight: &Sight) -> bool {
        let is_twin = |&&other: &&Cell| self.grid[other].shape_distance(sight) <= SAME_SHAPE;
        self.glyphs.iter().filter(is_twin).nth(2).is_some()
    }

    fn has_sure_twin(&self, cell: Cell, glyph: Glyph) -> bool {
        let mut others = self.models.iter().filter(|&&model| model != cell).map(|&model| &self.grid[model]);
        others.any(|model| model.glyph == glyph && model.shape_distance(&self.grid[cell]) <= SAME_SHAPE)
    }

    fn ground(&self, Sight { look, .. }: &Sight) -> Ground {
        let digits = median(self.digits.0.iter().map(|digit| digit.distance(look))).unwrap_or(f32::INFINITY);
        let (covered, open) =
            (self.blanks.covered.distance(look), self.blanks.zeros.distance(look).min(digits));
        let is_nearer = |near: f32, far: f32| near <= 10.0 && 2.0 * near + 2.0 < far;
        let grounds = self.digits.0.iter().map(|digit| digit.ground.distance(look.ground));
        let is_set_off = self.blanks.covered.ground_distance(look) <= 8.0
            && median(grounds)
                .is_some_and(|apart| apart.min(self.blanks.zeros.ground_distance(look)) > SET_OFF);
        if is_set_off || is_nearer(covered, open) {
            Ground::Covered
        } else if is_nearer(open, covered) && covered.is_finite() {
            Ground::Open
        } else {
            Ground::Unclear
        }
    }
}
