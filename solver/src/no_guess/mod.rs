//! Boards that logic clears from the start cell.

mod prover;
mod rival;

use mines_engine::{Cell, Deal, Dealer, Rng, Spec, Status, Stream};

use prover::Prover;

const WORK: u64 = 50_000_000;

/// The search for a board gave up.
#[derive(Clone, Debug, PartialEq, Eq, thiserror::Error)]
#[error("found no {spec} board that logic clears from {start}: 0 of {layouts} layouts tried")]
#[non_exhaustive]
pub struct Hopeless {
    /// The size and the number of mines.
    pub spec: Spec,
    /// The first click.
    pub start: Cell,
    /// How many layouts were tried.
    pub layouts: u64,
}

/// The no-guess board of one game of a run.
pub fn deal(dealer: &Dealer, seed: u64, game: u64) -> Result<Deal, Hopeless> {
    let (spec, start) = (dealer.spec(), dealer.start_cell(seed, game));
    let (mut rng, mut prover) = (Rng::new(seed, game, Stream::NoGuess), Prover::new(spec.dims()));
    let mut layouts = 0;
    while prover.work() < WORK {
        layouts += 1;
        let game = prover.play(dealer.draw(&mut rng, start), start);
        if game.status() == Status::Won {
            return Ok(Deal { board: game.board().clone(), start });
        }
    }
    Err(Hopeless { spec, start, layouts })
}
