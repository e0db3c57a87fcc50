//! The part of a lattice that is a board, and the edges that tell covered cells from open ones.

use std::ops::RangeInclusive;

use super::lattice::{Lattice, Site};
use super::picture::{Colour, Picture, median, spread};
use crate::{Cell, Dims};

/// The most by which the shade of a face differs from the board's: dark skins have two greys.
const FACE_RANGE: f32 = 26.0;
/// The points along each side at which a face is sampled.
const FACE_POINTS: usize = 8;
/// Places across a cell's top or left edge, as shares of its side.
const ACROSS: [f32; 9] = [-0.09, -0.06, -0.03, 0.0, 0.03, 0.06, 0.09, 0.125, 0.16];
/// Those of them that lie on a covered cell's bright bevel.
const ON_BEVEL: RangeInclusive<usize> = 4..=7;
/// How far from the board its frame may show the face's colour, past the frame's own bevel.
const IN_FRAME: [f32; 4] = [0.25, 0.35, 0.45, 0.55];

pub struct Board<'a> {
    pub picture: &'a Picture,
    pub lattice: Lattice,
    /// The colour of a cell with nothing on it.
    pub face: Colour,
    first: Site,
    last: Site,
}

impl<'a> Board<'a> {
    /// Grows a rectangle for as long as most of the next row or column is made of cells.
    pub fn find(picture: &'a Picture, lattice: Lattice) -> Option<Self> {
        // A digit leaves the corners free.
        let corners = lattice.sites.iter().map(|&site| lattice.point(site, [0.2, 0.8]));
        let middles = lattice.sites.iter().map(|&site| lattice.point(site, [0.8, 0.25]));
        let face =
            Colour::median(&corners.chain(middles).map(|[x, y]| picture.at(x, y)).collect::<Vec<_>>())?;
        let middle = |axis: usize| median(lattice.sites.iter().map(|site| site[axis] as f32));
        let start = [middle(0)? as i32, middle(1)? as i32];
        let mut board = Self { picture, lattice, face, first: start, last: start };
        let mut sides = Side::ALL.into_iter().cycle();
        while let Some(side) = sides.by_ref().take(Side::ALL.len()).find(|&side| board.goes_on(side)) {
            board.grow(side);
        }
        Some(board)
    }

    pub fn dims(&self) -> Option<Dims> {
        let [width, height] = [0, 1].map(|axis| (self.last[axis] - self.first[axis] + 1) as usize);
        Dims::new(width, height).ok()
    }

    pub fn site(&self, cell: Cell) -> Site {
        [self.first[0] + cell.x as i32, self.first[1] + cell.y as i32]
    }

    /// The top left and top right corners.
    pub fn top_edge(&self) -> [[f32; 2]; 2] {
        [
            self.lattice.point(self.first, [0.0, 0.0]),
            self.lattice.point([self.last[0], self.first[1]], [1.0, 0.0]),
        ]
    }

    /// Takes in one more line of cells on each side where the picture's edge or a window cuts the board
    /// off, so that the numbers along that side have their neighbours. Tells whether there was any.
    pub fn grow_past_cuts(&mut self) -> bool {
        let framed = Side::ALL.into_iter().filter(|&side| self.is_framed(side)).count();
        let is_cut = |&side: &Side| self.has_stubs(side) || framed == 3 && self.is_overlaid(side);
        let cuts: Vec<_> = Side::ALL.into_iter().filter(is_cut).collect();
        cuts.iter().for_each(|&side| self.grow(side));
        !cuts.is_empty()
    }

    /// Whether parts of cells show beyond a side.
    fn has_stubs(&self, side: Side) -> bool {
        let shares = side.at_depth(0.25);
        holds_for_most(&self.beyond(side), |site| {
            self.shows(site, shares) && self.has_line(&[site], 1 - side.axis, shares[side.axis])
        })
    }

    /// Whether the face's colour runs along a side, as it does in a window's frame.
    fn is_framed(&self, side: Side) -> bool {
        let is_face = |site, shares| {
            self.shows(site, shares)
                && (self.colour(site, shares) - self.face).length() < self.face.luma() / 4.0
        };
        holds_for_most(&self.beyond(side), |site| {
            IN_FRAME.iter().any(|&depth| is_face(site, side.at_depth(depth)))
        })
    }

    /// Whether something else lies where the frame would be.
    fn is_overlaid(&self, side: Side) -> bool {
        !self.is_framed(side) && holds_for_most(&self.beyond(side), |site| self.is_whole(site))
    }

    fn grow(&mut self, side: Side) {
        let end = if side.step < 0 { &mut self.first } else { &mut self.last };
        end[side.axis] += side.step;
    }

    fn shows(&self, site: Site, shares: [f32; 2]) -> bool {
        let [x, y] = self.lattice.point(site, shares);
        self.picture.contains(x, y)
    }

    /// Whether a point of the picture lies on the board.
    pub fn contains(&self, point: [f32; 2]) -> bool {
        let (from, to) = (self.lattice.point(self.first, [0.0; 2]), self.lattice.point(self.last, [1.0; 2]));
        (0..2).all(|axis| (from[axis]..to[axis]).contains(&point[axis]))
    }

    pub fn colour(&self, site: Site, shares: [f32; 2]) -> Colour {
        let [x, y] = self.lattice.point(site, shares);
        self.picture.at(x, y)
    }

    /// The colours at `count` by `count` points between two shares of a cell's sides, in row order.
    pub fn colours(&self, site: Site, [from, to]: [f32; 2], count: usize) -> Vec<Colour> {
        let points = spread(from, to, count).flat_map(|y| spread(from, to, count).map(move |x| [x, y]));
        points.map(|shares| self.colour(site, shares)).collect()
    }

    /// The colour behind whatever a cell shows, unless it is hidden or tinted.
    pub fn face_of(&self, site: Site) -> Option<Colour> {
        // Only the shade is the cell's own: a JPEG bleeds a digit's hue all over it.
        let shades = self.near(site, self.face);
        // The blurred rim of a digit spreads over many shades, and the face crowds into few.
        let crowd = |&shade: &f32| {
            shades.iter().filter(|&other| (other - shade).abs() < 2.0 + self.face.luma() / 40.0).count()
        };
        let shade = shades.iter().copied().max_by_key(crowd).filter(|_| shades.len() >= FACE_POINTS / 2)?;
        let near =
            shades.iter().copied().filter(|other| (other - shade).abs() < 3.0 + self.face.luma() / 16.0);
        Some(self.face + Colour([median(near)?; 3]))
    }

    /// Whether a cell is of one colour, as under a solver's tint.
    fn is_plain(&self, site: Site) -> bool {
        2 * self.near(site, self.colour(site, [0.5; 2])).len() > FACE_POINTS * FACE_POINTS
    }

    /// For each point of a cell that is close to this colour, how much brighter it is.
    fn near(&self, site: Site, wanted: Colour) -> Vec<f32> {
        let points = self.colours(site, [0.14, 0.86], FACE_POINTS).into_iter().map(|colour| colour - wanted);
        let is_near = |point: &Colour| point.luma().abs() < FACE_RANGE && point.length() < 3.0 * FACE_RANGE;
        points.filter(is_near).map(Colour::luma).collect()
    }

    /// How bright the left and top bevels are, where more than 1 is raised.
    pub fn bevels(&self, site: Site, face: Colour) -> [f32; 2] {
        let raised = 3.0 + face.luma() / 9.0;
        let peak = |lumas: [f32; ACROSS.len()]| lumas[ON_BEVEL].iter().copied().fold(0.0, f32::max);
        [0, 1]
            .map(|axis| (peak(self.edge(site, axis, [0.25, 0.375, 0.5, 0.625, 0.75])) - face.luma()) / raised)
    }

    /// The shades across a cell's left or top edge, each the median of some places along it.
    fn edge<const PLACES: usize>(
        &self,
        site: Site,
        axis: usize,
        along: [f32; PLACES],
    ) -> [f32; ACROSS.len()] {
        ACROSS.map(|across| {
            let shares = along.map(|along| if axis == 0 { [across, along] } else { [along, across] });
            let mut lumas = shares.map(|shares| self.colour(site, shares).luma());
            *lumas.select_nth_unstable_by(PLACES / 2, f32::total_cmp).1
        })
    }

    /// Whether a line or a bevel runs along the left or top edges of these cells, around this place.
    fn has_line(&self, sites: &[Site], axis: usize, along: f32) -> bool {
        let mut sums = [0.0; ACROSS.len()];
        for &site in sites {
            let lumas = self.edge(site, axis, [along - 0.08, along, along + 0.08]);
            sums.iter_mut().zip(lumas).for_each(|(sum, luma)| *sum += luma);
        }
        let range = sums.into_iter().fold(0.0, f32::max) - sums.into_iter().fold(f32::MAX, f32::min);
        // Noise evens out over many cells, so a fainter line shows.
        let least = (2.0 + self.face.luma() / 14.0) * if sites.len() > 4 { 0.6 } else { 1.0 };
        range > least * sites.len() as f32
    }

    fn is_whole(&self, site: Site) -> bool {
        self.shows(site, [0.12; 2]) && self.shows(site, [0.85; 2])
    }

    /// A frame has a line along the board, but none across.
    fn goes_on(&self, side: Side) -> bool {
        let has_lines = |sites: &[Site]| {
            (0..2).all(|axis| [0.25, 0.75].into_iter().all(|along| self.has_line(sites, axis, along)))
        };
        let has_face = |site| self.is_whole(site) && (self.face_of(site).is_some() || self.is_plain(site));
        let sites = self.beyond(side);
        holds_for_most(&sites, has_face)
            && (has_lines(&sites) || holds_for_most(&sites, |site| has_lines(&[site])))
    }

    /// The cells just beyond one side.
    fn beyond(&self, Side { axis, step }: Side) -> Vec<Site> {
        let index = if step < 0 { self.first[axis] } else { self.last[axis] } + step;
        let along = self.first[1 - axis]..=self.last[1 - axis];
        along.map(|along| if axis == 0 { [index, along] } else { [along, index] }).collect()
    }
}

fn holds_for_most(sites: &[Site], test: impl Fn(Site) -> bool) -> bool {
    2 * sites.iter().filter(|&&site| test(site)).count() > sites.len()
}

#[derive(Clone, Copy)]
struct Side {
    axis: usize,
    step: i32,
}

impl Side {
    const ALL: [Self; 4] = [
        Self { axis: 0, step: 1 },
        Self { axis: 1, step: 1 },
        Self { axis: 0, step: -1 },
        Self { axis: 1, step: -1 },
    ];

    /// The place in a cell beyond this side that lies so far from the board, as shares of the cell's side.
    fn at_depth(self, depth: f32) -> [f32; 2] {
        let mut shares = [0.5; 2];
        shares[self.axis] = if self.step < 0 { 1.0 - depth } else { depth };
        shares
    }
}
