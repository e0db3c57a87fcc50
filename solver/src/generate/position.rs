//! Mid-game positions with their exact probabilities.

use mines_engine::{Cell, Deal, Game, Rng, Rules, Status, View};

use crate::benchmark::Level;
use crate::coach::{Grade, Name, Proof, simplest_proof};
use crate::{Contradiction, Odds, Solver};

/// The choice is among this many stops at most. Only boards far larger than expert have more.
const MAX_STOPS: usize = 2000;

/// Which positions are wanted.
#[derive(Clone, Copy, Debug, Default, PartialEq, Eq)]
pub struct Selection {
    /// Only those with no safe cell, and none twice.
    pub only_guesses: bool,
    /// Also those that are too large to count exactly.
    pub allows_estimates: bool,
}

/// A position from a game.
#[derive(Clone, Debug)]
#[non_exhaustive]
pub struct Position {
    /// What the player sees, with no flags.
    pub view: View,
    /// The chances under the first-click rule.
    pub odds: Odds,
    /// The simplest steps to a safe cell, if it has been graded and has one.
    pub proof: Option<Proof>,
}

impl Position {
    pub(crate) fn graded(mut self, solver: &mut Solver) -> Result<Self, Contradiction> {
        if !self.odds.certain().safe.is_empty() {
            self.proof = simplest_proof(solver, &self.view, Cell::default())?;
        }
        Ok(self)
    }

    pub(super) fn grade(&self) -> Option<Grade> {
        self.proof.as_ref().map(|proof| proof.grade)
    }

    /// The difficulty of its simplest safe cell, or that it has none. `None` if it has not been graded.
    pub fn level(&self) -> Option<Level> {
        let guess = self.odds.certain().safe.is_empty().then_some(Level::Guess);
        self.grade().map(|grade| Level::Safe(grade.difficulty)).or(guess)
    }

    /// What players call the hardest step of its proof, if they have a name for it.
    pub fn pattern(&self) -> Option<Name> {
        self.proof.as_ref()?.hardest()?.name()
    }
}

/// A uniform choice among the points where `basic` is stuck, with no flags. `None` if it never is.
///
/// Left to itself `basic` loses most games within a few clicks, so here its guesses are lucky:
/// each opens a random safe cell, next to a number if there is one.
pub(super) fn choose(deal: &Deal, rng: &mut Rng) -> Option<View> {
    let mut game = Game::new(deal.board.clone());
    let (mut next, mut chosen) = (deal.start, None);
    for stop in 1..=MAX_STOPS {
        if game.click(next, Rules::SinglePoint) != Status::Playing {
            break;
        }
        if rng.below(stop) == 0 {
            chosen = Some(game.view().without_flags());
        }
        next = lucky_guess(&game, rng)?;
    }
    chosen
}

/// The same among the points on the way where one number shows a safe cell, so that `basic` is not stuck.
pub(super) fn choose_easy(deal: &Deal, rng: &mut Rng) -> Option<View> {
    let mut game = Game::new(deal.board.clone());
    let (mut chosen, mut stops) = (None, 0);
    game.open(deal.start);
    while game.status() == Status::Playing && stops < MAX_STOPS {
        let moves = game.view().deduce(Rules::SinglePoint);
        if !moves.safe.is_empty() {
            stops += 1;
            if rng.below(stops) == 0 {
                chosen = Some(game.view().without_flags());
            }
        }
        if moves.is_empty() {
            game.click(lucky_guess(&game, rng)?, Rules::Flood);
        } else {
            game.play(&moves, Rules::Flood);
        }
    }
    chosen
}

fn lucky_guess(game: &Game, rng: &mut Rng) -> Option<Cell> {
    let safe = game.view().unknown() - game.board().mines();
    let near = game.view().open().grown() & &safe;
    let options = if near.is_empty() { safe } else { near };
    options.iter().nth(rng.below(options.len()))
}
