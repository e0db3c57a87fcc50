//! The game as learning programs want it: arrays in, arrays out, many games at a time.
//!
//! An *observation* has a byte for each cell in row order: its number, or [`COVERED`]. An *action*
//! is a cell's place in that order. The first click is made for the player.
//!
//! ```
//! use mines_engine::{Dealer, FirstClick, Spec};
//! use mines_solver::environment::{COVERED, Environment};
//!
//! let mut games = Environment::new(Dealer::new(Spec::BEGINNER, FirstClick::Safe, None)?, [1, 2])?;
//! let first_covered = |observation: &[i8]| observation.iter().position(|&cell| cell == COVERED);
//! let actions = games.episodes().filter_map(|episode| first_covered(episode.observation()));
//! let actions: Vec<i64> = actions.map(|action| action as i64).collect();
//! games.step(&actions)?;
//! # Ok::<(), Box<dyn std::error::Error>>(())
//! ```

mod best;
mod episode;
mod error;
mod games;
mod observation;
mod trial;

pub use best::BestPolicy;
pub use episode::Episode;
pub use error::EnvironmentError;
pub use games::Environment;
pub use observation::{COVERED, position};
pub use trial::Trial;
