//! The local rules of deduction. They read a [`Sight`], which holds nothing that a player cannot see.

use super::bits::{Direction, Planes, add_small, count_neighbours, differ, grow};
use crate::Rules;
use crate::simd::Block;

/// What a player sees of one block.
#[derive(Clone, Copy)]
pub(super) struct Sight<B> {
    /// The cells that lie on the board.
    pub board: B,
    /// Those with no neighbour outside the block. Only their numbers are used.
    pub core: B,
    pub open: B,
    pub flags: B,
    pub numbers: Planes<B, 4>,
}

pub(super) struct Settled<B> {
    pub safe: B,
    pub mines: B,
}

impl<B: Block> Settled<B> {
    #[inline(always)]
    pub fn is_empty(&self) -> bool {
        (self.safe | self.mines).is_empty()
    }
}

impl<B: Block> Sight<B> {
    /// The unknown cells that one round of the rules settles. The cheap rules go first, and the
    /// result is empty only if none gives anything.
    #[inline(always)]
    pub fn settled(&self, rules: Rules) -> Settled<B> {
        if rules == Rules::Flood {
            let [a, b, c, d] = self.numbers;
            return Settled {
                safe: grow(self.clues().without(a | b | c | d)) & self.covered(),
                mines: B::empty(),
            };
        }
        // Neither single-point rule waits for the other, so the processor overlaps them.
        let safe = grow(self.matching(self.flags)) & self.unknown();
        let found = Settled { safe, mines: grow(self.matching(self.covered())) & self.unknown() };
        match rules {
            Rules::Patterns if found.is_empty() => Settled { safe, mines: self.patterns() & self.unknown() },
            Rules::Pairs if found.is_empty() => self.pairs(),
            _ => found,
        }
    }

    #[inline(always)]
    fn clues(&self) -> B {
        self.open & self.core
    }

    #[inline(always)]
    fn covered(&self) -> B {
        self.board.without(self.open)
    }

    #[inline(always)]
    fn unknown(&self) -> B {
        self.covered().without(self.flags)
    }

    /// The numbers that equal their count of neighbours in `cells`.
    #[inline(always)]
    fn matching(&self, cells: B) -> B {
        self.clues().without(differ(self.numbers, count_neighbours(cells)))
    }

    /// The mines of every 1-2-1 and 1-2-2-1. Their safe cells then follow one number at a time.
    #[inline(always)]
    fn patterns(&self) -> B {
        let (flagged, none, all) = (count_neighbours(self.flags), B::empty(), self.board);
        let ones = self.clues().without(differ_modulo_8(self.numbers, add_small(flagged, [all, none])));
        let twos = self.clues().without(differ_modulo_8(self.numbers, add_small(flagged, [none, all])));
        self.patterns_facing(Direction::Left, ones, twos)
            | self.patterns_facing(Direction::Right, ones, twos)
            | self.patterns_facing(Direction::Up, ones, twos)
            | self.patterns_facing(Direction::Down, ones, twos)
    }

    #[inline(always)]
    fn patterns_facing(&self, wall: Direction, ones: B, twos: B) -> B {
        let along = wall.across();
        let line = along.widen(self.unknown());
        let twos = twos.without(line | wall.push(line));
        let (after_one, before_one) = (twos & along.push(ones), twos & along.pull(ones));
        let one_two_one = after_one & before_one;
        let first_of_two = after_one & along.pull(before_one);
        wall.push(along.push(one_two_one | first_of_two) | along.pull(one_two_one) | first_of_two)
    }

    /// The safe cells and the mines that two adjacent numbers prove.
    #[inline(always)]
    fn pairs(&self) -> Settled<B> {
        let (rows, columns) = (self.pairs_along(Direction::Right), self.pairs_along(Direction::Down));
        Settled {
            safe: (rows.safe | columns.safe) & self.unknown(),
            mines: (rows.mines | columns.mines) & self.unknown(),
        }
    }

    #[inline(always)]
    fn pairs_along(&self, axis: Direction) -> Settled<B> {
        let covered = axis.across().count_three(self.covered());
        let flagged = axis.across().count_three(self.flags);
        let one_way = self.pairs_towards(axis, covered, flagged);
        let other_way = self.pairs_towards(axis.opposite(), covered, flagged);
        Settled {
            safe: axis.across().widen(one_way.safe | other_way.safe),
            mines: axis.across().widen(one_way.mines | other_way.mines),
        }
    }

    /// A number and its neighbour `ahead` differ only in the three cells behind the one and the
    /// three beyond the other. Where the difference is as large as those cells allow, all the
    /// covered ones behind are mines and all the unflagged ones beyond are safe. Gives the middle
    /// cell of each three.
    #[inline(always)]
    fn pairs_towards(&self, ahead: Direction, covered: Planes<B, 2>, flagged: Planes<B, 2>) -> Settled<B> {
        let beyond = [ahead.pull(ahead.pull(flagged[0])), ahead.pull(ahead.pull(flagged[1]))];
        let behind = [ahead.push(covered[0]), ahead.push(covered[1])];
        let [a, b, c, d] = self.numbers;
        let [x, y, z] = add_small([ahead.pull(a), ahead.pull(b), ahead.pull(c), d], behind);
        // The two sums are at most six apart, so three bits tell whether they are equal.
        let unequal = differ_modulo_8([x, y, z, d], add_small(self.numbers, beyond));
        let tight = (self.clues() & ahead.pull(self.clues())).without(unequal);
        Settled { safe: ahead.push(ahead.push(tight)), mines: ahead.pull(tight) }
    }
}

#[inline(always)]
fn differ_modulo_8<B: Block>(a: Planes<B, 4>, b: Planes<B, 3>) -> B {
    (a[0] ^ b[0]) | (a[1] ^ b[1]) | (a[2] ^ b[2])
}
