//! A player that shows its work.

use mines_engine::{Cell, Certain, Game, Rules, Status, View, vectorized};

use crate::count::Counter;
use crate::guess::fifty_fifty::ForcedFiftyFifty;
use crate::guess::lookahead::Candidate;
use crate::guess::{Choice, Config, Guesser};
use crate::position::Position;

/// A guess that the lookahead has scored.
#[derive(Clone, Copy, Debug)]
pub struct Scored {
    pub cell: Cell,
    pub safety: f64,
    pub score: f64,
    /// The worth of each number of unknown mines around the cell, as a multiple of the mean.
    pub luck: [f64; 8],
}

impl Scored {
    fn of(candidate: &Candidate) -> Self {
        let luck = (candidate.values * (candidate.safety / candidate.score)).0;
        Self { cell: candidate.cell(), safety: candidate.safety, score: candidate.score, luck }
    }
}

/// A guess, and what is known of its worth.
#[derive(Clone)]
pub enum Thought {
    /// The search has found the chance to win.
    Endgame { cell: Cell, win: f64 },
    /// The search has found the chance to clear a region.
    Sealed { cell: Cell, region: Vec<Cell>, win: f64 },
    /// The cell is a mine only as half of a 50/50.
    Forced(ForcedFiftyFifty),
    /// The lookahead's choice.
    Scored { guess: Scored, ln_layouts: f64 },
    /// By a playout, in a long 50/50 or, in a position too large for more, the safest cell.
    Plain { cell: Cell },
}

impl Thought {
    pub fn cell(&self) -> Cell {
        match *self {
            Self::Endgame { cell, .. } | Self::Sealed { cell, .. } | Self::Plain { cell } => cell,
            Self::Forced(ForcedFiftyFifty { cell, .. }) | Self::Scored { guess: Scored { cell, .. }, .. } => {
                cell
            }
        }
    }
}

/// Every view that it is given must come from [`Player::settle`].
#[derive(Default)]
pub struct Player {
    pub(crate) counter: Counter,
    pub(crate) guesser: Guesser,
    /// The view that the counter has weighed.
    weighed: Option<View>,
}

impl Player {
    /// Plays every certain move.
    pub fn settle(&mut self, game: &mut Game) {
        while game.status() == Status::Playing
            && let Some(certain) = self.certain(game.view())
        {
            game.play(&certain, Rules::Pairs);
        }
    }

    /// One round of them. Where there is none, the view is settled.
    pub(super) fn certain(&mut self, view: &View) -> Option<Certain> {
        let certain = vectorized!(|| self.counter.prove(&position(view))).expect("the true board fits");
        self.weighed = certain.is_empty().then(|| view.clone());
        self.weighed.is_none().then_some(certain)
    }

    pub fn think(&mut self, view: &View, config: &Config) -> Thought {
        let position = self.weigh(view);
        match self.guesser.choose(&position, &self.counter, config).expect("the game is not over") {
            Choice::Endgame(solution) => Thought::Endgame { cell: solution.cell, win: solution.win },
            Choice::Sealed(solution, component) => {
                let boxes =
                    &self.counter.diagram.boxes[self.counter.diagram.components[component].boxes.clone()];
                let region = boxes.iter().flat_map(|cell_box| cell_box.cells.cells()).collect();
                Thought::Sealed { cell: solution.cell, region, win: solution.win }
            }
            Choice::Forced(forced) => Thought::Forced(forced),
            Choice::Scored(cell) => {
                let guess = self.candidates().find(|it| it.cell == cell).expect("it was scored");
                Thought::Scored { guess, ln_layouts: self.guesser.grid.ln_layouts }
            }
            Choice::NarrowSearch(cell) | Choice::Chain(cell) | Choice::Safest(cell) => {
                Thought::Plain { cell }
            }
        }
    }

    pub fn risk(&mut self, view: &View, cell: Cell) -> f64 {
        let position = self.weigh(view);
        if refuges(view).is_empty() || !self.counter.is_exact() {
            return self.counter.chances.of(cell);
        }
        self.guesser.grid.draw(&position, &self.counter);
        self.guesser.grid.moved_mine.risks[view.dims().index(cell)]
    }

    /// Makes the last thought's figures true of a position in which a moved mine makes some layouts likelier.
    /// Its luck then cancels once it is divided by the layout's weight.
    pub(super) fn heed_moved_mine(&self, view: &View, thought: Thought) -> Thought {
        let refuges = refuges(view);
        let is_refuge = |cell| refuges.contains(&cell);
        let (cell, luck) = match &thought {
            _ if refuges.is_empty() => return thought,
            Thought::Scored { guess, .. } => (guess.cell, guess.luck),
            Thought::Sealed { cell, region, .. } if region.iter().copied().any(is_refuge) => {
                (*cell, [1.0; 8])
            }
            Thought::Forced(forced) if forced.pair.members().any(is_refuge) => (forced.cell, [1.0; 8]),
            _ => return thought,
        };
        let moved_mine = &self.guesser.grid.moved_mine;
        let safety = 1.0 - moved_mine.risks[view.dims().index(cell)];
        let luck = luck.map(|luck| 1.0 + (luck - 1.0) * moved_mine.mean_weight);
        let guess = Scored { cell, safety, score: safety, luck };
        Thought::Scored { guess, ln_layouts: self.guesser.grid.ln_layouts }
    }

    /// The guesses that the last thought has scored.
    pub fn candidates(&self) -> impl Iterator<Item = Scored> {
        self.guesser.lookahead.candidates().iter().map(Scored::of)
    }

    pub(crate) fn weigh<'a>(&mut self, view: &'a View) -> Position<'a> {
        let position = position(view);
        if self.weighed.as_ref() != Some(view) {
            self.counter.prove(&position).expect("the true board fits");
            self.weighed = Some(view.clone());
        }
        position
    }
}

#[inline(always)]
fn position(view: &View) -> Position<'_> {
    Position::new(view).expect("the flags are mines")
}

/// The [`Position::refuges`] of a settled view, or none if they are all known and so favour no layout.
pub(super) fn refuges(view: &View) -> Vec<Cell> {
    if !view.first_click().is_some_and(|(rule, _)| rule.moves_a_mine()) {
        return vec![];
    }
    let refuges: Vec<Cell> = position(view).refuges().collect();
    if refuges.iter().all(|&cell| view.flags().contains(cell)) { vec![] } else { refuges }
}
