//! A game with its coach and its review.

use mines_app::game::{Action, Next, Play, Seek};
use mines_app::{Effect, Machine, Mark, Refusal, Score, Session, Settings, narration};
use mines_engine::{Cell, FirstClick, Move, Spec};
use mines_solver::analysis::Limits;

use crate::{answer, session, settle};

const MINE: Cell = Cell::new(0, 3);
const SAFE: Cell = Cell::new(1, 3);

fn begun() -> Play {
    let mut play = Play::new(session(), Limits::default()).reviewing_each_end();
    act(&mut play, [Action::Click(Cell::new(0, 0))]);
    play
}

/// Gives each result that was counted, with the one that it follows.
fn act(play: &mut Play, actions: impl IntoIterator<Item = Action>) -> Vec<(Score, Option<Score>)> {
    actions.into_iter().for_each(|action| play.act(action).unwrap());
    let counted =
        |effect| if let Effect::Count(ended) = effect { Some((ended.score, ended.earlier)) } else { None };
    settle(play).into_iter().filter_map(counted).collect()
}

#[test]
fn every_kind_of_help_counts_and_a_flag_taken_back_does_not() {
    let flag = Action::Move(Move::Flag(MINE));
    let helps = [
        Action::Hint { at_once: false },
        Action::ShowOdds(true),
        Action::TakeHelp,
        Action::Review,
        Action::Undo,
    ];
    for help in helps {
        let mut play = begun();
        act(&mut play, [flag.clone(), Action::Undo, Action::Point(SAFE)]);
        assert!(!play.session().assisted);
        play.act(help.clone()).unwrap();
        assert!(play.session().assisted, "{help:?}");
        assert!(play.take_effects().iter().any(|effect| matches!(effect, Effect::Save)), "{help:?}");
    }
}

#[test]
fn an_end_is_counted_once_and_help_after_it_changes_nothing() {
    let (mut play, lost) = (begun(), Score { won: false, assisted: false });
    assert_eq!(act(&mut play, [Action::Click(MINE)]), [(lost, None)]);
    assert!(matches!(play.act(Action::Click(SAFE)), Err(Refusal::GameOver)));
    assert_eq!(act(&mut play, [Action::Review, Action::ShowOdds(true), Action::Back]), []);
    assert!(!play.session().assisted);
    let again = act(&mut play, [Action::Undo, Action::Redo]);
    assert_eq!(again, [(Score { won: false, assisted: true }, Some(lost))]);
}

#[test]
fn leaving_is_a_loss_only_after_the_second_click() {
    let mut play = begun();
    assert_eq!(act(&mut play, [Action::Begin(Next::Given(session().into()))]), []);
    let clicks = [Action::Click(Cell::new(0, 0)), Action::Click(SAFE), Action::Begin(Next::Retry)];
    assert_eq!(act(&mut play, clicks), [(Score { won: false, assisted: false }, None)]);
    assert!(play.session().assisted && play.session().history.moves().is_empty());
}

#[test]
fn a_hint_comes_in_two_steps_and_one_for_an_old_position_is_dropped() {
    let (mut play, hint) = (begun(), Action::Hint { at_once: false });
    act(&mut play, [hint.clone()]);
    assert!(play.hint().unwrap().is_nudge);
    act(&mut play, [hint.clone()]);
    let tip = play.hint().unwrap();
    assert!(!tip.is_nudge && matches!(tip.remark.marks[&play.cursor()], Mark::Safe | Mark::Mine));

    play.act(hint).unwrap();
    let started = |effect| if let Effect::Run(ticket, job) = effect { Some((ticket, job)) } else { None };
    let (ticket, job) = play.take_effects().into_iter().find_map(started).unwrap();
    play.act(Action::Click(SAFE)).unwrap();
    assert!(matches!(play.take_effects()[0], Effect::Cancel(cancelled) if cancelled == ticket));
    play.receive(answer(ticket, &job));
    assert!(play.hint().is_none());
}

#[test]
fn the_odds_follow_the_game_and_never_the_flags() {
    let mut play = begun();
    act(&mut play, [Action::Move(Move::Flag(SAFE)), Action::ShowOdds(true)]);
    assert_eq!([MINE, SAFE].map(|cell| play.odds().unwrap().get(cell)), [Some(1.0), Some(0.0)]);
    assert_eq!(play.prospects().unwrap().safe, 1.0);
    play.act(Action::Click(Cell::new(3, 3))).unwrap();
    assert!(play.odds().is_none(), "odds of an earlier position");
}

#[test]
fn the_review_opens_on_the_loss_and_play_goes_on_from_any_move() {
    let mut play = begun();
    act(&mut play, [Action::Click(SAFE), Action::Click(MINE)]);
    act(&mut play, [Action::Review]);
    assert_eq!((play.past().unwrap().step, play.review().finished().unwrap().guesses.len()), (2, 1));
    assert!(matches!(play.act(Action::Click(SAFE)), Err(Refusal::InReview)));
    assert_eq!(play.remark().unwrap().marks[&MINE], Mark::Guess);
    assert!(play.remark().unwrap().marks.values().any(|&mark| mark == Mark::Evidence), "no proof");
    act(&mut play, [Action::Seek(Seek::By(-1)), Action::Hint { at_once: false }]);
    assert!(play.hint().unwrap().is_nudge);
    act(&mut play, [Action::PlayOn]);
    assert_eq!(play.session().history.moves().len(), 1);
    assert!(play.session().assisted && play.past().is_none());
}

#[test]
fn a_no_guess_board_is_dealt_by_a_job_that_can_be_called_off() {
    let settings = Settings { no_guess: true, ..Settings::plain(Spec::BEGINNER, FirstClick::Opening, 7) };
    let mut play = begun();
    play.act(Action::Begin(Next::Deal(settings))).unwrap();
    assert!(matches!(play.act(Action::Click(SAFE)), Err(Refusal::Dealing)));
    act(&mut play, [Action::Back]);
    assert_eq!(play.session().history.moves().len(), 1);
    act(&mut play, [Action::Begin(Next::Deal(settings))]);
    assert_eq!(*play.session(), Session::deal(settings).unwrap());
}

#[test]
fn changes_and_neighbours_are_told_in_words() {
    let mut play = begun();
    let before = play.session().view().clone();
    act(&mut play, [Action::Click(SAFE), Action::Move(Move::Flag(MINE))]);
    assert_eq!(narration::changes(&before, play.session().view()), "Opened 3 at 1,3. Flagged 0,3.");
    assert_eq!(narration::changes(play.session().view(), &before), "Covered 1,3. Took the flag off 0,3.");
    let around = narration::around(play.scene(), Cell::new(0, 4));
    assert_eq!(around, "0,4: covered. Around it: flag at 0,3; covered at 1,4; 3 at 1,3.");
}
