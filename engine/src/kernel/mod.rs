//! Bitboard kernels, generic over the vector path and over the board's storage.

mod bits;
mod groups;
mod neighbours;
mod rules;
mod sweep;
mod tiling;

pub(crate) use groups::count_groups;
pub(crate) use neighbours::{grown, neighbour_counts};
pub use rules::Rules;
pub(crate) use sweep::{deduce, sweep};
pub(crate) use tiling::board_rows;
