//! A game with its coach and its review.

mod setup;
mod view;

use mines_app::analysis::{Draft, FlagUse};
use mines_app::coaching::before_the_start;
use mines_app::game::{Action, Next, Play, Seek};
use mines_app::{Document, DocumentError, Effect, Machine, Session, Settings, narration};
use mines_engine::{Cell, FirstClick, Move, Spec};
use mines_solver::analysis::Limits;
use serde::Deserialize;
use tsify::{Ts, Tsify};
use wasm_bindgen::prelude::*;

use crate::machine::{self, Order};
use crate::{Result, link, refuse};
use setup::Setup;
use view::GameView;

#[derive(Deserialize, Tsify)]
#[serde(tag = "kind", rename_all = "camelCase")]
pub enum GameCommand {
    Point {
        cell: Cell,
    },
    Click {
        cell: Cell,
    },
    Flag {
        cell: Cell,
    },
    Chord {
        cell: Cell,
    },
    Undo,
    Redo,
    #[serde(rename_all = "camelCase")]
    Hint {
        near: Cell,
        at_once: bool,
    },
    #[serde(rename_all = "camelCase")]
    Odds {
        is_wanted: bool,
    },
    Analyse,
    Review,
    Seek {
        whither: Seek,
    },
    PlayOn,
    Back,
    Next,
    Retry,
    Deal {
        setup: Setup,
    },
    Load {
        link: String,
    },
}

#[derive(Deserialize, Tsify)]
#[serde(rename_all = "camelCase")]
pub enum Shared {
    Board,
    Game,
    Position,
    /// The game up to the move in view, to play on from.
    Rest,
}

#[wasm_bindgen]
pub struct Game {
    play: Play,
    /// What the last move changed, for a screen reader.
    news: Option<String>,
}

#[wasm_bindgen]
impl Game {
    pub fn first(seed: u32) -> Result<Self> {
        Ok(Self::new(Session::deal(Settings::plain(Spec::BEGINNER, FirstClick::default(), seed.into()))?))
    }

    pub fn resume(save: &str) -> Result<Self> {
        Ok(Self::new(Session::read(save.as_bytes())?))
    }

    #[wasm_bindgen(js_name = ofLink)]
    pub fn of_link(link: &str) -> Result<Self> {
        link::game(link).map(Self::new)
    }

    pub fn act(&mut self, command: Ts<GameCommand>) -> Result<()> {
        let action = self.action(command.to_rust()?)?;
        let before =
            matches!(action, Action::Move(_) | Action::Click(_)).then(|| self.session().view().clone());
        self.play.act(action)?;
        self.news = before
            .filter(|_| !self.session().is_over())
            .map(|before| narration::changes(&before, self.session().view()));
        Ok(())
    }

    pub fn receive(&mut self, ticket: u32, reply: &str, is_final: bool) -> Result<()> {
        machine::receive(&mut self.play, ticket, reply, is_final)
    }

    pub fn orders(&mut self) -> Result<Vec<Ts<Order>>> {
        machine::orders(self.play.take_effects().into_iter().chain(self.news.take().map(Effect::Say)))
    }

    pub fn view(&self) -> Result<Ts<GameView>> {
        Ok(GameView::of(&self.play).into_ts()?)
    }

    pub fn save(&self) -> Result<String> {
        Ok(self.session().to_json()?)
    }

    pub fn replay(&self) -> Result<String> {
        Ok(self.session().to_replay()?.to_rawvf())
    }

    pub fn link(&self, what: Ts<Shared>) -> Result<String> {
        let mut session = self.session().clone();
        match what.to_rust()? {
            Shared::Board => link::of_board(&session),
            Shared::Game => link::of_game(session),
            Shared::Position => {
                let mut draft = Draft::of_view(self.play.shown().view().clone(), FlagUse::Opinions);
                draft.promise = self.play.promise();
                link::of_position(draft)
            }
            Shared::Rest => {
                (session.history, session.assisted) = (session.history.truncated(self.play.step()), true);
                link::of_game(session)
            }
        }
    }
}

impl Game {
    fn new(session: Session) -> Self {
        Self { play: Play::new(session, Limits::default()).reviewing_each_end(), news: None }
    }

    fn session(&self) -> &Session {
        self.play.session()
    }

    fn action(&mut self, command: GameCommand) -> Result<Action> {
        Ok(match command {
            GameCommand::Point { cell } => Action::Point(cell),
            GameCommand::Click { cell } => Action::Click(cell),
            GameCommand::Flag { cell } => Action::Move(Move::Flag(cell)),
            GameCommand::Chord { cell } => Action::Move(Move::Chord(cell)),
            GameCommand::Undo => Action::Undo,
            GameCommand::Redo => Action::Redo,
            GameCommand::Hint { near, at_once } => {
                // The page's cursor may still lie on a larger board, and the last move then serves.
                _ = self.play.act(Action::Point(near));
                Action::Hint { at_once }
            }
            GameCommand::Odds { is_wanted } => Action::ShowOdds(is_wanted),
            GameCommand::Analyse => before_the_start(self.session()).map_or(Ok(Action::TakeHelp), refuse)?,
            GameCommand::Review => Action::Review,
            GameCommand::Seek { whither } => Action::Seek(whither),
            GameCommand::PlayOn => Action::PlayOn,
            GameCommand::Back => Action::Back,
            GameCommand::Next => Action::Begin(Next::Deal(self.session().settings.next_game())),
            GameCommand::Retry => Action::Begin(Next::Retry),
            GameCommand::Deal { setup } => Action::Begin(Next::Deal(setup.settings()?)),
            GameCommand::Load { link } => Action::Begin(Next::Given(link::game(&link)?.into())),
        })
    }
}

/// Whether a save is from a later release, and so must be left alone.
#[wasm_bindgen(js_name = isNewer)]
pub fn is_newer(save: &str) -> bool {
    matches!(Session::read(save.as_bytes()), Err(DocumentError::Newer(_)))
}
