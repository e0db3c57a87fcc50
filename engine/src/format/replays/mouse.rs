//! Turns what the mouse did into moves, by the rules of the classic game.

use std::time::Duration;

use super::replay::{CELL_PIXELS, Clicks, Replay, TimedMove, make_portable};
use crate::format::Fault;
use crate::format::error::malformed;
use crate::{Board, Cell, CellSet, Game, Move, Status, Tile};

#[derive(Clone, Copy, Debug, PartialEq, Eq)]
pub enum Button {
    Left,
    Right,
    Middle,
}

#[derive(Clone, Copy, Debug, PartialEq, Eq)]
pub enum Action {
    Press(Button),
    Release(Button),
    /// A press of the left button that will chord, as with Shift or the right button held.
    PressToChord,
    /// Both buttons are down, whichever came last.
    PressBoth,
    /// A flag that was set before the recording began.
    Preflag,
    /// Turns question marks on or off.
    ToggleMarks,
}

impl Action {
    /// The presses and releases, in the order in which RMV and EVF number them.
    pub const NUMBERED: [Self; 6] = [
        Self::Press(Button::Left),
        Self::Release(Button::Left),
        Self::Press(Button::Right),
        Self::Release(Button::Right),
        Self::Press(Button::Middle),
        Self::Release(Button::Middle),
    ];
}

/// What a file says of its game's end.
#[derive(Clone, Copy, PartialEq, Eq)]
pub enum Claim {
    Won,
    Lost,
    /// Lost or given up.
    NotWon,
}

impl Claim {
    pub fn won_if(is_won: bool) -> Self {
        if is_won { Self::Won } else { Self::NotWon }
    }
}

/// What releasing the left or the right button would do.
#[derive(Clone, Copy, PartialEq, Eq)]
enum Armed {
    Nothing,
    Open,
    Chord,
}

/// A game being played from a file.
pub struct Recording {
    /// The game so far. A reader fills in what the file says of it.
    pub replay: Replay,
    pub cell_pixels: i32,
    /// Whether a right click turns a flag into a question mark.
    pub has_marks: bool,
    /// Whether a left click on a number chords.
    pub left_chords: bool,
    /// Whether a right click on a number flags around it.
    pub right_flags_around: bool,
    pub claim: Option<Claim>,
    game: Game,
    marks: CellSet,
    is_down: [bool; 3],
    armed: Armed,
    /// Whether the right button's press did nothing, and so is no click if a chord follows.
    right_was_idle: bool,
    /// The file's time at the first opened cell, in milliseconds.
    started: Option<i64>,
}

impl Recording {
    pub fn new(board: Board) -> Self {
        Self::of(Game::new(board).keeping_flags())
    }

    pub fn of(game: Game) -> Self {
        let board = game.board().clone();
        Self {
            cell_pixels: CELL_PIXELS,
            has_marks: false,
            left_chords: false,
            right_flags_around: false,
            claim: None,
            game,
            marks: CellSet::empty(board.dims()),
            is_down: [false; 3],
            armed: Armed::Nothing,
            right_was_idle: false,
            started: None,
            replay: Replay::new(board, []),
        }
    }

    pub fn is_down(&self, button: Button) -> bool {
        self.is_down[button as usize]
    }

    /// Plays one event, at a time in milliseconds and a place in pixels from the board's top left.
    pub fn act(&mut self, time: i64, action: Action, pixel: [i32; 2]) {
        if self.game.status() != Status::Playing {
            return;
        }
        let [x, y] = pixel.map(|place| {
            place.checked_div_euclid(self.cell_pixels).and_then(|index| usize::try_from(index).ok())
        });
        let cell =
            x.zip(y).map(|(x, y)| Cell::new(x, y)).filter(|&cell| self.game.view().dims().contains(cell));
        match action {
            Action::Press(Button::Left) => {
                self.armed = if self.is_down(Button::Right) { Armed::Chord } else { Armed::Open }
            }
            Action::Press(Button::Right) if self.is_down(Button::Left) => self.armed = Armed::Chord,
            Action::Press(Button::Right) if !self.is_down(Button::Right) => {
                self.right_was_idle = !self.right_click(time, cell)
            }
            Action::PressToChord | Action::PressBoth => self.armed = Armed::Chord,
            Action::Preflag => _ = self.right_click(time, cell),
            Action::ToggleMarks => self.has_marks ^= true,
            Action::Press(_) => {}
            Action::Release(Button::Middle) => self.chord(time, cell),
            Action::Release(button) => self.release(time, button, cell),
        }
        match action {
            Action::Press(button) => self.is_down[button as usize] = true,
            Action::Release(button) => self.is_down[button as usize] = false,
            Action::PressToChord => self.is_down[Button::Left as usize] = true,
            Action::PressBoth => self.is_down[..Button::Middle as usize].fill(true),
            Action::Preflag | Action::ToggleMarks => {}
        }
        // Clicks count from the first that leaves a trace.
        if self.started.is_none() && self.game.view().flags().is_empty() {
            (self.replay.clicks, self.right_was_idle) = (Clicks::default(), false);
        }
    }

    /// The replay, timed by its last move unless the file gave a time.
    pub fn finish(mut self) -> Result<Replay, Fault> {
        let conflict = match (self.claim, self.replay.status) {
            (Some(Claim::Won), Status::Playing | Status::Lost(_)) => {
                Some("won, but its clicks do not win it")
            }
            (Some(Claim::Lost), Status::Playing | Status::Won) => Some("lost, but its clicks open no mine"),
            (Some(Claim::NotWon), Status::Won) => Some("not won, but its clicks win it"),
            _ => None,
        };
        if let Some(conflict) = conflict {
            malformed!("this game is marked as {conflict}: it is damaged, or was played under other rules");
        }
        let last = self.replay.moves.last().map(|timed| timed.at).filter(|at| !at.is_zero());
        self.replay.time = self.replay.time.or(last);
        Ok(self.replay)
    }

    fn release(&mut self, time: i64, button: Button, cell: Option<Cell>) {
        let is_number = cell.is_some_and(|cell| self.game.view().open().contains(cell));
        match self.armed {
            Armed::Chord => {
                self.replay.clicks.right -= usize::from(self.right_was_idle);
                self.chord(time, cell);
            }
            Armed::Open if button == Button::Right => return,
            Armed::Open if self.left_chords && is_number => self.chord(time, cell),
            Armed::Open => {
                self.replay.clicks.left += 1;
                if let Some(cell) = cell {
                    self.make(time, Move::Open(cell));
                }
            }
            Armed::Nothing => {}
        }
        (self.armed, self.right_was_idle) = (Armed::Nothing, false);
    }

    fn chord(&mut self, time: i64, cell: Option<Cell>) {
        let Some(cell) = cell else { return };
        self.replay.clicks.double += 1;
        self.make(time, Move::Chord(cell));
    }

    /// Tells whether the click changed a cell.
    fn right_click(&mut self, time: i64, cell: Option<Cell>) -> bool {
        self.replay.clicks.right += 1;
        let Some(cell) = cell else { return false };
        match self.game.view().tile(cell) {
            Tile::Hidden if self.marks.remove(cell) => return true,
            Tile::Flagged if self.has_marks => _ = self.marks.insert(cell),
            Tile::Open(_) if !self.right_flags_around => return false,
            _ => {}
        }
        self.make(time, Move::Flag(cell))
    }

    fn make(&mut self, time: i64, played: Move) -> bool {
        let made = make_portable(&mut self.game, played);
        if made.is_empty() {
            return false;
        }
        if matches!(played, Move::Open(_)) {
            self.started.get_or_insert(time);
        }
        let elapsed = self.started.map_or(0, |started| time.saturating_sub(started).max(0));
        let at = Duration::from_millis(elapsed as u64);
        let at = self.replay.moves.last().map_or(at, |last| last.at.max(at));
        self.replay.moves.extend(made.into_iter().map(|played| TimedMove { at, played }));
        self.replay.status = self.game.status();
        true
    }
}
