//! Which games were played and which won, in two bits a game.

use std::collections::BTreeMap;
use std::ops::RangeInclusive;

use cli_common::Paired;

const WORDS: usize = 8;
/// Small enough that scattered game numbers cost little, large enough that the map costs little.
const PAGE_GAMES: u64 = 64 * WORDS as u64;

#[derive(Clone, Copy, Default)]
struct Word {
    played: u64,
    won: u64,
}

/// The games of one strategy and one seed.
#[derive(Default)]
pub struct Games {
    pages: BTreeMap<u64, Box<[Word; WORDS]>>,
}

impl Games {
    /// Records a game, and tells whether it is new.
    #[inline]
    pub fn insert(&mut self, game: u64, won: bool) -> bool {
        let page = self.pages.entry(game / PAGE_GAMES).or_default();
        let (word, bit) = (&mut page[(game % PAGE_GAMES / 64) as usize], game % 64);
        let is_new = word.played >> bit & 1 == 0;
        word.played |= 1 << bit;
        word.won |= u64::from(won) << bit;
        is_new
    }

    /// Adds the games that both have played, with `self` as `a`.
    pub fn compare(&self, other: &Self, paired: &mut Paired) {
        let shared = self.pages.iter().filter_map(|(number, ours)| Some((ours, other.pages.get(number)?)));
        for (a, b) in shared.flat_map(|(ours, theirs)| ours.iter().zip(theirs.iter())) {
            let both = a.played & b.played;
            paired.games += u64::from(both.count_ones());
            paired.only_a += u64::from((both & a.won & !b.won).count_ones());
            paired.only_b += u64::from((both & b.won & !a.won).count_ones());
        }
    }

    /// Takes in the other's games, but not its wins.
    pub fn absorb(&mut self, other: &Self) {
        for (&number, theirs) in &other.pages {
            let ours = self.pages.entry(number).or_default();
            ours.iter_mut().zip(theirs.iter()).for_each(|(ours, theirs)| ours.played |= theirs.played);
        }
    }

    /// Calls `found` for each stretch of games that is absent: between those that are here, and out
    /// to the ends of `planned`.
    pub fn gaps(&self, planned: Option<&RangeInclusive<u64>>, mut found: impl FnMut(RangeInclusive<u64>)) {
        let mut next = planned.map(|planned| *planned.start());
        self.played().for_each(|game| {
            if let Some(next) = next.filter(|&next| next < game) {
                found(next..=game - 1);
            }
            next = game.checked_add(1);
        });
        if let Some((next, planned)) = next.zip(planned).filter(|(next, planned)| next <= planned.end()) {
            found(next..=*planned.end());
        }
    }

    fn played(&self) -> impl Iterator<Item = u64> {
        self.pages.iter().flat_map(|(&number, page)| {
            let is_played = |&offset: &u64| page[offset as usize / 64].played >> (offset % 64) & 1 == 1;
            (0..PAGE_GAMES).filter(is_played).map(move |offset| number * PAGE_GAMES + offset)
        })
    }
}

#[cfg(test)]
mod tests {
    use super::*;

    #[test]
    fn gaps_run_across_pages_and_out_to_the_plan() {
        let mut games = Games::default();
        assert!([5, 6, 8, 2000].iter().all(|&game| games.insert(game, false)) && !games.insert(8, true));
        let gaps = |games: &Games, planned: Option<RangeInclusive<u64>>| {
            let mut gaps = Vec::new();
            games.gaps(planned.as_ref(), |gap| gaps.push(gap));
            gaps
        };
        assert_eq!(gaps(&games, None), [7..=7, 9..=1999]);
        assert_eq!(gaps(&games, Some(0..=2001)), [0..=4, 7..=7, 9..=1999, 2001..=2001]);
        games.insert(u64::MAX, true);
        assert_eq!(gaps(&games, Some(5..=u64::MAX)), [7..=7, 9..=1999, 2001..=u64::MAX - 1]);
    }
}
