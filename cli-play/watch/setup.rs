//! One game of mines-sim, whoever is to play it.

use std::fmt::Display;
use std::path::{Path, PathBuf};

use anyhow::Result;
use cli_common::boards::{FileGame, board_name};
use cli_common::{shell_word, usage};
use mines_engine::format::Reader;
use mines_engine::{Deal, FirstClick, Game, Status};

use crate::coaching::{Mark, Remark};
use crate::session::Settings;

#[derive(Clone)]
pub struct Setup {
    pub settings: Settings,
    /// Where the boards come from, unless they are dealt.
    file: Option<PathBuf>,
    pub deal: Deal,
    /// Whether remarks name every cell, for a reader who has no board beside them.
    pub is_spelt_out: bool,
}

impl Setup {
    pub fn new(mut settings: Settings, file: Option<PathBuf>, is_spelt_out: bool) -> Result<Self> {
        let deal = match &file {
            Some(path) => {
                let FileGame { deal, first_click } = read(path, settings)?;
                (settings.spec, settings.rule) = (deal.board.spec(), first_click);
                deal
            }
            None => settings.boards()?.deal(settings.game)?,
        };
        Ok(Self { settings, file, deal, is_spelt_out })
    }

    pub fn next_game(&self) -> Result<Self> {
        Self::new(self.settings.next_game(), self.file.clone(), self.is_spelt_out)
    }

    /// The game before its first click.
    pub fn game(&self) -> Game {
        Game::new(self.deal.board.clone()).with_first_click(self.settings.rule, self.deal.start)
    }

    pub fn title(&self, player: impl Display) -> String {
        let Settings { spec, seed, game, .. } = self.settings;
        format!("{player} plays {}, seed {seed}, game {game}", board_name(spec))
    }

    /// The command that shows this game, but for the options that name the player.
    pub fn command(&self) -> String {
        let (Settings { seed, game, .. }, start) = (self.settings, self.deal.start);
        let options = match &self.file {
            Some(path) => {
                let path = shell_word(&path.to_string_lossy());
                format!("--boards {path} --start {start} --seed {seed} --game {game}")
            }
            None => self.settings.options(Some(start)),
        };
        format!("mines-play watch {options}")
    }

    pub fn first_click(&self, game: &mut Game) -> Remark {
        let (rule, start) = (self.settings.rule, self.deal.start);
        game.open(start);
        let mark = if rule == FirstClick::Unprotected { Mark::Guess } else { Mark::Safe };
        Remark::new("First click:", format!("{start}, under the rule `{rule}`.")).pointing_at(mark, start)
    }
}

/// The end, in the columns of mines-sim's CSV.
pub fn result(player: impl Display, game: &Game, guesses: usize) -> Remark {
    let heading = match game.status() {
        Status::Lost(mine) => format!("{player} lost on the mine at {mine}:"),
        _ => format!("{player} won:"),
    };
    let (won, revealed) = (u8::from(game.status() == Status::Won), game.view().open().len());
    Remark::new(heading, format!("won={won} guesses={guesses} revealed={revealed}"))
}

/// The game at this place in the file, as `mines-sim --boards` plays it.
fn read(path: &Path, Settings { start, seed, game, .. }: Settings) -> Result<FileGame> {
    for (place, record) in (0..).zip(Reader::open(path)?) {
        let record = record?;
        if place == game {
            return FileGame::new(record, start, seed, game);
        }
    }
    Err(usage(format!("--game {game} is past the last board of {}", path.display())))
}
