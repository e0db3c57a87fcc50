//! The premium of every cell, and the search for the highest.

use crate::{Cell, Dims};

/// Columns are padded to a multiple of this, so that their scans are whole vectors.
const LANES: usize = 32;
/// The stored value of a premium of 0.
const BREAK_EVEN: u8 = 100;
/// Where a cell with no premium starts: its neighbours can move it neither near 0 nor out of a
/// byte, so updates need not pass it over.
pub(super) const NO_PREMIUM: i8 = -50;
/// A chord changes premiums up to two cells away.
const MARGIN: usize = 2;

/// What a chord does to the 5x5 cells around it: a word for each column, a signed byte for each row.
#[derive(Clone, Copy, Default)]
pub(super) struct Change([i64; 5]);

impl Change {
    /// Changes the premium of a cell of the inner 3x3 by `own`, and its neighbours' by `around`.
    #[inline(always)]
    pub fn add(&mut self, Cell { x, y }: Cell, own: i8, around: i8) {
        let (own, around) = (i64::from(own) << (8 * y), i64::from(around) << (8 * y));
        self.0[x] += around * 0x01_01_01;
        self.0[x + 1] += around * 0x01_00_01 + own * 0x00_01_00;
        self.0[x + 2] += around * 0x01_01_01;
    }
}

/// A byte for each cell, column by column, with a margin all round.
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
        // The extra column is for words that reach past the last cell.
        let columns = dims.width() + 2 * MARGIN + 1;
        let stride = (dims.height() + 2 * MARGIN).next_multiple_of(LANES);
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
        (cell.x + MARGIN) * self.stride + cell.y + MARGIN
    }

    #[inline(always)]
    pub fn neighbours(&self, cell: usize) -> [usize; 8] {
        let (left, right) = (cell - self.stride, cell + self.stride);
        [left - 1, left, left + 1, cell - 1, cell + 1, right - 1, right, right + 1]
    }

    /// The top cells of the three columns of the 3x3 around a cell.
    #[inline(always)]
    pub fn square(&self, cell: usize) -> [usize; 3] {
        [cell - self.stride - 1, cell - 1, cell + self.stride - 1]
    }

    /// Gives each cell its first premium.
    #[inline(always)]
    pub fn start(&mut self, premiums: impl Iterator<Item = i8>) {
        for (value, premium) in self.values.iter_mut().zip(premiums) {
            *value = BREAK_EVEN.wrapping_add_signed(premium);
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

    /// Adds a column in one sum. Every value stays within its byte, so nothing carries over.
    #[inline(always)]
    pub fn apply(&mut self, centre: usize, change: Change) {
        let first = centre - MARGIN * self.stride - MARGIN;
        for (x, column) in change.0.into_iter().enumerate() {
            let word = self.values[first + x * self.stride..].first_chunk_mut().expect("the margin holds it");
            *word = i64::from_le_bytes(*word).wrapping_add(column).to_le_bytes();
        }
        self.mark(first, centre + MARGIN * self.stride);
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
        let lane = chunk.as_chunks().0.iter().rev().fold(0, |later, &half| {
            let here = first_match(half, wanted);
            here + later * usize::from(here == half.len())
        });
        if lane < LANES {
            return Some(index * LANES + lane);
        }
    }
    None
}

/// The index of `wanted`, or 16. Subtracting 1 from each byte borrows first at the first match.
#[inline(always)]
fn first_match(values: [u8; 16], wanted: u8) -> usize {
    const ONES: u128 = u128::MAX / 0xff;
    let differences = u128::from_le_bytes(values) ^ u128::from_le_bytes([wanted; 16]);
    (differences.wrapping_sub(ONES) & !differences & ONES << 7).trailing_zeros() as usize / 8
}
