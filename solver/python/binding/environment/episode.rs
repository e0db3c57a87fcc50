//! One game, with its observation kept up to date.

use mines_engine::{Cell, Deal, Dims, FirstClick, Game, Status, View};
use pyo3::PyResult;

use crate::convert::{COVERED, value_error};
use crate::rules::Rules;

/// A game after its first click.
pub struct Episode {
    game: Game,
    start: Cell,
    /// The game's number in its seed's run. A board of the user's own has none.
    pub number: Option<u64>,
    /// The safe cells that the first click left covered.
    pub to_open: usize,
    /// Each cell's number, or [`COVERED`]. The mine that ended a game stays covered.
    observation: Vec<i8>,
}

impl Episode {
    pub fn begin(Deal { board, start }: Deal, rules: &Rules, number: Option<u64>) -> Self {
        let observation = vec![COVERED; board.dims().area()];
        let to_open = board.dims().area() - board.mines().len();
        // No rule dealt a board of the user's own, so none may bend its odds.
        let dealt_under = number.and_then(|_| rules.dealer.rule().as_known(&board, start, rules.no_guess));
        let game = Game::new(board).with_first_click(dealt_under.unwrap_or(FirstClick::Safe), start);
        let mut episode = Self { game, start, number, to_open, observation };
        episode.to_open -= episode.open(start);
        episode
    }

    /// Tells how many cells opened. It writes only those, which are few beside the whole board.
    pub fn open(&mut self, cell: Cell) -> usize {
        let before = self.view().open().clone();
        self.game.open(cell);
        let (view, mut opened) = (self.game.view(), 0);
        for cell in (view.open() - &before).iter() {
            self.observation[view.dims().index(cell)] = self.game.board().number(cell).cast_signed();
            opened += 1;
        }
        opened
    }

    pub fn deal(&self) -> Deal {
        Deal { board: self.game.board().clone(), start: self.start }
    }

    pub fn status(&self) -> Status {
        self.game.status()
    }

    pub fn is_over(&self) -> bool {
        self.status() != Status::Playing
    }

    /// The mine that ended the game.
    pub fn fatal(&self) -> Option<Cell> {
        if let Status::Lost(mine) = self.status() { Some(mine) } else { None }
    }

    pub fn view(&self) -> &View {
        self.game.view()
    }
}

/// The episodes' observations, one after another.
pub fn observations<'a>(dims: Dims, episodes: impl ExactSizeIterator<Item = &'a Episode>) -> Vec<i8> {
    let mut values = Vec::with_capacity(episodes.len() * dims.area());
    episodes.for_each(|episode| values.extend_from_slice(&episode.observation));
    values
}

pub fn check_count(actions: &[i64], games: usize) -> PyResult<()> {
    if actions.len() == games {
        return Ok(());
    }
    Err(value_error(format!("{games} games need as many actions, not {}", actions.len())))
}
