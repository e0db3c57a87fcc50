//! Plays a board as far as logic goes.

use mines_engine::{Board, Cell, Certain, Dims, Game, Rules, Status};

use super::rival::{Scratch, Search};

/// Plays by the pair rules, and where they stop by a search for rival layouts.
pub(super) struct Prover {
    scratch: Scratch,
    work: u64,
}

impl Prover {
    pub fn new(dims: Dims) -> Self {
        Self { scratch: Scratch::new(dims), work: 0 }
    }

    /// All the work so far, in units of about one step of a search.
    pub fn work(&self) -> u64 {
        self.work
    }

    /// The game after the first click and every safe move that can be proven.
    pub fn play(&mut self, board: Board, start: Cell) -> Game {
        let mut game = Game::new(board);
        game.click(start, Rules::Pairs);
        self.advance(&mut game);
        game
    }

    /// Goes on from a position in which the pair rules give nothing.
    pub fn advance(&mut self, game: &mut Game) {
        let dims = game.view().dims();
        self.work += 10 + dims.area() as u64 / 32;
        while game.status() == Status::Playing {
            let mut search = Search::new(game, &mut self.scratch);
            let safe = search.safe_cells();
            self.work += search.steps_taken() + 10 + dims.area() as u64 / 256;
            if safe.is_empty() {
                break;
            }
            game.play(&Certain { safe, ..Certain::none(dims) }, Rules::Pairs);
        }
    }
}
