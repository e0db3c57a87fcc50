//! What the three commands share. Not part of the stable interface.

pub mod boards;
mod count;
mod destination;
mod manual;
mod output;
mod process;
mod progress;
mod signals;
mod text;

pub use count::{parse_count, parse_positive};
pub use destination::Destination;
pub use manual::Manual;
pub use output::Output;
pub use process::{Usage, is_closed_pipe, note, parse_args, print, run, usage};
pub use progress::progress_bar;
pub use signals::{Interrupted, check_signals, watch_signals};
pub use text::{color_allowed, grouped, harmless, is_dumb_terminal};
