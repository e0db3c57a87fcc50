//! What a move is worth: its chance to win the game.
//!
//! - [`rank`] lists the best moves of a position, and [`judge`] prices one click.
//! - [`review`] prices every guess of a game, and so tells skill from luck.
//! - [`Diagnoser`] says why a game was lost, fast enough for millions.
//!
//! Values are exact where a search to the end of the game finishes. Elsewhere all moves are played
//! out on the same layouts, and each figure comes with its 95% interval.

mod diagnosis;
mod estimate;
mod fifty_fifty;
mod judgement;
mod levels;
mod limits;
#[allow(missing_docs, reason = "only `lab` exports it")]
#[cfg_attr(not(feature = "lab"), allow(dead_code))]
pub(crate) mod player;
mod proofs;
mod rank;
mod ranking;
mod review;
#[allow(missing_docs, reason = "only `lab` exports it")]
#[cfg_attr(not(feature = "lab"), allow(dead_code))]
pub(crate) mod rollout;
mod sampling;
mod standings;

pub use diagnosis::{Diagnoser, Diagnosis, Loss};
pub use estimate::Estimate;
pub use judgement::{Judgement, Verdict, judge};
pub use limits::Limits;
pub use rank::{RankError, rank, rank_with};
pub use ranking::{Basis, Lead, RankedMove, Ranking};
pub use review::{Guess, Review, review, review_with};
