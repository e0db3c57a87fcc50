//! Blobs of one height in rank and file, such as digits or the faces of cells. A board may grow from them.

use std::cmp::Reverse;
use std::collections::BTreeMap;

use image::RgbImage;

use super::blobs::{self, Blob};
use super::lattice::{Area, Lattice, Site};

/// The most that a cell's side can be, in heights of its digit.
const REACH: f32 = 4.5;
/// Blobs are filed in bands of this many rows of pixels.
const BAND: f32 = 16.0;

pub struct Seed {
    pub lattice: Lattice,
    /// The pixels by which its pitch may be wrong.
    pub slack: [f32; 2],
    pub sites: Vec<Site>,
    pub area: Area,
}

/// The largest first.
pub fn find(picture: &RgbImage, shrink: usize) -> Vec<Seed> {
    let mut all = Vec::new();
    for layer in blobs::at_every_cut(picture, shrink) {
        let is_upright = |blob: &Blob| blob.size()[1] >= 4.0 && blob.size()[0] <= 1.4 * blob.size()[1];
        all.extend(Index::new(layer.finish().filter(is_upright).collect()).seeds(shrink as f32));
    }
    all.sort_by_key(|seed| Reverse(seed.sites.len()));
    // The next cut often gives the same blobs.
    all.dedup_by(|seed, kept| seed.sites.len() == kept.sites.len() && seed.lies_on(kept.lattice, kept.area));
    all
}

impl Seed {
    /// Whether it has the lattice's pitch and phase, and lies in that area of it.
    pub fn lies_on(&self, lattice: Lattice, area: Area) -> bool {
        let place = lattice.place(self.lattice.point(self.sites[self.sites.len() / 2], [0.5; 2]));
        let is_in_step = |axis: usize| {
            (self.lattice.pitch[axis] / lattice.pitch[axis] - 1.0).abs() < 0.1
                && (place[axis].rem_euclid(1.0) - 0.5).abs() < 0.13
        };
        is_in_step(0) && is_in_step(1) && area.contains(place.map(|place| place.floor() as i32))
    }
}

/// Blobs by band, and within one from left to right.
struct Index(Vec<Blob>);

impl Index {
    fn new(mut blobs: Vec<Blob>) -> Self {
        blobs.sort_unstable_by_key(|blob| Self::key(blob.middle()));
        Self(blobs)
    }

    fn key([x, y]: [f32; 2]) -> (u32, u32) {
        ((y / BAND) as u32, x as u32)
    }

    /// The blobs as high as `model` whose middles are within `reach` of a point.
    fn near(&self, model: usize, point: [f32; 2], reach: [f32; 2]) -> impl Iterator<Item = usize> {
        let [from, to] =
            [-1.0, 1.0].map(|sign| Self::key([0, 1].map(|axis| point[axis] + sign * reach[axis])));
        let height = self.0[model].size()[1];
        let in_band = move |band| {
            let first = self.0.partition_point(|blob| Self::key(blob.middle()) < (band, from.1));
            (first..self.0.len()).take_while(move |&index| Self::key(self.0[index].middle()) <= (band, to.1))
        };
        (from.0..=to.0).flat_map(in_band).filter(move |&index| {
            let blob = &self.0[index];
            index != model
                && (blob.size()[1] - height).abs() <= 1.0 + 0.1 * height
                && (blob.middle()[1] - point[1]).abs() <= reach[1]
        })
    }

    fn seeds(&self, scale: f32) -> Vec<Seed> {
        let (mut is_taken, mut seeds) = (vec![false; self.0.len()], Vec::new());
        for corner in 0..self.0.len() {
            if !is_taken[corner]
                && let Some(pitch) = self.pitch_at(corner)
            {
                let members = self.spread(corner, pitch);
                members.values().for_each(|&member| is_taken[member] = true);
                seeds.extend(self.seed(&members, scale));
            }
        }
        seeds
    }

    /// The steps to the blob's neighbours in its row and in its column, if they could be those of a board.
    fn pitch_at(&self, corner: usize) -> Option<[f32; 2]> {
        let (middle, height) = (self.0[corner].middle(), self.0[corner].size()[1]);
        let step = |axis: usize, reach| {
            let others = self.near(corner, middle, reach).map(|other| self.0[other].middle()[axis]);
            let steps = others.map(|place| (place - middle[axis]).abs());
            steps.min_by(f32::total_cmp).filter(|&step| step >= f32::max(0.9 * height, 6.0))
        };
        let across = step(0, [REACH * height, 0.6 + 0.08 * height])?;
        let down = step(1, [0.6 + 0.25 * height, REACH * height])?;
        (0.72..1.39).contains(&(across / down)).then_some([across, down])
    }

    fn spread(&self, corner: usize, pitch: [f32; 2]) -> BTreeMap<Site, usize> {
        let (mut members, mut queue) = (BTreeMap::from([([0, 0], corner)]), vec![([0, 0], corner)]);
        let reach = [0.6 + 0.18 * pitch[0], 1.1 + 0.05 * pitch[1]];
        while let Some((site, blob)) = queue.pop() {
            for step in [[1, 0], [-1, 0], [0, 1], [0, -1]] {
                let next = [site[0] + step[0], site[1] + step[1]];
                let point = [0, 1].map(|axis| self.0[blob].middle()[axis] + step[axis] as f32 * pitch[axis]);
                if !members.contains_key(&next)
                    && members.len() < 2 * self.0.len()
                    && let Some(found) = self.near(corner, point, reach).next()
                {
                    members.insert(next, found);
                    queue.push((next, found));
                }
            }
        }
        members
    }

    /// Fits a lattice by least squares.
    fn seed(&self, members: &BTreeMap<Site, usize>, scale: f32) -> Option<Seed> {
        let fit = |axis: usize| {
            let pairs =
                members.iter().map(|(site, &blob)| (site[axis] as f32, scale * self.0[blob].middle()[axis]));
            let count = members.len() as f32;
            let (site, place) =
                pairs.clone().fold((0.0, 0.0), |sum, pair| (sum.0 + pair.0 / count, sum.1 + pair.1 / count));
            let variance: f32 = pairs.clone().map(|pair| (pair.0 - site).powi(2)).sum();
            let pitch = pairs.clone().map(|pair| (pair.0 - site) * (pair.1 - place)).sum::<f32>() / variance;
            let misses: f32 = pairs.map(|pair| (pair.1 - place - pitch * (pair.0 - site)).powi(2)).sum();
            // Digits stand at one height, but differ in width.
            let scatter = (misses / count).sqrt().max(0.3 * scale + [0.02, 0.005][axis] * pitch);
            let slack = f32::min(4.0 * scatter / variance.sqrt(), 0.1 * pitch);
            (variance > 0.1 && pitch >= 6.0).then_some((place - (site + 0.5) * pitch, pitch, slack))
        };
        let (across, down, sites) = (fit(0)?, fit(1)?, members.keys().copied().collect::<Vec<_>>());
        let lattice = Lattice { origin: [across.0, down.0], pitch: [across.1, down.1] };
        Some(Seed { lattice, slack: [across.2, down.2], area: Area::around(sites.iter().copied())?, sites })
    }
}
