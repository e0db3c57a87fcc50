//! One game as a person plays it: where it came from, and how it counts.

pub mod save;
mod settings;

use std::path::PathBuf;

use anyhow::{Context, Result};
use cli_common::boards::board_name;
use cli_common::shell_word;
use mines_engine::{Board, Cell, FirstClick, Game, History, Move, Status, View};
use serde::{Deserialize, Serialize};

use crate::scene::Scene;
pub use settings::Settings;

/// The file that a board was loaded from.
#[derive(Clone, Debug, PartialEq, Eq, Serialize, Deserialize)]
pub struct BoardFile {
    pub path: String,
    /// The `--game` that picked the board.
    pub game: Option<u64>,
    /// Its place in the file, from 0, if it was reached from the board before it.
    #[serde(default, skip_serializing_if = "Option::is_none")]
    pub place: Option<u64>,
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
    pub history: History,
}

impl Session {
    /// A new game. Unless the settings fix the start, the layout waits for the first click.
    pub fn deal(settings: Settings) -> Result<Self> {
        let boards = settings.boards()?;
        if settings.start.is_none() && !settings.no_guess {
            return Ok(Self::new(
                settings,
                None,
                History::undealt(boards.dealer, settings.seed, settings.game),
            ));
        }
        let (game, deal) = match settings.difficulty {
            Some(levels) => levels.first_of(boards)?,
            None => (settings.game, boards.deal(settings.game)?),
        };
        Ok(Self::on_board(Settings { game, ..settings }, None, deal.board, Some(deal.start)))
    }

    pub fn on_board(settings: Settings, file: Option<BoardFile>, board: Board, start: Option<Cell>) -> Self {
        let game = match start.and_then(|start| Some((settings.known_rule(&board, start)?, start))) {
            Some((rule, start)) => Game::new(board).with_first_click(rule, start),
            None => Game::new(board),
        };
        Self::new(settings, file, History::new(game, start))
    }

    /// A game that begins at a position on its board, and so with help.
    pub fn at_position(
        settings: Settings,
        file: Option<BoardFile>,
        board: Board,
        position: &View,
    ) -> Result<Self> {
        let game = Game::at(board, position).context("the position does not fit the layout")?;
        Ok(Self { assisted: true, ..Self::new(settings, file, History::new(game, None)) })
    }

    /// The position that the game began at, unless all was covered.
    pub fn first_position(&self) -> Option<View> {
        Some(self.history.before(0).view().clone()).filter(|view| view.unknown().len() < view.dims().area())
    }

    fn new(settings: Settings, file: Option<BoardFile>, history: History) -> Self {
        Self { settings, file, assisted: false, counted: None, save_path: None, history }
    }

    /// The same layout, covered again.
    pub fn retry(&self) -> Self {
        let fresh = Self::new(self.settings, self.file.clone(), self.history.truncated(0));
        Self { assisted: self.assisted || self.openings() > 0, ..fresh }
    }

    pub fn game(&self) -> &Game {
        self.history.game()
    }

    pub fn view(&self) -> &View {
        self.game().view()
    }

    pub fn scene(&self) -> Scene<'_> {
        Scene::of_game(self.game(), self.start())
    }

    pub fn start(&self) -> Option<Cell> {
        self.history.start()
    }

    pub fn is_over(&self) -> bool {
        self.game().status() != Status::Playing
    }

    /// Whether leaving now would be giving up. One click alone is no game yet.
    pub fn is_under_way(&self) -> bool {
        !self.is_over() && self.openings() > 1
    }

    fn openings(&self) -> usize {
        self.history.moves().iter().filter(|played| !matches!(played, Move::Flag(_))).count()
    }

    /// The cell that the first-click rule promises to be safe, open or not.
    pub fn promised_start(&self) -> Option<Cell> {
        let usual = || (self.settings.rule, self.settings.rule.default_start(self.view().dims()));
        let (rule, start) = if self.history.is_dealt() { self.view().first_click()? } else { usual() };
        (rule != FirstClick::Unprotected).then_some(start)
    }

    /// Takes back the last move, which for a click counts as help.
    pub fn undo(&mut self) -> Result<Move> {
        let played = self.history.undo().context("there is nothing to undo")?;
        self.assisted |= !matches!(played, Move::Flag(_));
        Ok(played)
    }

    pub fn redo(&mut self) -> Result<Move> {
        self.history.redo().context("there is nothing to redo")
    }

    /// Goes back to just before a move, which counts as help.
    pub fn rewind(&mut self, step: usize) {
        (self.history, self.assisted) = (self.history.truncated(step), true);
    }

    /// The board and how it is dealt, in a few words.
    pub fn title(&self) -> String {
        let kind = match (&self.file, self.settings.no_guess) {
            (Some(BoardFile { place: Some(place), .. }), _) => {
                format!("board {} of a file", place.saturating_add(1))
            }
            (Some(_), _) => "from a file".to_owned(),
            (None, true) => "no guess".to_owned(),
            (None, false) => format!("{} start", self.settings.rule),
        };
        let levels = self.settings.difficulty.map(|levels| format!(", {levels}")).unwrap_or_default();
        format!("{}, {kind}{levels}", board_name(self.settings.spec))
    }

    /// The command that plays this board again.
    pub fn replay_command(&self) -> String {
        let Some(BoardFile { path, game, .. }) = &self.file else {
            return format!("mines-play {}", self.settings.options(self.start()));
        };
        if self.first_position().is_some() {
            let Settings { spec, seed, .. } = self.settings;
            return format!("mines-play --load {} --mines {} --seed {seed}", shell_word(path), spec.mines());
        }
        let game = game.map(|game| format!(" --game {game}")).unwrap_or_default();
        let start = self.start().map(|start| format!(" --start {start}")).unwrap_or_default();
        format!("mines-play --load {}{game}{start}", shell_word(path))
    }
}

#[cfg(test)]
mod tests;
