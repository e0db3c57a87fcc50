//! `mines-sim`, end to end.

#![cfg(unix)]

mod bench;
mod boards;
mod bots;
mod diagnosis;
mod faults;
mod fixtures;
mod moves;
mod options;
mod report;
mod resume;
mod run;
mod sandbox;
mod saved_again;
mod signals;
mod solve;
mod sweep;
