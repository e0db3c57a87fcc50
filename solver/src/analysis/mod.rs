//! What a position or a move is worth.

#[allow(missing_docs, reason = "only `lab` exports it")]
pub(crate) mod player;
mod review;
#[allow(missing_docs, reason = "only `lab` exports it")]
pub(crate) mod rollout;

pub use review::{Alternative, Guess, Review};
