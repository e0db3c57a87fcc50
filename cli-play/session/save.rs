//! Saved games: the layout and the moves, so that undo and the review survive.

use std::io::{Read, Write};
use std::path::Path;

use anyhow::{Context, Result, ensure};
use cli_common::Levels;
use mines_engine::format::{Format, Replay, read_position};
use mines_engine::{Board, Cell, FirstClick, Move, Spec};
use serde::{Deserialize, Serialize};

use super::{BoardFile, Score, Session, Settings};
use crate::document::Document;

/// Optional fields must still be there, as `null`: a lost key is damage, not an empty value.
#[derive(Serialize, Deserialize)]
pub struct Save {
    board: String,
    first_click: String,
    #[serde(deserialize_with = "Option::deserialize")]
    start_option: Option<String>,
    no_guess: bool,
    #[serde(default, skip_serializing_if = "Option::is_none")]
    difficulty: Option<Levels>,
    seed: u64,
    game: u64,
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
    moves: Vec<String>,
    /// Losing moves that were taken back. The first release did not write it.
    #[serde(default)]
    mines_undone: u32,
}

impl Document for Save {
    const FORMAT: &str = "mines-save";
    const VERSION: u64 = 1;
}

impl Session {
    pub fn write(&self, path: &Path) -> Result<()> {
        self.to_save().write(path)
    }

    pub fn read(source: impl Read + Send) -> Result<Self> {
        Save::read(source)?.into_session()
    }

    /// Saves under a name of the player's, but never over the board file that is being played. A name
    /// that ends in `.rawvf` gets a replay.
    pub fn save_as(&mut self, path: &Path) -> Result<()> {
        let inputs: Vec<_> = self.file.iter().map(|file| file.path.clone().into()).collect();
        let destination = cli_common::Destination::check(path, &inputs)?;
        if Format::from_path(path) == Some(Format::Rawvf) {
            let mut output = destination.stage()?;
            output.write_all(self.to_replay()?.to_rawvf().as_bytes())?;
            return Ok(output.finish()?);
        }
        self.write(path)?;
        self.save_path = Some(path.to_owned());
        Ok(())
    }

    pub fn to_replay(&self) -> Result<Replay> {
        ensure!(self.first_position().is_none(), "rawvf cannot hold a game that began at a position");
        ensure!(self.history.is_dealt(), "the mines are not laid before the first click");
        let mut replay = Replay::new(self.game().board().clone(), self.history.moves().iter().copied());
        let promise = self.view().first_click().filter(|&(_, start)| Some(start) == replay.start());
        replay.first_click = Some(promise.map_or(FirstClick::Unprotected, |(rule, _)| rule));
        Ok(replay)
    }

    pub(super) fn to_save(&self) -> Save {
        let Settings { spec, rule, start, no_guess, difficulty, seed, game } = self.settings;
        let rows = || self.game().board().to_string().split('/').map(str::to_owned).collect();
        Save {
            board: spec.to_string(),
            first_click: rule.to_string(),
            start_option: start.map(|start| start.to_string()),
            no_guess,
            difficulty,
            seed,
            game,
            file: self.file.clone(),
            assisted: self.assisted,
            counted: self.counted,
            start: self.start().map(|start| start.to_string()),
            layout: self.history.is_dealt().then(rows),
            mines_undone: self.history.mines_undone().try_into().unwrap_or(u32::MAX),
            position: self.first_position().map(|view| view.to_string().lines().map(str::to_owned).collect()),
            moves: self.history.moves().iter().map(Move::to_string).collect(),
        }
    }
}

impl Save {
    fn into_session(self) -> Result<Session> {
        let parse =
            |(number, text): (u64, &String)| text.parse::<Move>().with_context(|| format!("move {number}"));
        let moves = (1..).zip(&self.moves).map(parse).collect::<Result<Vec<_>>>()?;
        let mut session = self.covered(&moves)?;
        for (number, played) in (1_u64..).zip(moves) {
            session.history.play(played).with_context(|| format!("move {number}"))?;
        }
        session.history.set_mines_undone(self.mines_undone as usize);
        Ok(Session { assisted: self.assisted, counted: self.counted, ..session })
    }

    fn covered(&self, moves: &[Move]) -> Result<Session> {
        let spec: Spec = self.board.parse()?;
        let settings = Settings {
            spec,
            rule: self.first_click.parse()?,
            start: self.start_option.as_deref().map(str::parse).transpose()?,
            no_guess: self.no_guess,
            difficulty: self.difficulty,
            seed: self.seed,
            game: self.game,
        };
        let Some(rows) = &self.layout else {
            let is_fixed = self.no_guess
                || self.start.is_some()
                || self.start_option.is_some()
                || self.file.is_some()
                || self.position.is_some()
                || moves.iter().any(|played| !matches!(played, Move::Flag(_)));
            ensure!(!is_fixed, "the layout is missing");
            return Session::deal(settings);
        };
        let board: Board = rows.iter().map(|row| row.trim()).collect::<Vec<_>>().join("/").parse()?;
        ensure!(board.spec() == spec, "the layout is {}, but the board is {spec}", board.spec());
        if let Some(lines) = &self.position {
            return Session::at_position(
                settings,
                self.file.clone(),
                board,
                &read_position(lines.join("\n").as_bytes())?,
            );
        }
        let start = self.start.as_deref().map(|text| spec.dims().check(text.parse::<Cell>()?)).transpose()?;
        Ok(Session::on_board(settings, self.file.clone(), board, start))
    }
}
