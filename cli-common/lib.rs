//! What the three commands share. It is no public API, and may change in any release.

#![doc(hidden)]

pub mod boards;
mod count;
mod destination;
mod manifest;
mod manual;
mod output;
mod process;
mod progress;
mod rate;
mod signals;
mod table;
mod text;
mod threads;

pub use count::{parse_count, parse_positive};
pub use destination::Destination;
pub use manifest::manifest_path;
pub use manual::Manual;
pub use output::Output;
pub use process::{Usage, is_closed_pipe, note, parse_args, print, run, usage};
pub use progress::progress_bar;
pub use rate::{Interval, Rate, Z_95};
pub use signals::{Interrupted, check_signals, watch_signals};
pub use table::{Column, Table};
pub use text::{color_allowed, grouped, harmless, is_dumb_terminal};
pub use threads::Threads;
