//! Plays games of mixed sizes, rules and strategies, and checks every certain move against the board.
//!
//! `cargo run --release --example soak -- SECONDS [SEED]`

use std::error::Error;
use std::time::{Duration, Instant};

use mines_engine::{Dealer, Dims, FirstClick, Rng, Spec, Start, Stream};
use mines_solver::{Decision, Playthrough, StrategyKind};

/// Mostly small boards, and a few up to the largest; mostly playable densities, and a few up to 90%.
fn random_dealer(rng: &mut Rng) -> Result<Dealer, mines_engine::Error> {
    let side = |rng: &mut Rng| {
        let longest = match rng.below(100) {
            0..30 => 10,
            30..90 => 40,
            90..99 => 150,
            _ => Dims::MAX_SIDE,
        };
        1 + rng.below(longest)
    };
    let dims = Dims::new(side(rng), side(rng))?;
    let densest = if rng.below(4) == 0 { 900 } else { 260 };
    let spec = Spec::new(dims, dims.area() * rng.below(densest + 1) / 1000)?;
    Dealer::new(spec, FirstClick::ALL[rng.below(FirstClick::ALL.len())], Some(Start::Random))
}

fn main() -> Result<(), Box<dyn Error>> {
    let argument =
        |at: usize, default: u64| std::env::args().nth(at).map_or(Ok(default), |text| text.parse());
    let (end, seed) = (Instant::now() + Duration::from_secs(argument(1, 60)?), argument(2, 1)?);
    let mut players: Vec<_> = StrategyKind::ALL.iter().map(|kind| (kind, kind.build())).collect();
    let (mut games, mut safe, mut mines) = (0_u64, 0, 0);
    for number in (0..).take_while(|_| Instant::now() < end) {
        let mut rng = Rng::new(seed, number, Stream::Position);
        // Some draws leave the rule no room.
        let Ok(dealer) = random_dealer(&mut rng) else { continue };
        let (kind, strategy) = &mut players[rng.below(StrategyKind::ALL.len())];
        let mut game = Playthrough::new(dealer.deal(seed, number), Rng::new(seed, number, Stream::Guesses));
        while let Some(decision) = game.step(&mut **strategy) {
            let Decision::Certain(certain) = decision else { continue };
            let truth = game.game().board().mines();
            if !(certain.safe.is_disjoint(truth) && certain.mines.is_subset(truth)) {
                return Err(
                    format!("{kind} was wrong in game {number} of seed {seed} from {dealer:?}").into()
                );
            }
            (safe, mines) = (safe + certain.safe.len(), mines + certain.mines.len());
        }
        games += 1;
    }
    println!("{games} games: all {safe} cells called safe and all {mines} called mines were right");
    Ok(())
}
