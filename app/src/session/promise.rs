//! What is known of a game's board beyond its numbers.

use mines_engine::format::GameMode;
use mines_engine::{Cell, Dealer, FirstClick, History, Start, View};
use mines_solver::analysis::{Limits, Promise};

use super::Session;
use crate::Refusal;

impl Session {
    /// On a dense board this takes as long as a short deal.
    pub fn promise(&self) -> Promise {
        // A file's boards may have been picked by any measure, as these are by their difficulty.
        let is_as_dealt = self.file.is_none() && self.settings.difficulty.is_none();
        match self.mode() {
            GameMode::NoGuess if is_as_dealt => self.settings.no_guess_promise(),
            GameMode::NoGuess => Promise::NoGuess,
            _ => Promise::None,
        }
    }

    /// The limits with the game's promise, unless they have one that overrides it.
    pub(crate) fn promising(&self, limits: Limits) -> Limits {
        if limits.promise.is_no_guess() { limits } else { limits.promise(self.promise()) }
    }

    /// Takes the user's word that the board needs no guess and, with a `start`, that it is a fair draw
    /// among those that logic clears from there. It gives the promise to review the game under.
    pub fn declare_no_guess(&mut self, start: Option<Cell>) -> Result<Promise, Refusal> {
        let Some(start) = start else {
            return Ok(Some(self.promise()).filter(|known| known.is_no_guess()).unwrap_or(Promise::NoGuess));
        };
        let (first, board) = (self.history.before(0), self.game().board());
        let rule = self.settings.rule.as_known(board, board.dims().check(start)?, true);
        let game = first.with_first_click(rule.ok_or(Refusal::MinedStart(start))?, start);
        let mut history = History::new(game, Some(start));
        self.history.moves().iter().try_for_each(|&played| history.play(played).map(drop))?;
        history.set_mines_undone(self.history.mines_undone());
        self.history = history;
        Ok(fair_promise(self.view()))
    }
}

/// That of a no-guess board which was dealt as ours are, around the view's first click.
pub(crate) fn fair_promise(view: &View) -> Promise {
    let dealer = view.first_click().and_then(|(rule, start)| {
        let rule = if view.number(start) == Some(0) { FirstClick::Opening } else { rule };
        Dealer::new(view.spec(), rule, Some(Start::At(start))).ok()
    });
    dealer.map_or(Promise::NoGuess, |dealer| Promise::of_dealer(&dealer))
}
