//! What is seen at each site of a lattice.

use std::cell::RefCell;
use std::collections::HashMap;
use std::rc::Rc;

use image::RgbImage;

use super::lattice::{Area, Lattice, Site, beyond};
use super::look::{Look, Seams};
use super::net::{Chances, Glyph, Net};
use super::patch::Patch;
use crate::format::Side;

/// With no more ink than this in its middle, a cell is blank without asking the net.
const FLAT: f32 = 5.0;
/// The share of a rim's contrast that a JPEG spreads over the middle.
const RINGING: f32 = 0.1;

pub struct Sight {
    pub look: Look,
    /// The likeliest.
    pub glyph: Glyph,
    /// How much ink its middle has.
    pub contrast: f32,
    chances: Chances,
    /// The ink of the inner samples, with the strongest at 255.
    shape: Vec<u8>,
}

impl Sight {
    fn of(patch: &Patch) -> Self {
        let strongest = patch.ink().fold(0.0, f32::max);
        let contrast = patch.ink_in_middle();
        let chances = match contrast <= FLAT + (RINGING * strongest).min(2.0 * FLAT) {
            true => Glyph::ALL.map(|glyph| f32::from(glyph == Glyph::Blank)),
            false => Net::shipped().run(patch.features()).1,
        };
        let likeliest = Glyph::ALL.into_iter().zip(chances).max_by(|a, b| a.1.total_cmp(&b.1));
        let shape = patch.ink().map(|ink| (255.0 * ink / strongest) as u8).collect();
        let glyph = likeliest.map_or(Glyph::Other, |(glyph, _)| glyph);
        Self { look: Look::of(patch), glyph, contrast, chances, shape }
    }

    pub fn chance(&self, glyph: Glyph) -> f32 {
        Glyph::ALL.iter().position(|&known| known == glyph).map_or(0.0, |place| self.chances[place])
    }

    pub fn is_blank(&self) -> bool {
        self.glyph == Glyph::Blank
    }

    pub fn digit_chance(&self) -> f32 {
        self.chances[..=8].iter().sum()
    }

    /// If it surely shows a digit, the least that this may be.
    pub fn number(&self) -> Option<u8> {
        let is_digit = self.digit_chance() > 0.8 && self.chance(Glyph::Flag) < 0.02;
        (0..).zip(&self.chances).find(|&(_, &chance)| is_digit && chance > 0.02).map(|(number, _)| number)
    }

    /// From 0 for the same shape of ink to 1 for shapes that share none.
    pub fn shape_distance(&self, other: &Self) -> f32 {
        let pairs = self.shape.iter().zip(&other.shape);
        let apart: u32 = pairs.clone().map(|(a, b)| u32::from(a.abs_diff(*b))).sum();
        apart as f32 / pairs.map(|(&a, &b)| u32::from(a) + u32::from(b)).sum::<u32>().max(1) as f32
    }
}

/// A picture under a lattice. Each site is looked at once, when it is first asked for.
pub struct Sights<'a> {
    pub picture: &'a RgbImage,
    pub lattice: Lattice,
    by_site: RefCell<HashMap<Site, Rc<Sight>>>,
    /// Most programs draw a tile the same wherever it lies.
    by_colours: RefCell<HashMap<Vec<u8>, Rc<Sight>>>,
}

impl<'a> Sights<'a> {
    pub fn new(picture: &'a RgbImage, lattice: Lattice) -> Self {
        Self { picture, lattice, by_site: RefCell::default(), by_colours: RefCell::default() }
    }

    /// Notes the seams between the blanks in `more` and their neighbours in `area`.
    pub fn add_seams(&self, seams: &mut Seams, area: Area, more: Area) {
        let reach = Area { last: more.last.map(|place| place + 1), ..more };
        for (site, axis) in reach.sites().flat_map(|site| [(site, 0), (site, 1)]) {
            let before = beyond(site, Side::ALL[axis], 1);
            if area.contains(site) && area.contains(before) && (more.contains(site) || more.contains(before))
            {
                let (first, second) = (self.at(before), self.at(site));
                if first.is_blank() && second.is_blank() {
                    seams.add(&first.look, &second.look, axis);
                }
            }
        }
    }

    pub fn at(&self, site: Site) -> Rc<Sight> {
        let look = || {
            let patch = Patch::cut(self.picture, self.lattice.placement(Area::of(site)));
            let colours = patch.colours.as_flattened().iter().map(|colour| (colour.luma() / 2.0 + 0.3) as u8);
            let key = colours.chain(patch.ground.0.map(|channel| channel as u8)).collect();
            self.by_colours.borrow_mut().entry(key).or_insert_with(|| Rc::new(Sight::of(&patch))).clone()
        };
        self.by_site.borrow_mut().entry(site).or_insert_with(look).clone()
    }
}
