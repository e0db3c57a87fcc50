//! Draws a uniform subset of cells. Every seed's board depends on this: it must never change.
//!
//! Each cell is first taken with a chance in sixteenths just below the wanted share, 64 cells to
//! four random words. Random cells are then added or dropped until the count is right. No step
//! favours any cell, so all subsets of that size are equally likely.

use crate::{Cell, CellSet, Rng};

/// `count` cells out of `room`, which has `size` of them.
#[inline(always)]
pub(crate) fn scatter(rng: &mut Rng, room: &CellSet, size: usize, count: usize) -> CellSet {
    // Adding by trial and error slows down as the room fills, so draw the smaller side.
    let fewer = count.min(size - count);
    let mut taken = sprinkle(rng, room, 16 * fewer as u32 / size.max(1) as u32);
    let have = taken.len();
    let mut choices = if have < fewer { room - &taken } else { taken.clone() };
    taken ^= &choices;
    drop_random(rng, &mut choices, have.abs_diff(fewer));
    taken ^= &choices;
    if fewer < count { room - &taken } else { taken }
}

#[inline(always)]
fn sprinkle(rng: &mut Rng, room: &CellSet, sixteenths: u32) -> CellSet {
    let mut taken = room.clone();
    let used = taken.stride() * room.dims().height();
    for pair in taken.words_mut()[..used].chunks_mut(2) {
        // Going up the binary digits of the chance, a one adds half of the rest and a zero halves.
        let bits = (0..4).fold(0, |bits, digit| {
            let word = rng.next_u64();
            if sixteenths >> digit & 1 == 1 { bits | word } else { bits & word }
        });
        for (half, word) in pair.iter_mut().enumerate() {
            *word &= (bits >> (32 * half)) as u32;
        }
    }
    taken
}

#[inline(always)]
fn drop_random(rng: &mut Rng, cells: &mut CellSet, mut count: usize) {
    let bits = |side: usize| side.next_power_of_two().trailing_zeros();
    let (x_bits, y_bits) = (bits(cells.dims().width()), bits(cells.dims().height()));
    let draws_per_word = u64::BITS / (x_bits + y_bits).max(1);
    while count > 0 {
        let mut word = rng.next_u64();
        for _ in 0..draws_per_word.min(count as u32) {
            let mut take = |bits: u32| {
                let field = word & ((1 << bits) - 1);
                word >>= bits;
                field as usize
            };
            count -= usize::from(cells.remove(Cell::new(take(x_bits), take(y_bits))));
        }
    }
}
