//! From keys and the mouse to what they ask for.

use crossterm::event::{KeyCode, KeyEvent, KeyModifiers, MouseButton};
use mines_app::game::Action;
use mines_engine::Spec;

use crate::screen::motion::Motion;
use crate::screen::page::KeyHint;

pub const ALL_KEYS: &[KeyHint] = &[
    ("arrows, hjkl, wasd", "move; Shift-arrow, Home, End, PgUp, PgDn go far"),
    ("space, enter", "open a cell, or chord on a number"),
    ("f", "flag; on a number, all its mines if they are plain"),
    ("mouse", "left opens, right flags, both chord, wheel scrolls"),
    ("", ""),
    ("t, ]", "hint: where to look, then the move; its steps"),
    ("o, z", "odds: each cell's chance of a mine; wider cells"),
    ("u, U", "undo, even a losing click; redo"),
    ("v", "review: what each guess cost; there, p plays on"),
    ("e", "analysis board: rank the moves, and ask what if"),
    ("", ""),
    ("n", "new game, or the next board of a file"),
    ("r", "retry this board"),
    ("1, 2, 3", "beginner, intermediate, expert"),
    ("m", "menu: other boards, the course, drills, past games"),
    ("i", "your win rates; games with help count apart"),
    ("S", "save to a file"),
    ("q", "quit; the game is kept for next time"),
];

#[derive(Clone, PartialEq)]
pub enum Command {
    /// One that means the same wherever the cursor is.
    Act(Action),
    Steer(Motion),
    Open,
    Chord,
    Flag,
    Odds,
    Review,
    Analyze,
    New,
    Retry,
    Preset(Spec),
    Menu,
    Statistics,
    Save,
    Help,
    Back,
    Quit,
}

impl Command {
    pub fn of_key(key: KeyEvent) -> Option<Self> {
        let has_control = key.modifiers.contains(KeyModifiers::CONTROL);
        Some(match key.code {
            // Some terminals send Enter as a line feed, which is Ctrl-J.
            KeyCode::Char('j') if has_control => Self::Open,
            KeyCode::Char('s') if has_control => Self::Save,
            _ if has_control => return None,
            KeyCode::Char(' ') | KeyCode::Enter => Self::Open,
            KeyCode::Char('c') => Self::Chord,
            KeyCode::Char('f') => Self::Flag,
            KeyCode::Char('t') => Self::Act(Action::Hint { at_once: false }),
            KeyCode::Char('T' | 'H') => Self::Act(Action::Hint { at_once: true }),
            KeyCode::Char('o') => Self::Odds,
            KeyCode::Char('u') => Self::Act(Action::Undo),
            KeyCode::Char('U') => Self::Act(Action::Redo),
            KeyCode::Char('v') => Self::Review,
            KeyCode::Char('p') => Self::Act(Action::PlayOn),
            KeyCode::Char('e') => Self::Analyze,
            KeyCode::Char('n') | KeyCode::F(2) => Self::New,
            KeyCode::Char('r') => Self::Retry,
            KeyCode::Char('1') => Self::Preset(Spec::BEGINNER),
            KeyCode::Char('2') => Self::Preset(Spec::INTERMEDIATE),
            KeyCode::Char('3') => Self::Preset(Spec::EXPERT),
            KeyCode::Char('m' | 'b') => Self::Menu,
            KeyCode::Char('i') => Self::Statistics,
            KeyCode::Char('S') => Self::Save,
            KeyCode::Char('?') | KeyCode::F(1) => Self::Help,
            KeyCode::Esc => Self::Back,
            KeyCode::Char('q') => Self::Quit,
            _ => Self::Steer(Motion::of_key(key)?),
        })
    }

    /// What a button does while another may be `held`. A flag goes on at once; the others wait for the release.
    pub fn of_button(button: MouseButton, modifiers: KeyModifiers, held: Option<Self>) -> Self {
        match button {
            MouseButton::Right if held == Some(Self::Open) => Self::Chord,
            MouseButton::Left if modifiers.is_empty() => Self::Open,
            MouseButton::Left | MouseButton::Right => Self::Flag,
            MouseButton::Middle => Self::Chord,
        }
    }
}
