//! Exercises, and what the player has made of them.
//!
//! A [`Trainer`] goes through a [`Plan`]. Each first try comes out as an [`Attempt`], which a front end
//! records in its stored [`Progress`]. An [`Overview`] sums that up, with the player's games.

mod card;
mod choice;
mod course;
mod daily;
mod order;
mod overview;
mod patterns;
mod plan;
mod progress;
mod rating;
mod trainer;

pub use card::{Card, Goal, Marked};
pub use choice::next_pattern;
pub use course::{LESSONS, Lesson};
pub use daily::{DailyRecord, Day};
pub use order::Order;
pub use overview::{CourseStanding, DailyStanding, Overview, Practice};
pub use patterns::{Count, Encounters, PatternRow, Trend};
pub use plan::Plan;
pub use progress::{Attempt, Occasion, Outcome, Progress};
pub use rating::{Rating, RatingPoint};
pub use trainer::{Action, Tally, Trainer, Turn};
