//! Whether a board ends where its last whole cells do. It does only if something else is seen beyond them.

use super::colour::Colour;
use super::extent::SET_OFF;
use super::lattice::{Area, Site, beyond, outwards};
use super::look::{Looks, Seams, Texture, profile};
use super::patch::Patch;
use super::sight::Sights;
use crate::format::{Placement, Side};

/// How deep into the next line to look, in cells: past any bevel, and short of most digits.
const DEPTH: f32 = 0.3;
/// Where a panel or the picture's edge leaves less.
const SLIVER: f32 = 0.14;
/// A digit would show within this depth.
const CENTRE: f32 = 0.62;
/// Fewer may be no more than the rim of the last cell.
const LEAST_PIXELS: f32 = 2.4;
/// A shorter line cannot show that a chequerboard has ended.
const LEAST_TELLING: usize = 6;
/// With less room than this, a picture was more likely cropped within the board than just beyond it.
const NARROW: f32 = 0.45;

#[derive(Clone, Copy, PartialEq)]
struct Tolerance {
    shades: f32,
    texture: f32,
    /// The pixels by which a line of cells may be out of place.
    shifts: &'static [f32],
}

const STRICT: Tolerance = Tolerance { shades: 8.0, texture: 0.45, shifts: &[-0.7, 0.0, 0.7] };
/// For a strip at the picture's edge, which may lie in a bevel.
const LOOSE: Tolerance = Tolerance { shades: 24.0, texture: 0.6, shifts: &[-2.8, -1.7, -0.7, 0.0, 0.7, 1.7] };

/// A narrow part of a site, along the side that faces the board.
struct Strip {
    colour: Colour,
    texture: Texture,
}

impl Strip {
    fn cut(sights: &Sights, site: Site, side: Side, depth: f32, shift: f32) -> Self {
        let ((axis, sign), lattice) = (outwards(side), sights.lattice);
        let (mut corner, mut size) = (lattice.point(site, [0.0; 2]), lattice.pitch);
        let (reach, thickness) = (depth * size[axis] + shift, f32::max(0.4 * depth * size[axis], 1.0));
        corner[axis] += if sign > 0 { reach - thickness } else { size[axis] - reach };
        size[axis] = thickness;
        let ([x, y], [width, height]) = (corner, size);
        let patch = Patch::cut(sights.picture, Placement { x, y, width, height });
        let profile = profile(&patch, 1 - axis);
        Self { colour: Colour::median(&profile), texture: Texture::of(&profile) }
    }
}

/// On a chequerboard, only every other site can look the same.
fn parity(site: Site) -> usize {
    (site[0] + site[1]).rem_euclid(2) as usize
}

/// The board's cells of one parity.
#[derive(Default)]
struct Models {
    looks: Looks,
    /// A cell with each of those looks.
    sites: Vec<Site>,
    /// Whether they have lines of their own, whatever their neighbours have.
    outlines: Seams,
}

pub struct Surround<'a> {
    sights: &'a Sights<'a>,
    area: Area,
    models: [Models; 2],
    seams: Seams,
    digits: Looks,
}

impl<'a> Surround<'a> {
    pub fn of(sights: &'a Sights<'a>, area: Area) -> Self {
        let (mut models, mut seams, mut digits) = <([Models; 2], Seams, Looks)>::default();
        for site in area.sites() {
            let (sight, models) = (sights.at(site), &mut models[parity(site)]);
            models.sites.extend((models.looks.add(&sight.look) == Some(models.sites.len())).then_some(site));
            models.outlines.add(&sight.look, &sight.look, 0);
            if sight.number().is_some() {
                digits.add(&sight.look);
            }
        }
        sights.add_seams(&mut seams, area, area);
        Self { sights, area, models, seams, digits }
    }

    /// Whether the board may go on. `is_covered` tells of its cells.
    pub fn is_open(&self, side: Side, is_covered: impl Fn(Site) -> bool) -> bool {
        let (sights, room) = (self.sights, self.sights.lattice.room(self.sights.picture, self.area, side));
        if room * sights.lattice.pitch[outwards(side).0] < LEAST_PIXELS {
            return true;
        }
        let (depth, tolerance) = (room.min(DEPTH), if room < NARROW { LOOSE } else { STRICT });
        let are_some = |[even, odd]: [f32; 2]| even + odd >= 0.4;
        let has_covered = || are_some(self.shares_alike(side, depth, tolerance, &is_covered));
        // Within a gap, a sliver looks the same either way.
        let shows_face = |site| {
            let sliver = Strip::cut(sights, site, side, SLIVER, STRICT.shifts[0]);
            is_covered(site) && sliver.colour.distance(sights.at(site).look.ground) <= 5.0
        };
        let has_sliver = || room > SLIVER && are_some(self.shares_alike(side, SLIVER, STRICT, shows_face));
        // A covered cell has no zero beside it, so there a blank like the digits' ground is the backdrop.
        let is_backdrop = |site: Site| {
            let next = sights.at(beyond(site, side, 1));
            is_covered(site) && next.is_blank() && self.digits.ground_distance(&next.look) <= STRICT.shades
        };
        let may_have_zeros = room < CENTRE || !self.area.line(side, 0).sites().any(is_backdrop);
        let has_any = || {
            let shares = self.shares_alike(side, depth, tolerance, |_| true);
            let is_short = self.area.line(side, 0).sites().count() < LEAST_TELLING;
            shares.iter().all(|&share| share >= 0.3) || is_short && are_some(shares)
        };
        has_covered() || has_sliver() || may_have_zeros && has_any()
    }

    /// For each parity, the share of the next line's sites that begin as some of the board's cells do.
    fn shares_alike(
        &self,
        side: Side,
        depth: f32,
        tolerance: Tolerance,
        is_model: impl Fn(Site) -> bool,
    ) -> [f32; 2] {
        let cut = |site, shift| Strip::cut(self.sights, site, side, depth, shift);
        [0, 1].map(|wanted| {
            let sites = self.models[wanted].sites.iter().copied().filter(|&site| is_model(site));
            // Before the first line, a shifted strip would show the surround.
            let first = self.area.line(Side::ALL[(side as usize + 2) % 4], 0);
            let shifted = sites.flat_map(|site| tolerance.shifts.iter().map(move |&shift| (site, shift)));
            let shifted = shifted.filter(|&(site, shift)| shift > -1.0 || !first.contains(site));
            let models: Vec<_> = shifted.map(|(site, shift)| (site, cut(site, shift))).collect();
            let is_cell = |&site: &Site| {
                let strip = cut(site, 0.0);
                models.iter().any(|(model_site, model)| self.is_like(&strip, *model_site, model, tolerance))
            };
            let line = self.area.line(side, 1).sites().filter(|&site| parity(site) == wanted);
            line.clone().filter(is_cell).count() as f32 / line.count() as f32
        })
    }

    fn is_like(&self, strip: &Strip, site: Site, model: &Strip, tolerance: Tolerance) -> bool {
        let is_near = |colour: Colour| colour.distance(strip.colour) <= tolerance.shades;
        let (sight, are_lined) =
            (self.sights.at(site), |seams: &Seams| seams.are_lined(strip.colour) == Some(true));
        // Where covered cells run together, their colour is all that they show.
        let is_merged = || {
            !are_lined(&self.seams)
                && !sight.look.is_raised()
                && (self.digits.ground_distance(&sight.look) > SET_OFF
                    || self.seams.are_lined(strip.colour).is_none())
        };
        // Rounding robs a few cells of their lines, which must not make a plain backdrop pass for cells.
        let is_robbed = || {
            tolerance == STRICT
                && !model.texture.has_lines()
                && are_lined(&self.seams)
                && are_lined(&self.models[parity(site)].outlines)
        };
        let has_its_lines = || !is_robbed() && strip.texture.follows(&model.texture, tolerance.texture);
        is_near(sight.look.ground) && is_merged() || is_near(model.colour) && has_its_lines()
    }
}
