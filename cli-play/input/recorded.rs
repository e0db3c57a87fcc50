//! Games that have been played: our saves, and replays from anywhere.

use anyhow::{Context, Result, bail};
use cli_common::boards::draw_seed;
use mines_engine::format::{Content, Reader, Replay, Replays, Sketch};
use mines_engine::{FirstClick, History};

use super::InputFile;
use super::file::cannot_load;
use crate::args::Pick;
use crate::session::{BoardFile, Session, Settings};

pub struct Recorded {
    /// The game with all its moves made.
    pub session: Session,
    /// What a replay has beyond that: times, idle clicks and a name.
    pub replay: Option<Replay>,
    /// Its place in the file, from 0.
    pub place: u64,
}

pub type Games = Box<dyn Iterator<Item = Result<Recorded>> + Send>;

impl Recorded {
    pub fn all(mut file: InputFile, pick: &Pick) -> Result<Games> {
        let path = file.path.clone();
        if file.content == Some(Content::Save) {
            let session = Session::read(file.into_reader()).with_context(|| cannot_load(&path))?;
            return Ok(Box::new([Ok(Self::of_session(session))].into_iter()));
        }
        if file.content.is_none() {
            let (name, bytes) = (file.name(), file.whole()?);
            let is_boards =
                Reader::new(bytes).is_ok_and(|mut reader| reader.next().is_some_and(|board| board.is_ok()));
            let found = if is_boards {
                Some(Content::Boards)
            } else {
                Sketch::read(bytes).ok().map(|_| Content::Position)
            };
            if let Some(found) = found {
                bail!("{name}: this is {found}, not a saved game or a replay");
            }
        }
        let pick = pick.clone();
        let replays = (0..).zip(Replays::named(file.into_reader(), &path)?);
        let wanted = replays
            .filter(move |(place, replay)| replay.as_ref().map_or(true, |replay| pick.wants(replay, *place)));
        let path = path.to_string_lossy().into_owned();
        Ok(Box::new(wanted.map(move |(place, replay)| Ok(Self::of_replay(replay?, &path, place)))))
    }

    pub fn first(file: InputFile, pick: &Pick) -> Result<Self> {
        let name = file.name();
        Self::all(file, pick)?.next().unwrap_or_else(|| Err(pick.not_found(&name)))
    }

    pub fn of_session(session: Session) -> Self {
        Self { session, replay: None, place: 0 }
    }

    fn of_replay(replay: Replay, path: &str, place: u64) -> Self {
        // Every program that records replays keeps the first click safe.
        let rule = replay.first_click.unwrap_or(FirstClick::Safe);
        let settings = Settings::plain(replay.board.spec(), rule, draw_seed());
        let file =
            BoardFile { path: path.to_owned(), game: Some(place).filter(|&place| place > 0), place: None };
        let mut session = Session::on_board(settings, Some(file), replay.board.clone(), replay.start());
        replay.moves.iter().for_each(|timed| _ = session.history.play(timed.played));
        Self { session, replay: Some(replay), place }
    }

    pub fn history(&self) -> &History {
        &self.session.history
    }

    pub fn player(&self) -> Option<&str> {
        self.replay.as_ref()?.player.as_deref()
    }

    /// The number by which `--game` picks it, if it has one of its own or is not the first.
    pub fn number(&self) -> Option<u64> {
        self.replay.as_ref()?.game.or(Some(self.place).filter(|&place| place > 0))
    }
}
