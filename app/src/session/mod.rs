//! One game as a person plays it: where it came from, and how it counts.

mod promise;
mod save;
mod settings;

use mines_engine::format::{GameMode, Record, Source};
use mines_engine::{Board, Cell, Dealer, FirstClick, Game, History, Move, Start, Status, View};
use mines_solver::generate::default_rule;
use serde::{Deserialize, Serialize};

use crate::{Refusal, Scene};
pub(crate) use promise::fair_promise;
pub use save::Save;
pub use settings::Settings;

/// The file that a board was loaded from.
#[derive(Clone, Debug, Default, PartialEq, Eq, Serialize, Deserialize)]
pub struct BoardFile {
    pub path: String,
    /// The number that picked the board.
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

#[derive(Clone, Debug, PartialEq, Eq, Serialize, Deserialize)]
#[serde(into = "Save", try_from = "Save")]
pub struct Session {
    /// For a loaded board, the settings of the games that follow it.
    pub settings: Settings,
    pub file: Option<BoardFile>,
    /// Whether the coach, an undo or an earlier try has helped.
    pub assisted: bool,
    pub counted: Option<Score>,
    /// The mode of the replay that the game began as.
    replay_mode: Option<GameMode>,
    pub history: History,
}

impl Session {
    /// A new game. Unless the settings fix the start, the layout waits for the first click.
    pub fn deal(settings: Settings) -> Result<Self, Refusal> {
        let boards = settings.boards()?;
        if settings.start.is_none() && !settings.no_guess {
            let history = History::undealt(boards.dealer, settings.seed, settings.game);
            return Ok(Self::new(settings, None, history));
        }
        let (game, deal) = match settings.difficulty {
            Some(levels) => levels.first_of(boards)?,
            None => (settings.game, boards.deal(settings.game)?),
        };
        Ok(Self::on_board(Settings { game, ..settings }, None, deal.board, Some(deal.start)))
    }

    /// A game on a board of a file. `seed` serves a random `start`, and the games after the file's last.
    pub fn of_record(
        record: Record,
        file: BoardFile,
        start: Option<Start>,
        seed: u64,
    ) -> Result<Self, Refusal> {
        let spec = record.board.spec();
        let dealer =
            start.map(|start| Dealer::new(spec, FirstClick::Unprotected, Some(start))).transpose()?;
        let start = dealer.map(|dealer| dealer.start_cell(seed, 0)).or(record.start);
        let no_guess = record.source == Some(Source::NoGuess);
        let rule = record.first_click.unwrap_or(default_rule(no_guess));
        let settings = Settings { no_guess, ..Settings::plain(spec, rule, seed) };
        Ok(Self::on_board(settings, Some(file), record.board, start))
    }

    pub fn on_board(settings: Settings, file: Option<BoardFile>, board: Board, start: Option<Cell>) -> Self {
        let rule = start.and_then(|start| settings.rule.as_known(&board, start, settings.no_guess));
        let game = match rule.zip(start) {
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
    ) -> Result<Self, Refusal> {
        let game = Game::at(board, position).ok_or(Refusal::Unfit)?;
        Ok(Self { assisted: true, ..Self::new(settings, file, History::new(game, None)) })
    }

    /// The position that the game began at, unless all was covered.
    pub fn first_position(&self) -> Option<View> {
        Some(self.history.before(0).view().clone()).filter(|view| view.unknown().len() < view.dims().area())
    }

    fn new(settings: Settings, file: Option<BoardFile>, history: History) -> Self {
        Self { settings, file, assisted: false, counted: None, replay_mode: None, history }
    }

    /// The same layout, covered again.
    pub fn retry(&self) -> Self {
        let fresh = Self::new(self.settings, self.file.clone(), self.history.truncated(0));
        Self { assisted: self.assisted || self.openings() > 0, replay_mode: self.replay_mode, ..fresh }
    }

    pub fn mode(&self) -> GameMode {
        match self.replay_mode {
            Some(mode) => mode,
            None if self.settings.no_guess => GameMode::NoGuess,
            None => GameMode::Standard,
        }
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

    /// Where the player left off, the marked start, or else the rule's usual one.
    pub fn last_cell(&self) -> Cell {
        let last_move = self.history.moves().last().map(|played| played.cell());
        last_move.or(self.start()).unwrap_or(self.settings.rule.default_start(self.view().dims()))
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
        format!("{}, {kind}{levels}", self.settings.spec.label())
    }
}
