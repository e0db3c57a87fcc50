//! Who plays.

use std::sync::atomic::AtomicBool;

use anyhow::Result;
use cli_common::bot::{Bot, BotCommand};
use mines_engine::{Cell, Deal, Game, Move, Rng, Status, Stream};
use mines_solver::analysis::Diagnoser;
use mines_solver::intervals::Mean;
use mines_solver::{Decision, Outcome, Playthrough, Strategy, StrategyKind};

use super::supply::Heading;

/// One of our strategies, or someone's bot.
#[derive(Clone, Debug)]
pub enum Player {
    Own(StrategyKind),
    Bot { name: String, command: BotCommand },
}

impl Player {
    /// The name in tables and files.
    pub fn name(&self) -> &str {
        match self {
            Self::Own(kind) => kind.name(),
            Self::Bot { name, .. } => name,
        }
    }

    /// A number that rises whenever the play changes. That of a bot is unknown, and given as 0.
    pub fn revision(&self) -> u64 {
        match self {
            Self::Own(kind) => kind.revision().into(),
            Self::Bot { .. } => 0,
        }
    }

    pub fn seat(&self) -> Seat {
        match self {
            Self::Own(kind) => Seat::Own(kind.build()),
            Self::Bot { command, .. } => Seat::Bot(Box::new(Bot::new(command.clone()))),
        }
    }
}

/// A player ready to play on one thread.
pub enum Seat {
    Own(Box<dyn Strategy + Send>),
    Bot(Box<Bot>),
}

/// A game with its moves.
pub(super) struct Recording {
    pub outcome: Outcome,
    /// The cells opened after the first click. Some were open by their turn.
    pub clicks: Vec<Cell>,
    /// Why a bot did not finish.
    pub failure: Option<anyhow::Error>,
}

impl Seat {
    /// A bot's time since this was last asked.
    pub fn take_timing(&mut self) -> Mean {
        if let Self::Bot(bot) = self { std::mem::take(&mut bot.timing) } else { Mean::default() }
    }
}

#[inline(always)]
pub(super) fn play_own(strategy: &mut dyn Strategy, heading: Heading, deal: Deal) -> Outcome {
    mines_solver::play_under(strategy, deal, heading.first_click, guesses(heading))
}

#[inline(always)]
fn guesses(heading: Heading) -> Rng {
    Rng::new(heading.seed, heading.number, Stream::Guesses)
}

/// [`play_own`] is many times faster.
pub(super) fn record_own(strategy: &mut dyn Strategy, heading: Heading, deal: Deal) -> Recording {
    let (mut playthrough, mut clicks) =
        (Playthrough::under(deal, heading.first_click, guesses(heading)), Vec::new());
    while let Some(decision) = playthrough.step(strategy) {
        match decision {
            Decision::Certain(moves) => clicks.extend(moves.safe.iter()),
            Decision::Guess(cell) => clicks.push(cell),
            _ => {}
        }
    }
    Recording { outcome: playthrough.outcome(), clicks, failure: None }
}

pub(super) fn record_bot(
    bot: &mut Bot,
    heading: Heading,
    deal: &Deal,
    diagnoser: &mut Diagnoser,
    stop: &AtomicBool,
) -> Result<Recording> {
    let mut game = Game::new(deal.board.clone()).with_first_click(heading.first_click, deal.start);
    let mut clicks = Vec::new();
    game.open(deal.start);
    let failure = loop {
        if game.status() != Status::Playing {
            bot.tell_end(&game, stop)?;
            break None;
        }
        match bot.ask(game.view(), stop) {
            Ok(cells) => clicks.extend(cells.into_iter().filter(|&cell| game.make(Move::Open(cell)).is_ok())),
            Err(failure) => break Some(failure),
        }
    };
    // The protocol does not mark guesses, so the numbers decide.
    let guesses = diagnoser.guesses(deal, heading.first_click, &clicks)?;
    let mut outcome = Outcome::default();
    (outcome.won, outcome.revealed) = (game.status() == Status::Won, game.view().open().len());
    outcome.guesses = guesses.count;
    outcome.revealed_before_guess = guesses.open_before_first.unwrap_or(outcome.revealed);
    Ok(Recording { outcome, clicks, failure })
}
