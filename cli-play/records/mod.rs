//! What finished games tell: the figures at a game's end, `stats` and `games`.

mod clicks;
mod form;
pub mod games;
pub mod stats;

pub use clicks::Clicks;
