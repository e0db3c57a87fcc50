//! How a bot behaved: its failures, and its time.

use std::fmt::Display;
use std::sync::Arc;

use anyhow::Result;
use cli_common::{check_signals, grouped, note, note_error};
use mines_solver::intervals::Mean;

#[derive(Clone, Copy, Debug, Default, PartialEq, Eq, clap::ValueEnum)]
pub enum OnFailure {
    #[default]
    Stop,
    Lose,
}

#[derive(Clone, Debug, Default)]
pub struct Conduct {
    /// The seconds of its answers.
    pub timing: Mean,
    failures: u64,
    first_failure: Option<Arc<anyhow::Error>>,
}

impl Conduct {
    pub fn count_failure(&mut self, failure: anyhow::Error, on_failure: OnFailure) -> Result<()> {
        // A scheduler signals the bots too, which must not count against them.
        check_signals()?;
        if on_failure == OnFailure::Stop {
            return Err(failure);
        }
        self.failures += 1;
        self.first_failure.get_or_insert_with(|| Arc::new(failure));
        Ok(())
    }

    pub fn add(&mut self, later: &Self) {
        self.timing = self.timing + later.timing;
        self.failures += later.failures;
        self.first_failure = self.first_failure.take().or_else(|| later.first_failure.clone());
    }

    /// Says how many failures there were, if any, and shows the first.
    pub fn note_failures(&self, what: impl Display) {
        if let Some(first) = &self.first_failure {
            note(format_args!("note: {what}: {}", grouped(self.failures)));
            note_error("the first", first);
        }
    }
}
