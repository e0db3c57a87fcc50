//! The learned evaluation: what the nets are told, the nets, and how they rerank the lookahead's candidates.

mod inputs;
mod net;
mod next_move;
mod outcome;
mod position;
mod reranker;
mod second_ply;

pub(crate) use reranker::Reranker;
pub use reranker::{Reranking, SHIPPED};
#[cfg(feature = "lab")]
pub use {
    inputs::{DEEP_INPUTS, QUICK_INPUTS},
    net::{NARROW, Net, Row, WIDE},
    reranker::{CONTENDERS, CORRECTION, Model},
};
