//! Who plays.

use std::sync::atomic::AtomicBool;

use anyhow::{Context, Result};
use mines_engine::{Deal, Rng, Stream};
use mines_solver::{Strategy, StrategyKind};

use crate::bot::{BotCommand, Referee};
use crate::ending::Ending;

/// One of our strategies, or someone's bot.
#[derive(Clone, Debug)]
pub enum Player {
    Own(StrategyKind),
    Bot(BotCommand),
}

impl Player {
    /// The name in tables and files.
    pub fn name(&self) -> &'static str {
        match self {
            Self::Own(kind) => kind.name(),
            Self::Bot(_) => "bot",
        }
    }

    /// A number that rises whenever the play changes. That of a bot is unknown, and given as 0.
    pub fn revision(&self) -> u64 {
        match self {
            Self::Own(kind) => kind.revision().into(),
            Self::Bot(_) => 0,
        }
    }

    pub(super) fn seat(&self) -> Seat {
        match self {
            Self::Own(kind) => Seat::Own(kind.build()),
            Self::Bot(command) => Seat::Bot(Box::new(Referee::new(command.clone()))),
        }
    }
}

/// A player ready to play on one thread.
pub(super) enum Seat {
    Own(Box<dyn Strategy + Send>),
    Bot(Box<Referee>),
}

impl Seat {
    #[inline]
    pub fn play(&mut self, deal: Deal, seed: u64, game: u64, stop: &AtomicBool) -> Result<Ending> {
        match self {
            Self::Own(strategy) => Ok(play_own(&mut **strategy, deal, seed, game)),
            Self::Bot(referee) => {
                referee.judge(deal, stop).with_context(|| format!("game {game} of seed {seed}"))
            }
        }
    }
}

#[inline(always)]
pub(super) fn play_own(strategy: &mut dyn Strategy, deal: Deal, seed: u64, game: u64) -> Ending {
    mines_solver::play(strategy, deal, Rng::new(seed, game, Stream::Guesses)).into()
}
