//! Turns paired rollouts into a ranking, without taking noise for a difference.

use mines_engine::Cell;

use super::estimate::Estimate;
use super::ranking::{Basis, RankedMove, Ranking};
use super::rollout::Trial;
use crate::intervals::{Mean, Z_95};

/// What a 50/50 takes of the chance to win. It is less than half, since a guess may fall on it anyway.
const LOST_TO_TRAP: f64 = 0.4;

/// A move that is yet to be valued.
pub(super) struct Entrant {
    pub ranked: RankedMove,
    /// The chance of each number of unknown mines around its cell, given that the cell is safe.
    pub numbers: Option<[f64; 9]>,
    /// Whether no move can be better, whatever the rest of the board holds.
    pub is_free: bool,
}

/// The moves' rollouts on one layout.
pub(super) struct Heat {
    pub trials: Vec<Trial>,
    /// How many more 50/50s it holds than most layouts.
    pub traps: f64,
}

/// A move that is rolled out.
struct Runner<'a> {
    entrant: &'a Entrant,
    /// The results, by the number that the cell showed.
    by_number: [Mean; 9],
    win: Mean,
    /// The same with no allowance for 50/50s.
    plain: Mean,
    /// How much more than each runner it wins.
    over: Vec<Mean>,
}

pub(super) struct Standings<'a> {
    entrants: &'a [Entrant],
    /// The first entrant, and the others whose worth does not follow from its own or from their risk.
    runners: Vec<Runner<'a>>,
    layouts: usize,
}

impl<'a> Standings<'a> {
    pub fn new(entrants: &'a [Entrant]) -> Self {
        let in_doubt = |entrant: &&Entrant| !entrant.is_free && entrant.ranked.risk < 1.0;
        let running: Vec<&Entrant> =
            entrants.iter().take(1).chain(entrants[1..].iter().filter(in_doubt)).collect();
        let runner = |&entrant| Runner {
            entrant,
            by_number: Default::default(),
            win: Mean::default(),
            plain: Mean::default(),
            over: vec![Mean::default(); running.len()],
        };
        Self { entrants, runners: running.iter().map(runner).collect(), layouts: 0 }
    }

    /// The cells to try on each layout.
    pub fn cells(&self) -> impl Iterator<Item = Cell> {
        self.runners.iter().map(|runner| runner.entrant.ranked.cell)
    }

    /// Takes in a round: for each layout, a trial of each of those cells.
    pub fn book<'h>(&mut self, round: impl Iterator<Item = &'h Heat>) {
        // Luck is judged by the earlier rounds alone, which keeps the means unbiased.
        let luck: Vec<[f64; 9]> = self.runners.iter().map(Runner::luck).collect();
        let tolls: Vec<f64> =
            self.runners.iter().map(|runner| runner.plain.value().max(0.0) * LOST_TO_TRAP).collect();
        let mut wins = vec![0.0; self.runners.len()];
        for Heat { trials, traps } in round {
            for (at, (runner, trial)) in self.runners.iter_mut().zip(trials).enumerate() {
                let plain = (1.0 - runner.entrant.ranked.risk) * (trial.result - luck[at][trial.shown]);
                wins[at] = plain + tolls[at] * traps;
                runner.by_number[trial.shown].count(trial.result);
                runner.plain.count(plain);
            }
            for (runner, &win) in self.runners.iter_mut().zip(&wins) {
                runner.win.count(win);
                runner.over.iter_mut().zip(&wins).for_each(|(over, other)| over.count(win - other));
            }
            self.layouts += 1;
        }
    }

    /// The share of the rollouts that gives intervals as narrow as all of them would with no allowance
    /// for 50/50s. That does nothing for a cost, since they trap every move alike.
    pub fn share_needed(&self) -> f64 {
        match &self.runners[..] {
            [only] => (self.margin(only.win) / self.margin(only.plain)).powi(2).min(1.0),
            _ => 1.0,
        }
    }

    pub fn ranking(&self) -> Ranking {
        let (leader, widening) = self.leader();
        let leader = &self.runners[leader];
        let best = self.win_of(leader, widening);
        let mut moves: Vec<RankedMove> = vec![];
        for Entrant { ranked, is_free, .. } in self.entrants {
            let runner = self.cells().position(|cell| cell == ranked.cell);
            let is_leader = ranked.cell == leader.entrant.ranked.cell;
            let (win, cost) = match runner {
                _ if is_leader || *is_free => (best, Estimate::ZERO),
                Some(index) => {
                    // A move that seems better than the leader, but not surely, is put level with it.
                    let own = self.win_of(&self.runners[index], widening);
                    let (win, gap) = (own.moved_to(own.value.min(best.value)), leader.over[index]);
                    let cost = Estimate::around(gap.value(), widening * self.margin(gap)).within(-1.0, 1.0);
                    (win, cost.moved_to(best.value - win.value))
                }
                None => (Estimate::ZERO, best),
            };
            let ranked = RankedMove { win: Some(win), cost: Some(cost), ..*ranked };
            moves.insert(if is_leader { 0 } else { moves.len() }, ranked);
        }
        Ranking::new(moves, Basis::Rollouts)
    }

    /// The leading runner, and the factor by which intervals widen for its having been picked by
    /// these very rollouts. The first leads unless another beats it beyond the noise of them all.
    fn leader(&self) -> (usize, f64) {
        let rivals = self.runners.len() - 1;
        // A normal tail beyond this many more deviations holds less than a rival's share of the 5%.
        let widening = (1.0 + 2.0 * libm::log(rivals.max(1) as f64) / (Z_95 * Z_95)).sqrt();
        let gain = |rival: usize| self.runners[rival].over[0];
        let better = (1..=rivals).filter(|&rival| gain(rival).value() > widening * self.margin(gain(rival)));
        let winner = better.max_by(|&a, &b| gain(a).value().total_cmp(&gain(b).value()));
        winner.filter(|_| !self.entrants[0].is_free).map_or((0, 1.0), |winner| (winner, widening))
    }

    fn win_of(&self, runner: &Runner, widening: f64) -> Estimate {
        let safety = 1.0 - runner.entrant.ranked.risk;
        let value = runner.win.value().clamp(0.0, safety);
        Estimate::around(value, widening * self.margin(runner.win)).within(0.0, safety)
    }

    /// Allows for one extreme result that has not come up yet, so that a few alike claim no certainty.
    fn margin(&self, mean: Mean) -> f64 {
        libm::hypot(mean.margin(), Z_95 / self.layouts as f64)
    }
}

impl Runner<'_> {
    /// How much better than the mean each number seems to be. By their true chances these cancel.
    fn luck(&self) -> [f64; 9] {
        let all: Mean = self.by_number.into_iter().sum();
        let Some(chances) = self.entrant.numbers.filter(|_| all.value().is_finite()) else { return [0.0; 9] };
        let worths = self.by_number.map(|mean| (mean + Mean::of(all.value())).value());
        let expected: f64 = worths.iter().zip(chances).map(|(worth, chance)| worth * chance).sum();
        worths.map(|worth| worth - expected)
    }
}

#[cfg(test)]
mod tests {
    use mines_engine::{Rng, Stream};

    use super::*;

    /// Ranks five moves that win half of their rollouts at random, and the last `edge` more.
    fn contest(number: u64, edge: f64) -> Ranking {
        let entrants = [0, 1, 2, 3, 4].map(|x| Entrant {
            ranked: RankedMove::new(Cell::new(x, 0), 0.2),
            numbers: None,
            is_free: false,
        });
        let (mut standings, mut rng) = (Standings::new(&entrants), Rng::new(1, number, Stream::Guesses));
        for _ in 0..200 {
            let trials = [0.0, 0.0, 0.0, 0.0, edge].map(|edge| Trial {
                cell: Cell::new(0, 0),
                shown: 0,
                result: rng.below(2) as f64 + edge,
            });
            standings.book([&Heat { trials: trials.to_vec(), traps: 0.0 }].into_iter());
        }
        standings.ranking()
    }

    #[test]
    fn among_equal_moves_the_first_keeps_the_lead_and_intervals_cover_the_truth() {
        let rankings: Vec<Ranking> = (0..1000).map(|number| contest(number, 0.0)).collect();
        let upsets = rankings.iter().filter(|ranking| ranking.moves[0].cell.x != 0).count();
        assert!(upsets <= 25, "{upsets}");
        let covers = |estimate: Option<Estimate>, truth| {
            estimate.is_some_and(|it| it.low <= truth && truth <= it.high)
        };
        let others = || rankings.iter().flat_map(|ranking| &ranking.moves[1..]);
        for covered in [
            others().filter(|it| covers(it.win, 0.4)).count(),
            others().filter(|it| covers(it.cost, 0.0)).count(),
        ] {
            assert!((3740..3940).contains(&covered), "{covered} of 4,000");
        }
    }

    #[test]
    fn a_move_that_is_surely_better_takes_the_lead() {
        assert!((0..20).all(|number| contest(number, 0.3).moves[0].cell.x == 4));
    }
}
