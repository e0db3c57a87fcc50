//! Short lists, with few branches.
//!
//! The solver's lists are short and its loops shorter, so a wrongly predicted branch costs more than
//! the work that it could spare. Writing too much and cutting the list back is quicker.

/// A list that takes items on a condition which the processor cannot foresee.
pub(crate) trait Branchless<T: Copy> {
    /// Adds the first `count` of the items.
    fn push_first<const N: usize>(&mut self, count: usize, items: [T; N]);

    #[inline(always)]
    fn push_if(&mut self, is_wanted: bool, item: T) {
        self.push_first(is_wanted.into(), [item]);
    }
}

impl<T: Copy> Branchless<T> for Vec<T> {
    #[inline(always)]
    fn push_first<const N: usize>(&mut self, count: usize, items: [T; N]) {
        let len = self.len();
        self.extend_from_slice(&items);
        self.truncate(len + count.min(N));
    }
}

/// The places of a mask's set bits, lowest first.
#[inline(always)]
pub(crate) fn ones(mut mask: u64) -> impl Iterator<Item = usize> + Clone {
    std::iter::from_fn(
        #[inline(always)]
        move || {
            let lowest = (mask != 0).then(|| mask.trailing_zeros() as usize);
            mask &= mask.wrapping_sub(1);
            lowest
        },
    )
}

/// Room for at least so many items, which hold whatever was left there.
#[inline(always)]
pub(crate) fn grow<T: Clone + Default>(room: &mut Vec<T>, len: usize) -> &mut [T] {
    if room.len() < len {
        room.resize(len, T::default());
    }
    room
}
