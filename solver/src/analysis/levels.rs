//! What rollouts usually come to, by which the luck of a number is scaled.

use mines_engine::View;
use rustc_hash::FxHashMap;

/// The level of a kind that has not come up yet: about the chance to win an expert game.
const PRIOR: f64 = 0.4;

/// The board's density and the logarithm of the layouts, both coarsely.
pub(super) type Kind = (usize, usize);

/// The sum and the count of results, by kind of position.
#[derive(Clone, Default)]
pub(super) struct Levels(FxHashMap<Kind, (f64, f64)>);

impl Levels {
    pub fn kind(view: &View, ln_layouts: f64) -> Kind {
        (64 * view.mines() / view.dims().area(), (2.0 * libm::log2(1.0 + ln_layouts)) as usize)
    }

    pub fn get(&self, kind: Kind) -> f64 {
        let (sum, count) = self.0.get(&kind).copied().unwrap_or_default();
        (sum + PRIOR) / (count + 1.0)
    }

    pub fn learn(&mut self, results: Vec<(Kind, f64)>) {
        for (kind, result) in results {
            let (sum, count) = self.0.entry(kind).or_default();
            (*sum, *count) = (*sum + result, *count + 1.0);
        }
    }
}
