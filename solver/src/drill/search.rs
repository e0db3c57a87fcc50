//! Finds exercises in the games of a seed.

use mines_engine::{Deal, Dealer, Game, Rng, Rules, Spec, Status, Stream, View};

use super::exercise::Exercise;
use crate::coach::{Difficulty, Grader, Pattern, Puzzle};
use crate::{Odds, Solver, no_guess};

/// The work on games that give no exercise, in steps of the no-guess prover: a few seconds.
const PATIENCE: u64 = 50_000_000;
/// The work of one turn of a game: so much, and so much for each cell.
const WORK_PER_TURN: u64 = 500;
const TURN_WORK_PER_CELL: u64 = 2;
/// With fewer open cells there is nothing to read, and the guess is a matter of openings.
const FEWEST_OPEN_CELLS: usize = 10;
/// The risks on offer must differ by this much, so that there is a choice to get wrong.
const LEAST_SPREAD: f64 = 0.1;

/// What an exercise trains.
#[derive(Clone, Copy, Debug, PartialEq, Eq)]
#[non_exhaustive]
pub enum Topic {
    /// Finding a safe cell, where no step is simpler than this.
    Difficulty(Difficulty),
    /// Finding a safe cell by this pattern, where no single clue settles anything.
    Pattern(Pattern),
    /// Choosing a guess, where no cell is safe.
    Guess,
}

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
    /// The exercise of the first game from `first_game` on that has one, with that game's number.
    /// Safe cells come from the proofs of no-guess boards, and guesses from games that `best` plays.
    pub fn find(
        topic: Topic,
        dealer: &Dealer,
        seed: u64,
        first_game: u64,
    ) -> Result<(u64, Self), NoExercise> {
        let (mut grader, mut solver, mut work, mut games) = (Grader::new(), Solver::new(), 0, 0);
        while work + grader.work() < PATIENCE {
            let game = first_game.wrapping_add(games);
            let rng = &mut Rng::new(seed, game, Stream::Position);
            games += 1;
            work += WORK_PER_TURN;
            let mut logical = || no_guess::deal_counting(dealer, seed, game, &mut work).ok();
            let solved = |Puzzle { view, solution }| Self { view, solution: Some(solution) };
            let found = match topic {
                Topic::Difficulty(level) => logical()
                    .and_then(|deal| Puzzle::of_difficulty(&mut grader, &deal, level, rng))
                    .map(solved),
                Topic::Pattern(pattern) => logical()
                    .and_then(|deal| Puzzle::of_pattern(&mut grader, &deal, pattern, rng))
                    .map(solved),
                Topic::Guess => guess(&mut solver, dealer.deal(seed, game), rng, &mut work)
                    .map(|view| Self { view, solution: None }),
            };
            if let Some(exercise) = found {
                return Ok((game, exercise));
            }
        }
        Err(NoExercise { spec: dealer.spec(), games })
    }
}

/// A uniform choice among the guesses of a game that are worth a thought.
fn guess(solver: &mut Solver, deal: Deal, rng: &mut Rng, work: &mut u64) -> Option<View> {
    let mut game = Game::new(deal.board);
    let (mut chosen, mut candidates) = (None, 0);
    game.click(deal.start, Rules::Pairs);
    while game.status() == Status::Playing && *work < PATIENCE {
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
