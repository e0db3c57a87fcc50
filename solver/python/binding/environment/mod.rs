//! The game as learning programs want it: arrays in, arrays out, many games at a time.
//!
//! An *action* is a cell's place in row order. The first click is made for the player.

mod episode;
mod games;
mod results;
mod reward;
mod run;
mod trial;

pub use games::{Games, State};
pub use trial::Trial;
