//! Cells, sizes and neighbours.

mod grid;
mod ring;
mod spec;

pub use grid::{Cell, Dims};
pub use ring::Ring;
pub use spec::Spec;
