//! The totals of a tournament, in constant memory.

use std::collections::BTreeMap;

use cli_common::{Interval, Paired, Rate};
use mines_engine::Spec;
use mines_solver::Outcome;

use super::{Conduct, Player};
use crate::losses::Losses;
use crate::precision::Precision;
use crate::sums::Sums;

/// How one player did.
#[derive(Clone, Debug, Default)]
pub struct Totals {
    pub rate: Rate,
    pub guesses: u64,
    pub first_click_losses: u64,
    pub wins_without_guess: u64,
    pub revealed_before_guess: Sums,
    pub losses: Losses,
    pub conduct: Conduct,
}

impl Totals {
    #[inline]
    pub fn count(&mut self, outcome: Outcome) {
        self.rate.count(outcome.won);
        self.guesses += outcome.guesses as u64;
        self.first_click_losses += u64::from(outcome.is_first_click_loss());
        self.wins_without_guess += u64::from(outcome.won && outcome.guesses == 0);
        self.revealed_before_guess.count(outcome.revealed_before_guess as u64);
    }

    fn add(&mut self, other: &Self) {
        self.rate += other.rate;
        self.guesses += other.guesses;
        self.first_click_losses += other.first_click_losses;
        self.wins_without_guess += other.wins_without_guess;
        self.revealed_before_guess.add(other.revealed_before_guess);
        self.losses.add(&other.losses);
        self.conduct.add(&other.conduct);
    }
}

/// Two players, by their places, on the games that both played.
pub type Duel = ((usize, usize), Paired);

/// The totals on one size of board.
#[derive(Clone, Debug)]
pub struct Tally {
    pub spec: Spec,
    pub players: Vec<Totals>,
    pub duels: Vec<Duel>,
}

impl Tally {
    /// Counts one game, from each player's outcome in turn.
    #[inline]
    pub fn count(&mut self, outcomes: &[Outcome]) {
        self.players.iter_mut().zip(outcomes).for_each(|(totals, &outcome)| totals.count(outcome));
        for ((a, b), paired) in &mut self.duels {
            paired.count(outcomes[*a].won, outcomes[*b].won);
        }
    }

    /// The intervals that this precision is asked of.
    fn intervals(&self, precision: Precision) -> Vec<Interval> {
        if precision.is_paired {
            self.duels.iter().map(|(_, paired)| paired.interval()).collect()
        } else {
            self.players.iter().map(|totals| totals.rate.interval()).collect()
        }
    }

    fn add(&mut self, other: &Self) {
        self.players.iter_mut().zip(&other.players).for_each(|(ours, theirs)| ours.add(theirs));
        self.duels.iter_mut().zip(&other.duels).for_each(|((_, ours), &(_, theirs))| *ours += theirs);
    }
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
    pub fn new(players: &[Player]) -> Self {
        Self { players: players.len(), tallies: BTreeMap::new() }
    }

    pub fn tally(&mut self, spec: Spec) -> &mut Tally {
        let key = [spec.dims().width(), spec.dims().height(), spec.mines()];
        self.tallies.entry(key).or_insert_with(|| Tally {
            spec,
            players: vec![Totals::default(); self.players],
            duels: pairs(self.players).map(|places| (places, Paired::default())).collect(),
        })
    }

    pub fn tallies(&self) -> impl Iterator<Item = &Tally> {
        self.tallies.values()
    }

    pub fn add(&mut self, other: &Self) {
        other.tallies().for_each(|tally| self.tally(tally.spec).add(tally));
    }

    /// One player's totals on all sizes together.
    pub fn totals(&self, player: usize) -> Totals {
        let mut totals = Totals::default();
        self.tallies().for_each(|tally| totals.add(&tally.players[player]));
        totals
    }

    pub fn games(&self) -> u64 {
        self.tallies().map(|tally| tally.players[0].rate.games).sum()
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
