//! Trainers, and what is remembered of them.

use std::collections::BTreeSet;

use mines_app::records::{Ended, Finished, Forms, KeptSave, List, Statistics};
use mines_app::training::{
    Action, Count, Day, Encounters, Goal, LESSONS, Outcome, Overview, Plan, Practice, Progress, Trainer,
    Trend,
};
use mines_app::{Document, Effect, Machine, Mark, Remark, Score, Session};
use mines_engine::format::read_position;
use mines_engine::{Cell, Move};
use mines_solver::Solver;
use mines_solver::analysis::Limits;
use mines_solver::coach::{Name, explanation};
use mines_solver::drill::Topic;

use crate::{session, settle};

const DAY: u64 = 24 * 60 * 60;
const NOW: u64 = 20_000 * DAY;

/// A trainer, and the progress that a front end stores for it.
struct Pupil {
    trainer: Trainer,
    stored: Progress,
    now: u64,
}

impl Pupil {
    fn new(plan: Plan, stored: Progress, now: u64) -> Self {
        let trainer = Trainer::new(plan, stored.clone(), now, Limits::default());
        let mut pupil = Self { trainer, stored, now };
        pupil.act(Action::Next);
        pupil
    }

    fn act(&mut self, action: Action) -> &mut Self {
        self.trainer.act(action).unwrap();
        for effect in settle(&mut self.trainer) {
            let Effect::Record(attempt) = effect else { panic!("{effect:?}") };
            self.stored.record(&attempt, self.now);
        }
        self
    }

    fn answer(&mut self, is_right: bool) -> &mut Self {
        let (card, solver) = (&self.trainer.turn().unwrap().card, &mut Solver::new());
        let certain = solver.certain(&card.view).unwrap();
        let right = if card.goal == Goal::Mine { certain.mines } else { certain.safe };
        let cells = if is_right { right } else { card.view.unknown() - &right };
        let cell = cells.first().unwrap_or_else(|| solver.advise(&card.view).unwrap().unwrap().cell);
        self.act(Action::Answer(cell))
    }
}

fn played(moves: &[&str]) -> Session {
    let mut session = session();
    moves.iter().for_each(|played| _ = session.history.play(played.parse::<Move>().unwrap()).unwrap());
    session
}

/// A trainer that knows one game, whose number is 7.
fn minding(plan: Plan, game: Session) -> Trainer {
    let trainer = Trainer::new(plan, Progress::default(), NOW, Limits::default());
    trainer.minding(vec![Finished::of(&game, 7, 0)], move |number| (number == 7).then(|| game.clone()))
}

#[test]
fn only_the_first_try_is_rated_and_no_position_comes_twice() {
    let mut pupil = Pupil::new(Plan::Rated { seed: 1 }, Progress::default(), NOW);
    let mut views = vec![pupil.trainer.turn().unwrap().card.view.to_string()];
    let after_miss = pupil.answer(false).stored.rating.value;
    assert!(after_miss < Progress::default().rating.value);
    assert_eq!(pupil.answer(true).stored.rating.value, after_miss);
    assert!(pupil.act(Action::Next).answer(true).stored.rating.value > after_miss);
    pupil.act(Action::Next).act(Action::Hint).answer(true).act(Action::Next).act(Action::Next);
    assert_eq!(
        pupil.trainer.outcomes(),
        [Outcome::Missed, Outcome::Solved, Outcome::Helped, Outcome::Missed]
    );
    assert_eq!((pupil.stored.rating.puzzles, &pupil.stored), (4, pupil.trainer.progress()));

    let mut stored = pupil.stored;
    for _ in 0..8 {
        let mut again = Pupil::new(Plan::Rated { seed: 1 }, stored, NOW);
        views.push(again.trainer.turn().unwrap().card.view.to_string());
        stored = again.answer(true).stored.clone();
    }
    assert_eq!(BTreeSet::from_iter(&views).len(), views.len());
}

#[test]
fn a_streak_takes_each_days_first_try_on_that_day() {
    let visit = |stored, puzzle: u64, today: u64, is_right| {
        let mut pupil = Pupil::new(Plan::Daily(Day::of(NOW + puzzle * DAY)), stored, NOW + today * DAY);
        assert!(pupil.answer(is_right).act(Action::Next).trainer.is_over());
        pupil.stored
    };
    let mut stored = Progress::default();
    // The day of the puzzle, the day of the answer, whether it is right, and the streak then.
    for (puzzle, today, is_right, streak) in [
        (0, 0, true, 1),
        (0, 0, false, 1),
        (1, 1, true, 2),
        (2, 3, true, 0),
        (3, 3, true, 1),
        (4, 4, false, 0),
        (4, 4, true, 0),
    ] {
        stored = visit(stored, puzzle, today, is_right);
        assert_eq!(stored.daily.streak(Day::of(NOW + today * DAY)), streak, "day {today}");
    }
    assert_eq!((stored.daily.best, stored.rating.puzzles), (2, 0));
}

#[test]
fn the_course_repeats_a_lesson_afresh_until_it_is_passed() {
    let mut pupil = Pupil::new(Plan::Course { lesson: None }, Progress::default(), NOW);
    let first = pupil.trainer.turn().unwrap().card.view.clone();
    pupil.answer(false).act(Action::Next);
    let turn = pupil.trainer.turn().unwrap();
    assert!(turn.origin == "lesson 1 of 10" && turn.card.view != first);
    pupil.answer(true);
    let mut pupil = Pupil::new(Plan::Course { lesson: None }, pupil.stored, NOW);
    for _ in 1..LESSONS.len() {
        assert_eq!(Overview::of(&pupil.stored, &[], NOW).next, Practice::Course);
        pupil.answer(true).act(Action::Next);
    }
    assert!(pupil.trainer.is_over());
    assert_eq!(Overview::of(&pupil.stored, &[], NOW).next, Practice::Rated);
}

#[test]
fn the_overview_counts_drills_and_games_and_picks_the_weakest_pattern() {
    let topics = vec![Topic::Name(Name::OneOne)];
    let mut pupil =
        Pupil::new(Plan::Topics { topics, board: None, seed: 1, game: 0 }, Progress::default(), NOW);
    for is_right in [true, true, true, true, false, false, false, false] {
        pupil.answer(is_right).act(Action::Next);
    }
    let lost = played(&["open 0,0", "open 0,3"]);
    let game = Finished { patterns: Encounters::of(&lost.history).ok(), ..Finished::of(&lost, 1, 0) };
    let overview = Overview::of(&pupil.stored, &[game], NOW);
    let row = overview.patterns.iter().find(|row| row.name == Name::OneOne).unwrap();
    assert_eq!((row.drills, row.trend), (Count { met: 8, missed: 4 }, Some(Trend::Worse)));
    assert_eq!(overview.patterns.iter().map(|row| row.games).sum::<Count>(), Count { met: 1, missed: 1 });
    assert!(matches!(overview.next, Practice::Pattern { name: Name::OneOne, .. }));
    assert_eq!(overview.rating.puzzles, 0);
}

#[test]
fn a_wrong_flag_is_set_again_from_before_it_was_placed() {
    let session = played(&["open 0,0", "flag 1,3", "open 3,3", "chord 0,2"]);
    let before = session.history.before(1).view().open().clone();
    let mut trainer = minding(Plan::Mistakes, session);
    trainer.act(Action::Next).unwrap();
    assert!(matches!(settle(&mut trainer)[..], [Effect::Priced(7, _)]));
    let view = &trainer.turn().unwrap().card.view;
    assert!(*view.open() == before && view.unknown().contains(Cell::new(1, 3)));
    assert!(trainer.turn().unwrap().question.text.starts_with("Here you flagged 1,3"));
    trainer.act(Action::Solution).unwrap();
    assert_eq!(trainer.turn().unwrap().remark().marks[&Cell::new(1, 3)], Mark::Safe);
}

#[test]
fn the_end_of_another_plan_waits_for_no_review_of_a_game() {
    let mut trainer =
        minding(Plan::Course { lesson: Some(LESSONS.len()) }, played(&["open 0,0", "open 0,3"]));
    trainer.act(Action::Next).unwrap();
    assert!(trainer.is_over() && trainer.take_effects().is_empty());
}

#[test]
fn imported_games_change_no_form_and_push_out_no_game_played_here() {
    let mut own = played(&["open 0,0", "open 0,3"]);
    let score = *own.counted.insert(Score { won: false, assisted: false });
    let (mut list, mut statistics) = (List::default(), Statistics::default());
    statistics.count(&Ended { session: own.clone(), score, earlier: None });
    list.add(Finished::of(&own, 1, 0));
    (2..=4).for_each(|number| list.add(Finished::of(&own.clone().imported(), number, 0)));
    assert_eq!(Forms::of(&statistics, &list.games).rows[0].unaided.results, [false]);
    assert_eq!(list.prune((1..=4).map(|number| KeptSave { number, bytes: 20 << 20 }).collect(), None), [2]);
}

#[test]
fn each_step_of_a_proof_marks_its_own_clues_and_groups() {
    let view = read_position(b"4x4x5\nHHHH\nHHHH\nHH31\nHH10").unwrap();
    let remark =
        Remark::of_proof(String::new(), &explanation(&mut Solver::new(), &view, Cell::new(1, 1)).unwrap());
    let marked = |step: usize, wanted: Mark| -> Vec<String> {
        let marks = remark.steps[step].marks.iter();
        marks.filter(|&(_, &mark)| mark == wanted).map(|(cell, _)| cell.to_string()).collect()
    };
    assert_eq!((remark.steps.len(), remark.steps[0].heading.as_str()), (3, "1-3-1:"));
    assert_eq!([marked(0, Mark::Evidence), marked(0, Mark::Group(0))], [&["3,2"][..], &["2,1", "3,1"]]);
    assert_eq!([marked(2, Mark::Group(1)), marked(2, Mark::Mine)], [&["1,2", "1,3"][..], &["1,1"]]);
    assert_eq!(remark.steps[2].groups, ["1 mine", "1 mine"]);
    assert_eq!(remark.to_string().lines().count(), 4);
}

#[test]
fn the_mines_that_a_count_rests_on_are_one_step() {
    let view = read_position(format!("24x1x7\n{}HHH", "1H1".repeat(7)).as_bytes());
    let steps = explanation(&mut Solver::new(), &view.unwrap(), Cell::new(23, 0)).unwrap();
    let remark = Remark::of_proof(String::new(), &steps);
    assert_eq!(
        (remark.steps.len(), remark.steps[0].text.as_str()),
        (2, "One number at a time shows 7 mines.")
    );
}

#[test]
fn progress_of_version_1_opens_whole() {
    let stored = include_str!("../fixtures/progress-v1.json");
    let value = |text: &str| serde_json::from_str::<serde_json::Value>(text).unwrap();
    assert_eq!(value(&Progress::read(stored.as_bytes()).unwrap().to_json().unwrap()), value(stored));
    let unsound = stored.replacen("\"volatility\": 0.", "\"volatility\": -1", 1);
    assert!(Progress::read(unsound.as_bytes()).unwrap_err().is_damage());
}
