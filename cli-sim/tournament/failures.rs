//! The games that a bot did not finish.

use std::sync::Arc;

use cli_common::{grouped, note, note_error};

#[derive(Clone, Copy, Debug, PartialEq, Eq, clap::ValueEnum)]
pub enum OnFailure {
    Stop,
    Lose,
}

/// How often one bot failed, and how it did so first.
#[derive(Clone, Debug, Default)]
pub struct Failures {
    games: u64,
    first: Option<Arc<anyhow::Error>>,
}

impl Failures {
    pub fn count(&mut self, failure: anyhow::Error) {
        self.add(&Self { games: 1, first: Some(Arc::new(failure)) });
    }

    pub fn add(&mut self, later: &Self) {
        self.games += later.games;
        self.first = self.first.take().or_else(|| later.first.clone());
    }

    pub fn note(&self, name: &str) {
        if let Some(first) = &self.first {
            note(format_args!("note: games that `{name}` lost by failing: {}", grouped(self.games)));
            note_error("the first", first);
        }
    }
}
