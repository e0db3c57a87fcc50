//! The learned evaluation: what the nets are told, the nets, and how they rerank the lookahead's candidates.

mod close_calls;
mod contender;
mod inputs;
mod model;
mod net;
mod next_move;
mod outcome;
mod position;
mod reach;
mod reranker;
mod second_ply;

pub use model::{Reranking, SHIPPED};
pub(crate) use reranker::Reranker;
#[cfg(feature = "lab")]
pub use {
    inputs::{DEEP_INPUTS, QUICK_INPUTS},
    model::{CONTENDERS, CORRECTION, Model},
    net::{NARROW, Net, Row, WIDE},
};
