//! Bitboard kernels, generic over the vector path and over the board's storage.

mod bits;
mod groups;
mod layout_rules;
mod neighbours;
mod rules;
mod sweep;
mod tiling;

pub(crate) use groups::count_groups;
pub(crate) use sweep::{sweep, sweep_by_layout};
