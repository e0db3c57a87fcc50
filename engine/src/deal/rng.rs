//! Random numbers that never change. Known-answer tests pin everything in this file.

use rand::rngs::Xoshiro256PlusPlus;
use rand::{Rng as _, SeedableRng};

/// What a stream of random numbers is for. Each purpose has streams of its own.
#[derive(Clone, Copy, Debug, PartialEq, Eq, Hash)]
#[non_exhaustive]
pub enum Stream {
    /// Laying the mines.
    Layout = 1,
    /// Choosing a random start cell.
    Start = 2,
    /// A strategy's random guesses. It is unrelated to the layout, and does not hold the whole seed.
    Guesses = 3,
    /// Searching for a board that needs no guess.
    NoGuess = 4,
    /// Choosing a point in a game.
    Position = 5,
}

/// The xoshiro256++ generator, with our own seeding and bounded integers, since those of the
/// `rand` crate may change between its versions.
///
/// ```
/// use mines_engine::{Rng, Stream};
///
/// let roll = |game| Rng::new(1, game, Stream::Guesses).below(6);
/// assert_eq!(roll(7), roll(7));
/// ```
#[derive(Clone)]
pub struct Rng(Xoshiro256PlusPlus);

const GOLDEN_RATIO: u64 = 0x9e37_79b9_7f4a_7c15;

/// The SplitMix64 output function: a bijection that spreads every bit over all others.
#[inline(always)]
const fn mix(word: u64) -> u64 {
    let word = (word ^ word >> 30).wrapping_mul(0xbf58_476d_1ce4_e5b9);
    let word = (word ^ word >> 27).wrapping_mul(0x94d0_49bb_1331_11eb);
    word ^ word >> 31
}

impl Rng {
    /// The stream for one purpose in one game of a run.
    #[inline(always)]
    pub fn new(seed: u64, game: u64, stream: Stream) -> Self {
        let run = mix(seed.wrapping_add(GOLDEN_RATIO.wrapping_mul(stream as u64)));
        let run = if stream == Stream::Guesses { run >> 32 } else { run };
        // Two words keep all of seed and game, so no two games share a state.
        let first = mix(run ^ mix(game.wrapping_add(GOLDEN_RATIO)));
        let second = mix(first.wrapping_add(GOLDEN_RATIO) ^ run);
        let state = [first, second, mix(first ^ GOLDEN_RATIO), mix(second.wrapping_add(GOLDEN_RATIO))];
        Self::from_state(state)
    }

    #[inline(always)]
    fn from_state(state: [u64; 4]) -> Self {
        let mut bytes = [0; 32];
        for (chunk, word) in bytes.as_chunks_mut().0.iter_mut().zip(state) {
            *chunk = word.to_le_bytes();
        }
        Self(Xoshiro256PlusPlus::from_seed(bytes))
    }

    /// 64 random bits.
    #[inline(always)]
    pub fn next_u64(&mut self) -> u64 {
        self.0.next_u64()
    }

    /// A uniform number in `0..bound`, by Lemire's method.
    ///
    /// # Panics
    /// If `bound` is 0.
    #[inline(always)]
    pub fn below(&mut self, bound: usize) -> usize {
        assert!(bound > 0, "the range is empty");
        let bound = bound as u64;
        loop {
            let product = u128::from(self.next_u64()) * u128::from(bound);
            if product as u64 >= bound || product as u64 >= bound.wrapping_neg() % bound {
                return (product >> 64) as usize;
            }
        }
    }
}

impl std::fmt::Debug for Rng {
    fn fmt(&self, f: &mut std::fmt::Formatter<'_>) -> std::fmt::Result {
        f.debug_struct("Rng").finish_non_exhaustive()
    }
}

#[cfg(test)]
mod tests {
    use super::*;

    #[test]
    fn the_generator_is_xoshiro256_plus_plus() {
        let mut rng = Rng::from_state([1, 2, 3, 4]);
        assert_eq!([rng.next_u64(), rng.next_u64()], [41_943_041, 58_720_359]);
    }

    #[test]
    fn mix_is_splitmix64() {
        assert_eq!(mix(GOLDEN_RATIO), 0xe220_a839_7b1d_cdaf);
    }
}
