//! `mines-gen`, end to end.

mod boards;
mod checker;
mod convert;
mod data;
#[cfg(unix)]
mod faults;
mod filters;
mod grades;
mod options;
mod positions;
mod support;
