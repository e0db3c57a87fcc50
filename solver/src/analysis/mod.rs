//! What a position or a move is worth.

#[allow(missing_docs, reason = "only `lab` exports it")]
pub(crate) mod player;
#[allow(missing_docs, reason = "only `lab` exports it")]
pub(crate) mod rollout;
