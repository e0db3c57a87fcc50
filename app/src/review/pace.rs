//! How fast a timed game went.

use std::cmp::Reverse;
use std::fmt;

use mines_engine::Cell;
use mines_engine::format::{Clicks, Replay};
use serde::Serialize;

use crate::Recorded;
use crate::records::efficiency;
use crate::words::joined;

const MOST_PAUSES: usize = 3;

/// It displays as sentences. A game that was not timed has none of these figures.
#[derive(Clone, Debug, Default, Serialize)]
#[cfg_attr(feature = "typescript", derive(tsify::Tsify))]
pub struct Pace {
    /// Both go by the 3BV that was cleared.
    pub bbbv_per_second: Option<f64>,
    /// For each click, with those that did nothing.
    pub efficiency: Option<f64>,
    pub longest_pauses: Vec<Pause>,
}

/// The time before a move.
#[derive(Clone, Copy, Debug, Serialize)]
#[cfg_attr(feature = "typescript", derive(tsify::Tsify))]
pub struct Pause {
    /// The move's place in the game, from 1.
    pub number: usize,
    pub cell: Cell,
    pub seconds: f64,
}

impl Pace {
    pub fn of(game: &Recorded) -> Self {
        let Some(replay @ Replay { time: Some(time), .. }) = &game.replay else { return Self::default() };
        let (cleared, Clicks { left, right, double }) =
            (game.history().efficiency().bbbv_cleared, replay.clicks);
        let per = |whole: f64| (whole > 0.0).then(|| cleared as f64 / whole);
        let gaps =
            replay.moves.windows(2).map(|pair| (pair[1].at.saturating_sub(pair[0].at), pair[1].played));
        let mut gaps: Vec<_> = (2..).zip(gaps).filter(|(_, (gap, _))| !gap.is_zero()).collect();
        gaps.sort_by_key(|&(_, (gap, _))| Reverse(gap));
        let pauses = gaps.into_iter().take(MOST_PAUSES).map(|(number, (gap, played))| Pause {
            number,
            cell: played.cell(),
            seconds: gap.as_millis() as f64 / 1000.0,
        });
        Self {
            bbbv_per_second: per(time.as_secs_f64()),
            efficiency: per((left + right + double) as f64),
            longest_pauses: pauses.collect(),
        }
    }
}

impl fmt::Display for Pace {
    fn fmt(&self, f: &mut fmt::Formatter<'_>) -> fmt::Result {
        let Some(speed) = self.bbbv_per_second else { return Ok(()) };
        write!(f, "{speed:.2} 3BV a second, efficiency {}.", efficiency(self.efficiency))?;
        let pause = |Pause { number, seconds, .. }: &Pause| format!("{seconds:.2} s before move {number}");
        match joined(self.longest_pauses.iter().map(pause), ", ") {
            pauses if pauses.is_empty() => Ok(()),
            pauses => write!(f, " Longest pauses: {pauses}."),
        }
    }
}
