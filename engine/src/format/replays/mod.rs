//! Replays: games with their moves and times.
//!
//! A file holds presses and releases of the mouse by pixel. Each format's reader hands them to a
//! [`Recording`](mouse::Recording), which plays them as the programs that recorded them did.

pub(super) mod avf;
mod evf;
mod mode;
mod mouse;
mod mvf;
mod name;
pub(super) mod rawvf;
mod reader;
mod replay;
mod rmv;

pub use mode::GameMode;
pub use name::{escape_in_json, is_unprintable};
pub use reader::Replays;
pub(super) use reader::read_binary;
pub use replay::{Clicks, Replay, TimedMove};
