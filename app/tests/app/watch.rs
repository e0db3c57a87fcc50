//! Games that are shown in any order.

use mines_app::watch::{Recording, Setup, Show, StrategyPlayer, Tape};
use mines_app::{Recorded, Settings};
use mines_engine::{Cell, FirstClick, Move, Spec};
use mines_solver::StrategyKind;

fn looks_the_same_in_any_order(mut show: impl Show) {
    let mut moments = vec![show.moment(0).unwrap()];
    while !moments[moments.len() - 1].is_last() {
        moments.push(show.moment(moments.len()).unwrap());
    }
    assert!(moments.len() > 3);
    assert_eq!(show.moment(usize::MAX).unwrap().step, moments.len() - 1);
    for first in moments.iter().rev().chain(moments.iter().step_by(2)) {
        let again = show.moment(first.step).unwrap();
        assert_eq!(again.game.view().to_string(), first.game.view().to_string());
        assert_eq!((again.game.status(), &again.remark), (first.game.status(), &first.remark));
    }
}

#[test]
fn a_strategys_game_is_stepped_back_through() {
    let settings = Settings::plain(Spec::BEGINNER, FirstClick::Opening, 1);
    for (game, kind) in [(0, StrategyKind::Basic), (1, StrategyKind::Best)] {
        let setup =
            Setup { settings, deal: settings.boards().unwrap().deal(game).unwrap(), is_spelt_out: false };
        looks_the_same_in_any_order(Tape::new(StrategyPlayer::new(kind, &setup), setup));
    }
}

#[test]
fn so_is_a_recorded_game() {
    let mut session = crate::session();
    for played in [Move::Open(Cell::new(0, 0)), Move::Flag(Cell::new(1, 3)), Move::Chord(Cell::new(0, 2))] {
        session.history.play(played).unwrap();
    }
    looks_the_same_in_any_order(Recording::new(Recorded::of_session(session)));
}
