//! How a game's cost grows with the board: `cargo bench --bench growth`.

use std::time::{Duration, Instant};

use mines_engine::{Dealer, FirstClick, Rng, Stream};
use mines_solver::{StrategyKind, play};

/// Expert, then ten and a hundred times its cells at its density, and a sparser large board.
const BOARDS: [&str; 4] = ["30x16x99", "96x50x990", "300x160x9900", "300x300x14000"];

fn main() {
    for kind in [StrategyKind::Safest, StrategyKind::Best] {
        let mut expert = None;
        for board in BOARDS {
            let dealer = Dealer::new(board.parse().unwrap(), FirstClick::Safe, None).unwrap();
            let (mut strategy, start, mut games, mut slowest) =
                (kind.build(), Instant::now(), 0, Duration::ZERO);
            while start.elapsed() < Duration::from_secs(2) {
                let began = Instant::now();
                play(&mut *strategy, dealer.deal(1, games), Rng::new(1, games, Stream::Guesses));
                (games, slowest) = (games + 1, slowest.max(began.elapsed()));
            }
            let mean = start.elapsed().div_f64(games as f64);
            let ratio = mean.div_duration_f64(*expert.get_or_insert(mean));
            println!(
                "{kind:<7} {board:<14} {mean:>9.1?} a game, {ratio:>6.1} times expert; slowest of {games}: {slowest:.1?}"
            );
        }
    }
}
