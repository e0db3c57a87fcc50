//! Strategies that count layouts.

use mines_engine::{Cell, Certain, Rng, Rules, View, vectorized};
use rustc_hash::FxHashMap;

use super::{Decision, Strategy};
use crate::count::Counter;
use crate::guess::{Config, Guesser, safest};
use crate::position::Position;

/// Positions with at most this many open cells come up again and again, so their guesses are kept.
const EARLY: usize = 10;
/// The bounds on that memory: a few megabytes.
const MAX_REMEMBERED: usize = 7000;
const MAX_REMEMBERED_AREA: usize = 1024;

/// Plays every certain move, then guesses in its config or, without one, the safest cell.
pub(super) struct Counting {
    config: Option<Config>,
    counter: Counter,
    guesser: Guesser,
    early_guesses: FxHashMap<View, Cell>,
}

impl Counting {
    pub fn new(config: Option<Config>) -> Self {
        Self {
            config,
            counter: Counter::default(),
            guesser: Guesser::default(),
            early_guesses: FxHashMap::default(),
        }
    }

    /// `None` if no layout fits or no cell is unknown.
    #[inline(always)]
    fn count(&mut self, view: &View) -> Option<Decision> {
        let position = Position::new(view).ok()?;
        let certain = self.counter.prove(&position).ok()?;
        if !certain.is_empty() {
            return Some(Decision::Certain(certain));
        }
        let cell = match &self.config {
            Some(config) => self.guesser.choose(&position, &self.counter, config)?.cell(),
            None => safest(&position, &self.counter.chances)?,
        };
        Some(Decision::Guess(cell))
    }

    fn remember(&mut self, view: &View, cell: Cell) {
        if self.early_guesses.len() == MAX_REMEMBERED {
            self.early_guesses.clear();
        }
        self.early_guesses.insert(view.clone(), cell);
    }
}

impl Strategy for Counting {
    fn decide(&mut self, view: &View, _: &mut Rng) -> Decision {
        vectorized(
            #[inline(always)]
            || {
                let certain = view.deduce(Rules::Pairs);
                if !certain.is_empty() {
                    return Decision::Certain(certain);
                }
                let early = view.dims().area() <= MAX_REMEMBERED_AREA && view.open().len() <= EARLY;
                if early && let Some(&cell) = self.early_guesses.get(view) {
                    return Decision::Guess(cell);
                }
                let decision = self.count(view);
                if early && let Some(Decision::Guess(cell)) = decision {
                    self.remember(view, cell);
                }
                let any_cell = || view.unknown().first().map(Decision::Guess);
                decision.or_else(any_cell).unwrap_or_else(|| Decision::Certain(Certain::none(view.dims())))
            },
        )
    }

    fn rules(&self) -> Rules {
        Rules::Pairs
    }
}
