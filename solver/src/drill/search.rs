//! Finds exercises in the games of a seed.

use mines_engine::{Deal, Dealer, Game, Rng, Rules, Spec, Status, Stream, View};

use super::exercise::Exercise;
use super::topic::{Topic, names_of};
use crate::coach::puzzle;
use crate::generate::first_suiting;
use crate::{Odds, Solver, no_guess};

/// The work after which a game that is played for its guesses is broken off: a few seconds.
const LONGEST_GAME: u64 = 50_000_000;
/// The work on one of a level's patterns before the next has its turn.
const PATIENCE_PER_NAME: u64 = 4_000_000;
/// The work of one turn of a game: so much, and so much for each cell.
const WORK_PER_TURN: u64 = 500;
const TURN_WORK_PER_CELL: u64 = 2;
/// With fewer open cells there is nothing to read, and the guess is a matter of openings.
const FEWEST_OPEN_CELLS: usize = 10;
/// The risks on offer must differ by this much, so that there is a choice to get wrong.
const LEAST_SPREAD: f64 = 0.1;

/// The search for an exercise gave up.
#[derive(Clone, Debug, PartialEq, Eq, thiserror::Error)]
#[error("found no such exercise on {spec}, in {games} games; try another board")]
#[non_exhaustive]
pub struct NoExercise {
    /// The size and the number of mines.
    pub spec: Spec,
    /// How many games were tried.
    pub games: u64,
}

impl Exercise {
    /// The exercise of a game from `first_game` on, with that game's number: asking for that game
    /// gives it again. Safe cells come from the proofs of no-guess boards, and guesses from games that
    /// `best` plays.
    pub fn find(
        topic: Topic,
        dealer: &Dealer,
        seed: u64,
        first_game: u64,
    ) -> Result<(u64, Self), NoExercise> {
        // A game's number says which of a level's names it is searched for. So the search strides
        // over the games of the others, and the game after the one found has the next name.
        let stride = if let Topic::Difficulty(level) = topic { names_of(level).len() as u64 } else { 1 };
        let mut solver = Solver::new();
        let found = first_suiting(first_game, |game, work| {
            if game.wrapping_sub(first_game) % stride != *work / PATIENCE_PER_NAME % stride {
                return None;
            }
            let rng = &mut Rng::new(seed, game, Stream::Position);
            *work += WORK_PER_TURN;
            let (name, level) = match topic {
                Topic::Difficulty(level) => {
                    (names_of(level)[(game.wrapping_add(seed) % stride) as usize], Some(level))
                }
                Topic::Name(name) => (name, None),
                Topic::Guess => {
                    let view = guess(&mut solver, dealer.deal(seed, game), rng, work)?;
                    return Some(Self { view, steps: Vec::new() });
                }
            };
            let deal = no_guess::deal_counting(dealer, seed, game, work).ok()?;
            puzzle(&deal, name, level, rng, work).map(|(view, steps)| Self { view, steps })
        });
        found.map_err(|passed| NoExercise { spec: dealer.spec(), games: passed.div_ceil(stride) })
    }
}

/// A uniform choice among the guesses of a game that are worth a thought.
fn guess(solver: &mut Solver, deal: Deal, rng: &mut Rng, work: &mut u64) -> Option<View> {
    let mut game = Game::new(deal.board);
    let (mut chosen, mut candidates) = (None, 0);
    game.click(deal.start, Rules::Pairs);
    while game.status() == Status::Playing && *work < LONGEST_GAME {
        *work += WORK_PER_TURN + TURN_WORK_PER_CELL * game.view().dims().area() as u64;
        let odds = solver.odds(game.view()).ok()?;
        if !odds.certain().is_empty() {
            game.play(odds.certain(), Rules::Pairs);
            continue;
        }
        if is_worth_a_thought(game.view(), &odds) {
            candidates += 1;
            if rng.below(candidates) == 0 {
                chosen = Some(game.view().clone());
            }
        }
        game.click(solver.advise(game.view()).ok()??.cell, Rules::Pairs);
    }
    chosen
}

fn is_worth_a_thought(view: &View, odds: &Odds) -> bool {
    let risks: Vec<f64> = view.unknown().iter().filter_map(|cell| odds.mine_chance(cell)).collect();
    let least = risks.iter().copied().fold(1.0, f64::min);
    odds.is_exact()
        && view.open().len() >= FEWEST_OPEN_CELLS
        && risks.iter().any(|risk| risk - least >= LEAST_SPREAD)
}
