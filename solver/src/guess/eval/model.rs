//! The nets that ship, and how a strategy uses them.

use std::sync::LazyLock;

use super::inputs::{DEEP_INPUTS, QUICK_INPUTS};
use super::net::Net;
use crate::guess::lookahead::Beam;

/// A net's output, times this, is added to an outcome's worth.
pub const CORRECTION: f64 = 0.05;

/// The nets were trained on candidates with at least this share of the best score.
pub const CONTENDERS: f64 = 0.945;
/// The distilled net has seen none much below this share.
const LEAST_TAUGHT: f64 = 0.885;
/// These two and the margins of `best` were fitted together on 16,000 expert games, to give up the
/// least rating for the time that they save.
const VOLATILITY_PER_LOSS: f64 = 6.5;
const MAX_VOLATILITY: f64 = 4.5;

/// The nets.
#[derive(Debug)]
pub struct Model {
    /// Corrects the lookahead.
    pub quick: Net,
    /// Corrects the quick net, given the second ply.
    pub deep: Net,
    /// Foretells the sum of both without the second ply.
    pub distilled: Net,
}

/// Which candidates the nets rate.
#[derive(Clone, Copy, Debug)]
pub struct Reranking {
    /// The nets.
    pub model: &'static Model,
    /// Whether the distilled net takes the place of the quick one.
    pub distilled: bool,
    /// Whether the margins below widen with the position's volatility.
    pub adaptive: bool,
    /// The share of the best score that a cell needs for that net to rate it.
    pub contenders: f64,
    /// It passes over outcomes of no more than this chance.
    pub rarest_rated: f64,
    /// The cells that get a second ply.
    pub close_calls: Option<Beam>,
    /// The chance that an outcome needs for one, in a cell that is level with the leader.
    pub rarest_deepened: f64,
    /// How that rises with the share by which the cell is behind.
    pub chance_per_gap: f64,
}

impl Reranking {
    /// The quick net alone, on the candidates that it was trained on.
    pub fn quick(model: &'static Model) -> Self {
        Self {
            model,
            distilled: false,
            adaptive: false,
            contenders: CONTENDERS,
            close_calls: None,
            rarest_rated: 0.0,
            rarest_deepened: 0.01,
            chance_per_gap: 0.0,
        }
    }

    /// The margins for one position. A second ply changes ratings the more, the more is at stake in
    /// 50/50s: on expert, its surprises are 2.6 times as large in the top fifth by `fifty_fifty_loss`
    /// as in the bottom fifth.
    pub(super) fn adapted(self, fifty_fifty_loss: f64) -> Self {
        if !self.adaptive {
            return self;
        }
        let volatility = (1.0 + VOLATILITY_PER_LOSS * fifty_fifty_loss).min(MAX_VOLATILITY);
        let widened = |cutoff: f64, factor: f64| 1.0 - (1.0 - cutoff) * factor;
        Self {
            contenders: widened(self.contenders, volatility.sqrt()).max(LEAST_TAUGHT),
            close_calls: self
                .close_calls
                .map(|close| Beam { cutoff: widened(close.cutoff, volatility), ..close }),
            rarest_deepened: self.rarest_deepened / volatility,
            chance_per_gap: self.chance_per_gap / volatility,
            ..self
        }
    }

    pub(super) fn first_net(&self) -> &'static Net {
        if self.distilled { &self.model.distilled } else { &self.model.quick }
    }
}

/// The weights that ship with the library.
pub static SHIPPED: LazyLock<Model> = LazyLock::new(|| {
    let net = |inputs, bytes| Net::from_bytes(inputs, bytes).expect("the embedded weights fit their net");
    Model {
        quick: net(QUICK_INPUTS, include_bytes!("../../../data/quick.net")),
        deep: net(DEEP_INPUTS, include_bytes!("../../../data/deep.net")),
        distilled: net(QUICK_INPUTS, include_bytes!("../../../data/distilled.net")),
    }
});
