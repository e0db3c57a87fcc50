//! How a board of any size is presented to a kernel as blocks.
//!
//! A board that fits one vector is its own [`Whole`] block. A larger one is seen through
//! overlapping [`Window`]s, each a small board whose outermost numbers are not to be trusted.

use std::array::from_fn;
use std::collections::VecDeque;
use std::ops::RangeInclusive;

use crate::set::board_rows;
use crate::simd::{BLOCK_HEIGHT, BLOCK_WIDTH, Block, Rows};
use crate::{Cell, CellSet, Dims};

/// The longest rule reads four numbers in a line and a cell on either side. With this overlap,
/// any six cells in a line lie in one window.
const OVERLAP: usize = 5;
const STEP_X: usize = BLOCK_WIDTH - OVERLAP;
const STEP_Y: usize = BLOCK_HEIGHT - OVERLAP;

/// The place of one block on a board.
pub(super) trait Place: Copy {
    fn read<B: Block>(self, set: &CellSet) -> B;
    fn insert<B: Block>(self, set: &mut CellSet, cells: B);
    /// The cells that lie on the board.
    fn board<B: Block>(self, dims: Dims) -> B;
    /// The cells whose neighbours all lie in the block.
    fn core<B: Block>(self, dims: Dims) -> B;
}

#[derive(Clone, Copy)]
pub(super) struct Whole;

impl Place for Whole {
    #[inline(always)]
    fn read<B: Block>(self, set: &CellSet) -> B {
        B::load(*set.block().expect("the board fits one block"))
    }

    #[inline(always)]
    fn insert<B: Block>(self, set: &mut CellSet, cells: B) {
        let rows = set.block_mut().expect("the board fits one block");
        *rows = (B::load(*rows) | cells).store();
    }

    #[inline(always)]
    fn board<B: Block>(self, dims: Dims) -> B {
        B::load(board_rows(dims.width(), dims.height()))
    }

    #[inline(always)]
    fn core<B: Block>(self, dims: Dims) -> B {
        self.board(dims)
    }
}

#[derive(Clone, Copy)]
pub(super) struct Window {
    origin: Cell,
}

impl Window {
    fn at(column: usize, row: usize) -> Self {
        Self { origin: Cell::new(column * STEP_X, row * STEP_Y) }
    }

    /// Windows that cover the board.
    pub fn all(dims: Dims) -> impl Iterator<Item = Self> {
        let (columns, rows) = window_counts(dims);
        (0..rows).flat_map(move |row| (0..columns).map(move |column| Self::at(column, row)))
    }

    fn gather(self, set: &CellSet) -> Rows {
        match set.words().get(self.origin.y..).and_then(<[u32]>::first_chunk) {
            Some(&rows) if set.stride() == 1 && self.origin.x == 0 => rows,
            _ => from_fn(|y| set.bits_from(self.origin.x, self.origin.y + y)),
        }
    }

    fn scatter(self, set: &mut CellSet, rows: Rows) {
        if set.stride() == 1 && self.origin.x == 0 {
            return set.words_mut()[self.origin.y..]
                .iter_mut()
                .zip(rows)
                .for_each(|(word, row)| *word |= row);
        }
        for (y, row) in (self.origin.y..set.dims().height()).zip(rows) {
            set.insert_bits(self.origin.x, y, row);
        }
    }
}

impl Place for Window {
    #[inline(always)]
    fn read<B: Block>(self, set: &CellSet) -> B {
        B::load(self.gather(set))
    }

    #[inline(always)]
    fn insert<B: Block>(self, set: &mut CellSet, cells: B) {
        if !cells.is_empty() {
            self.scatter(set, cells.store());
        }
    }

    #[inline(always)]
    fn board<B: Block>(self, dims: Dims) -> B {
        B::load(board_rows(dims.width() - self.origin.x, dims.height() - self.origin.y))
    }

    #[inline(always)]
    fn core<B: Block>(self, dims: Dims) -> B {
        let all = B::load([u32::MAX; BLOCK_HEIGHT]);
        let left = if self.origin.x > 0 { all.right() } else { all };
        let top = if self.origin.y > 0 { all.down() } else { all };
        let right = if self.origin.x + BLOCK_WIDTH < dims.width() { all.left() } else { all };
        let bottom = if self.origin.y + BLOCK_HEIGHT < dims.height() { all.up() } else { all };
        self.board::<B>(dims) & left & top & right & bottom
    }
}

fn window_counts(dims: Dims) -> (usize, usize) {
    let count = |side: usize, step: usize| side.saturating_sub(OVERLAP).div_ceil(step).max(1);
    (count(dims.width(), STEP_X), count(dims.height(), STEP_Y))
}

/// The windows in which something has changed since a kernel last ran there.
pub(super) struct Worklist {
    columns: usize,
    rows: usize,
    waiting: Vec<bool>,
    queue: VecDeque<(usize, usize)>,
}

impl Worklist {
    pub fn new(dims: Dims) -> Self {
        let (columns, rows) = window_counts(dims);
        Self { columns, rows, waiting: vec![false; columns * rows], queue: VecDeque::new() }
    }

    /// Queues every window that meets the rectangle with these corners.
    pub fn touch(&mut self, first: Cell, last: Cell) {
        let range = |first: usize, last: usize, step: usize, count: usize| -> RangeInclusive<usize> {
            first.saturating_sub(OVERLAP) / step..=(last / step).min(count - 1)
        };
        for row in range(first.y, last.y, STEP_Y, self.rows) {
            for column in range(first.x, last.x, STEP_X, self.columns) {
                if !std::mem::replace(&mut self.waiting[row * self.columns + column], true) {
                    self.queue.push_back((column, row));
                }
            }
        }
    }

    /// Runs `work` on queued windows until none is left. It returns the cells that it changed.
    #[inline(always)]
    pub fn drain(&mut self, mut work: impl FnMut(Window) -> Rows) {
        while let Some((column, row)) = self.queue.pop_front() {
            let window = Window::at(column, row);
            let changed = work(window);
            if let (Some(top), Some(bottom)) =
                (changed.iter().position(|&row| row != 0), changed.iter().rposition(|&row| row != 0))
            {
                let columns = changed.iter().fold(0, |any, row| any | row);
                let corner = |x: u32, y: usize| Cell::new(window.origin.x + x as usize, window.origin.y + y);
                self.touch(corner(columns.trailing_zeros(), top), corner(columns.ilog2(), bottom));
            }
            self.waiting[row * self.columns + column] = false;
        }
    }
}
