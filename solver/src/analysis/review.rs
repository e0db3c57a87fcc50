//! The review of a game: what was skill, and what was luck?

use mines_engine::{Cell, Move, Status};

use super::judgement::Judgement;
use super::loss::Loss;
use super::promise::Promise;
use super::reasons::Reasons;

/// A move that the numbers did not prove safe.
#[derive(Clone, Debug, PartialEq)]
#[cfg_attr(feature = "serde", derive(serde::Serialize, serde::Deserialize))]
#[non_exhaustive]
pub struct Guess {
    /// Its index among the history's moves.
    pub step: usize,
    /// The click or the chord.
    pub played: Move,
    /// Whether it lost the game.
    pub is_fatal: bool,
    /// What it was worth. A chord on several unproven cells is judged by the riskiest.
    pub judgement: Judgement,
    /// The flags on safe cells that made a fatal move look safe.
    pub wrong_flags: Vec<Cell>,
    /// The index of the move that set the first of them.
    pub flagged_at: Option<usize>,
    /// What there was to see. On a huge board, only a fatal move has them.
    pub reasons: Reasons,
}

/// The guesses of a game, each with its price. Chances are shares from 0 to 1.
#[derive(Clone, Debug, PartialEq)]
#[cfg_attr(feature = "serde", derive(serde::Serialize, serde::Deserialize))]
#[non_exhaustive]
pub struct Review {
    /// In the order of play.
    pub guesses: Vec<Guess>,
    /// How the game stands.
    pub status: Status,
    /// Why it was lost, once the review has come to the end of a lost game. A game that is not judged gets
    /// only the kinds that need no odds.
    pub loss: Option<Loss>,
    /// The moves that have been gone through.
    pub reviewed: usize,
    /// The moves of the game.
    pub steps: usize,
    /// The losing moves that were taken back.
    pub mines_undone: usize,
    /// The promise that the game was judged under.
    pub promise: Promise,
    /// Whether the board was said to need no guess, but does. It is then judged as any other.
    pub needs_guess: bool,
    /// Why the game has no luck and its moves no cost, if so, as a sentence. Its verdicts then mean nothing.
    pub unjudged: Option<String>,
    pub(super) chances: Vec<(usize, f64)>,
}

impl Review {
    /// Whether the game was won with no guess, and no mine was ever opened and taken back.
    pub fn is_pure_logic(&self) -> bool {
        self.status == Status::Won && self.is_whole() && self.guesses.is_empty() && self.mines_undone == 0
    }

    /// Whether all the moves have been gone through.
    pub fn is_whole(&self) -> bool {
        self.reviewed == self.steps
    }

    /// The guess that lost the game.
    pub fn fatal(&self) -> Option<&Guess> {
        self.guesses.last().filter(|guess| guess.is_fatal)
    }

    /// The chance of surviving all the guesses. To show it, use [`Review::known_survival`].
    pub fn survival(&self) -> f64 {
        self.guesses.iter().map(|guess| 1.0 - guess.judgement.risk).product()
    }

    /// The same, unless a risk cannot be known or the game is not judged.
    pub fn known_survival(&self) -> Option<f64> {
        let safeties = self.guesses.iter().map(|guess| Some(1.0 - guess.judgement.known_risk()?));
        self.unjudged.is_none().then(|| safeties.product())?
    }

    /// The measure of skill: the sum of the guesses' costs, as far as they are known.
    pub fn given_away(&self) -> f64 {
        self.guesses.iter().filter_map(|guess| guess.judgement.cost).fold(0.0, |sum, cost| sum + cost.value)
    }

    /// The same, unless a risk cannot be known or the game is not judged.
    pub fn known_given_away(&self) -> Option<f64> {
        self.known_survival().map(|_| self.given_away())
    }

    /// What the layout did to the winning chance: the last chance less the first, plus what was
    /// given away. Over many games it comes to zero. `None` unless all of that is known.
    pub fn luck(&self) -> Option<f64> {
        let (&(from, first), &(to, last)) = (self.chances.first()?, self.chances.last()?);
        let is_priced = |guess: &Guess| guess.step >= from && guess.judgement.cost.is_some();
        (from < to && to == self.steps && self.guesses.iter().all(is_priced))
            .then(|| last - first + self.given_away())
    }

    /// The winning chance through the game, each with the index of the move that it precedes: at the
    /// first choice, at each guess, and after the last move, where it is 0 or 1 if the game is over.
    /// Positions too large to play out are left out.
    pub fn chances(&self) -> Vec<(usize, f64)> {
        self.chances.clone()
    }
}
