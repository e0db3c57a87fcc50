//! Finds squares in rank and file. The face of a cell is a flat square, whatever its skin and scale.

use std::collections::{BTreeMap, HashSet, VecDeque};

use super::patches::{Patch, Patches};
use super::picture::Shades;

/// The side of the smallest face, without the pixels along its edge. No two lie closer than this.
const LEAST_SIDE: usize = 4;
/// How many cells away the next face may be: a large digit or noise hides some.
const REACH: i32 = 2;
/// How far a face's middle may lie from its cell's, as a share of the cell's side.
const SLACK: f32 = 0.1;
/// Where a face's middle lies in its cell: an open cell's line at the top left pushes it on a little.
const MIDDLE: f32 = 0.51;

/// A column and a row of a lattice, counted from where it was first seen.
pub type Site = [i32; 2];

/// Cells of one size, in the picture's pixels.
#[derive(Debug)]
pub struct Lattice {
    axes: [Axis; 2],
    /// Where faces were seen.
    pub sites: Vec<Site>,
}

impl Lattice {
    /// The point at some shares of a cell's width and height from its top left corner.
    pub fn point(&self, site: Site, shares: [f32; 2]) -> [f32; 2] {
        [0, 1].map(|axis| self.axes[axis].place(site[axis] as f32 + shares[axis] - MIDDLE))
    }

    pub fn pitch(&self) -> f32 {
        self.axes[0].pitch
    }
}

/// The least-squares line from a column or row to its faces' middles.
#[derive(Debug, Default)]
struct Axis {
    origin: f32,
    pitch: f32,
    count: f64,
    indices: f64,
    squares: f64,
    places: f64,
    products: f64,
}

impl Axis {
    fn add(&mut self, index: i32, place: f32) {
        let (index, place) = (f64::from(index), f64::from(place));
        self.count += 1.0;
        self.indices += index;
        self.squares += index * index;
        self.places += place;
        self.products += index * place;
        let variance = self.count * self.squares - self.indices * self.indices;
        if variance > 0.0 {
            self.pitch = ((self.count * self.products - self.indices * self.places) / variance) as f32;
        }
        self.origin = ((self.places - f64::from(self.pitch) * self.indices) / self.count) as f32;
    }

    fn place(&self, index: f32) -> f32 {
        self.origin + index * self.pitch
    }
}

#[derive(Clone, Copy)]
struct Face {
    middle: [f32; 2],
    side: f32,
}

/// The faces that no lattice has taken yet, by their row and column in steps of [`LEAST_SIDE`].
pub struct Faces {
    faces: BTreeMap<[i32; 2], Face>,
    /// The picture's pixels along one of those in which the faces were found.
    scale: f32,
}

impl Faces {
    pub fn new(shades: &Shades) -> Self {
        let mut found = Self { faces: BTreeMap::new(), scale: shades.scale };
        for patch in flat_patches(shades).filter(is_square) {
            let middle = [patch.left + patch.right, patch.top + patch.bottom];
            let middle = middle.map(|twice| twice as f32 / 2.0 * shades.scale);
            found.faces.insert(found.key(middle), Face { middle, side: patch.width() as f32 * shades.scale });
        }
        found
    }

    fn key(&self, [x, y]: [f32; 2]) -> [i32; 2] {
        [y, x].map(|place| (place / self.scale) as i32 / LEAST_SIDE as i32)
    }

    /// The faces whose middles lie between two corners.
    fn within(&self, from: [f32; 2], to: [f32; 2]) -> impl Iterator<Item = Face> {
        let ([top, left], [bottom, right]) = (self.key(from), self.key(to));
        let near = (top..=bottom).flat_map(move |row| self.faces.range([row, left]..=[row, right.max(left)]));
        let is_inside =
            move |face: &Face| (0..2).all(|axis| (from[axis]..=to[axis]).contains(&face.middle[axis]));
        near.map(|(_, &face)| face).filter(is_inside)
    }

    /// The face of a cell of this size with its middle here.
    fn at(&self, middle: [f32; 2], pitch: f32) -> Option<Face> {
        let slack = SLACK * pitch + self.scale / 2.0;
        let mut near = self.within(middle.map(|place| place - slack), middle.map(|place| place + slack));
        near.find(|face| (pitch / 3.0..pitch).contains(&face.side))
    }

    /// The lattice that has this face, one to its right and one as far below.
    fn lattice_from(&mut self, first: Face) -> Option<Lattice> {
        let ([x, y], side) = (first.middle, first.side);
        let slack = SLACK * side + self.scale / 2.0;
        let to_the_right = self.within([x + side, y - slack], [x + 3.0 * side, y + slack]);
        let pitch = to_the_right.map(|face| face.middle[0] - x).min_by(f32::total_cmp)?;
        let starts = [first, self.at([x + pitch, y], pitch)?, self.at([x, y + pitch], pitch)?];

        let mut lattice = Lattice { axes: Default::default(), sites: Vec::new() };
        let mut waiting: VecDeque<_> = [[0, 0], [1, 0], [0, 1]].into_iter().zip(starts.map(Some)).collect();
        let mut seen: HashSet<Site> = waiting.iter().map(|&(site, _)| site).collect();
        while let Some((site, known)) = waiting.pop_front() {
            let Some(face) = known.or_else(|| self.at(lattice.point(site, [MIDDLE; 2]), pitch)) else {
                continue;
            };
            self.faces.remove(&self.key(face.middle));
            (0..2).for_each(|axis| lattice.axes[axis].add(site[axis], face.middle[axis]));
            lattice.sites.push(site);
            let around =
                (-REACH..=REACH).flat_map(|dy| (-REACH..=REACH).map(move |dx| [site[0] + dx, site[1] + dy]));
            waiting.extend(around.filter(|&site| seen.insert(site)).map(|site| (site, None)));
        }
        Some(lattice)
    }

    pub fn into_lattices(mut self) -> Vec<Lattice> {
        let keys: Vec<_> = self.faces.keys().copied().collect();
        keys.iter().filter_map(|key| self.lattice_from(*self.faces.get(key)?)).collect()
    }
}

fn is_square(patch: &Patch) -> bool {
    let (width, height) = (patch.width(), patch.height());
    width.min(height) >= LEAST_SIDE && width.abs_diff(height) <= 1 + width / 10
}

/// The patches in which the shade hardly changes.
fn flat_patches(shades: &Shades) -> impl Iterator<Item = Patch> {
    let rows: Vec<&[u8]> = shades.luma.chunks_exact(shades.width).collect();
    let (mut patches, mut marks) = (Patches::default(), Vec::new());
    for (y, &[above, row, below]) in (1..).zip(rows.array_windows()) {
        let columns = row.array_windows().zip(&above[1..]).zip(&below[1..]);
        marks.clear();
        marks.extend(columns.map(|((&[left, here, right], &up), &down)| {
            // Dark skins draw fainter lines, and so carry less noise.
            left.abs_diff(right).max(up.abs_diff(down)) <= 2 + here / 16
        }));
        patches.add_row(1, y, &marks);
    }
    patches.finish()
}
