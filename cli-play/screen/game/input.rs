//! From keys and the mouse to what they ask for.

use crossterm::event::{KeyCode, KeyEvent, KeyModifiers, MouseButton, MouseEvent, MouseEventKind};
use mines_engine::Spec;

use crate::screen::page::KeyHint;

/// Cells a move with Shift, or a notch of the wheel.
const LEAP: isize = 5;
const NOTCH: isize = 3;

pub const ALL_KEYS: &[KeyHint] = &[
    ("arrows, hjkl, wasd", "move; Shift-arrow, Home, End, PgUp, PgDn go far"),
    ("space, enter", "open a cell, or chord on a number"),
    ("f", "flag"),
    ("mouse", "left opens or chords, right flags, wheel scrolls"),
    ("", ""),
    ("t", "hint: the simplest certain move, or the best guess"),
    ("o", "odds: each cell's chance of a mine, in percent"),
    ("u", "undo, even a losing click"),
    ("v", "review the guesses of a finished game"),
    ("", ""),
    ("n", "new game"),
    ("r", "retry this board"),
    ("1, 2, 3", "beginner, intermediate, expert"),
    ("b", "other boards, first-click rules and no-guess"),
    ("i", "your win rates; games with help count apart"),
    ("S", "save to a file"),
    ("q", "quit; the game is kept for next time"),
];

#[derive(Clone, Copy, PartialEq, Eq)]
pub enum Action {
    Go { right: isize, down: isize },
    Page { down: isize },
    Scroll { right: isize, down: isize },
    Open,
    Chord,
    Flag,
    Hint,
    Odds,
    Undo,
    Review,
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

impl Action {
    pub fn of_key(key: KeyEvent) -> Option<Self> {
        let stride = if key.modifiers.contains(KeyModifiers::SHIFT) { LEAP } else { 1 };
        let go = |right, down| Self::Go { right, down };
        if key.modifiers.contains(KeyModifiers::CONTROL) {
            // Some terminals send Enter as a line feed, which is Ctrl-J.
            return [('s', Self::Save), ('j', Self::Open)]
                .into_iter()
                .find(|&(letter, _)| key.code.is_char(letter))
                .map(|(_, action)| action);
        }
        Some(match key.code {
            KeyCode::Left | KeyCode::Char('h' | 'a') => go(-stride, 0),
            KeyCode::Right | KeyCode::Char('l' | 'd') => go(stride, 0),
            KeyCode::Up | KeyCode::Char('k' | 'w') => go(0, -stride),
            KeyCode::Down | KeyCode::Char('j' | 's') => go(0, stride),
            KeyCode::Home => go(isize::MIN, 0),
            KeyCode::End => go(isize::MAX, 0),
            KeyCode::PageUp => Self::Page { down: -1 },
            KeyCode::PageDown => Self::Page { down: 1 },
            KeyCode::Char(' ') | KeyCode::Enter => Self::Open,
            KeyCode::Char('c') => Self::Chord,
            KeyCode::Char('f') => Self::Flag,
            KeyCode::Char('t' | 'H') => Self::Hint,
            KeyCode::Char('o') => Self::Odds,
            KeyCode::Char('u') => Self::Undo,
            KeyCode::Char('v') => Self::Review,
            KeyCode::Char('n') | KeyCode::F(2) => Self::New,
            KeyCode::Char('r') => Self::Retry,
            KeyCode::Char('1') => Self::Preset(Spec::BEGINNER),
            KeyCode::Char('2') => Self::Preset(Spec::INTERMEDIATE),
            KeyCode::Char('3') => Self::Preset(Spec::EXPERT),
            KeyCode::Char('b') => Self::Menu,
            KeyCode::Char('i') => Self::Statistics,
            KeyCode::Char('S') => Self::Save,
            KeyCode::Char('?') | KeyCode::F(1) => Self::Help,
            KeyCode::Esc => Self::Back,
            KeyCode::Char('q') => Self::Quit,
            _ => return None,
        })
    }

    pub fn of_mouse(mouse: MouseEvent) -> Option<Self> {
        let is_modified = !mouse.modifiers.is_empty();
        let scroll = |right, down| {
            if is_modified { Self::Scroll { right: down, down: right } } else { Self::Scroll { right, down } }
        };
        Some(match mouse.kind {
            MouseEventKind::Down(MouseButton::Left) if !is_modified => Self::Open,
            MouseEventKind::Down(MouseButton::Left | MouseButton::Right) => Self::Flag,
            MouseEventKind::Down(MouseButton::Middle) => Self::Chord,
            MouseEventKind::ScrollUp => scroll(0, -NOTCH),
            MouseEventKind::ScrollDown => scroll(0, NOTCH),
            MouseEventKind::ScrollLeft => scroll(-NOTCH, 0),
            MouseEventKind::ScrollRight => scroll(NOTCH, 0),
            _ => return None,
        })
    }
}
