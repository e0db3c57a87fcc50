//! Where the cells lie.

use image::RgbImage;

use crate::format::{Placement, Side};

/// A column and a row of a lattice, which goes on for ever.
pub type Site = [i32; 2];

/// The sites from one corner to the other.
#[derive(Clone, Copy, Debug, PartialEq, Eq)]
pub struct Area {
    pub first: Site,
    pub last: Site,
}

/// The axis that leads out through a side, and which way.
pub fn outwards(side: Side) -> (usize, i32) {
    [(0, -1), (1, -1), (0, 1), (1, 1)][side as usize]
}

/// The site that many steps out through a side.
pub fn beyond(mut site: Site, side: Side, steps: i32) -> Site {
    let (axis, sign) = outwards(side);
    site[axis] += sign * steps;
    site
}

impl Area {
    pub fn of(site: Site) -> Self {
        Self { first: site, last: site }
    }

    pub fn around(sites: impl Iterator<Item = Site>) -> Option<Self> {
        sites.map(Self::of).reduce(Self::with)
    }

    /// With this many more lines on every side.
    pub fn grown(self, lines: i32) -> Self {
        Self { first: self.first.map(|place| place - lines), last: self.last.map(|place| place + lines) }
    }

    pub fn with(self, other: Self) -> Self {
        let first = [0, 1].map(|axis| self.first[axis].min(other.first[axis]));
        Self { first, last: [0, 1].map(|axis| self.last[axis].max(other.last[axis])) }
    }

    pub fn size(self) -> [usize; 2] {
        [0, 1].map(|axis| (self.last[axis] - self.first[axis] + 1) as usize)
    }

    pub fn contains(self, site: Site) -> bool {
        (0..2).all(|axis| (self.first[axis]..=self.last[axis]).contains(&site[axis]))
    }

    /// In row order.
    pub fn sites(self) -> impl Iterator<Item = Site> + Clone {
        (self.first[1]..=self.last[1]).flat_map(move |y| (self.first[0]..=self.last[0]).map(move |x| [x, y]))
    }

    /// The line of sites that many steps beyond a side. At 0 it is the area's own last one.
    pub fn line(mut self, side: Side, steps: i32) -> Self {
        let (axis, sign) = outwards(side);
        let place = if sign < 0 { self.first[axis] - steps } else { self.last[axis] + steps };
        (self.first[axis], self.last[axis]) = (place, place);
        self
    }
}

#[derive(Clone, Copy, Debug)]
pub struct Lattice {
    /// The top left corner of site 0, 0.
    pub origin: [f32; 2],
    pub pitch: [f32; 2],
}

impl Lattice {
    /// The point at these shares of a site's width and height.
    pub fn point(self, site: Site, shares: [f32; 2]) -> [f32; 2] {
        [0, 1].map(|axis| self.origin[axis] + self.pitch[axis] * (site[axis] as f32 + shares[axis]))
    }

    /// The inverse of [`Lattice::point`].
    pub fn place(self, point: [f32; 2]) -> [f32; 2] {
        [0, 1].map(|axis| (point[axis] - self.origin[axis]) / self.pitch[axis])
    }

    pub fn placement(self, area: Area) -> Placement {
        let ([x, y], [columns, rows]) = (self.point(area.first, [0.0; 2]), area.size());
        Placement { x, y, width: self.pitch[0] * columns as f32, height: self.pitch[1] * rows as f32 }
    }

    /// How many cells deep the picture goes on beyond a side of an area.
    pub fn room(self, picture: &RgbImage, area: Area, side: Side) -> f32 {
        let (axis, sign) = outwards(side);
        let corners = [[0.0; 2], [picture.width() as f32, picture.height() as f32]];
        let [start, end] = corners.map(|corner| self.place(corner)[axis]);
        if sign < 0 { area.first[axis] as f32 - start } else { end - (area.last[axis] + 1) as f32 }
    }

    /// The most pixels by which the two differ within an area.
    pub fn gap(self, other: Self, area: Area) -> f32 {
        let gaps =
            [area.first, area.last].map(|site| (self.point(site, [0.5; 2]), other.point(site, [0.5; 2])));
        gaps.iter().flat_map(|(a, b)| [(a[0] - b[0]).abs(), (a[1] - b[1]).abs()]).fold(0.0, f32::max)
    }
}
