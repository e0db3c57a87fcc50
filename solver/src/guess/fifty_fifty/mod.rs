//! 50/50s: cells whose mines can swap places without any number showing it.

mod chains;
mod pairs;
mod shapes;

pub(crate) use chains::Chain;
pub(crate) use pairs::{ForcedFiftyFifty, Pairs, UnavoidableRisk};
#[cfg(feature = "lab")]
pub(crate) use shapes::Role;
