//! The keys and the wheel that move the cursor, on every board.

use crossterm::event::{KeyCode, KeyEvent, KeyModifiers, MouseEvent, MouseEventKind};
use mines_engine::{Cell, Dims};

use super::board::Viewport;

/// Cells a move with Shift, or a notch of the wheel.
const LEAP: isize = 5;
const NOTCH: isize = 3;

#[derive(Clone, Copy, PartialEq, Eq)]
pub enum Motion {
    Go {
        right: isize,
        down: isize,
    },
    Page {
        down: isize,
    },
    Scroll {
        right: isize,
        down: isize,
    },
    /// Widens the cells so that every figure fits, or narrows them again.
    Zoom,
    /// Through the steps of the proof that is shown.
    Step(isize),
}

impl Motion {
    pub fn of_key(key: KeyEvent) -> Option<Self> {
        let stride = if key.modifiers.contains(KeyModifiers::SHIFT) { LEAP } else { 1 };
        let go = |right, down| Self::Go { right, down };
        Some(match key.code {
            _ if key.modifiers.contains(KeyModifiers::CONTROL) => return None,
            KeyCode::Left | KeyCode::Char('h' | 'a') => go(-stride, 0),
            KeyCode::Right | KeyCode::Char('l' | 'd') => go(stride, 0),
            KeyCode::Up | KeyCode::Char('k' | 'w') => go(0, -stride),
            KeyCode::Down | KeyCode::Char('j' | 's') => go(0, stride),
            KeyCode::Char('z') => Self::Zoom,
            KeyCode::Char(']' | '>') => Self::Step(1),
            KeyCode::Char('[' | '<') => Self::Step(-1),
            KeyCode::Home => go(isize::MIN, 0),
            KeyCode::End => go(isize::MAX, 0),
            KeyCode::PageUp => Self::Page { down: -1 },
            KeyCode::PageDown => Self::Page { down: 1 },
            _ => return None,
        })
    }

    pub fn of_wheel(mouse: MouseEvent) -> Option<Self> {
        let (right, down) = match mouse.kind {
            MouseEventKind::ScrollUp => (0, -NOTCH),
            MouseEventKind::ScrollDown => (0, NOTCH),
            MouseEventKind::ScrollLeft => (-NOTCH, 0),
            MouseEventKind::ScrollRight => (NOTCH, 0),
            _ => return None,
        };
        let (right, down) = if mouse.modifiers.is_empty() { (right, down) } else { (down, right) };
        Some(Self::Scroll { right, down })
    }

    /// Where the cursor ends up.
    pub fn apply(self, cursor: Cell, dims: Dims, viewport: &mut Viewport) -> Cell {
        let (right, down) = match self {
            Self::Go { right, down } => (right, down),
            Self::Page { down } => (0, down * viewport.rows() as isize),
            Self::Step(by) => {
                viewport.stepper.turn(by);
                return cursor;
            }
            Self::Zoom => {
                viewport.is_wide ^= true;
                (0, 0)
            }
            Self::Scroll { right, down } => {
                viewport.scroll(right, down);
                (right, down)
            }
        };
        // A step hides the cursor.
        viewport.stepper.leave();
        let shift = |from: usize, by: isize, side: usize| from.saturating_add_signed(by).min(side - 1);
        Cell::new(shift(cursor.x, right, dims.width()), shift(cursor.y, down, dims.height()))
    }
}
