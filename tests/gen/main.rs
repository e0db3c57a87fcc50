//! `mines-gen`, end to end.

mod boards;
mod convert;
mod data;
#[cfg(unix)]
mod faults;
mod filters;
mod options;
mod positions;
mod support;
