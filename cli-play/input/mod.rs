//! The files that people bring: what each one is, and the position or the games in it.

mod file;
pub mod position;
mod recorded;

pub use file::{InputFile, cannot_load};
pub use recorded::Recorded;
