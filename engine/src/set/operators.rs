//! The set operations.

use std::ops::{BitAnd, BitAndAssign, BitOr, BitOrAssign, BitXor, BitXorAssign, Not, Sub, SubAssign};

use super::CellSet;

impl CellSet {
    #[inline(always)]
    fn combine(&mut self, other: &Self, op: impl Fn(u32, u32) -> u32) {
        assert!(self.dims == other.dims, "the sets belong to boards of different sizes");
        self.block.0 = std::array::from_fn(|y| op(self.block.0[y], other.block.0[y]));
        if let (Some(ours), Some(theirs)) = (&mut self.heap, &other.heap) {
            ours.iter_mut().zip(theirs).for_each(|(ours, &theirs)| *ours = op(*ours, theirs));
        }
    }
}

macro_rules! set_operator {
    ($Op:ident $op:ident $OpAssign:ident $op_assign:ident $words:expr) => {
        impl $OpAssign<&CellSet> for CellSet {
            #[inline(always)]
            fn $op_assign(&mut self, other: &CellSet) {
                self.combine(other, $words);
            }
        }

        impl $Op<&CellSet> for CellSet {
            type Output = CellSet;

            #[inline(always)]
            fn $op(mut self, other: &CellSet) -> CellSet {
                self.$op_assign(other);
                self
            }
        }

        impl $Op for &CellSet {
            type Output = CellSet;

            #[inline(always)]
            fn $op(self, other: &CellSet) -> CellSet {
                self.clone().$op(other)
            }
        }
    };
}

set_operator!(BitAnd bitand BitAndAssign bitand_assign |a, b| a & b);
set_operator!(BitOr bitor BitOrAssign bitor_assign |a, b| a | b);
set_operator!(BitXor bitxor BitXorAssign bitxor_assign |a, b| a ^ b);
set_operator!(Sub sub SubAssign sub_assign |a, b| a & !b);

impl Not for &CellSet {
    type Output = CellSet;

    #[inline(always)]
    fn not(self) -> CellSet {
        CellSet::full(self.dims) - self
    }
}
