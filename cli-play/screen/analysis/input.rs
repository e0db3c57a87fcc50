//! The keys of the analysis board.

use crossterm::event::{KeyCode, KeyEvent, KeyModifiers};
use mines_app::analysis::Action;
use mines_engine::Tile;

use crate::screen::motion::Motion;
use crate::screen::page::KeyHint;
use crate::screen::prompt::is_enter;

pub const ALL_KEYS: &[KeyHint] = &[
    ("arrows, hjkl, mouse", "move"),
    ("0 to 8", "make the cell show this number"),
    ("f", "what if it is a mine? Again, cover it"),
    ("x, backspace", "cover it"),
    ("+, -", "one mine more or fewer on the board"),
    ("z", "wider cells, with every figure"),
    ("u, r", "undo, redo"),
    ("paste", "a position as text, or the name of a file"),
    ("", ""),
    ("enter", "rank this move too, or accept a cell in doubt"),
    ("], [", "step through the proof"),
    ("tab", "go to the next cell in doubt, or ranked move"),
    ("", ""),
    ("S", "save as a .mine file"),
    ("e, esc", "back to the game"),
    ("q", "quit"),
];

pub enum Command {
    Act(Action),
    Steer(Motion),
    Save,
    Help,
    Back,
    Quit,
}

impl Command {
    /// The board has so many `mines` now.
    pub fn of_key(key: KeyEvent, mines: usize) -> Option<Self> {
        Some(match key.code {
            _ if is_enter(key) => Self::Act(Action::Choose),
            _ if key.modifiers.contains(KeyModifiers::CONTROL) => {
                return key.code.is_char('s').then_some(Self::Save);
            }
            KeyCode::Char(digit @ '0'..='8') => Self::Act(Action::Put(Tile::Open(digit as u8 - b'0'))),
            KeyCode::Char('f') => Self::Act(Action::Put(Tile::Flagged)),
            KeyCode::Char('x') | KeyCode::Backspace | KeyCode::Delete => Self::Act(Action::Put(Tile::Hidden)),
            KeyCode::Char('+' | '=') => Self::Act(Action::SetMines(mines + 1)),
            KeyCode::Char('-') => Self::Act(Action::SetMines(mines.saturating_sub(1))),
            KeyCode::Char('u') => Self::Act(Action::Undo),
            KeyCode::Char('r') => Self::Act(Action::Redo),
            KeyCode::Char(' ') => Self::Act(Action::Choose),
            KeyCode::Tab => Self::Act(Action::Next),
            KeyCode::Char('S') => Self::Save,
            KeyCode::Char('?') | KeyCode::F(1) => Self::Help,
            KeyCode::Char('e') | KeyCode::Esc => Self::Back,
            KeyCode::Char('q') => Self::Quit,
            _ => Self::Steer(Motion::of_key(key)?),
        })
    }
}
