//! The premium of every cell, and the search for the highest.

use crate::{Cell, Dims};

/// Columns are padded to a multiple of this, so that their scans are whole vectors.
const LANES: usize = 32;
/// The stored value of a premium of 0.
const BREAK_EVEN: u8 = 100;
/// Where a cell with no premium starts: its neighbours can move it neither below 0 nor near
/// [`BREAK_EVEN`], so updates need not pass it over.
const NO_PREMIUM: u8 = 50;

/// A byte for each cell, column by column, with a margin of one cell all round.
pub(super) struct Premiums {
    values: Vec<u8>,
    stride: usize,
    /// The highest value in each column, except near the cells changed since the last search.
    peaks: Vec<u8>,
    first_changed: usize,
    last_changed: usize,
}

impl Premiums {
    #[inline(always)]
    pub fn new(dims: Dims) -> Self {
        let (columns, stride) = (dims.width() + 2, (dims.height() + 2).next_multiple_of(LANES));
        let (values, peaks) = (vec![0; columns * stride], vec![0; columns.next_multiple_of(LANES)]);
        Self { first_changed: 0, last_changed: values.len() - 1, values, stride, peaks }
    }

    /// The number of cells, margin included.
    #[inline(always)]
    pub fn len(&self) -> usize {
        self.values.len()
    }

    #[inline(always)]
    pub fn index(&self, cell: Cell) -> usize {
        (cell.x + 1) * self.stride + cell.y + 1
    }

    #[inline(always)]
    pub fn neighbours(&self, cell: usize) -> [usize; 8] {
        let (left, right) = (cell - self.stride, cell + self.stride);
        [left - 1, left, left + 1, cell - 1, cell + 1, right - 1, right, right + 1]
    }

    /// Gives each cell its first premium, or none for good.
    #[inline(always)]
    pub fn start(&mut self, premiums: impl Iterator<Item = Option<i8>>) {
        for (value, premium) in self.values.iter_mut().zip(premiums) {
            *value = premium.map_or(NO_PREMIUM, |premium| BREAK_EVEN.wrapping_add_signed(premium));
        }
    }

    /// Adds to every cell the worth of its eight neighbours.
    #[inline(always)]
    pub fn add_neighbours(&mut self, worths: &[i8]) {
        let first = self.index(Cell::new(0, 0));
        for neighbour in self.neighbours(first) {
            for (value, &worth) in self.values[first..].iter_mut().zip(&worths[neighbour..]) {
                *value = value.wrapping_add_signed(worth);
            }
        }
    }

    #[inline(always)]
    pub fn add(&mut self, cell: usize, change: i8) {
        self.values[cell] = self.values[cell].wrapping_add_signed(change);
        self.mark(cell, cell);
    }

    #[inline(always)]
    pub fn add_around(&mut self, cell: usize, change: i8) {
        for neighbour in self.neighbours(cell) {
            self.values[neighbour] = self.values[neighbour].wrapping_add_signed(change);
        }
        self.mark(cell - self.stride, cell + self.stride);
    }

    #[inline(always)]
    fn mark(&mut self, first: usize, last: usize) {
        self.first_changed = self.first_changed.min(first);
        self.last_changed = self.last_changed.max(last);
    }

    /// The first cell with the highest premium, unless that is below 0.
    #[inline(always)]
    pub fn first_best(&mut self) -> Option<usize> {
        for column in self.first_changed / self.stride..self.last_changed / self.stride + 1 {
            self.peaks[column] = highest(self.column(column));
        }
        (self.first_changed, self.last_changed) = (usize::MAX, 0);
        let best = Some(highest(&self.peaks)).filter(|&best| best >= BREAK_EVEN)?;
        let column = position(&self.peaks, best)?;
        Some(column * self.stride + position(self.column(column), best)?)
    }

    #[inline(always)]
    fn column(&self, column: usize) -> &[u8] {
        &self.values[column * self.stride..][..self.stride]
    }
}

#[inline(always)]
fn highest(values: &[u8]) -> u8 {
    let mut lanes = [0; LANES];
    for chunk in values.as_chunks::<LANES>().0 {
        lanes.iter_mut().zip(chunk).for_each(|(lane, &value)| *lane = value.max(*lane));
    }
    lanes.into_iter().fold(0, u8::max)
}

#[inline(always)]
fn position(values: &[u8], wanted: u8) -> Option<usize> {
    for (index, chunk) in values.as_chunks::<LANES>().0.iter().enumerate() {
        let matches = (0..LANES).fold(0_u32, |bits, lane| bits | u32::from(chunk[lane] == wanted) << lane);
        if matches != 0 {
            return Some(index * LANES + matches.trailing_zeros() as usize);
        }
    }
    None
}
