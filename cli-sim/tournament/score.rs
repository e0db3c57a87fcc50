//! The totals of a tournament, in constant memory.

use std::collections::BTreeMap;

use cli_common::{Interval, Paired, Rate};
use mines_engine::Spec;

use super::failures::Failures;
use crate::ending::Ending;
use crate::losses::Losses;
use crate::precision::Precision;

/// The totals on one size of board. Players go by their place in the list.
#[derive(Clone, Debug)]
pub struct Tally {
    pub spec: Spec,
    /// The number of games for each set of winners, taken as a bit mask. Every win rate and every
    /// paired comparison follows from these, at the cost of one increment a game.
    by_winners: Vec<u64>,
    guesses: Vec<u64>,
    /// Games lost on the first click, which is the same for all players.
    pub first_click_losses: u64,
    pub losses: Vec<Losses>,
    pub failures: Vec<Failures>,
}

impl Tally {
    fn new(spec: Spec, players: usize) -> Self {
        Self {
            spec,
            by_winners: vec![0; 1 << players],
            guesses: vec![0; players],
            first_click_losses: 0,
            losses: vec![Losses::default(); players],
            failures: vec![Failures::default(); players],
        }
    }

    /// Counts one game, from each player's result in turn.
    #[inline]
    pub fn count(&mut self, results: &[Ending]) {
        let mut winners = 0;
        for (player, (result, guesses)) in results.iter().zip(&mut self.guesses).enumerate() {
            winners |= usize::from(result.won) << player;
            *guesses += result.guesses;
        }
        self.by_winners[winners] += 1;
        self.first_click_losses += u64::from(results[0].is_first_click_loss());
    }

    pub fn rate(&self, player: usize) -> Rate {
        Rate { games: self.games(|_| true), wins: self.games(|winners| has(winners, player)) }
    }

    pub fn guesses(&self, player: usize) -> u64 {
        self.guesses[player]
    }

    pub fn paired(&self, a: usize, b: usize) -> Paired {
        let alone = |winner, loser| self.games(|winners| has(winners, winner) && !has(winners, loser));
        Paired { games: self.games(|_| true), only_a: alone(a, b), only_b: alone(b, a) }
    }

    fn games(&self, wanted: impl Fn(usize) -> bool) -> u64 {
        self.by_winners.iter().enumerate().filter(|&(winners, _)| wanted(winners)).map(|(_, n)| n).sum()
    }

    /// The intervals that this precision is asked of.
    fn intervals(&self, precision: Precision) -> Vec<Interval> {
        let players = self.guesses.len();
        if precision.is_paired {
            pairs(players).map(|(a, b)| self.paired(a, b).interval()).collect()
        } else {
            (0..players).map(|player| self.rate(player).interval()).collect()
        }
    }

    fn add(&mut self, other: &Self) {
        let ours = self.by_winners.iter_mut().chain(&mut self.guesses);
        ours.zip(other.by_winners.iter().chain(&other.guesses)).for_each(|(ours, theirs)| *ours += theirs);
        self.first_click_losses += other.first_click_losses;
        self.losses.iter_mut().zip(&other.losses).for_each(|(ours, theirs)| ours.add(theirs));
        self.failures.iter_mut().zip(&other.failures).for_each(|(ours, theirs)| ours.add(theirs));
    }
}

fn has(winners: usize, player: usize) -> bool {
    winners >> player & 1 == 1
}

/// Every two of `count` places, the earlier first.
pub fn pairs(count: usize) -> impl Iterator<Item = (usize, usize)> {
    (0..count).flat_map(move |a| (a + 1..count).map(move |b| (a, b)))
}

/// A tally for each size of board: one, unless a file of boards mixes them.
#[derive(Clone, Debug)]
pub struct Score {
    players: usize,
    tallies: BTreeMap<[usize; 3], Tally>,
}

impl Score {
    pub fn new(players: usize) -> Self {
        Self { players, tallies: BTreeMap::new() }
    }

    pub fn tally(&mut self, spec: Spec) -> &mut Tally {
        let key = [spec.dims().width(), spec.dims().height(), spec.mines()];
        self.tallies.entry(key).or_insert_with(|| Tally::new(spec, self.players))
    }

    pub fn tallies(&self) -> impl Iterator<Item = &Tally> {
        self.tallies.values()
    }

    pub fn add(&mut self, other: &Self) {
        other.tallies().for_each(|tally| self.tally(tally.spec).add(tally));
    }

    /// One player's wins on all sizes together.
    pub fn rate(&self, player: usize) -> Rate {
        self.tallies().map(|tally| tally.rate(player)).sum()
    }

    pub fn games(&self) -> u64 {
        self.rate(0).games
    }

    /// Whether every interval is narrow enough.
    pub fn is_within(&self, precision: Precision) -> bool {
        self.widest_margin(precision) <= precision.margin()
    }

    /// An estimate of the games that this precision takes in all, once there are some to go by.
    pub fn games_needed(&self, precision: Precision) -> Option<u64> {
        let factor = (self.widest_margin(precision) / precision.margin()).powi(2).max(1.0);
        (self.games() > 0).then(|| Precision::next_check((self.games() as f64 * factor) as u64))
    }

    fn widest_margin(&self, precision: Precision) -> f64 {
        self.tallies().flat_map(|tally| tally.intervals(precision)).map(Interval::margin).fold(0.0, f64::max)
    }
}
