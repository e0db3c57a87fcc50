//! Exercises: positions in which to find a safe cell or to choose a guess, and the judging of answers.
//!
//! ```
//! use mines_engine::{Dealer, FirstClick, Spec};
//! use mines_solver::analysis::Limits;
//! use mines_solver::coach::Pattern;
//! use mines_solver::drill::{Exercise, Topic};
//!
//! let dealer = Dealer::new(Spec::INTERMEDIATE, FirstClick::Opening, None)?;
//! let (_game, exercise) = Exercise::find(Topic::Pattern(Pattern::OneTwoOne), &dealer, 1, 0)?;
//! let cell = exercise.solution().expect("a cell is safe").cell();
//! assert!(exercise.judge(cell, Limits::default())?.is_right());
//! # Ok::<(), Box<dyn std::error::Error>>(())
//! ```

mod exercise;
mod search;

pub use exercise::{Answer, Exercise};
pub use search::{NoExercise, Topic};
