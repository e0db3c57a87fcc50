//! Sets of cells, one bit each.

mod around;
mod iter;
mod operators;

use std::fmt;
use std::hash::{Hash, Hasher};

use iter::Cells;

use crate::simd::{BLOCK_HEIGHT, BLOCK_WIDTH, Rows};
use crate::{Cell, Dims};

/// A set of cells on a board of a given size.
///
/// `&`, `|`, `^`, `-` and `!` are the set operations. They panic on sets of different sizes.
///
/// ```
/// use mines_engine::{Cell, CellSet, Dims};
///
/// let open = CellSet::from_cells(Dims::new(9, 9)?, [Cell::new(0, 0)]);
/// let frontier = open.grown() - &open;
/// assert_eq!(frontier.len(), 3);
/// assert_eq!(frontier.first(), Some(Cell::new(1, 0)));
/// # Ok::<(), mines_engine::Error>(())
/// ```
#[derive(Clone, PartialEq, Eq)]
pub struct CellSet {
    /// The rows of a board that fits one vector: no allocation, and loops of a known length.
    block: Aligned,
    /// The rows of a larger board, each starting on a word. In both, bits off the board are zero.
    heap: Option<Box<[u32]>>,
    dims: Dims,
}

/// A copy then moves the block in one piece, which the next vector load need not wait for.
#[derive(Clone, Copy, PartialEq, Eq)]
#[repr(align(64))]
struct Aligned(Rows);

/// The top left `width` by `height` cells of a block.
#[inline(always)]
pub(crate) fn board_rows(width: usize, height: usize) -> Rows {
    let row = u32::MAX >> BLOCK_WIDTH.saturating_sub(width);
    std::array::from_fn(|y| if (y as u32) < height as u32 { row } else { 0 })
}

impl CellSet {
    /// The set of no cells.
    #[inline(always)]
    pub fn empty(dims: Dims) -> Self {
        if Self::fits_block(dims) {
            return Self::from_block(dims, [0; BLOCK_HEIGHT]);
        }
        let words = vec![0; dims.width().div_ceil(BLOCK_WIDTH) * dims.height()];
        Self { block: Aligned([0; BLOCK_HEIGHT]), heap: Some(words.into()), dims }
    }

    /// The set of all cells.
    #[inline(always)]
    pub fn full(dims: Dims) -> Self {
        let mut set = Self::empty(dims);
        let stride = set.stride();
        match &mut set.heap {
            None => set.block.0 = board_rows(dims.width(), dims.height()),
            Some(words) => {
                words.fill(u32::MAX >> (stride * BLOCK_WIDTH - dims.width()));
                if stride > 1 {
                    words.chunks_exact_mut(stride).for_each(|row| row[..stride - 1].fill(u32::MAX));
                }
            }
        }
        set
    }

    /// The set of the given cells.
    ///
    /// # Panics
    /// If one lies off the board.
    #[inline]
    pub fn from_cells(dims: Dims, cells: impl IntoIterator<Item = Cell>) -> Self {
        let mut set = Self::empty(dims);
        set.extend(cells);
        set
    }

    /// Builds the block in one piece: a vector load stalls on a word that was just stored.
    #[inline(always)]
    pub(crate) fn single(dims: Dims, cell: Cell) -> Self {
        if !Self::fits_block(dims) {
            return Self::from_cells(dims, [cell]);
        }
        Self::from_block(
            dims,
            std::array::from_fn(|y| if y as u32 == cell.y as u32 { 1 << cell.x } else { 0 }),
        )
    }

    #[inline(always)]
    fn fits_block(dims: Dims) -> bool {
        dims.width() <= BLOCK_WIDTH && dims.height() <= BLOCK_HEIGHT
    }

    #[inline(always)]
    pub(crate) fn from_block(dims: Dims, rows: Rows) -> Self {
        Self { block: Aligned(rows), heap: None, dims }
    }

    /// The size of the board.
    #[inline(always)]
    pub fn dims(&self) -> Dims {
        self.dims
    }

    /// Whether the cell is in the set. A cell off the board is not.
    #[inline(always)]
    pub fn contains(&self, cell: Cell) -> bool {
        self.dims.contains(cell) && self.bit(cell) == 1
    }

    /// One or zero, for a cell on the board.
    #[inline(always)]
    pub(crate) fn bit(&self, cell: Cell) -> u32 {
        let word = match &self.heap {
            None => self.block.0[cell.y % BLOCK_HEIGHT],
            Some(words) => words[self.word_of(cell)],
        };
        word >> (cell.x % BLOCK_WIDTH) & 1
    }

    #[inline(always)]
    fn word_mut(&mut self, cell: Cell) -> &mut u32 {
        if self.heap.is_none() {
            return &mut self.block.0[cell.y % BLOCK_HEIGHT];
        }
        let at = self.word_of(cell);
        &mut self.words_mut()[at]
    }

    /// Adds a cell, and tells whether it was new.
    ///
    /// # Panics
    /// If it lies off the board.
    #[inline(always)]
    pub fn insert(&mut self, cell: Cell) -> bool {
        assert!(self.dims.contains(cell), "the cell lies off the board");
        let (word, bit) = (self.word_mut(cell), 1 << (cell.x % BLOCK_WIDTH));
        std::mem::replace(word, *word | bit) & bit == 0
    }

    /// Takes a cell out, and tells whether it was there.
    #[inline(always)]
    pub fn remove(&mut self, cell: Cell) -> bool {
        if !self.dims.contains(cell) {
            return false;
        }
        let (word, bit) = (self.word_mut(cell), 1 << (cell.x % BLOCK_WIDTH));
        std::mem::replace(word, *word & !bit) & bit != 0
    }

    /// The number of cells.
    #[inline(always)]
    pub fn len(&self) -> usize {
        match &self.heap {
            None => self.block.0.iter().map(|row| row.count_ones()).sum::<u32>() as usize,
            Some(words) => words.iter().map(|word| word.count_ones()).sum::<u32>() as usize,
        }
    }

    /// Whether there is no cell.
    #[inline(always)]
    pub fn is_empty(&self) -> bool {
        match &self.heap {
            None => self.block.0.iter().fold(0, |any, row| any | row) == 0,
            Some(words) => words.chunks(64).all(|words| words.iter().fold(0, |any, word| any | word) == 0),
        }
    }

    /// Whether every cell is also in `other`.
    #[inline(always)]
    pub fn is_subset(&self, other: &Self) -> bool {
        (self - other).is_empty()
    }

    /// Whether no cell is in both sets.
    #[inline(always)]
    pub fn is_disjoint(&self, other: &Self) -> bool {
        (self & other).is_empty()
    }

    /// The first cell in row order.
    #[inline(always)]
    pub fn first(&self) -> Option<Cell> {
        self.iter().next()
    }

    /// The same, for a set that has no cell above row `y`.
    #[doc(hidden)]
    #[inline(always)]
    pub fn first_from(&self, y: usize) -> Option<Cell> {
        let Some(words) = &self.heap else { return self.first() };
        let below = Cells::new(&words[y * self.stride()..], self.stride()).next()?;
        Some(Cell::new(below.x, y + below.y))
    }

    /// The cells in row order.
    #[inline(always)]
    pub fn iter(&self) -> impl Iterator<Item = Cell> + Clone + '_ {
        Cells::new(self.words(), self.stride())
    }

    /// The 32 cells of row `y` from column `x` on, lowest bit first. Cells off the board are zero.
    #[doc(hidden)]
    #[inline(always)]
    pub fn bits_from(&self, x: usize, y: usize) -> u32 {
        if !self.dims.contains(Cell::new(x, y)) {
            return 0;
        }
        let (words, at) = (self.words(), self.word_of(Cell::new(x, y)));
        let next = if x / BLOCK_WIDTH + 1 < self.stride() { words[at + 1] } else { 0 };
        ((u64::from(next) << BLOCK_WIDTH | u64::from(words[at])) >> (x % BLOCK_WIDTH)) as u32
    }

    /// Adds cells of row `y` from column `x` on, all of which lie on the board.
    #[inline(always)]
    pub(crate) fn insert_bits(&mut self, x: usize, y: usize, bits: u32) {
        let (at, spread) = (self.word_of(Cell::new(x, y)), u64::from(bits) << (x % BLOCK_WIDTH));
        let words = self.words_mut();
        words[at] |= spread as u32;
        if let Some(next) = words.get_mut(at + 1) {
            *next |= (spread >> BLOCK_WIDTH) as u32;
        }
    }

    /// The one block, on a board that fits a vector.
    #[inline(always)]
    pub(crate) fn block(&self) -> Option<&Rows> {
        self.heap.is_none().then_some(&self.block.0)
    }

    #[inline(always)]
    pub(crate) fn block_mut(&mut self) -> Option<&mut Rows> {
        self.heap.is_none().then_some(&mut self.block.0)
    }

    /// The number of words in a row.
    #[inline(always)]
    pub(crate) fn stride(&self) -> usize {
        if self.heap.is_none() { 1 } else { self.dims.width().div_ceil(BLOCK_WIDTH) }
    }

    #[inline(always)]
    pub(crate) fn words(&self) -> &[u32] {
        self.heap.as_deref().unwrap_or(&self.block.0)
    }

    #[inline(always)]
    pub(crate) fn words_mut(&mut self) -> &mut [u32] {
        self.heap.as_deref_mut().unwrap_or(&mut self.block.0)
    }

    #[inline(always)]
    pub(crate) fn word_of(&self, cell: Cell) -> usize {
        cell.y * self.stride() + cell.x / BLOCK_WIDTH
    }
}

impl Extend<Cell> for CellSet {
    #[inline(always)]
    fn extend<I: IntoIterator<Item = Cell>>(&mut self, cells: I) {
        for cell in cells {
            self.insert(cell);
        }
    }
}

impl Hash for CellSet {
    #[inline(always)]
    fn hash<H: Hasher>(&self, state: &mut H) {
        u32::hash_slice(self.words(), state);
    }
}

impl fmt::Debug for CellSet {
    fn fmt(&self, f: &mut fmt::Formatter<'_>) -> fmt::Result {
        f.debug_set().entries(self.iter().map(|cell| (cell.x, cell.y))).finish()
    }
}
