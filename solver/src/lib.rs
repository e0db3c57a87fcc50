//! Exact Minesweeper probabilities, endgame search and playing strategies.

#[cfg(feature = "cli")]
#[doc(hidden)]
pub mod cli;
pub mod coach;
pub mod no_guess;
