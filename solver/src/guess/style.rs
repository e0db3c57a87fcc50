//! How hard each strategy thinks about a guess.

use super::learned::{Model, SHIPPED};
use super::lookahead::Breadth;

/// The settings that tell the guessing strategies apart.
#[derive(Clone, Copy, Debug)]
pub struct Style {
    /// The cells that the lookahead scores.
    pub breadth: Breadth,
    /// The most layouts that the exact search takes on.
    pub endgame_layouts: f64,
    /// Its budget of work, in layouts looked at.
    pub endgame_budget: usize,
    /// The nets that correct the scores.
    pub model: Option<&'static Model>,
    /// The cells that get a second look.
    pub close_calls: Option<Breadth>,
}

impl Style {
    /// The `lookahead` strategy.
    pub const LOOKAHEAD: Self = Self {
        breadth: Breadth { count: 12, share: 0.88 },
        endgame_layouts: 500.0,
        endgame_budget: 1_000_000,
        model: None,
        close_calls: None,
    };

    /// The `learned` strategy.
    pub fn learned() -> Self {
        Self { breadth: Breadth { count: 16, share: 0.87 }, model: Some(&SHIPPED), ..Self::LOOKAHEAD }
    }

    /// The `best` strategy.
    pub fn best() -> Self {
        Self {
            breadth: Breadth { count: 24, share: 0.85 },
            endgame_layouts: 2000.0,
            close_calls: Some(Breadth { count: 4, share: 0.985 }),
            ..Self::learned()
        }
    }
}
