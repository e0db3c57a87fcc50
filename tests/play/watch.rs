//! `watch`, as lines of text.

use mines_engine::{Dealer, FirstClick, Rng, Stream};
use mines_solver::StrategyKind;

use crate::run;

fn ends_as_the_simulator_does(board: &str, rule: FirstClick, kind: StrategyKind, game: u64) {
    let deal = Dealer::new(board.parse().unwrap(), rule, None).unwrap().deal(1, game);
    let outcome = mines_solver::play(kind.build().as_mut(), deal, Rng::new(1, game, Stream::Guesses));
    let args = format!("watch --board {board} --first-click {rule} --seed 1 --game {game} --strategy {kind}");
    let transcript = run(&args, "").succeeded();
    let row =
        format!("won={} guesses={} revealed={}\n", u8::from(outcome.won), outcome.guesses, outcome.revealed);
    assert!(transcript.ends_with(&row), "{args}: expected {row}{transcript}");
    assert_eq!(transcript.matches(". Guess: ").count(), outcome.guesses, "{args}");
    let is_cut = |words: &[&str]| {
        words[0].parse::<u32>().is_ok() && words[1] == "more" && !words[2].starts_with("mine")
    };
    assert!(!transcript.split(' ').collect::<Vec<_>>().windows(3).any(is_cut), "{args} leaves cells out");
    assert_eq!(transcript.contains(&format!("{kind} won")), outcome.won, "{args}");
}

#[test]
fn every_strategy_ends_as_its_row_does() {
    for &kind in StrategyKind::ALL {
        for game in 0..4 {
            ends_as_the_simulator_does("expert", FirstClick::Safe, kind, game);
            ends_as_the_simulator_does("5x5x6", FirstClick::Unprotected, kind, game);
        }
    }
}

#[test]
fn so_do_the_smallest_and_large_boards() {
    ends_as_the_simulator_does("1x1x0", FirstClick::Safe, StrategyKind::Best, 0);
    ends_as_the_simulator_does("1x1x1", FirstClick::Unprotected, StrategyKind::Best, 0);
    ends_as_the_simulator_does("110x110x1200", FirstClick::Opening, StrategyKind::Safest, 0);
}

#[test]
fn a_long_list_of_cells_is_printed_whole() {
    let transcript =
        run("watch --board 30x1x1 --start 15,0 --seed 1 --game 12 --strategy safest", "").succeeded();
    assert!(transcript.contains("27,0 28,0 and 29,0 are safe."), "{transcript}");
}
