//! What is reported of a reviewed game. Stepping through one is part of [`Play`](crate::game::Play).

mod facts;
mod json;
mod pace;

use std::ops::ControlFlow;

use mines_solver::analysis::{Limits, RankError, Review, review_in_mode};

use crate::Session;
pub use facts::Facts;
pub use json::ReviewJson;
pub use pace::{Pace, Pause};

impl Session {
    /// `watch` sees the review grow, and may break to take it as it is.
    pub fn review(
        &self,
        limits: Limits,
        watch: impl FnMut(&Review) -> ControlFlow<()>,
    ) -> Result<Review, RankError> {
        review_in_mode(&self.history, self.mode(), self.promising(limits), watch)
    }
}
