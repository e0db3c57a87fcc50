//! Connected pixels.

use std::ops::Range;

use image::RgbImage;

/// A picture is cut into dark and light at every multiple of this luma, so any glyph stands free at some cut.
const LUMA_STEP: u32 = 16;
const CUTS: usize = 256 / LUMA_STEP as usize - 1;

/// The bounds of a blob, which end just past its last pixels.
#[derive(Clone, Copy, Debug)]
pub struct Blob {
    pub left: u32,
    pub top: u32,
    pub right: u32,
    pub bottom: u32,
    pixels: u32,
}

impl Blob {
    pub fn size(&self) -> [f32; 2] {
        [(self.right - self.left) as f32, (self.bottom - self.top) as f32]
    }

    pub fn middle(&self) -> [f32; 2] {
        [(self.left + self.right) as f32 / 2.0, (self.top + self.bottom) as f32 / 2.0]
    }

    /// The share of its bounds that it covers.
    pub fn fill(&self) -> f32 {
        self.pixels as f32 / (self.size()[0] * self.size()[1])
    }

    fn absorb(&mut self, other: Self) {
        (self.left, self.top) = (self.left.min(other.left), self.top.min(other.top));
        (self.right, self.bottom) = (self.right.max(other.right), self.bottom.max(other.bottom));
        self.pixels += other.pixels;
    }
}

/// The dark blobs and the light ones at each cut, in a picture that is shrunk by a whole factor.
pub fn at_every_cut(picture: &RgbImage, shrink: usize) -> impl Iterator<Item = Blobs> + use<> {
    let mut layers: [[Blobs; 2]; CUTS] = Default::default();
    let (stride, width) = (3 * picture.width() as usize, picture.width() as usize / shrink);
    let (mut columns, mut crossings) = (vec![0; picture.width() as usize], <[Vec<u32>; CUTS]>::default());
    for (y, rows) in (0..).zip(picture.as_raw().chunks_exact(stride * shrink)) {
        columns.fill(0);
        for row in rows.chunks_exact(stride) {
            for (sum, &[red, green, blue]) in columns.iter_mut().zip(row.as_chunks().0) {
                *sum += u32::from(77 * u16::from(red) + 150 * u16::from(green) + 29 * u16::from(blue));
            }
        }
        crossings.iter_mut().for_each(|places| places.splice(.., [0]).for_each(drop));
        let (mut last, unit) = (0, 256 * LUMA_STEP * (shrink * shrink) as u32);
        for (x, block) in (0..).zip(columns.chunks_exact(shrink)) {
            let sum: u32 = block.iter().sum();
            if !(last * unit..(last + 1) * unit).contains(&sum) {
                let level = sum / unit;
                let crossed = level.min(last) as usize..level.max(last) as usize;
                crossings[crossed].iter_mut().for_each(|places| places.push(x));
                last = level;
            }
        }
        for (places, layers) in crossings.iter_mut().zip(&mut layers) {
            places.push(width as u32);
            for (first, layer) in layers.iter_mut().enumerate() {
                layer.add_row(y, places[first..].as_chunks().0.iter().map(|&[from, to]| from..to));
            }
        }
    }
    layers.into_iter().flatten()
}

/// Joins the runs of one row after another, where they touch.
#[derive(Default)]
pub struct Blobs {
    blobs: Vec<Blob>,
    owners: Sets,
    /// The runs of the last row and of the one before, each with its blob.
    rows: [Vec<(Range<u32>, usize)>; 2],
}

impl Blobs {
    pub fn add_row(&mut self, y: u32, runs: impl Iterator<Item = Range<u32>>) {
        self.rows.swap(0, 1);
        let ([row, above], mut passed) = (&mut self.rows, 0);
        row.clear();
        for run in runs.filter(|run| !run.is_empty()) {
            passed += above[passed..].iter().take_while(|(above, _)| above.end < run.start).count();
            let mut blob =
                Blob { left: run.start, top: y, right: run.end, bottom: y + 1, pixels: run.end - run.start };
            let mut owner = None;
            for &(_, touched) in above[passed..].iter().take_while(|(above, _)| above.start <= run.end) {
                let touched = self.owners.root(touched);
                if owner != Some(touched) {
                    blob.absorb(self.blobs[touched]);
                    self.owners.join(*owner.get_or_insert(touched), touched);
                }
            }
            let owner = owner.unwrap_or_else(|| {
                self.blobs.push(blob);
                self.owners.add()
            });
            self.blobs[owner] = blob;
            row.push((run, owner));
        }
    }

    pub fn finish(mut self) -> impl Iterator<Item = Blob> {
        let blobs = self.blobs.into_iter().enumerate();
        blobs.filter(move |&(index, _)| self.owners.root(index) == index).map(|(_, blob)| blob)
    }
}

/// Disjoint sets of the numbers from 0.
#[derive(Default)]
pub struct Sets(Vec<usize>);

impl Sets {
    pub fn new(count: usize) -> Self {
        Self((0..count).collect())
    }

    pub fn add(&mut self) -> usize {
        self.0.push(self.0.len());
        self.0.len() - 1
    }

    /// The root of `keeper` becomes that of both.
    pub fn join(&mut self, keeper: usize, other: usize) {
        let (keeper, other) = (self.root(keeper), self.root(other));
        self.0[other] = keeper;
    }

    pub fn root(&mut self, mut member: usize) -> usize {
        while self.0[member] != member {
            self.0[member] = self.0[self.0[member]];
            member = self.0[member];
        }
        member
    }
}
