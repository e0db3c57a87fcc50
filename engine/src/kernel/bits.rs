//! Neighbourhoods and arithmetic for all cells of a block at once.

use crate::simd::Block;

/// A number for each cell, as bit planes from the lowest.
pub(super) type Planes<B, const N: usize> = [B; N];

#[derive(Clone, Copy)]
pub(super) enum Direction {
    Left,
    Right,
    Up,
    Down,
}

impl Direction {
    /// Moves every cell one step this way.
    #[inline(always)]
    pub(super) fn push<B: Block>(self, cells: B) -> B {
        match self {
            Self::Left => cells.left(),
            Self::Right => cells.right(),
            Self::Up => cells.up(),
            Self::Down => cells.down(),
        }
    }

    /// Gives every cell the value of its neighbour this way.
    #[inline(always)]
    pub(super) fn pull<B: Block>(self, cells: B) -> B {
        self.opposite().push(cells)
    }

    #[inline(always)]
    pub(super) fn opposite(self) -> Self {
        match self {
            Self::Left => Self::Right,
            Self::Right => Self::Left,
            Self::Up => Self::Down,
            Self::Down => Self::Up,
        }
    }

    /// A direction at a right angle.
    #[inline(always)]
    pub(super) fn across(self) -> Self {
        match self {
            Self::Left | Self::Right => Self::Down,
            Self::Up | Self::Down => Self::Right,
        }
    }

    /// Adds both neighbours along this axis to each cell.
    #[inline(always)]
    pub(super) fn widen<B: Block>(self, cells: B) -> B {
        cells | self.push(cells) | self.pull(cells)
    }

    /// Counts each cell and both its neighbours along this axis.
    #[inline(always)]
    pub(super) fn count_three<B: Block>(self, cells: B) -> Planes<B, 2> {
        add_bits(self.push(cells), cells, self.pull(cells))
    }
}

#[inline(always)]
pub(super) fn grow<B: Block>(cells: B) -> B {
    Direction::Down.widen(Direction::Right.widen(cells))
}

/// A full adder.
#[inline(always)]
pub(super) fn add_bits<B: Block>(a: B, b: B, c: B) -> Planes<B, 2> {
    [a ^ b ^ c, (a & b) | (c & (a ^ b))]
}

/// How many of its eight neighbours each cell has in the set.
#[inline(always)]
pub(super) fn count_neighbours<B: Block>(cells: B) -> Planes<B, 4> {
    let (left, right) = (cells.left(), cells.right());
    let row = add_bits(left, cells, right);
    let [ones, carry] = add_bits(row[0].up(), row[0].down(), left ^ right);
    let [twos, fours] = add_bits(row[1].up(), row[1].down(), left & right);
    let overflow = twos & carry;
    [ones, twos ^ carry, fours ^ overflow, fours & overflow]
}

/// The cells where two counts differ.
#[inline(always)]
pub(super) fn differ<B: Block>(a: Planes<B, 4>, b: Planes<B, 4>) -> B {
    (a[0] ^ b[0]) | (a[1] ^ b[1]) | (a[2] ^ b[2]) | (a[3] ^ b[3])
}

/// The sum of a count and a number below four, modulo eight.
#[inline(always)]
pub(super) fn add_small<B: Block>(count: Planes<B, 4>, small: Planes<B, 2>) -> Planes<B, 3> {
    let [twos, carry] = add_bits(count[1], small[1], count[0] & small[0]);
    [count[0] ^ small[0], twos, count[2] ^ carry]
}
