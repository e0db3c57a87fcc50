//! Plays a board as far as logic goes, and counts the work.

use mines_engine::{Board, Cell, Certain, Dims, Game, Rules, Status};

use super::rival::{self, Scratch};

/// What it costs to start any sweep of the board, in steps of the search.
const OVERHEAD: u64 = 10;
/// How many cells are restored, dealt and played, or scanned for a frontier in the time of a step.
const CELLS_RESTORED_PER_STEP: u64 = 8;
const CELLS_PLAYED_PER_STEP: u64 = 64;
const CELLS_SCANNED_PER_STEP: u64 = 256;

/// Plays by the pair rules and, where they stop, by a search for rival layouts.
pub(super) struct Prover {
    scratch: Scratch,
    work: u64,
    is_sure: bool,
}

impl Prover {
    pub fn new(dims: Dims) -> Self {
        Self { scratch: Scratch::new(dims), work: 0, is_sure: true }
    }

    /// All the work so far, in steps of the search.
    pub fn work(&self) -> u64 {
        self.work
    }

    /// Whether the last game ended where logic ends, and not at a limit of the search.
    pub fn is_sure(&self) -> bool {
        self.is_sure
    }

    /// The game after the first click and every safe move that can be proven.
    pub fn play(&mut self, board: Board, start: Cell) -> Game {
        let mut game = Game::new(board);
        game.click(start, Rules::Pairs);
        self.advance(game)
    }

    /// The same, from cells that are taken as known.
    pub fn resume(&mut self, board: Board, known: &Certain) -> Game {
        let mut game = Game::new(board);
        game.play(known, Rules::Pairs);
        self.work += (known.safe.len() + known.mines.len()) as u64 / CELLS_RESTORED_PER_STEP;
        self.advance(game)
    }

    fn advance(&mut self, mut game: Game) -> Game {
        let dims = game.view().dims();
        let area = dims.area() as u64;
        self.work += OVERHEAD + area / CELLS_PLAYED_PER_STEP;
        self.is_sure = true;
        while game.status() == Status::Playing {
            let finding = rival::find_safe(&game, &mut self.scratch);
            self.work += OVERHEAD + area / CELLS_SCANNED_PER_STEP + finding.steps;
            if finding.safe.is_empty() {
                self.is_sure = finding.is_complete;
                break;
            }
            game.play(&Certain { safe: finding.safe, ..Certain::none(dims) }, Rules::Pairs);
        }
        game
    }
}
