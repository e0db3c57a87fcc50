//! The statistics and the list of finished games.

use mines_app::records::{Ended, Finished, KeptSave, Kind, List, Statistics, Streak, Tally};
use mines_app::{Document, Score};

use crate::session;

#[test]
fn an_unaided_result_stands_and_one_with_help_gives_way() {
    let score = |won, assisted| Score { won, assisted };
    let (mut statistics, mut earlier) = (Statistics::default(), None);
    statistics.count(&Ended { session: session(), score: score(true, false), earlier });
    for score in [score(false, false), score(false, true), score(true, true)] {
        statistics.count(&Ended { session: session(), score, earlier: earlier.replace(score) });
    }
    let tallies = statistics.tallies(&Kind::of(&session()));
    assert_eq!(
        [tallies.unaided, tallies.assisted],
        [Tally { games: 2, wins: 1 }, Tally { games: 1, wins: 1 }]
    );
    assert_eq!(statistics.rows()[0].streak, Streak { current: 0, best: 1 });
}

#[test]
fn the_oldest_games_make_room_and_no_number_is_used_twice() {
    let saves = [1, 2, 3, 4, 9].map(|number| KeptSave { number, bytes: 20 << 20 });
    let mut list = List::default();
    [4, 1, 9, 2].into_iter().for_each(|number| list.add(Finished::of(&session(), number, 0)));
    assert_eq!(list.next_number(&[KeptSave { number: 12, bytes: 1 }]), Some(13));
    assert_eq!(list.prune(saves.to_vec(), Some(3)), [3, 2, 1]);
    assert!(list.games.iter().map(|game| game.number).eq([4, 9]));
}

#[test]
fn statistics_with_more_wins_than_games_are_damaged() {
    let stored = include_str!("../fixtures/statistics-v1.json");
    for wins in [r#""wins": 20"#, r#""wins": 0"#] {
        let error = Statistics::read(stored.replacen(wins, r#""wins": 9999"#, 1).as_bytes()).unwrap_err();
        assert!(error.is_damage() && error.to_string().contains("more wins than games"), "{error}");
    }
}
