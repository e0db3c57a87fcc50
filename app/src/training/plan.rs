//! Where a trainer's exercises come from.

use std::collections::VecDeque;

use mines_engine::{Cell, Move, Rng, Spec, Stream};
use mines_solver::coach::{Difficulty, Name};
use mines_solver::drill::Topic;
use serde::{Deserialize, Serialize};

use super::{Card, Day, LESSONS, Lesson, Occasion, Order, Progress, next_pattern};
use crate::records::{Finished, Slip};
use crate::words::points;
use crate::{Remark, Session};

const LESSON_BOARD: &str = "6x6x6";
const OPEN_A_CELL: &str = "Open a safe cell.";

#[derive(Clone, Debug, Serialize, Deserialize)]
#[serde(rename_all = "kebab-case")]
pub enum Plan {
    /// Puzzles that suit the rating, or are weak or due.
    Rated { seed: u64 },
    /// One puzzle. Only today's counts.
    Daily(Day),
    /// From a lesson's place, or else from the first that has not been passed.
    Course { lesson: Option<usize> },
    /// The topics take turns. Without a board, each has one that suits it.
    Topics { topics: Vec<Topic>, board: Option<Spec>, seed: u64, game: u64 },
    /// The slips of the games that the trainer is given.
    Mistakes,
}

/// A kept game whose slips are being served.
pub(super) struct PastGame {
    pub number: u64,
    pub session: Session,
    /// The first is that of the present exercise.
    pub slips: VecDeque<Slip>,
}

impl PastGame {
    /// The cell that was flagged, if that is what the slip was.
    fn flag_at(&self, slip: &Slip) -> Option<Cell> {
        if let Move::Flag(cell) = *self.session.history.moves().get(slip.step)? { Some(cell) } else { None }
    }
}

/// How far a plan has come.
pub(super) struct Source {
    pub plan: Plan,
    /// The exercises that have been left behind, or in the course the lesson's place.
    place: usize,
    game: u64,
    last: Option<Name>,
    pub past: Option<PastGame>,
}

impl Source {
    pub fn new(plan: Plan, progress: &Progress) -> Self {
        let (place, game) = match plan {
            Plan::Rated { .. } => (0, progress.next_game),
            Plan::Course { lesson } => (lesson.or(progress.next_lesson()).unwrap_or(0), 0),
            Plan::Topics { game, .. } => (0, game),
            Plan::Daily(_) | Plan::Mistakes => (0, 0),
        };
        Self { plan, place, game, last: None, past: None }
    }

    /// `None` at the end of the plan, or of a game's slips.
    pub fn order(&self, progress: &Progress, games: &[Finished], now: u64) -> Option<Order> {
        Some(match self.plan {
            Plan::Rated { seed } => {
                let rng = &mut Rng::new(seed, self.game, Stream::Guesses);
                let name = next_pattern(progress, games, now, self.last, rng);
                Order::on(Topic::Name(name), None, seed, self.game)
            }
            Plan::Daily(_) if self.place > 0 => return None,
            Plan::Daily(day) => Order::on(Topic::Name(day.pattern()), None, day.seed(), 0),
            Plan::Course { .. } => {
                let &Lesson { topic, seed, goal, .. } = LESSONS.get(self.place)?;
                Order::Fresh { topic, board: LESSON_BOARD.parse().ok()?, seed, game: self.game, goal }
            }
            Plan::Topics { board, seed, .. } => Order::on(self.topic()?, board, seed, self.game),
            Plan::Mistakes => {
                let (game, slip) = self.slip()?;
                let view = game.session.history.before(slip.step).view().without_flags();
                Order::Past { view: view.into(), played: game.flag_at(slip).unwrap_or(slip.cell) }
            }
        })
    }

    /// Leaves an exercise behind. A lesson that was answered wrongly comes again, in another position.
    pub fn advance(&mut self, card: &Card, was_wrong: bool) {
        (self.game, self.last) = (card.game.wrapping_add(1), card.name);
        match (&self.plan, &mut self.past) {
            (Plan::Course { .. }, _) if was_wrong => return,
            (Plan::Course { .. }, _) => self.game = 0,
            (_, Some(game)) => _ = game.slips.pop_front(),
            _ => {}
        }
        self.place += 1;
    }

    /// What a first try counts as. A position that has been seen before counts for nothing.
    pub fn occasion(&self, card: &Card, today: Day) -> Option<Occasion> {
        match self.plan {
            Plan::Rated { .. } => Some(Occasion::Rated { rating: card.rating?, game: card.game }),
            Plan::Daily(day) => (day == today).then_some(Occasion::Daily(day)),
            Plan::Course { .. } => Some(Occasion::Lesson(self.place)),
            Plan::Topics { .. } => Some(Occasion::Practice),
            Plan::Mistakes => None,
        }
    }

    /// Where an exercise comes from.
    pub fn origin(&self, card: &Card) -> String {
        match self.plan {
            Plan::Rated { .. } => "a rated puzzle".to_owned(),
            Plan::Daily(day) => format!("the puzzle of {day}"),
            Plan::Course { .. } => format!("lesson {} of {}", self.place + 1, LESSONS.len()),
            Plan::Topics { seed, .. } => {
                format!("{}, seed {seed}, game {}", card.view.spec().label(), card.game)
            }
            Plan::Mistakes => format!("your game {}", self.slip().map_or(0, |(game, _)| game.number)),
        }
    }

    pub fn question(&self) -> Remark {
        match (&self.plan, LESSONS.get(self.place)) {
            (Plan::Course { .. }, Some(lesson)) => Remark::new(format!("{}:", lesson.title), lesson.text),
            _ => Remark::plain(self.task()),
        }
    }

    fn task(&self) -> String {
        match (self.topic(), self.slip()) {
            (Some(Topic::Difficulty(level)), _) => {
                let clues = match level {
                    Difficulty::Easy => "one clue at a time",
                    Difficulty::Medium => "two clues",
                    Difficulty::Hard => "three clues",
                    _ => "four clues or more",
                };
                format!("{OPEN_A_CELL} It takes {clues}; the count of mines left is a clue too.")
            }
            (Some(Topic::Name(name)), _) => format!("{OPEN_A_CELL} Look for {name}. {}", name.rule()),
            (Some(_), _) => "No cell is safe. Open the one that gives the best chance to win.".to_owned(),
            (_, Some((game, slip))) if let Some(cell) = game.flag_at(slip) => {
                format!(
                    "Here you flagged {cell}. It held no mine, and a chord on that lost the game. Open a cell instead."
                )
            }
            (_, Some((_, &Slip { cell, cost, .. }))) => {
                let price =
                    if cost > 0.0 { format!(", which cost {} points", points(cost)) } else { String::new() };
                format!("Here you opened {cell}{price}. Open a better cell.")
            }
            _ => OPEN_A_CELL.to_owned(),
        }
    }

    fn topic(&self) -> Option<Topic> {
        let Plan::Topics { topics, .. } = &self.plan else { return None };
        Some(topics[self.place.checked_rem(topics.len())?])
    }

    fn slip(&self) -> Option<(&PastGame, &Slip)> {
        self.past.as_ref().and_then(|game| Some((game, game.slips.front()?)))
    }
}
