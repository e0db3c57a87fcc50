//! Random looks for a board. Lengths are shares of a cell's side.

use tiny_skia::{Point, Transform};

use super::canvas::{Bounds, Canvas, Rgb, disc, polygon, rounded};
use super::dice::Dice;

#[derive(Clone, Copy, Debug, PartialEq, Eq)]
pub enum Family {
    /// Raised covered cells, and lines between open ones.
    Bevelled,
    /// Tiles with gaps, perhaps with a tint for each number.
    Flat,
    /// Two shades of each colour and no lines, with an outline along the frontier.
    Chequered,
    /// Covered cells run together into one shape.
    Merged,
    /// Gradients within the cells and across the board.
    Glossy,
    /// Cards with a dark lip below.
    Cards,
    /// Round buttons.
    Buttons,
    /// Ruled paper, with framed covered cells.
    Ruled,
}

impl Family {
    pub const TRAINING: [Self; 5] = [Self::Bevelled, Self::Flat, Self::Chequered, Self::Merged, Self::Glossy];
    pub const HELD_OUT: [Self; 3] = [Self::Cards, Self::Buttons, Self::Ruled];
}

/// What a cell's ground depends on.
#[derive(Clone, Copy)]
pub struct Spot {
    /// Its number, unless it is covered.
    pub number: Option<u8>,
    pub is_odd: bool,
    /// Whether the cells to the left, above, to the right and below are covered.
    pub covered_beside: [bool; 4],
    /// From 0 at the board's top left to 1 at its bottom right.
    pub along: f32,
}

pub struct Skin {
    pub family: Family,
    pub backdrop: Rgb,
    pub covered: Rgb,
    /// By number.
    pub open: [Rgb; 9],
    /// The largest glyph that fits.
    pub room: f32,
    /// The width of a line, or half that of a gap.
    line: f32,
    bevel: f32,
    radius: f32,
    /// How strong bevels, chequers and gradients are, from 0 to 1.
    strength: f32,
    /// Chooses between a family's two variants.
    is_variant: bool,
}

const WHOLE: Bounds = [0.0, 0.0, 1.0, 1.0];

impl Skin {
    pub fn new(dice: &mut Dice, family: Family, pitch: f32) -> Self {
        let open = Rgb([128.0; 3]).towards(dice.colour(), 0.3).lighter(dice.pick(&[-85.0, 65.0, 95.0]));
        // A highlight needs room above the face.
        let open =
            if family == Family::Bevelled { open.lighter(f32::min(208.0 - open.luma(), 0.0)) } else { open };
        let covered = match family {
            Family::Bevelled => open.lighter(dice.pick(&[0.0, 0.0, 10.0, 22.0])),
            Family::Glossy if dice.chance(0.4) => open.lighter(16.0),
            Family::Merged | Family::Chequered => dice.against(open, 35.0),
            _ if dice.chance(0.4) => open.duller(dice.between(22.0, 60.0)),
            _ => dice.against(open, 25.0),
        };
        let backdrop = loop {
            let backdrop = match family {
                Family::Bevelled => break covered,
                Family::Merged => break open,
                Family::Chequered => dice.against(open, 30.0),
                _ if dice.chance(0.5) => open.duller(-dice.between(0.0, 30.0)),
                _ => dice.colour(),
            };
            // Otherwise nobody could see where the board ends.
            if (backdrop.luma() - covered.luma()).abs() > 20.0 && (backdrop.luma() - open.luma()).abs() > 8.0
            {
                break backdrop;
            }
        };
        let is_variant = dice.chance(0.5);
        let is_tinted = family == Family::Flat && is_variant;
        let open = std::array::from_fn(|number| {
            let hue = Rgb([(); 3].map(|()| open.luma() + dice.within(50.0))).lighter(0.0);
            if is_tinted && number > 0 { hue } else { open }
        });
        let line = dice.between(0.02, if family == Family::Flat { 0.1 } else { 0.06 }).max(1.0 / pitch);
        let room = match family {
            Family::Buttons => 0.6,
            Family::Bevelled | Family::Chequered => 0.78,
            _ => 0.84 - 2.0 * line,
        };
        let bevel = dice.between(0.06, 0.14).max(1.0 / pitch);
        let (radius, strength) = (dice.pick(&[0.0, 0.08, 0.2]), dice.between(0.0, 1.0));
        Self { family, backdrop, covered, open, room, line, bevel, radius, strength, is_variant }
    }

    pub fn colour(&self, spot: Spot) -> Rgb {
        let plain = spot.number.map_or(self.covered, |number| self.open[usize::from(number)]);
        match self.family {
            Family::Chequered if spot.is_odd => plain.duller(5.0 + 10.0 * self.strength),
            Family::Glossy if spot.number.is_none() && (plain.luma() - self.open[0].luma()).abs() > 60.0 => {
                plain.towards(self.open[0], 0.5 * spot.along)
            }
            _ => plain,
        }
    }

    /// Draws a cell's ground in the unit square.
    pub fn draw(&self, canvas: &mut Canvas, spot: Spot) {
        let (colour, is_covered, line) = (self.colour(spot), spot.number.is_none(), self.line);
        let inset = |by: f32| [by, by, 1.0 - by, 1.0 - by];
        let tile = |by: f32| rounded(inset(by), self.radius);
        let relief = 20.0 + 45.0 * self.strength;
        match self.family {
            Family::Bevelled if is_covered => {
                canvas.block(WHOLE, colour.lighter(-relief));
                canvas.fill(&polygon(&[[0.0, 0.0], [1.0, 0.0], [0.0, 1.0]]), colour.lighter(relief));
                canvas.block(inset(self.bevel), colour);
            }
            Family::Bevelled => {
                canvas.block(WHOLE, colour.lighter(-relief));
                canvas.block([line, line, 1.0, 1.0], colour);
            }
            Family::Flat => canvas.fill(&tile(line), colour),
            Family::Chequered => {
                canvas.block(WHOLE, colour);
                let (near, far) = (self.bevel, 1.0 - self.bevel);
                let edges = [
                    [0.0, 0.0, near, 1.0],
                    [0.0, 0.0, 1.0, near],
                    [far, 0.0, 1.0, 1.0],
                    [0.0, far, 1.0, 1.0],
                ];
                for (edge, is_beside) in edges.into_iter().zip(spot.covered_beside) {
                    if is_beside && !is_covered && self.is_variant {
                        canvas.block(edge, self.covered.lighter(-30.0));
                    }
                }
            }
            Family::Merged if is_covered => {
                let [left, top, right, bottom] =
                    spot.covered_beside.map(|is_joined| if is_joined { 0.0 } else { line });
                canvas.block([left, top, 1.0 - right, 1.0 - bottom], colour);
            }
            Family::Merged if spot.is_odd => {
                canvas.fill(&tile(line), colour.duller(6.0 + 14.0 * self.strength))
            }
            Family::Merged => {}
            Family::Glossy => {
                canvas.block(WHOLE, colour.lighter(-relief - 10.0));
                let gloss = if is_covered { 0.6 * relief } else { -0.15 * relief };
                let end = Point::from_xy(if self.is_variant { 1.0 } else { 0.0 }, 1.0);
                canvas.shade(&tile(0.6 * line), end, [colour.lighter(gloss), colour.lighter(-gloss)]);
            }
            Family::Cards => {
                canvas.fill(&tile(line), if is_covered { colour.lighter(-relief) } else { colour });
                canvas.fill(&rounded([line, line, 1.0 - line, 1.0 - line - self.bevel], self.radius), colour);
            }
            Family::Buttons if spot.number == Some(0) && self.is_variant => {
                canvas.fill(&disc([0.5; 2], 0.5 - line / 2.0), colour)
            }
            Family::Buttons => canvas.fill(&rounded(inset(line / 2.0), 0.5 - line / 2.0), colour),
            Family::Ruled => {
                canvas.block(WHOLE, self.open[0].duller(relief + 20.0));
                canvas.block([line, line, 1.0, 1.0], self.open[0]);
                if is_covered {
                    let frame = if self.is_variant { colour.duller(relief) } else { colour };
                    canvas.block([line + 0.04, line + 0.04, 0.96, 0.96], frame);
                    canvas.block([line + 0.09, line + 0.09, 0.91, 0.91], colour);
                }
            }
        }
    }
}

/// From the unit square to a cell with this top left corner.
pub fn cell_frame([x, y]: [f32; 2], pitch: f32) -> Transform {
    Transform::from_scale(pitch, pitch).post_translate(x, y)
}
