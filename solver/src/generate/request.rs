//! What is to be found, and what a game gives.

use mines_engine::{Deal, Spec};

use super::{Boards, Filter, Levels, Miss, Position, Selection, Tally};
use crate::coach::Grade;
use crate::no_guess::Hopeless;

/// What is to be found.
#[derive(Clone, Copy, Debug, PartialEq, Eq)]
pub struct Request {
    /// Where to look.
    pub boards: Boards,
    /// What must hold.
    pub filter: Filter,
    /// `None` for boards.
    pub positions: Option<Selection>,
}

/// A game that meets a request.
#[derive(Clone, Debug)]
#[non_exhaustive]
pub struct Found {
    /// Its number.
    pub game: u64,
    /// Its board.
    pub deal: Deal,
    /// The grade of the board or of its position, if the filter needed it.
    pub grade: Option<Grade>,
    /// Its position, if one was asked for. Unboxed, it would be most of what each miss moves about.
    pub position: Option<Box<Position>>,
}

/// Why a search ends.
#[derive(Clone, Debug, PartialEq, Eq, thiserror::Error)]
#[non_exhaustive]
#[allow(missing_docs, reason = "the messages say it all")]
pub enum SearchError {
    #[error(transparent)]
    Hopeless(#[from] Hopeless),
    #[error("gave up: {found} of {tried} games tried met the request")]
    GaveUp { found: u64, tried: u64 },
    #[error("none of {tried} no-guess {spec} boards was {levels}; try another board or difficulty")]
    NoSuchLevel { tried: u64, spec: Spec, levels: Levels },
}

impl Request {
    /// The games that meet it, in order. It gives up after a few seconds' work for each.
    ///
    /// To search on several threads, give each a [`Maker`](super::Maker) of one [`Tally`].
    pub fn search(self) -> impl Iterator<Item = Result<Found, SearchError>> {
        let mut tally = Tally::new(self, None);
        let mut maker = tally.maker();
        (self.boards.first_game..=u64::MAX)
            .filter_map(move |game| maker.attempt(game).and_then(|attempt| tally.admit(attempt)).transpose())
    }
}

/// What one game gave.
#[derive(Debug)]
pub struct Attempt<T> {
    pub(super) outcome: Result<T, Miss>,
    pub(super) work: u64,
    /// For a position that must not come twice.
    pub(super) fingerprint: Option<u64>,
}

impl<T> Attempt<T> {
    /// The same, with anything that was found made into something else.
    pub fn try_map<U, E>(self, make: impl FnOnce(T) -> Result<U, E>) -> Result<Attempt<U>, E> {
        let outcome = match self.outcome {
            Ok(found) => Ok(make(found)?),
            Err(miss) => Err(miss),
        };
        Ok(Attempt { outcome, work: self.work, fingerprint: self.fingerprint })
    }
}
