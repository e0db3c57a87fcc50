//! What the three commands share. It is no public API, and may change in any release.

#![doc(hidden)]
#![allow(missing_docs)]

mod advice;
pub mod boards;
pub mod bot;
mod choice;
mod count;
mod destination;
mod draft;
mod guard;
mod input;
mod manifest;
mod manual;
mod output;
mod pool;
mod process;
mod progress;
mod schedule;
mod signals;
mod table;
mod text;
mod threads;

pub use advice::advice;
pub use choice::one_of;
pub use count::{parse_count, parse_positive, parse_seconds};
pub use destination::{Destination, is_same_place};
pub use guard::{has_results, head, hold};
pub use input::{input_name, open_input};
pub use manifest::{Manifest, WatchHints, csv_path, discard as discard_manifest, manifest_path};
pub use manual::Manual;
pub use mines_solver::intervals::{Interval, Paired, Rate};
pub use output::Output;
pub use pool::Pool;
pub use process::{
    Usage, note, note_error, note_lines, parse_args, print, print_beside, run, usage, with_lines,
};
pub use progress::progress_bar;
pub use schedule::{Schedule, Shard};
pub use signals::{Interrupted, check_signals, watch_signals};
pub use table::{Column, Table};
pub use text::{
    color_allowed, escaped, grouped, indented_json, is_dumb_terminal, json, or_empty, shell_word,
};
pub use threads::Threads;
