//! Bitboard kernels, generic over the vector path and over the board's storage.

mod bits;
mod groups;
mod rules;
mod sweep;
mod tiling;

pub(crate) use groups::count_groups;
pub use rules::Rules;
pub(crate) use sweep::{deduce, grown, sweep};
pub(crate) use tiling::board_rows;
