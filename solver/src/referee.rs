//! Plays a strategy against a board. The referee alone holds the game; the strategy gets its view.

use mines_engine::{Deal, FirstClick, Game, Rng, Rules, Status, vectorized};

use crate::{Decision, Strategy};

/// How one game went.
#[derive(Clone, Copy, Debug, Default, PartialEq, Eq)]
#[non_exhaustive]
pub struct Outcome {
    /// Whether every safe cell was opened.
    pub won: bool,
    /// The clicks after the first that the strategy did not know to be safe.
    pub guesses: usize,
    /// The safe cells opened.
    pub revealed: usize,
    /// Those of them that were open before the first guess.
    pub revealed_before_guess: usize,
}

impl Outcome {
    /// Whether the start cell held a mine.
    pub fn is_first_click_loss(self) -> bool {
        self.revealed == 0 && !self.won
    }
}

/// Plays one game to its end. A decision that changes nothing gives the game up.
///
/// ```
/// use mines_engine::{Dealer, FirstClick, Rng, Spec, Stream};
/// use mines_solver::{StrategyKind, play};
///
/// let dealer = Dealer::new(Spec::BEGINNER, FirstClick::Safe, None)?;
/// let mut strategy = StrategyKind::Safest.build();
/// let won = |&game: &u64| play(&mut *strategy, dealer.deal(1, game), Rng::new(1, game, Stream::Guesses)).won;
/// assert!((0..100).filter(won).count() > 80);
/// # Ok::<(), mines_engine::Error>(())
/// ```
pub fn play(strategy: &mut dyn Strategy, deal: Deal, rng: Rng) -> Outcome {
    play_to_the_end(strategy, deal, None, rng)
}

/// As [`play`], with views that tell the strategy the rule and the start cell.
pub fn play_under(strategy: &mut dyn Strategy, deal: Deal, rule: FirstClick, rng: Rng) -> Outcome {
    play_to_the_end(strategy, deal, Some(rule), rng)
}

#[inline(always)]
fn play_to_the_end(strategy: &mut dyn Strategy, deal: Deal, rule: Option<FirstClick>, rng: Rng) -> Outcome {
    vectorized!(|| {
        let mut round = Playthrough::start(deal, rule, rng, strategy.rules());
        while !round.is_over() {
            let decision = strategy.decide(round.game.view(), &mut round.rng);
            round.apply(&decision);
        }
        round.outcome()
    })
}

/// A game played one decision at a time, with nothing but the flood fill between decisions.
/// It ends as [`play`] does.
#[derive(Clone, Debug)]
pub struct Playthrough {
    game: Game,
    rng: Rng,
    rules: Rules,
    guesses: usize,
    revealed_before_guess: Option<usize>,
    given_up: bool,
}

impl Playthrough {
    /// Makes the first click.
    pub fn new(deal: Deal, rng: Rng) -> Self {
        Self::start(deal, None, rng, Rules::Flood)
    }

    /// The same, with views that tell the strategy the rule and the start cell.
    pub fn under(deal: Deal, rule: FirstClick, rng: Rng) -> Self {
        Self::start(deal, Some(rule), rng, Rules::Flood)
    }

    #[inline(always)]
    fn start(deal: Deal, rule: Option<FirstClick>, rng: Rng, rules: Rules) -> Self {
        let mut this = Self {
            game: Game::new(deal.board),
            rng,
            rules,
            guesses: 0,
            revealed_before_guess: None,
            given_up: false,
        };
        if let Some(rule) = rule {
            this.game = this.game.with_first_click(rule, deal.start);
        }
        this.game.click(deal.start, rules);
        this
    }

    /// Asks the strategy, plays its decision and returns it. `None` once the game is over.
    pub fn step(&mut self, strategy: &mut dyn Strategy) -> Option<Decision> {
        if self.is_over() {
            return None;
        }
        let decision = strategy.decide(self.game.view(), &mut self.rng);
        self.apply(&decision);
        Some(decision)
    }

    /// The game as it stands.
    pub fn game(&self) -> &Game {
        &self.game
    }

    /// The result so far.
    #[inline(always)]
    pub fn outcome(&self) -> Outcome {
        let revealed = self.game.view().open().len();
        Outcome {
            won: self.game.status() == Status::Won,
            guesses: self.guesses,
            revealed,
            revealed_before_guess: self.revealed_before_guess.unwrap_or(revealed),
        }
    }

    #[inline(always)]
    fn is_over(&self) -> bool {
        self.given_up || self.game.status() != Status::Playing
    }

    #[inline(always)]
    fn apply(&mut self, decision: &Decision) {
        let view = self.game.view();
        match *decision {
            Decision::Guess(cell) if view.dims().contains(cell) && !view.open().contains(cell) => {
                self.guesses += 1;
                if self.revealed_before_guess.is_none() {
                    self.revealed_before_guess = Some(view.open().len());
                }
                self.game.click(cell, self.rules);
            }
            Decision::Certain(ref moves)
                if !((&moves.mines - view.flags()) | &moves.safe).is_subset(view.open()) =>
            {
                self.game.play(moves, self.rules);
            }
            _ => self.given_up = true,
        }
    }
}
