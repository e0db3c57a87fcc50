//! The choices that a game is dealt from.

use anyhow::Result;
use cli_common::Levels;
use cli_common::boards::{BoardOptions, Boards, board_name, default_rule};
use mines_engine::{Board, Cell, Dealer, FirstClick, Spec, Start};

#[derive(Clone, Copy, Debug, PartialEq, Eq)]
pub struct Settings {
    pub spec: Spec,
    pub rule: FirstClick,
    /// `None` leaves the start to the player, or on a no-guess board to the rule.
    pub start: Option<Start>,
    pub no_guess: bool,
    /// For no-guess boards. Games of any other difficulty are passed over.
    pub difficulty: Option<Levels>,
    pub seed: u64,
    pub game: u64,
}

impl Settings {
    pub fn from_options(options: &BoardOptions) -> Result<Self> {
        let Boards { dealer, no_guess, seed, first_game: game } = options.resolve(Spec::BEGINNER)?;
        Ok(Self {
            spec: dealer.spec(),
            rule: dealer.rule(),
            start: options.start,
            no_guess,
            difficulty: None,
            seed,
            game,
        })
    }

    /// A difficulty implies `--no-guess`.
    pub fn graded(options: &BoardOptions, difficulty: Option<Levels>) -> Result<Self> {
        let no_guess = options.no_guess || difficulty.is_some();
        Ok(Self { difficulty, ..Self::from_options(&BoardOptions { no_guess, ..options.clone() })? })
    }

    /// For a game that is not dealt: the ordinary ones that follow it.
    pub fn plain(spec: Spec, rule: FirstClick, seed: u64) -> Self {
        Self { spec, rule, start: None, no_guess: false, difficulty: None, seed, game: 0 }
    }

    pub fn boards(self) -> Result<Boards> {
        let dealer = Dealer::new(self.spec, self.rule, self.start)?;
        Ok(Boards { dealer, no_guess: self.no_guess, seed: self.seed, first_game: self.game })
    }

    /// What the coach may assume of a board's start. A file may name any cell as that, and a no-guess
    /// board is a chosen one, in which no mine was simply moved.
    pub fn known_rule(self, board: &Board, start: Cell) -> Option<FirstClick> {
        match self.rule {
            FirstClick::Unprotected if !self.no_guess => Some(self.rule),
            _ if board.is_mine(start) => None,
            FirstClick::Opening if board.number(start) == 0 => Some(self.rule),
            rule if self.no_guess || rule == FirstClick::Opening => Some(FirstClick::Safe),
            rule => Some(rule),
        }
    }

    pub fn next_game(self) -> Self {
        Self { game: self.game.wrapping_add(1), ..self }
    }

    /// The options that deal this game again.
    pub fn options(self, start: Option<Cell>) -> String {
        let options = [
            Some(format!("--board {}", board_name(self.spec))),
            self.no_guess.then(|| "--no-guess".to_owned()),
            self.difficulty.map(|levels| format!("--difficulty {levels}")),
            (self.rule != default_rule(self.no_guess)).then(|| format!("--first-click {}", self.rule)),
            start.map(|start| format!("--start {start}")),
            Some(format!("--seed {} --game {}", self.seed, self.game)),
        ];
        options.into_iter().flatten().collect::<Vec<_>>().join(" ")
    }
}
