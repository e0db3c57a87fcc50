//! The boards of a tournament, handed out in batches.

use anyhow::Result;
use cli_common::Schedule;
use cli_common::boards::Boards;
use mines_engine::format::Source;
use mines_engine::{Deal, FirstClick};

use super::BoardFile;

/// Bounds the memory of a batch from a file in which huge boards follow tiny ones.
const MAX_BATCH_CELLS: usize = 1 << 22;

/// Where boards come from.
pub enum Stock {
    Dealt(Boards),
    File(Box<BoardFile>),
}

/// What a game is known by, apart from its board.
#[derive(Clone, Copy, Debug)]
pub struct Heading {
    pub number: u64,
    pub seed: u64,
    pub first_click: FirstClick,
    pub source: Source,
    /// Whether logic is known to clear it.
    pub no_guess: bool,
}

pub enum Batch {
    /// To be dealt by the thread that plays them.
    Dealt(Boards, Schedule),
    Read(Vec<(Heading, Deal)>),
}

impl Stock {
    /// Takes a batch of at most `size` games off the schedule, and gives its true size with it.
    pub(super) fn take(&mut self, schedule: &mut Schedule, size: u64) -> Result<Option<(Batch, u64)>> {
        let wanted = Schedule { count: size.min(schedule.count), ..*schedule };
        let (count, batch) = match self {
            Self::Dealt(boards) => (wanted.count, Batch::Dealt(*boards, wanted)),
            Self::File(file) => {
                read_batch(file, wanted).map(|games| (games.len() as u64, Batch::Read(games)))?
            }
        };
        schedule.split_off(count);
        Ok((count > 0).then_some((batch, count)))
    }
}

fn read_batch(file: &mut BoardFile, wanted: Schedule) -> Result<Vec<(Heading, Deal)>> {
    let (mut games, mut cells) = (Vec::new(), 0);
    for number in wanted.games() {
        let Some(game) = file.advance_to(number)? else { break };
        cells += game.1.board.dims().area();
        games.push(game);
        if cells >= MAX_BATCH_CELLS {
            break;
        }
    }
    Ok(games)
}
