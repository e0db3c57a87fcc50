//! Slow work as plain data, so that a thread or a browser's worker can take it.

use std::ops::ControlFlow;

use mines_engine::{Cell, View};
use mines_solver::Solver;
use mines_solver::analysis::{Limits, Promise, Ranking, Review};
use serde::{Deserialize, Serialize};

use crate::analysis::{Counted, Draft, Pasted, rank_ever_deeper};
use crate::coaching::{Question, Tip};
use crate::training::{Card, Marked, Order};
use crate::{Chances, Refusal, Session, Settings};

#[derive(Debug, PartialEq, Serialize, Deserialize, strum::EnumDiscriminants)]
#[strum_discriminants(name(JobKind), derive(PartialOrd, Ord))]
pub enum Job {
    Deal(Settings),
    Hint(Question),
    Odds(View, Promise),
    /// The chance of each number that a covered cell may show.
    Numbers(View, Cell),
    Review(Box<Session>, Limits),
    /// Reads a position from the bytes of any file.
    Read(Vec<u8>),
    Count(Draft),
    /// Ranks the best moves, and one more if it is given.
    Rank(Draft, Option<Cell>, Limits),
    Exercise(Order),
    /// Judges an answer to an exercise.
    Mark(Box<Card>, Cell, Limits),
}

#[derive(Clone, Debug, Serialize, Deserialize)]
pub enum Reply {
    Dealt(Box<Session>),
    Hint(Tip),
    Odds(Chances),
    Numbers(Option<[f64; 9]>),
    Review(Review),
    Read(Box<Pasted>),
    Counted(Counted),
    Ranking(Ranking),
    Card(Box<Card>),
    Marked(Box<Marked>),
    Failed(String),
}

impl Job {
    /// Long jobs show `draft` what they have so far, and stop once it breaks.
    pub fn run(&self, draft: &mut dyn FnMut(Reply) -> ControlFlow<()>) -> Reply {
        self.try_run(draft).unwrap_or_else(|refusal| Reply::Failed(refusal.to_string()))
    }

    fn try_run(&self, draft: &mut dyn FnMut(Reply) -> ControlFlow<()>) -> Result<Reply, Refusal> {
        Ok(match self {
            Self::Deal(settings) => Reply::Dealt(Session::deal(*settings)?.into()),
            Self::Hint(question) => Reply::Hint(question.answer()?),
            Self::Odds(view, promise) => Reply::Odds(Chances::of(&promise.odds(&mut Solver::new(), view)?)),
            Self::Numbers(view, cell) => Reply::Numbers(Solver::new().numbers(view, *cell)?),
            Self::Review(session, limits) => {
                Reply::Review(session.review(*limits, |so_far| draft(Reply::Review(so_far.clone())))?)
            }
            Self::Read(bytes) => Reply::Read(Pasted::read(bytes)?.into()),
            Self::Exercise(order) => Reply::Card(order.fill()?.into()),
            Self::Mark(card, cell, limits) => Reply::Marked(card.mark(*cell, *limits)?.into()),
            Self::Count(position) => Reply::Counted(Counted::of(position)),
            Self::Rank(position, cell, limits) => {
                let show = |so_far: &Ranking| draft(Reply::Ranking(so_far.clone()));
                Reply::Ranking(rank_ever_deeper(position, *cell, *limits, show)?)
            }
        })
    }
}
