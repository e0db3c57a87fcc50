//! One exercise after another.

use std::collections::{BTreeSet, VecDeque};
use std::fmt;

use mines_engine::Cell;
use mines_solver::analysis::{Limits, RankError};
use serde::Deserialize;

use super::plan::{PastGame, Source};
use super::{Attempt, Card, Day, Goal, Marked, Occasion, Outcome, Plan, Progress};
use crate::records::{Finished, Price};
use crate::words::counted;
use crate::{Effect, Job, JobKind, Machine, Mark, Outbox, Refusal, Remark, Reply, Session};

#[derive(Clone, Copy, Debug, PartialEq, Eq, Deserialize)]
#[cfg_attr(feature = "typescript", derive(tsify::Tsify), tsify(rename = "TrainingCommand"))]
#[serde(rename_all = "kebab-case")]
pub enum Action {
    /// Only the first answer counts.
    Answer(Cell),
    /// It answers where a mine is wanted. Elsewhere it only notes a mine, or rubs the note out.
    Flag(Cell),
    /// Where to look.
    Hint,
    /// Before an answer, it is a miss.
    Solution,
    /// To pass over a rated puzzle is a miss too.
    Next,
}

/// How the first tries have gone.
#[derive(Clone, Copy, Debug, Default, PartialEq, Eq)]
pub struct Tally {
    pub right: usize,
    pub answered: usize,
}

impl fmt::Display for Tally {
    fn fmt(&self, f: &mut fmt::Formatter<'_>) -> fmt::Result {
        write!(f, "{} of {} right", self.right, self.answered)
    }
}

/// An exercise on the table.
pub struct Turn {
    pub card: Card,
    pub origin: String,
    pub question: Remark,
    /// The cells that the player takes for mines.
    notes: BTreeSet<Cell>,
    remark: Option<Remark>,
    /// Whether the player has been told where to look.
    pub is_nudged: bool,
    /// That of the first try, once there has been one.
    pub outcome: Option<Outcome>,
    /// Whether the first try was a wrong cell.
    was_wrong: bool,
    /// What the first try did to the rating, the streak or the course, in a sentence.
    pub news: Option<String>,
}

impl Turn {
    /// What to show: the question with the player's notes, the hint, the solution, or what the latest
    /// answer came to.
    pub fn remark(&self) -> Remark {
        let notes = self.notes.iter().copied().filter(|_| self.outcome.is_none());
        self.remark.as_ref().unwrap_or(&self.question).clone().marking(Mark::SupposedMine, notes)
    }
}

pub struct Trainer {
    source: Source,
    progress: Progress,
    games: Vec<Finished>,
    load: Box<dyn Fn(u64) -> Option<Session>>,
    now: u64,
    limits: Limits,
    /// How many more exercises may be dealt.
    left: u64,
    turn: Option<Turn>,
    /// Those of this run, oldest first.
    outcomes: Vec<Outcome>,
    is_over: bool,
    outbox: Outbox,
}

impl Trainer {
    /// It deals once it is given [`Action::Next`]. `now` is in seconds since 1970.
    pub fn new(plan: Plan, progress: Progress, now: u64, limits: Limits) -> Self {
        Self {
            source: Source::new(plan, &progress),
            progress,
            games: Vec::new(),
            load: Box::new(|_| None),
            now,
            limits,
            left: u64::MAX,
            turn: None,
            outcomes: Vec::new(),
            is_over: false,
            outbox: Outbox::default(),
        }
    }

    pub fn stopping_after(self, count: u64) -> Self {
        Self { left: count, ..self }
    }

    /// Rated puzzles then serve the patterns that were missed in these games, too. [`Plan::Mistakes`] loads
    /// each by its number, newest first, and reviews it if need be.
    pub fn minding(self, games: Vec<Finished>, load: impl Fn(u64) -> Option<Session> + 'static) -> Self {
        Self { games, load: Box::new(load), ..self }
    }

    pub fn plan(&self) -> &Plan {
        &self.source.plan
    }

    /// With the attempts of this run.
    pub fn progress(&self) -> &Progress {
        &self.progress
    }

    /// The latest exercise. It stays while the next is dealt, and at the end.
    pub fn turn(&self) -> Option<&Turn> {
        self.turn.as_ref()
    }

    pub fn tally(&self) -> Tally {
        let right = self.outcomes.iter().filter(|&&outcome| outcome != Outcome::Missed).count();
        Tally { right, answered: self.outcomes.len() }
    }

    /// Those of this run, oldest first.
    pub fn outcomes(&self) -> &[Outcome] {
        &self.outcomes
    }

    /// The days in a row on which the daily puzzle was solved.
    pub fn streak(&self) -> u32 {
        self.progress.daily.streak(Day::of(self.now))
    }

    pub fn is_dealing(&self) -> bool {
        self.outbox.is_busy(JobKind::Exercise) || self.outbox.is_busy(JobKind::Review)
    }

    pub fn is_marking(&self) -> bool {
        self.outbox.is_busy(JobKind::Mark)
    }

    /// Whether there is no further exercise.
    pub fn is_over(&self) -> bool {
        self.is_over
    }

    fn next(&mut self) {
        if matches!(self.source.plan, Plan::Rated { .. }) {
            self.settle(Outcome::Missed);
        }
        self.turn.iter().for_each(|turn| self.source.advance(&turn.card, turn.was_wrong));
        self.deal();
    }

    fn deal(&mut self) {
        while self.left > 0 {
            if let Some(order) = self.source.order(&self.progress, &self.games, self.now) {
                return self.outbox.start(Job::Exercise(order));
            }
            let goes_over_games = matches!(self.source.plan, Plan::Mistakes);
            let Some(Finished { number, price, .. }) = self.games.pop_if(|_| goes_over_games) else { break };
            let may_have_slips = price.as_ref().is_none_or(|price| !price.mistakes.is_empty());
            let Some(session) = may_have_slips.then(|| (self.load)(number)).flatten() else { continue };
            let game = self.source.past.insert(PastGame { number, session, slips: VecDeque::new() });
            match price {
                Some(price) => game.slips.extend(price.mistakes),
                None => return self.outbox.start(Job::Review(game.session.clone().into(), self.limits)),
            }
        }
        self.is_over = true;
    }

    fn dealt(&mut self, reply: &Reply) {
        match (reply, &mut self.source.past) {
            (Reply::Card(card), _) => {
                self.left -= 1;
                self.turn = Some(Turn {
                    origin: self.source.origin(card),
                    question: self.source.question(),
                    card: Card::clone(card),
                    notes: BTreeSet::new(),
                    remark: None,
                    is_nudged: false,
                    outcome: None,
                    was_wrong: false,
                    news: None,
                });
            }
            (Reply::Review(review), Some(game)) => {
                let price = Price::of(review);
                game.slips.extend(&price.mistakes);
                self.outbox.push(Effect::Priced(game.number, price));
                self.deal();
            }
            (Reply::Failed(why), Some(game)) => {
                self.outbox.push(Effect::Say(format!("Passed over a part of game {}: {why}.", game.number)));
                game.slips.pop_front();
                self.deal();
            }
            (Reply::Failed(why), None) => {
                self.outbox.push(Effect::Complain(why.clone()));
                self.is_over = true;
            }
            _ => {}
        }
    }

    fn marked(&mut self, &Marked { is_right, ref remark }: &Marked) {
        let Some(turn) = &mut self.turn else { return };
        turn.remark = Some(remark.clone());
        turn.was_wrong |= !is_right && turn.outcome.is_none();
        let right = if turn.is_nudged { Outcome::Helped } else { Outcome::Solved };
        self.settle(if is_right { right } else { Outcome::Missed });
    }

    /// Counts a try, if it is the first.
    fn settle(&mut self, outcome: Outcome) {
        let Some(turn) = self.turn.as_mut().filter(|turn| turn.outcome.is_none()) else { return };
        turn.outcome = Some(outcome);
        self.outcomes.push(outcome);
        let Some(occasion) = self.source.occasion(&turn.card, Day::of(self.now)) else { return };
        let (attempt, before) = (Attempt { occasion, name: turn.card.name, outcome }, self.progress.clone());
        self.progress.record(&attempt, self.now);
        self.outbox.push(Effect::Record(attempt));
        turn.news = news(occasion, turn, &before, &self.progress);
    }
}

impl Machine for Trainer {
    type Action = Action;

    fn act(&mut self, action: Action) -> Result<(), Refusal> {
        if self.is_dealing() || self.is_marking() {
            return Err(Refusal::Busy);
        }
        match (action, &mut self.turn) {
            (Action::Next, _) if self.is_over => {}
            (Action::Next, _) => self.next(),
            (_, None) => return Err(Refusal::NoCard),
            (Action::Answer(cell) | Action::Flag(cell), Some(turn))
                if !turn.card.view.unknown().contains(cell) =>
            {
                return Err(RankError::NotCovered(cell).into());
            }
            (Action::Flag(cell), Some(turn)) if turn.card.goal == Goal::Safe => {
                turn.notes = &turn.notes ^ &[cell].into();
            }
            (Action::Answer(cell) | Action::Flag(cell), Some(Turn { card, .. })) => {
                self.outbox.start(Job::Mark(card.clone().into(), cell, self.limits));
            }
            (Action::Hint, Some(turn)) => {
                (turn.remark, turn.is_nudged) = (Some(turn.card.nudge.clone()), true)
            }
            (Action::Solution, Some(turn)) => {
                turn.remark = Some(turn.card.solution.clone());
                self.settle(Outcome::Missed);
            }
        }
        Ok(())
    }

    fn heed(&mut self, kind: JobKind, reply: &Reply) {
        match (kind, reply) {
            (_, Reply::Marked(marked)) => self.marked(marked),
            (JobKind::Mark, Reply::Failed(why)) => self.outbox.push(Effect::Complain(why.clone())),
            _ if self.outbox.is_busy(kind) => {}
            _ => self.dealt(reply),
        }
    }

    fn outbox(&mut self) -> &mut Outbox {
        &mut self.outbox
    }
}

fn news(occasion: Occasion, turn: &Turn, before: &Progress, after: &Progress) -> Option<String> {
    match occasion {
        Occasion::Rated { rating, .. } => {
            let change = after.rating.value.round() - before.rating.value.round();
            Some(format!("The puzzle is rated {rating:.0}. Your rating: {} ({change:+.0}).", after.rating))
        }
        Occasion::Daily(day) => {
            let again = if before.daily.is_open(day) { "" } else { "Only the day's first try counts. " };
            let streak = counted(after.daily.streak(day) as usize, "day");
            Some(format!("{again}Your streak is {streak}, and your best {}.", after.daily.best))
        }
        Occasion::Lesson(_) => {
            turn.was_wrong.then(|| "The lesson comes again, in a new position.".to_owned())
        }
        Occasion::Practice => None,
    }
}
