//! How far a board reaches: it grows by a line at a time, for as long as the line looks like its cells.

use super::lattice::{Area, Site, beyond, outwards};
use super::look::{Looks, Seams};
use super::net::Glyph;
use super::sight::{Sight, Sights};
use crate::Dims;
use crate::format::Side;

/// The share of a line's depth that must be in the picture. A tight crop loses half a gap.
pub const VISIBLE: f32 = 0.84;
/// How far grounds may differ from those seen so far, as in a gradient.
const SHADES: f32 = 12.0;
/// A ground that is further than this from the digits' is not that of a zero.
pub const SET_OFF: f32 = 20.0;
/// How many lines that tell nothing may lie between two of a board.
const MOST_SKIPPED: i32 = 3;

#[derive(Clone, Copy, PartialEq, Eq)]
enum Vote {
    Cell,
    /// In some skins a zero cannot be told from the backdrop.
    Either,
    NoCell,
}

pub struct Extent<'a> {
    sights: &'a Sights<'a>,
    area: Area,
    blanks: Looks,
    seams: Seams,
    digits: Looks,
}

impl<'a> Extent<'a> {
    pub fn grown_from(sights: &'a Sights<'a>, area: Area) -> Area {
        let (blanks, seams, digits) = Default::default();
        let mut extent = Self { sights, area, blanks, seams, digits };
        extent.take(area);
        while extent.grow_by(Self::lines_of_cells) || extent.grow_by(Self::line_of_missing_mines) {}
        extent.area
    }

    fn grow_by(&mut self, lines: fn(&Self, Side) -> Option<i32>) -> bool {
        let before = self.area;
        for side in Side::ALL {
            for _ in 0..lines(self, side).unwrap_or(0) {
                self.take(self.area.line(side, 1));
            }
        }
        self.area != before
    }

    fn take(&mut self, more: Area) {
        self.area = self.area.with(more);
        self.sights.add_seams(&mut self.seams, self.area, more);
        for sight in more.sites().map(|site| self.sights.at(site)) {
            if sight.is_blank() {
                self.blanks.add(&sight.look);
            } else if sight.number().is_some() {
                self.digits.add(&sight.look);
            }
        }
    }

    /// The line that many steps beyond a side, if the picture shows it and a board can be so large.
    fn line(&self, side: Side, steps: i32) -> Option<Area> {
        let (line, room) =
            (self.area.line(side, steps), self.sights.lattice.room(self.sights.picture, self.area, side));
        let [width, height] = self.area.with(line).size();
        (room >= (steps - 1) as f32 + VISIBLE && Dims::new(width, height).is_ok()).then_some(line)
    }

    fn lines_of_cells(&self, side: Side) -> Option<i32> {
        let mut is_past_ink = false;
        for steps in 1..=MOST_SKIPPED + 1 {
            let line = self.line(side, steps)?;
            let votes: Vec<Vote> = line.sites().map(|site| self.vote(site, side)).collect();
            let [cells, others] =
                [Vote::Cell, Vote::NoCell].map(|wanted| votes.iter().filter(|&&vote| vote == wanted).count());
            let marked = line.sites().zip(&votes).filter(|&(site, _)| !self.sights.at(site).is_blank());
            let marked_cells = marked.clone().filter(|&(_, &vote)| vote == Vote::Cell).count();
            let are_enough = marked_cells >= 2 || cells >= 2 && 10 * cells >= 3 * votes.len();
            let are_most = 10 * cells >= 7 * votes.len();
            let is_board = if is_past_ink { are_most } else { are_enough && 3 * cells > 2 * others };
            if is_board {
                return Some(steps);
            }
            // Ink that is drawn along a line hides nearly all of it.
            if others > 0 && (steps > 1 || cells == 0 || 2 * marked.count() < votes.len()) {
                return None;
            }
            is_past_ink |= others > 0;
        }
        None
    }

    fn vote(&self, site: Site, side: Side) -> Vote {
        let (sight, along) = (self.sights.at(site), 1 - outwards(side).0);
        let look = &sight.look;
        let is_on_known_ground =
            self.digits.ground_distance(look).min(self.blanks.ground_distance(look)) <= SHADES;
        match sight.glyph {
            Glyph::Other => return Vote::NoCell,
            Glyph::Blank => {}
            _ if is_on_known_ground && sight.chance(sight.glyph) > 0.7 => return Vote::Cell,
            _ => return Vote::Either,
        }
        // What lies around a board may have the colour of its cells, but not their lines.
        let (texture, is_lined) = (&look.textures[along], self.seams.are_lined(look.ground));
        let alike = self.blanks.0.iter().filter(|model| model.ground.distance(look.ground) <= SHADES);
        let mut models = alike.map(|model| &model.textures[along]);
        let has_their_lines = models.any(|model| model.has_lines() && texture.follows(model, 0.42));
        let is_plain = is_lined == Some(false) && self.blanks.ground_distance(look) <= SHADES / 2.0;
        let is_open = self.digits.ground_distance(look) <= SET_OFF;
        let is_chequered = |site| self.is_chequered(site, along);
        if has_their_lines
            || is_plain && (is_chequered(site) || !is_open && !is_chequered(beyond(site, side, -1)))
        {
            Vote::Cell
        } else if !is_plain && self.digits.distance(look) > SHADES / 2.0
            || self.may_be_mine(&self.sights.at(beyond(site, side, -1)))
        {
            Vote::NoCell
        } else {
            Vote::Either
        }
    }

    fn is_chequered(&self, site: Site, along: usize) -> bool {
        let side = [Side::Right, Side::Bottom][along];
        let ground = |steps| self.sights.at(beyond(site, side, steps)).look.ground;
        let apart = |steps| ground(steps).distance(ground(0));
        [-1, 1].into_iter().any(|way| (2.5..30.0).contains(&apart(way)) && 3.0 * apart(2 * way) < apart(way))
    }

    fn may_be_mine(&self, sight: &Sight) -> bool {
        if sight.is_blank() {
            self.digits.distance(&sight.look) > SHADES / 2.0
        } else {
            sight.number().is_none()
        }
    }

    /// Around a first opening, no covered cell has been seen yet. The numbers tell where some must be.
    fn line_of_missing_mines(&self, side: Side) -> Option<i32> {
        let (line, border) = (self.line(side, 1)?, self.area.line(side, 0));
        let may_be_mine = |site| !self.area.contains(site) || self.may_be_mine(&self.sights.at(site));
        let is_short = |site: Site| {
            let around = Area::of(site).grown(1).sites();
            let mines = around.filter(|&near| !line.contains(near) && may_be_mine(near));
            self.sights.at(site).number().is_some_and(|number| usize::from(number) > mines.count())
        };
        let between_corners = border.sites().filter(|&site| site != border.first && site != border.last);
        let digits = between_corners.filter(|&site| self.sights.at(site).number().is_some());
        let short = digits.clone().filter(|&site| is_short(site)).count();
        // If numbers further in are short too, then the covered cells are there, but look like zeros.
        let is_misled = self.area.grown(-1).sites().filter(|&site| is_short(site)).nth(1).is_some();
        let covered: Looks =
            self.blanks.0.iter().filter(|look| self.digits.distance(look) > SET_OFF).collect();
        // Where each open cell is a tile of its own, so is each covered one.
        let along = 1 - outwards(side).0;
        let are_tiles = border.sites().all(|site| self.sights.at(site).look.has_rim(along));
        let is_plausible = |sight: &Sight| {
            let look = &sight.look;
            let is_set_off =
                look.textures[along].has_lines() || !are_tiles && self.digits.ground_distance(look) > SET_OFF;
            let is_covered = self.may_be_mine(sight)
                && (covered.0.is_empty() || covered.ground_distance(look) <= 2.0 * SHADES);
            sight.glyph != Glyph::Other && is_set_off && is_covered
        };
        let plausible = || line.sites().filter(|&site| is_plausible(&self.sights.at(site))).count();
        let misses_mines = short > 0 && !is_misled && 3 * short >= digits.count();
        (misses_mines && 2 * plausible() > line.sites().count()).then_some(1)
    }
}
