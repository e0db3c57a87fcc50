//! Rolls out several moves on the same layouts, in rounds that threads share.
//!
//! A layout's results depend only on its number and on the rounds before, so on no thread.

use std::ops::{ControlFlow, Range};
use std::sync::atomic::{AtomicUsize, Ordering};
use std::thread;

use mines_engine::Cell;

use super::levels::Levels;
use super::limits::Limits;
use super::playout::Watch;
use super::ranking::Ranking;
use super::rollout::{Experience, Roller};
use super::standings::{Entrant, Heat, Standings};
use crate::guess::Config;
use crate::guess::lookahead::Beam;

/// The work that the limits allow for each rollout: a few times that of an expert game.
const WORK_PER_ROLLOUT: usize = 6000;
/// The work of a round: about a twentieth of a second.
const WORK_PER_ROUND: usize = 1_000_000;
/// The fewest layouts in a round, and those of the first.
const SHORTEST_ROUND: usize = 8;

/// How the rollouts guess: as `lookahead` does, among fewer cells and with a shorter search.
fn config() -> Config {
    Config {
        beam: Beam { count: 12, cutoff: 0.9 },
        least_worth: Some(0.95),
        least_counted_pair: 0.05,
        endgame: crate::endgame::SearchLimits::exact(100.0, 200_000),
        ..Config::LOOKAHEAD
    }
}

/// Tries some cells on the layout with this number.
type TryCells<'a> = dyn Fn(&mut Roller, u64, &[Cell]) -> Heat + Sync + 'a;

pub(super) struct Sampling<'a> {
    /// The first leads until another is surely better.
    pub entrants: &'a [Entrant],
    pub limits: Limits,
    pub try_cells: &'a TryCells<'a>,
}

/// What the moves came to on one layout.
struct Sample {
    number: usize,
    heat: Heat,
    experience: Experience,
}

impl Sampling<'_> {
    /// Shows `watch` the ranking after each round, and breaks if that does.
    pub fn run(&self, watch: Watch) -> ControlFlow<Ranking, Ranking> {
        let (mut standings, mut levels) = (Standings::new(self.entrants), Levels::default());
        let allowed = self.limits.rollouts.saturating_mul(standings.cells().count() * WORK_PER_ROLLOUT);
        let (mut rollers, mut work) = (vec![], 0);
        let mut round = 0..SHORTEST_ROUND.min(self.limits.rollouts);
        loop {
            rollers.resize_with(self.limits.threads.clamp(1, round.len()).max(rollers.len()), || {
                Roller::for_ranking(config())
            });
            let samples = self.share_out(round.clone(), &mut rollers, &standings, &levels);
            standings.book(samples.iter().map(|sample| &sample.heat));
            for Sample { experience, .. } in samples {
                work += experience.work;
                levels.learn(experience.results);
            }
            let (done, work_per_layout) = (round.end, work / round.end + 1);
            let share = if self.limits.is_thrifty { standings.share_needed() } else { 1.0 };
            let wanted = (share * self.limits.rollouts as f64).ceil() as usize;
            let planned = (allowed / work_per_layout).min(wanted).max(done);
            let ranking = Ranking { rollouts: done, planned, ..standings.ranking() };
            match watch(&ranking) {
                ControlFlow::Break(()) => return ControlFlow::Break(ranking),
                ControlFlow::Continue(()) if done == planned => return ControlFlow::Continue(ranking),
                ControlFlow::Continue(()) => {}
            }
            // Early rounds are short, so that the later ones know what luck to subtract.
            let length =
                (WORK_PER_ROUND / work_per_layout).clamp(SHORTEST_ROUND, (2 * done).max(SHORTEST_ROUND));
            round = done..planned.min(done + length);
        }
    }

    /// The samples of a round, in order.
    fn share_out(
        &self,
        round: Range<usize>,
        rollers: &mut [Roller],
        standings: &Standings,
        levels: &Levels,
    ) -> Vec<Sample> {
        let next = AtomicUsize::new(round.start);
        let work = |roller: &mut Roller| -> Vec<Sample> {
            roller.levels.clone_from(levels);
            let numbers = std::iter::repeat_with(|| next.fetch_add(1, Ordering::Relaxed));
            numbers
                .take_while(|&number| number < round.end)
                .map(|n| self.sample(n, roller, standings))
                .collect()
        };
        let (own, others) = rollers.split_first_mut().expect("there is a thread");
        let mut samples = thread::scope(|scope| {
            let helpers: Vec<_> = others.iter_mut().map(|roller| scope.spawn(|| work(roller))).collect();
            let mut samples = work(own);
            samples
                .extend(helpers.into_iter().flat_map(|helper| helper.join().expect("rollouts do not panic")));
            samples
        });
        samples.sort_by_key(|sample| sample.number);
        samples
    }

    fn sample(&self, number: usize, roller: &mut Roller, standings: &Standings) -> Sample {
        let heat = (self.try_cells)(roller, number as u64, &Vec::from_iter(standings.cells()));
        Sample { number, heat, experience: std::mem::take(&mut roller.experience) }
    }
}
