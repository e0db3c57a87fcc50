//! What a cell looks like, apart from its glyph.

use super::colour::{Colour, least};
use super::patch::{Patch, SIDE};

/// The samples that a profile is averaged over, clear of the corners.
const MIDDLE: std::ops::Range<usize> = 7..SIDE - 7;
/// The samples from a side that hold its line, gap or bevel.
const RIM: usize = 3;
const FAINTEST_RIM: f32 = 3.5;
/// A line may be a sample out of step.
const SHIFTS: [usize; 3] = [0, 1, SIDE - 1];

#[derive(Clone)]
pub struct Look {
    pub ground: Colour,
    /// From left to right, and from top to bottom.
    pub textures: [Texture; 2],
    /// How each side differs from the ground.
    rims: [Colour; 4],
}

impl Look {
    pub fn of(patch: &Patch) -> Self {
        let profiles = [0, 1].map(|axis| profile(patch, axis));
        let rim = |samples: &[Colour]| Colour::mean(samples.iter().copied()) - patch.ground;
        let rims = std::array::from_fn(|side| rim(&profiles[side % 2][side / 2 * (SIDE - RIM)..][..RIM]));
        Self { ground: patch.ground, textures: profiles.map(|profile| Texture::of(&profile)), rims }
    }

    /// Whether two blank cells differ by no more than noise and rounding.
    pub fn is_like(&self, other: &Self, shades: f32, texture: f32) -> bool {
        self.ground.distance(other.ground) <= shades
            && (0..2).all(|axis| self.textures[axis].distance(&other.textures[axis]) <= texture)
    }

    /// Whether it has a line, a gap or a bevel at either end of an axis.
    pub fn has_rim(&self, axis: usize) -> bool {
        self.rims[axis].size().max(self.rims[axis + 2].size()) > FAINTEST_RIM
    }

    /// Whether it is lit from the top left, as a button is.
    pub fn is_raised(&self) -> bool {
        (self.rims[0] + self.rims[1] - self.rims[2] - self.rims[3]).luma() > 20.0
    }

    /// In shades of grey, whatever their glyphs. The side that differs most may have an outline, and is left out.
    pub fn distance(&self, other: &Self) -> f32 {
        let sides = [0, 1, 2, 3].map(|side| self.rims[side].distance(other.rims[side]));
        let rims = (sides.iter().sum::<f32>() - sides.into_iter().fold(0.0, f32::max)) / 3.0;
        self.ground.distance(other.ground) + rims.min(20.0)
    }
}

/// The colours along an axis, through the patch's middle.
pub fn profile(patch: &Patch, axis: usize) -> [Colour; SIDE] {
    let at = |along: usize, across: usize| {
        if axis == 0 { patch.colours[across][along] } else { patch.colours[along][across] }
    };
    std::array::from_fn(|along| Colour::mean(MIDDLE.map(|across| at(along, across))))
}

/// What repeats along a line of cells: a profile less the colour of its middle, blurred and wrapped around.
#[derive(Clone)]
pub struct Texture {
    lumas: [f32; SIDE],
    strength: f32,
}

impl Texture {
    /// As much as a flat cell may have in a JPEG.
    const NOISE: f32 = 30.0;
    const FAINTEST: f32 = 2.5;

    pub fn of(profile: &[Colour; SIDE]) -> Self {
        let middle = Colour::mean(profile[MIDDLE].iter().copied());
        let signed = profile.map(|colour| (colour - middle).luma());
        let blur = [1.0, 2.0, 3.0, 2.0, 1.0].map(|weight| weight / 9.0);
        let blurred = |at| (at + SIDE - 2..).zip(blur).map(|(at, share)| share * signed[at % SIDE]).sum();
        let lumas: [f32; SIDE] = std::array::from_fn(blurred);
        Self { lumas, strength: lumas.iter().map(|luma| luma.abs()).sum() }
    }

    /// Whether it stands out from noise.
    pub fn has_lines(&self) -> bool {
        self.lumas.iter().any(|luma| luma.abs() >= Self::FAINTEST)
    }

    /// Whether it is within `tolerance` of a model, and has any lines of the model, however faint.
    pub fn follows(&self, model: &Self, tolerance: f32) -> bool {
        let overlap =
            |other: &Self, by| model.lumas.iter().zip(other.shifted(by)).map(|(a, b)| a * b).sum::<f32>();
        let has_its_lines = || SHIFTS.into_iter().any(|by| overlap(self, by) >= 0.4 * overlap(model, 0));
        self.distance(model) <= tolerance && (!model.has_lines() || has_its_lines())
    }

    fn shifted(&self, by: usize) -> impl Iterator<Item = &f32> {
        self.lumas[by..].iter().chain(&self.lumas)
    }

    /// From 0 for the same texture, even if a sample out of step, to nearly 1 for one against none.
    pub fn distance(&self, other: &Self) -> f32 {
        let apart = |by| self.lumas.iter().zip(other.shifted(by)).map(|(a, b)| (a - b).abs()).sum();
        least(SHIFTS.into_iter().map(apart)) / (self.strength + other.strength + Self::NOISE)
    }
}

/// Whether lines run between the cells of each colour. Where they do, a plain backdrop of that colour is no cell.
#[derive(Default)]
pub struct Seams(Vec<(Colour, i32)>);

impl Seams {
    /// Takes note of two cells, the second of which follows the first along an axis.
    pub fn add(&mut self, first: &Look, second: &Look, axis: usize) {
        let vote =
            if first.rims[axis + 2].size().max(second.rims[axis].size()) > FAINTEST_RIM { 1 } else { -1 };
        match self.0.iter_mut().find(|(ground, _)| ground.distance(first.ground) <= 4.0) {
            Some((_, votes)) => *votes += vote,
            None => self.0.push((first.ground, vote)),
        }
    }

    /// There is no answer until two cells of about this colour have been seen side by side.
    pub fn are_lined(&self, colour: Colour) -> Option<bool> {
        let votes = self.0.iter().filter(|(ground, _)| ground.distance(colour) <= 16.0).map(|seam| seam.1);
        votes.reduce(|sum, votes| sum + votes).map(|votes| votes > 0)
    }
}

/// Looks that stand for many: none is much like another.
#[derive(Default)]
pub struct Looks(pub Vec<Look>);

impl Looks {
    /// Keeps the comparisons of a photograph in bounds.
    const MOST: usize = 150;

    /// Gives the place of the look that stands for this one.
    pub fn add(&mut self, look: &Look) -> Option<usize> {
        let lines = |look: &Look| (look.textures.each_ref().map(Texture::has_lines), look.is_raised());
        self.0.iter().position(|known| known.is_like(look, 4.0, 0.25) && lines(known) == lines(look)).or_else(
            || (self.0.len() < Self::MOST).then(|| self.0.push(look.clone())).map(|()| self.0.len() - 1),
        )
    }

    pub fn distance(&self, look: &Look) -> f32 {
        least(self.0.iter().map(|known| known.distance(look)))
    }

    pub fn ground_distance(&self, look: &Look) -> f32 {
        least(self.0.iter().map(|known| known.ground.distance(look.ground)))
    }
}

impl<'a> FromIterator<&'a Look> for Looks {
    fn from_iter<Iter: IntoIterator<Item = &'a Look>>(looks: Iter) -> Self {
        let mut all = Self::default();
        looks.into_iter().for_each(|look| _ = all.add(look));
        all
    }
}
