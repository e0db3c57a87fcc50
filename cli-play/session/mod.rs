//! One game as a person plays it: where it came from, its moves, and undo.

mod moves;
pub mod save;
mod settings;
mod step;

use std::path::PathBuf;

use anyhow::{Context, Result, ensure};
use cli_common::boards::board_name;
use cli_common::harmless;
use mines_engine::{Board, Cell, CellSet, Certain, FirstClick, Game, Rules, Status, View};
use serde::{Deserialize, Serialize};

use crate::scene::Scene;
pub use moves::{Move, parse_cell, split_verb};
pub use settings::Settings;
pub use step::Step;

/// The file that a board was loaded from.
#[derive(Clone, Debug, PartialEq, Eq, Serialize, Deserialize)]
pub struct BoardFile {
    pub path: String,
    /// The `--game` that picked the board.
    pub game: Option<u64>,
}

/// How a game went into the statistics.
#[derive(Clone, Copy, Debug, PartialEq, Eq, Serialize, Deserialize)]
pub struct Score {
    pub won: bool,
    pub assisted: bool,
}

#[derive(Clone, Debug, PartialEq, Eq)]
pub struct Session {
    /// For a loaded board, the settings of the games that follow it.
    pub settings: Settings,
    pub file: Option<BoardFile>,
    /// Whether the coach, an undo or an earlier try has helped.
    pub assisted: bool,
    pub counted: Option<Score>,
    /// The save that this game was loaded from, or last written to by name.
    pub save_path: Option<PathBuf>,
    /// Until the layout is fixed, this has the one for the rule's usual start.
    game: Game,
    is_fixed: bool,
    start: Option<Cell>,
    steps: Vec<Step>,
}

impl Session {
    /// A new game. Unless the settings fix the start, the layout waits for the first click.
    pub fn deal(settings: Settings) -> Result<Self> {
        let deal = settings.boards()?.deal(settings.game)?;
        let is_fixed = settings.start.is_some() || settings.no_guess;
        Ok(Self { is_fixed, ..Self::on_board(settings, None, deal.board, is_fixed.then_some(deal.start)) })
    }

    pub fn on_board(settings: Settings, file: Option<BoardFile>, board: Board, start: Option<Cell>) -> Self {
        let (game, steps) = (Game::new(board), Vec::new());
        Self {
            settings,
            file,
            assisted: false,
            counted: None,
            save_path: None,
            game,
            is_fixed: true,
            start,
            steps,
        }
    }

    /// The same layout, covered again.
    pub fn retry(&self) -> Self {
        let fresh = Self::on_board(self.settings, self.file.clone(), self.game.board().clone(), self.start);
        Self { is_fixed: self.is_fixed, assisted: self.assisted || self.openings() > 0, ..fresh }
    }

    pub fn game(&self) -> &Game {
        &self.game
    }

    pub fn view(&self) -> &View {
        self.game.view()
    }

    pub fn scene(&self) -> Scene<'_> {
        Scene::of_game(&self.game, self.start)
    }

    pub fn start(&self) -> Option<Cell> {
        self.start
    }

    pub fn steps(&self) -> &[Step] {
        &self.steps
    }

    pub fn is_over(&self) -> bool {
        self.game.status() != Status::Playing
    }

    /// Whether leaving now would be giving up. One click alone is no game yet.
    pub fn is_under_way(&self) -> bool {
        !self.is_over() && self.openings() > 1
    }

    fn openings(&self) -> usize {
        self.steps.iter().filter(|step| !matches!(step.played, Move::Flag(_))).count()
    }

    /// The cell that the first-click rule promises to be safe, open or not.
    pub fn promised_start(&self) -> Option<Cell> {
        let rule = self.settings.rule;
        let start = if self.is_fixed { self.start? } else { rule.default_start(self.view().dims()) };
        let is_promised = rule != FirstClick::Unprotected || self.settings.no_guess;
        // A file may name any cell as its start.
        (is_promised && !self.game.board().is_mine(start)).then_some(start)
    }

    /// Makes a move, or says why it would do nothing.
    pub fn play(&mut self, played: Move) -> Result<()> {
        ensure!(!self.is_over(), "the game is over");
        played.check(self.view())?;
        if let (false, Move::Open(start)) = (self.is_fixed, played) {
            let boards = self
                .settings
                .boards()?
                .starting_at(start)
                .with_context(|| format!("cannot start at {start}"))?;
            let board = boards.deal(self.settings.game)?.board;
            self.game = restore(board, self.view().open().clone(), self.view().flags().clone());
            (self.is_fixed, self.start) = (true, Some(start));
        }
        self.steps.push(Step::trace(played, &mut self.view().clone(), self.game.board())?);
        match played {
            Move::Open(cell) => _ = self.game.open(cell),
            Move::Flag(cell) => _ = self.game.toggle_flag(cell),
            Move::Chord(cell) => _ = self.game.chord(cell),
        }
        Ok(())
    }

    /// Makes the moves of a save, in time that does not grow with the board's size times their number.
    fn replay(&mut self, moves: &[Move]) -> Result<()> {
        // Only the last move may end the game.
        let Some((&last, earlier)) = moves.split_last() else { return Ok(()) };
        let (mut view, board) = (self.view().clone(), self.game.board().clone());
        for (number, &played) in (1..).zip(earlier) {
            played.check(&view).with_context(|| format!("move {number}"))?;
            let is_fatal = played.clicks(&view).into_iter().any(|cell| board.is_mine(cell));
            ensure!(!is_fatal, "move {}: the game is over", number + 1);
            self.steps.push(Step::trace(played, &mut view, &board)?);
        }
        self.game = restore(board, view.open().clone(), view.flags().clone());
        self.play(last).with_context(|| format!("move {}", moves.len()))
    }

    /// Takes back the last move. The layout stays.
    pub fn undo(&mut self) -> Result<Move> {
        let last = self.steps.len().checked_sub(1).context("there is nothing to undo")?;
        let played = self.steps[last].played;
        self.game = self.before(last);
        self.steps.pop();
        self.assisted |= !matches!(played, Move::Flag(_));
        Ok(played)
    }

    /// The game as it stood before one of its steps.
    pub fn before(&self, step: usize) -> Game {
        let (mut open, mut flags) = (self.view().open().clone(), self.view().flags().clone());
        self.steps[step..].iter().for_each(|step| step.revert(&mut open, &mut flags));
        restore(self.game.board().clone(), open, flags)
    }

    /// The board and how it is dealt, in a few words.
    pub fn title(&self) -> String {
        let kind = match (&self.file, self.settings.no_guess) {
            (Some(_), _) => "from a file".to_owned(),
            (None, true) => "no guess".to_owned(),
            (None, false) => format!("{} start", self.settings.rule),
        };
        format!("{}, {kind}", board_name(self.settings.spec))
    }

    /// The command that plays this board again.
    pub fn replay_command(&self) -> String {
        let Some(BoardFile { path, game }) = &self.file else {
            return format!("mines-play {}", self.settings.options(self.start));
        };
        let game = game.map(|game| format!(" --game {game}")).unwrap_or_default();
        let start = self.start.map(|start| format!(" --start {start}")).unwrap_or_default();
        format!("mines-play --load {}{game}{start}", shell_word(path))
    }
}

fn restore(board: Board, open: CellSet, flags: CellSet) -> Game {
    let mut game = Game::new(board);
    if !open.is_empty() {
        game.play(&Certain { mines: CellSet::empty(open.dims()), safe: open }, Rules::Flood);
    }
    for flag in flags.iter() {
        game.toggle_flag(flag);
    }
    game
}

/// The text as one word for a shell.
pub fn shell_word(text: &str) -> String {
    let is_plain = text.chars().all(|letter| letter.is_alphanumeric() || "/._-+,:".contains(letter));
    if is_plain { text.to_owned() } else { format!("'{}'", harmless(text).replace('\'', r"'\''")) }
}

#[cfg(test)]
mod tests;
