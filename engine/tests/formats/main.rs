//! Board files and metrics.

mod cases;
mod fixtures;
mod fuzz;
mod grids;
mod known;
mod metrics;
mod positions;
mod recorders;
mod refusals;
mod replays;
mod saved;
mod support;
