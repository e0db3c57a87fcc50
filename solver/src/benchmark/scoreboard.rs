//! The totals of several players on the same questions.

use std::collections::BTreeMap;
use std::fmt::Display;

use super::{Comparison, Failure, Group, Level, Measure, Question, Score, Standing, Summary};
use crate::coach::Name;
use crate::intervals::{Interval, Mean, Paired, Rate};

/// Adds up scores, in constant memory.
#[derive(Clone, Debug)]
pub struct Scoreboard {
    questions: u64,
    players: Vec<Player>,
    duels: Vec<Duel>,
}

#[derive(Clone, Debug, Default)]
struct Player {
    name: String,
    failures: BTreeMap<Failure, u64>,
    overall: Totals,
    by_level: BTreeMap<Option<Level>, Totals>,
    by_pattern: BTreeMap<Option<Name>, Totals>,
}

#[derive(Clone, Copy, Debug, Default)]
struct Totals {
    proven: Rate,
    failures: u64,
    risk: Mean,
    cost: Costs,
}

/// Two players, by their places.
#[derive(Clone, Copy, Debug, Default)]
struct Duel {
    a: usize,
    b: usize,
    proven: Paired,
    cost: Costs,
}

/// A proven cell always has a cost. So without the cells that have none, a mean would flatter.
#[derive(Clone, Copy, Debug, Default)]
struct Costs {
    known: Mean,
    has_gap: bool,
}

impl Costs {
    fn count(&mut self, cost: Option<f64>) {
        match cost {
            Some(cost) => self.known.count(cost),
            None => self.has_gap = true,
        }
    }

    fn of_all(self) -> Mean {
        if self.has_gap { Mean::default() } else { self.known }
    }
}

impl Scoreboard {
    /// For the players with these names.
    pub fn new(names: impl IntoIterator<Item = impl Into<String>>) -> Self {
        let players: Vec<_> =
            names.into_iter().map(|name| Player { name: name.into(), ..Player::default() }).collect();
        let pairs = (0..players.len()).flat_map(|a| (a + 1..players.len()).map(move |b| (a, b)));
        Self { questions: 0, duels: pairs.map(|(a, b)| Duel { a, b, ..Duel::default() }).collect(), players }
    }

    /// How many questions it has been given.
    pub fn questions(&self) -> u64 {
        self.questions
    }

    /// Counts a question.
    ///
    /// # Panics
    ///
    /// Unless there is an answer for each player.
    pub fn add(&mut self, question: &Question, answers: &[Result<Score, Failure>]) {
        assert_eq!(answers.len(), self.players.len(), "each player answers once");
        self.questions += 1;
        for (player, &answer) in self.players.iter_mut().zip(answers) {
            if let Err(failure) = answer {
                *player.failures.entry(failure).or_default() += 1;
            }
            player.by_level.entry(question.level()).or_default().add(answer);
            if question.has_safe_cell() {
                player.overall.add(answer);
                player.by_pattern.entry(question.pattern()).or_default().add(answer);
            }
        }
        for Duel { a, b, proven, cost } in &mut self.duels {
            let scores = [*a, *b].map(|player| answers[player].ok());
            if question.has_safe_cell() {
                let [a, b] = scores.map(|score| score.is_some_and(|score| score.proven));
                proven.count(a, b);
            }
            if let [Some(a), Some(b)] = scores {
                cost.count(a.cost.zip(b.cost).map(|(a, b)| b - a));
            }
        }
    }

    /// The shares and means so far.
    pub fn summary(&self) -> Summary {
        Summary {
            positions: self.questions,
            results: self.players.iter().map(Player::standing).collect(),
            comparisons: self.duels.iter().flat_map(|duel| self.compare(duel)).flatten().collect(),
        }
    }

    fn compare(&self, &Duel { a, b, proven, cost }: &Duel) -> [Option<Comparison>; 2] {
        let ([a, b], cost) = ([a, b].map(|place| &self.players[place].name), cost.of_all());
        let compare = |measure, positions, difference: Option<f64>, interval: Option<Interval>| {
            let (difference, interval) = difference.zip(interval)?;
            let better = if measure == Measure::Cost { interval.side(a, b) } else { interval.side(b, a) };
            let (a, b, better) = (a.clone(), b.clone(), better.cloned());
            Some(Comparison { a, b, measure, positions, difference, ci95: interval.into(), better })
        };
        [
            compare(Measure::Proven, proven.games, proven.difference(), Some(proven.interval())),
            compare(Measure::Cost, cost.values(), cost.mean(), cost.interval()),
        ]
    }
}

impl Player {
    fn standing(&self) -> Standing {
        Standing {
            strategy: self.name.clone(),
            failures: self.failures.clone(),
            overall: self.overall.group("all with a safe cell".to_owned(), true),
            by_difficulty: groups(&self.by_level, |&level| level != Level::Guess),
            by_pattern: groups(&self.by_pattern, |_| true),
        }
    }
}

/// The groups with names in their order, and then the rest.
fn groups<K: Display>(
    totals: &BTreeMap<Option<K>, Totals>,
    has_safe_cells: impl Fn(&K) -> bool,
) -> Vec<Group> {
    let (named, other): (Vec<_>, Vec<_>) = totals.iter().partition(|(key, _)| key.is_some());
    let group = |(key, totals): (&Option<K>, &Totals)| match key {
        Some(key) => totals.group(key.to_string(), has_safe_cells(key)),
        None => totals.group("other".to_owned(), true),
    };
    named.into_iter().chain(other).map(group).collect()
}

impl Totals {
    fn add(&mut self, answer: Result<Score, Failure>) {
        self.proven.count(answer.is_ok_and(|score| score.proven));
        let Ok(Score { risk, cost, .. }) = answer else { return self.failures += 1 };
        self.risk.count(risk);
        self.cost.count(cost);
    }

    fn group(&self, name: String, has_safe_cells: bool) -> Group {
        let (share, cost) = (self.proven.value().filter(|_| has_safe_cells), self.cost.of_all());
        Group {
            name,
            positions: self.proven.games,
            proven: self.proven.wins,
            share,
            ci95: share.map(|_| self.proven.interval().into()),
            failures: self.failures,
            mean_risk: self.risk.mean(),
            mean_cost: cost.mean(),
            cost_ci95: cost.interval().map(|interval| [interval.low.max(0.0), interval.high.min(1.0)]),
        }
    }
}
