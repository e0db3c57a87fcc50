//! Plugs in a strategy of one's own and compares it with a built-in one on the same boards.
//!
//! `cargo run --release --example own_strategy`

use mines_engine::{Dealer, Error, FirstClick, Rng, Rules, Spec, Stream, View};
use mines_solver::{Decision, Solver, Strategy, StrategyKind, play};

/// Plays every certain move, then a corner if one is left, else the first of the safest cells.
#[derive(Default)]
struct CornersFirst {
    solver: Solver,
}

impl Strategy for CornersFirst {
    fn decide(&mut self, view: &View, _: &mut Rng) -> Decision {
        let odds = self.solver.odds(view).expect("the true board fits the view");
        let unknown = view.unknown();
        let risk = |cell| odds.mine_chance(cell).unwrap_or(1.0);
        let corner = view.dims().corners().into_iter().find(|&corner| unknown.contains(corner));
        match corner.or_else(|| unknown.iter().min_by(|&a, &b| risk(a).total_cmp(&risk(b)))) {
            Some(cell) if odds.certain().is_empty() => Decision::Guess(cell),
            _ => Decision::Certain(odds.certain().clone()),
        }
    }

    fn rules(&self) -> Rules {
        Rules::Pairs
    }
}

fn main() -> Result<(), Error> {
    const SEED: u64 = 1;
    const GAMES: u64 = 20_000;
    let dealer = Dealer::new(Spec::EXPERT, FirstClick::Safe, None)?;
    let players: [(&str, Box<dyn Strategy>); 2] =
        [("corners first", Box::new(CornersFirst::default())), ("safest", StrategyKind::Safest.build())];
    for (name, mut strategy) in players {
        let won = |&game: &u64| {
            play(&mut *strategy, dealer.deal(SEED, game), Rng::new(SEED, game, Stream::Guesses)).won
        };
        let rate = (0..GAMES).filter(won).count() as f64 / GAMES as f64;
        let margin = 1.96 * (rate * (1.0 - rate) / GAMES as f64).sqrt();
        println!("{name}: {:.1} ± {:.1}% of {GAMES} games (95% interval)", 100.0 * rate, 100.0 * margin);
    }
    Ok(())
}
