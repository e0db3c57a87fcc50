//! A progress bar that appears only once the work has proved long.

use std::cell::OnceCell;
use std::io::{self, IsTerminal};
use std::time::{Duration, Instant};

use cli_common::progress_bar;
use indicatif::ProgressBar;

const DELAY: Duration = Duration::from_millis(500);

pub struct Progress {
    unit: &'static str,
    due: Option<Instant>,
    bar: OnceCell<ProgressBar>,
}

impl Progress {
    pub fn new(unit: &'static str) -> Self {
        Self { unit, due: Some(Instant::now() + DELAY), bar: OnceCell::new() }
    }

    /// For work that prints as it goes, which on a terminal is progress enough.
    pub fn beside_output(unit: &'static str) -> Self {
        let progress = Self::new(unit);
        Self { due: progress.due.filter(|_| !io::stdout().is_terminal()), ..progress }
    }

    /// Without a `total` it only counts.
    pub fn show(&self, done: usize, total: Option<usize>) {
        let total = total.map(|total| total as u64);
        if self.due.is_some_and(|due| due <= Instant::now()) {
            let bar = self.bar.get_or_init(|| progress_bar(total, self.unit));
            total.into_iter().for_each(|total| bar.set_length(total));
            bar.set_position(done as u64);
        }
    }
}
