//! From the bytes of any file to what a front end wants of it. [`Input::read`] says what they are.

use std::iter;
use std::path::Path;

pub use mines_engine::format::{Input, Wanted};
use mines_engine::format::{ReadError, Sketch};
use mines_engine::{Cell, FirstClick, Rng, Status, Stream};
use mines_solver::Solver;
use mines_solver::analysis::Promise;
use mines_solver::generate::default_rule;
use mines_solver::reading::Settled;

use crate::analysis::{Draft, FlagUse};
use crate::{BoardFile, Document, Pick, Recorded, Refusal, Session, Settings};

pub type Games<'a> = Box<dyn Iterator<Item = Result<Recorded, Refusal>> + Send + 'a>;

/// The games of a save or of a file of replays. `seed` serves those that may be played after a replay.
pub fn games<'a>(input: Input<'a>, name: Option<&Path>, pick: Pick, seed: u64) -> Result<Games<'a>, Refusal> {
    let replays = match input {
        Input::Save(bytes) => {
            return Ok(Box::new(iter::once(Ok(Recorded::of_session(Session::read(bytes)?)))));
        }
        Input::Replays(replays) => replays,
        other => return Err(other.refusal(Wanted::Game, name).into()),
    };
    let path = name.map(|name| name.to_string_lossy().into_owned()).unwrap_or_default();
    Ok(Box::new((0..).zip(replays).filter_map(move |(place, replay)| match replay {
        Ok(replay) => pick.wants(&replay, place).then(|| Ok(Recorded::of_replay(replay, &path, place, seed))),
        Err(error) => Some(Err(error.into())),
    })))
}

pub fn first_game(input: Input, name: Option<&Path>, pick: Pick, seed: u64) -> Result<Recorded, Refusal> {
    games(input, name, pick, seed)?.next().ok_or(Refusal::NoSuchGame)?
}

pub struct LastPosition {
    pub sketch: Sketch,
    /// The mine that the next move hit, if it is the position of a lost game.
    pub lost_at: Option<Cell>,
    promise: Promise,
    /// The one that a promise goes by.
    first_click: Option<(FirstClick, Cell)>,
}

impl LastPosition {
    pub fn of_sketch(sketch: Sketch) -> Self {
        Self { sketch, lost_at: None, promise: Promise::None, first_click: None }
    }

    /// The position as it was settled, with what the file tells of its game.
    pub fn draft(&self, settled: &Settled, flags: FlagUse) -> Draft {
        let mut draft = Draft::of_settled(settled, flags);
        draft.promise = self.promise;
        if let Some((rule, start)) = self.first_click {
            draft.view = draft.view.with_first_click(rule, start);
        }
        draft
    }
}

/// The one position in a file. Of a saved game or a replay, it is the last one before any loss.
pub fn last_position(input: Input, name: Option<&Path>) -> Result<LastPosition, Refusal> {
    let session = match input {
        Input::Position(sketch) => return Ok(LastPosition::of_sketch(sketch)),
        Input::Save(_) | Input::Replays(_) => first_game(input, name, Pick::default(), 0)?.session,
        other => return Err(other.refusal(Wanted::Position, name).into()),
    };
    let promise = session.promise();
    let first_click = session.view().first_click().filter(|_| promise.is_no_guess());
    let mut history = session.history;
    let lost_at =
        if let Status::Lost(mine) = history.game().status() { history.undo().map(|_| mine) } else { None };
    let sketch = Sketch::of_view(history.game().view()).map_err(ReadError::from)?;
    Ok(LastPosition { sketch, lost_at, promise, first_click })
}

/// A game that goes on from a position, on a layout that `seed` draws among those that fit it.
pub fn play_on(draft: &Draft, file: Option<BoardFile>, seed: u64) -> Result<Session, Refusal> {
    if draft.lacks_count {
        return Err(Refusal::NoCount);
    }
    let solver = &mut Solver::new();
    let sound = draft.check_flags(solver)?.sound;
    let board =
        solver.draw_layout(&sound, &mut Rng::new(seed, 0, Stream::Layout))?.ok_or(Refusal::TooLargeToDraw)?;
    let settings = Settings::plain(board.spec(), default_rule(false), seed);
    let session = Session::at_position(settings, file, board, &draft.view)?;
    if session.is_over() { Err(Refusal::NothingToOpen) } else { Ok(session) }
}
