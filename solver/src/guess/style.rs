//! How hard each strategy thinks about a guess.

use super::learned::{Model, SHIPPED};
use super::lookahead::Breadth;
use crate::endgame::Effort;

/// The settings that tell the guessing strategies apart.
#[derive(Clone, Copy, Debug)]
pub struct Style {
    /// The exact search of sealed regions and endgames.
    pub endgame: Effort,
    /// Narrower searches for larger endgames. The first that reaches and finishes decides.
    pub playouts: &'static [Effort],
    /// Whether long 50/50s are guessed at once.
    pub chains: bool,
    /// The cells that the lookahead scores.
    pub breadth: Breadth,
    /// The nets that correct the scores.
    pub model: Option<&'static Model>,
    /// The cells that get a second look.
    pub close_calls: Option<Breadth>,
}

impl Style {
    /// The `lookahead` strategy.
    pub const LOOKAHEAD: Self = Self {
        endgame: Effort::exact(500.0, 1_000_000),
        playouts: &[],
        chains: false,
        breadth: Breadth { count: 12, share: 0.88 },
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
            playouts: &[
                Effort { layouts: 2000.0, replies: 3, budget: 3_000_000 },
                Effort { layouts: 16_000.0, replies: 1, budget: 6_000_000 },
            ],
            chains: true,
            breadth: Breadth { count: 24, share: 0.85 },
            close_calls: Some(Breadth { count: 5, share: 0.982 }),
            ..Self::learned()
        }
    }
}
