//! Saved games: the layout and the moves, so that undo and the review survive.

use mines_engine::format::{GameMode, Replay, read_position};
use mines_engine::{Board, Cell, FirstClick, History, Move};
use serde::{Deserialize, Serialize};

use super::{BoardFile, Score, Session, Settings};
use crate::{Document, Refusal};

/// A field that is always written must be there, if only as `null`: a lost key is damage.
#[derive(Serialize, Deserialize)]
pub struct Save {
    #[serde(flatten)]
    settings: Settings,
    #[serde(deserialize_with = "Option::deserialize")]
    file: Option<BoardFile>,
    assisted: bool,
    #[serde(deserialize_with = "Option::deserialize")]
    counted: Option<Score>,
    #[serde(deserialize_with = "Option::deserialize")]
    start: Option<String>,
    /// `None` while the layout waits for the first click.
    #[serde(deserialize_with = "Option::deserialize")]
    layout: Option<Vec<String>>,
    /// The `.mine` text of the position that the game began at, if any.
    #[serde(default, skip_serializing_if = "Option::is_none")]
    position: Option<Vec<String>>,
    /// Only for a game that began as a replay, whose flags outlast an opening.
    #[serde(default, skip_serializing_if = "Option::is_none")]
    replay_mode: Option<GameMode>,
    moves: Vec<String>,
    /// Losing moves that were taken back.
    #[serde(default)]
    mines_undone: u32,
}

impl Document for Session {
    const FORMAT: &str = "mines-save";
    const VERSION: u64 = 1;
}

impl Session {
    pub fn to_replay(&self) -> Result<Replay, Refusal> {
        if self.first_position().is_some() {
            return Err(Refusal::BeganAtPosition);
        }
        if !self.history.is_dealt() {
            return Err(Refusal::Undealt);
        }
        let mut replay = Replay::of(&self.history);
        let promise = self.view().first_click().filter(|&(_, start)| Some(start) == replay.start());
        replay.first_click = Some(promise.map_or(FirstClick::Unprotected, |(rule, _)| rule));
        replay.mode = self.mode();
        Ok(replay)
    }

    /// Puts a game that has not begun under the rules of a replay.
    pub(crate) fn replaying(self, mode: GameMode) -> Self {
        let history = History::new(self.game().clone().keeping_flags(), self.start());
        Self { history, replay_mode: Some(mode), ..self }
    }
}

impl From<Session> for Save {
    fn from(session: Session) -> Self {
        let lines = |text: String| text.split_terminator(['/', '\n']).map(str::to_owned).collect();
        Self {
            settings: session.settings,
            assisted: session.assisted,
            counted: session.counted,
            start: session.start().map(|start| start.to_string()),
            layout: session.history.is_dealt().then(|| lines(session.game().board().to_string())),
            position: session.first_position().map(|view| lines(view.to_string())),
            replay_mode: session.replay_mode,
            moves: session.history.moves().iter().map(Move::to_string).collect(),
            mines_undone: session.history.mines_undone().try_into().unwrap_or(u32::MAX),
            file: session.file,
        }
    }
}

impl TryFrom<Save> for Session {
    type Error = String;

    fn try_from(save: Save) -> Result<Self, String> {
        let mut session = save.covered().map_err(|error| error.to_string())?;
        if let Some(mode) = save.replay_mode.filter(|_| save.layout.is_some()) {
            session = session.replaying(mode);
        }
        for (number, text) in (1_u64..).zip(&save.moves) {
            let played: Result<Move, Refusal> = text.parse().map_err(Refusal::from);
            if save.layout.is_none() && matches!(played, Ok(Move::Open(_) | Move::Chord(_))) {
                return Err(NO_LAYOUT.to_owned());
            }
            let made = played.and_then(|played| Ok(session.history.play(played)?));
            made.map_err(|error| format!("move {number}: {error}"))?;
        }
        session.history.set_mines_undone(save.mines_undone as usize);
        Ok(Self { assisted: save.assisted, counted: save.counted, ..session })
    }
}

const NO_LAYOUT: &str = "the layout is missing";

impl Save {
    fn covered(&self) -> Result<Session, Box<dyn std::error::Error>> {
        let (settings, file) = (self.settings, self.file.clone());
        let Some(rows) = &self.layout else {
            let is_fixed = settings.no_guess
                || settings.start.is_some()
                || self.start.is_some()
                || file.is_some()
                || self.position.is_some();
            return if is_fixed { Err(NO_LAYOUT.into()) } else { Ok(Session::deal(settings)?) };
        };
        let board: Board = rows.iter().map(|row| row.trim()).collect::<Vec<_>>().join("/").parse()?;
        if board.spec() != settings.spec {
            return Err(format!("the layout is {}, but the board is {}", board.spec(), settings.spec).into());
        }
        if let Some(lines) = &self.position {
            let position = read_position(lines.join("\n").as_bytes())?;
            return Ok(Session::at_position(settings, file, board, &position)?);
        }
        let start =
            self.start.as_deref().map(|text| board.dims().check(text.parse::<Cell>()?)).transpose()?;
        Ok(Session::on_board(settings, file, board, start))
    }
}
