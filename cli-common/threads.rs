//! `--threads`.

use std::num::NonZero;
use std::thread;

/// Each thread holds a solver of its own, and perhaps a bot's process.
const MAX_THREADS: i64 = 1024;

/// The option, to `#[command(flatten)]` into a command's own.
#[derive(Clone, Copy, Debug, Default, clap::Args)]
#[command(about = None, long_about = None)]
pub struct Threads {
    /// How many threads to use; the results do not depend on it [default: all cores]
    #[arg(long, value_name = "N", value_parser = clap::value_parser!(u16).range(1..=MAX_THREADS))]
    threads: Option<u16>,
}

impl Threads {
    /// The number given, or else that of the cores.
    pub fn count(self) -> usize {
        self.threads.map_or_else(|| thread::available_parallelism().map_or(1, NonZero::get), usize::from)
    }
}
