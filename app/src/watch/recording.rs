//! A saved game or a replay, move by move.

use std::time::Duration;

use mines_engine::{Cell, Game, Move, Status};
use mines_solver::Solver;
use mines_solver::analysis::Promise;

use super::{Moment, Show, danger};
use crate::review::Pace;
use crate::words::{affixed, counted};
use crate::{Mark, Recorded, Refusal, Remark};

/// On larger boards the odds of every click would take too long.
const MOST_CELLS_JUDGED: usize = 10_000;

pub struct Recording {
    recorded: Recorded,
    promise: Promise,
    /// The game after `made` of its moves.
    shown: Game,
    made: usize,
    solver: Solver,
}

impl Recording {
    pub fn new(recorded: Recorded) -> Self {
        let (shown, promise) = (recorded.history().before(0), recorded.session.promise());
        Self { shown, promise, made: 0, solver: Solver::new(), recorded }
    }

    /// When the move at this index was made, if the game was timed.
    fn time(&self, index: usize) -> Option<Duration> {
        let replay = self.recorded.replay.as_ref().filter(|replay| replay.time.is_some())?;
        Some(replay.moves.get(index)?.at)
    }

    fn remark(&mut self, played: Move) -> Result<Remark, Refusal> {
        let (view, cell) = (self.shown.view(), played.cell());
        let time = affixed(" at ", self.time(self.made).map(seconds), "");
        let verb = match played {
            Move::Open(_) => "Open",
            Move::Flag(_) => "Flag",
            Move::Chord(_) => "Chord",
        };
        let (heading, clicks) = (format!("{}. {verb} {cell}{time}", self.made + 1), played.clicks(view));
        let (mark, text) = match played {
            Move::Flag(_) if view.flags().contains(cell) => (Mark::Guess, "taken off.".to_owned()),
            Move::Flag(_) => (Mark::Mine, "put on.".to_owned()),
            _ if view.open().is_empty() => (Mark::Safe, "the first click.".to_owned()),
            _ if view.dims().area() > MOST_CELLS_JUDGED => {
                return Ok(Remark::new(heading + ".", "").pointing_at(Mark::Guess, cell));
            }
            _ => self.judge(cell, &clicks)?,
        };
        Ok(Remark { focus: Some(cell), ..Remark::new(heading + ":", text).marking(mark, clicks) })
    }

    /// What the numbers say of the `clicks` that a move on this cell makes.
    fn judge(&mut self, cell: Cell, clicks: &[Cell]) -> Result<(Mark, String), Refusal> {
        let view = self.shown.view().without_flags();
        let safe = self.solver.certain(&view)?.safe;
        if clicks.iter().all(|&click| safe.contains(click)) {
            return Ok((Mark::Safe, "certainly safe.".to_owned()));
        }
        let odds = self.promise.odds(&mut self.solver, &view)?;
        let unproven = clicks.iter().copied().filter(|&click| !safe.contains(click));
        let riskiest =
            unproven.max_by_key(|&click| odds.mine_chance(click).map(f64::to_bits)).unwrap_or(cell);
        let opens = if riskiest == cell { String::new() } else { format!("it opens {riskiest}, ") };
        Ok(match self.recorded.session.mode().why_unjudged() {
            _ if odds.certain().mines.contains(riskiest) => (Mark::Mine, format!("{opens}a proven mine.")),
            Some(_) => (Mark::Guess, format!("{opens}not proven safe.")),
            None => (Mark::Guess, format!("{opens}a guess, {}.", danger(riskiest, &odds))),
        })
    }

    fn result(&self) -> Remark {
        let heading = match self.shown.status() {
            Status::Won => "Won".to_owned(),
            Status::Lost(mine) => format!("Lost on the mine at {mine}"),
            Status::Playing => "Left unfinished".to_owned(),
        };
        let time = self.recorded.replay.as_ref().and_then(|replay| replay.time);
        let (moves, time) = (counted(self.made, "move"), affixed(" and ", time.map(seconds), ""));
        Remark::new(heading, format!("after {moves}{time}. {}", self.pace()).trim_end())
    }
}

fn seconds(time: Duration) -> String {
    format!("{:.2} s", time.as_secs_f64())
}

impl Show for Recording {
    fn title(&self) -> String {
        let board = self.shown.view().spec().label();
        let game = affixed(", game ", self.recorded.number(), "");
        format!("{} plays {board}{game}", self.recorded.player().unwrap_or("A player"))
    }

    fn moment(&mut self, step: usize) -> Result<Moment, Refusal> {
        let history = self.recorded.history();
        let (step, steps) = (step.min(history.moves().len()), Some(history.moves().len()));
        match history.moves().get(self.made..step) {
            Some(moves) => moves.iter().try_for_each(|&played| self.shown.make(played).map(drop))?,
            None => self.shown = history.before(step),
        }
        self.made = step;
        let (remark, pause) = match history.moves().get(step) {
            Some(&played) => {
                let times = self.time(step).zip(self.time(step.saturating_sub(1)));
                (self.remark(played)?, times.map(|(at, before)| at.saturating_sub(before)))
            }
            None => (self.result(), self.time(0)),
        };
        Ok(Moment { step, steps, game: self.shown.clone(), remark, pause })
    }

    fn pace(&self) -> Pace {
        Pace::of(&self.recorded)
    }
}
