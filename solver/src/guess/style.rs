//! How hard each strategy thinks about a guess.

use super::learned::{CONTENDERS, Model, SHIPPED};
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
    /// Whether only the largest area of unknown cells is scored, so that pockets wait.
    pub pockets_wait: bool,
    /// The cells that the lookahead scores.
    pub breadth: Breadth,
    /// The nets that correct the scores.
    pub model: Option<&'static Model>,
    /// The share of the best score that a cell needs for the nets to rate it.
    pub contenders: f64,
    /// The cells that get a second look.
    pub close_calls: Option<Breadth>,
}

impl Style {
    /// The `lookahead` strategy.
    pub const LOOKAHEAD: Self = Self {
        endgame: Effort::exact(500.0, 1_000_000),
        playouts: &[],
        chains: false,
        pockets_wait: false,
        breadth: Breadth { count: 12, share: 0.88 },
        model: None,
        contenders: CONTENDERS,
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
            pockets_wait: true,
            breadth: Breadth { count: 40, share: 0.78 },
            contenders: 0.895,
            close_calls: Some(Breadth { count: 5, share: 0.982 }),
            ..Self::learned()
        }
    }
}
