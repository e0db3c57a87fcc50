//! Flags, mines, and what people and programs draw over a board. Each is about a unit across, around the origin.

use tiny_skia::{Path, Transform};

use super::canvas::{Canvas, Rgb, disc, oblong, polygon, rounded, traced};
use super::dice::Dice;

/// Shapes, each drawn over the one before.
#[derive(Clone, Default)]
pub struct Icon(pub Vec<(Path, Rgb)>);

impl Icon {
    /// One shape, or none.
    pub fn of(shape: impl Into<Option<Path>>, colour: Rgb) -> Self {
        Self(shape.into().map(|shape| (shape, colour)).into_iter().collect())
    }

    pub fn moved(self, by: Transform) -> Self {
        Self(self.0.into_iter().filter_map(|(shape, colour)| Some((shape.transform(by)?, colour))).collect())
    }

    pub fn scaled(self, by: f32) -> Self {
        self.moved(Transform::from_scale(by, by))
    }

    /// Only the lines around its shapes.
    pub fn outlined(self, width: f32, colour: Rgb) -> Self {
        Self(self.0.iter().map(|(shape, _)| (traced(shape, width), colour)).collect())
    }

    pub fn under(mut self, other: Self) -> Self {
        self.0.extend(other.0);
        self
    }

    pub fn draw(&self, canvas: &mut Canvas) {
        self.0.iter().for_each(|(shape, colour)| canvas.fill(shape, *colour));
    }

    pub fn flag(dice: &mut Dice, ground: Rgb) -> Self {
        let (dark, red) =
            (dice.against(ground, 60.0), Rgb::RED.towards(dice.colour(), dice.between(0.0, 0.4)));
        let shows_red = (red.luma() - ground.luma()).abs() > 40.0 || red.0[0] - ground.0[0] > 110.0;
        if shows_red && (dark.0[0] - dark.0[1] - red.0[0] + red.0[1]).abs() > 80.0 && dice.chance(0.18) {
            return Self::standing_flag(dice, red, dark);
        }
        let cloth = if shows_red && dice.chance(0.65) { red } else { dice.against(ground, 60.0) };
        let is_plain = dice.chance(0.4);
        let staff = if is_plain { cloth } else { dark };
        // In one colour, a flag that flies left is a 1.
        let has_two_colours = (0..3).any(|channel| (cloth.0[channel] - staff.0[channel]).abs() > 110.0);
        let (flies_left, pole) = (has_two_colours && dice.chance(0.5), dice.between(0.035, 0.08));
        let (length, drop, wave) =
            (dice.between(0.42, 0.9), dice.between(-0.14, 0.22), dice.between(0.0, 0.14));
        let cloth_shape = match dice.below(6) {
            0..3 => {
                polygon(&[[-pole, -0.5], [length, dice.between(-0.3, -0.1)], [-pole, drop], [-pole, -0.5]])
            }
            3 => polygon(&[
                [0.0, -0.5],
                [length, -0.5],
                [length - 2.0 * wave, drop / 2.0 - 0.25],
                [length, drop],
                [0.0, drop],
            ]),
            _ => {
                let (half, low) = (length / 2.0, wave - 0.5);
                polygon(&[
                    [0.0, -0.5],
                    [half, -0.5],
                    [half + 0.05, low],
                    [length, low],
                    [length, drop + wave],
                    [half, drop + wave],
                    [half - 0.05, drop],
                    [0.0, drop],
                ])
            }
        };
        let foot = dice.between(0.14, 0.45);
        let base = match dice.below(5) {
            0 => vec![rounded([-foot, 0.38, foot, 0.5], 0.03)],
            1 => vec![oblong([-foot, 0.32, foot, 0.5]), oblong([-foot / 2.0, 0.21, foot / 2.0, 0.4])],
            2 => vec![polygon(&[[0.0, 0.22], [foot, 0.5], [-foot, 0.5]])],
            _ => vec![],
        };
        let shift = if base.is_empty() { length / 2.0 } else { dice.between(0.05, length / 2.0) };
        let stand = base.into_iter().chain([oblong([-pole, -0.5, pole, 0.5])]).map(|shape| (shape, staff));
        let tilt = if dice.chance(0.25) { dice.within(18.0) } else { 0.0 };
        let turn = Transform::from_translate(-shift, 0.0)
            .post_scale(if flies_left { -1.0 } else { 1.0 }, 1.0)
            .post_rotate(tilt);
        Self(stand.chain([(cloth_shape, cloth)]).collect()).moved(turn)
    }

    /// A pennant that flies left from a short staff on a wide base.
    fn standing_flag(dice: &mut Dice, cloth: Rgb, stand: Rgb) -> Self {
        let (right, foot, step) =
            (dice.between(0.06, 0.16), dice.between(0.3, 0.46), dice.between(0.28, 0.38));
        let pennant = polygon(&[
            [right, -0.52],
            [dice.between(-0.5, -0.34), dice.between(-0.3, -0.2)],
            [right, dice.between(-0.05, 0.08)],
        ]);
        let parts = [
            [right - 0.11, -0.1, right, 0.5],
            [-foot, step, foot, 0.5],
            [-foot / 2.0, step - 0.1, foot / 2.0, 0.5],
        ];
        Self(parts.into_iter().map(|part| (oblong(part), stand)).chain([(pennant, cloth)]).collect())
    }

    pub fn mine(dice: &mut Dice, ground: Rgb) -> Self {
        let colour =
            if ground.luma() > 70.0 && dice.chance(0.6) { Rgb::BLACK } else { dice.against(ground, 60.0) };
        let (radius, spikes, width) =
            (dice.between(0.27, 0.4), dice.pick(&[3, 4, 4, 4, 5]), dice.between(0.06, 0.16));
        let spike = |place| {
            let turn = Transform::from_rotate(180.0 * place as f32 / spikes as f32);
            Some((oblong([-0.5, -width / 2.0, 0.5, width / 2.0]).transform(turn)?, colour))
        };
        let glint = dice.chance(0.6).then(|| (disc([-0.11, -0.11], 0.08), colour.duller(220.0)));
        Self((0..spikes).filter_map(spike).chain([(disc([0.0; 2], radius), colour)]).chain(glint).collect())
    }

    pub fn cross(dice: &mut Dice, colour: Rgb) -> Self {
        let width = dice.between(0.09, 0.2);
        Self([-0.5, 0.5].map(|x| (traced(&polygon(&[[x, -0.5], [-x, 0.5]]), width), colour)).into())
    }

    pub fn pointer(dice: &mut Dice) -> Self {
        let arrow = polygon(&[
            [-0.3, -0.5],
            [0.35, 0.15],
            [0.07, 0.17],
            [0.22, 0.48],
            [0.08, 0.54],
            [-0.07, 0.22],
            [-0.3, 0.42],
            [-0.3, -0.5],
        ]);
        let [edge, body] = dice.pick(&[[Rgb::BLACK, Rgb::WHITE], [Rgb::WHITE, Rgb::BLACK]]);
        Self(vec![(traced(&arrow, 0.12), edge), (arrow, body)])
    }

    /// A start mark or a solver's hint.
    pub fn mark(dice: &mut Dice, colour: Rgb) -> Self {
        let shape = match dice.below(6) {
            0 => return Self::cross(dice, colour),
            1 => disc([0.0; 2], 0.5),
            2 => rounded([-0.5, -0.5, 0.5, 0.5], dice.between(0.0, 0.2)),
            3 => traced(&polygon(&[[-0.45, 0.0], [-0.1, 0.4], [0.45, -0.4]]), 0.18),
            4 => traced(&disc([0.0; 2], 0.5), 0.12),
            _ => polygon(&[(); 5].map(|()| [dice.within(0.7), dice.within(0.7)])),
        };
        Self::of(shape, colour)
    }

    /// A ring, a box, a line or a scrawl, in units of a cell.
    pub fn ink(dice: &mut Dice, ground: Rgb) -> Self {
        let colour = if dice.chance(0.5) { Rgb::RED } else { dice.against(ground, 50.0) };
        let (reach, turn) = (dice.between(0.4, 1.6), dice.pick(&[0.0, 90.0, 45.0, 20.0, 110.0, 150.0]));
        let path = match dice.below(5) {
            0 | 1 => disc([0.0; 2], reach),
            2 => rounded([-reach, -reach, reach, reach], 0.01),
            3 => polygon(&[[-reach - 0.5, 0.0], [reach + 0.5, 0.0]]),
            _ => polygon(&[(); 4].map(|()| [dice.within(1.3), dice.within(1.3)])),
        };
        let icon = Self::of(traced(&path, dice.between(0.05, 0.22)), colour);
        if dice.chance(0.6) { icon.moved(Transform::from_rotate(turn)) } else { icon }
    }
}
