//! Connected patches of pixels.

use std::ops::Range;

/// The bounds of a patch, which end just past its last pixels.
#[derive(Clone, Copy, Debug)]
pub struct Patch {
    pub left: usize,
    pub top: usize,
    pub right: usize,
    pub bottom: usize,
    pixels: usize,
}

impl Patch {
    pub fn width(&self) -> usize {
        self.right - self.left
    }

    pub fn height(&self) -> usize {
        self.bottom - self.top
    }

    /// The share of its bounds that it covers.
    pub fn fill(&self) -> f32 {
        self.pixels as f32 / (self.width() * self.height()) as f32
    }

    fn absorb(&mut self, other: Self) {
        (self.left, self.top) = (self.left.min(other.left), self.top.min(other.top));
        (self.right, self.bottom) = (self.right.max(other.right), self.bottom.max(other.bottom));
        self.pixels += other.pixels;
    }
}

/// Joins the marked pixels of one row after another, where they share a side.
#[derive(Default)]
pub struct Patches {
    patches: Vec<Patch>,
    /// For each patch, the one that absorbed it, or itself.
    owners: Vec<usize>,
    /// The last row's runs, each with its patch.
    above: Vec<(Range<usize>, usize)>,
}

impl Patches {
    /// Adds the row below the last, whose first mark is for the pixel at `left`, `y`.
    pub fn add_row(&mut self, left: usize, y: usize, marks: &[bool]) {
        let above = std::mem::take(&mut self.above);
        let (mut right, mut passed) = (left, 0);
        for run in marks.chunk_by(|a, b| a == b) {
            let left = right;
            right += run.len();
            if !run[0] {
                continue;
            }
            passed += above[passed..].iter().take_while(|(run, _)| run.end <= left).count();
            let patch = Patch { left, top: y, right, bottom: y + 1, pixels: run.len() };
            let mut touched = above[passed..].iter().take_while(|(run, _)| run.start < right);
            let owner = match touched.next() {
                Some(&(_, first)) => {
                    let owner = self.owner(first);
                    self.patches[owner].absorb(patch);
                    touched.for_each(|&(_, other)| self.join(owner, other));
                    owner
                }
                None => {
                    self.owners.push(self.patches.len());
                    self.patches.push(patch);
                    self.patches.len() - 1
                }
            };
            self.above.push((left..right, owner));
        }
    }

    pub fn finish(self) -> impl Iterator<Item = Patch> {
        let owned = self.patches.into_iter().zip(self.owners).enumerate();
        owned.filter(|(index, (_, owner))| index == owner).map(|(_, (patch, _))| patch)
    }

    fn join(&mut self, owner: usize, other: usize) {
        let other = self.owner(other);
        if other != owner {
            let patch = self.patches[other];
            self.patches[owner].absorb(patch);
            self.owners[other] = owner;
        }
    }

    fn owner(&mut self, mut index: usize) -> usize {
        while self.owners[index] != index {
            self.owners[index] = self.owners[self.owners[index]];
            index = self.owners[index];
        }
        index
    }
}
