//! The game on the full screen: a view of [`Play`], and its part in the event loop.

mod actions;
mod draw;
mod give_up;
mod input;
mod menu;
mod panel;
mod past;

use std::path::PathBuf;
use std::time::Instant;

use anyhow::Result;
use cli_common::note;
use crossterm::event::Event;
use mines_app::game::{Action, Play};
use mines_app::{Remark, Session};
use mines_engine::Cell;
use mines_solver::analysis::Limits;
use ratatui::buffer::Buffer;

use super::board::Viewport;
use super::dialog::Dialog;
use super::look::Look;
use super::{Flow, Screen};
use crate::again;
use crate::driver::Driver;
use crate::storage::Storage;
use input::Command;

pub struct GameScreen {
    play: Driver<Play>,
    /// The save that this game was loaded from, or last written to by name.
    pub save_path: Option<PathBuf>,
    viewport: Viewport,
    /// While it is open, the analysis board, a drill or a past game has the screen and the keys.
    over: Option<Box<dyn Screen>>,
    /// Whether this is a past game, over the one in hand.
    is_past: bool,
    /// The cell on which a mouse button is held, and what its release will do.
    pressed: Option<(Cell, Command)>,
    dialog: Option<Box<dyn Dialog>>,
    look: Look,
}

impl GameScreen {
    pub fn new(play: Play, storage: Storage, look: Look) -> Self {
        let (mut play, viewport) = (Driver::new(play.reviewing_each_end(), storage), Viewport::default());
        if !play.session().history.moves().is_empty() && !play.session().is_over() {
            play.notice = Some(Remark::new("Welcome back.", "This is your saved game; n starts a new one."));
        }
        Self {
            play,
            save_path: None,
            viewport,
            over: None,
            is_past: false,
            pressed: None,
            dialog: None,
            look,
        }
    }

    /// Nothing that is played on from here counts in the statistics.
    pub fn reviewing(session: Session, limits: Limits, look: Look) -> Self {
        let mut screen = Self::new(Play::new(session, limits), Storage::default(), look);
        screen.play.act(Action::Review);
        screen
    }

    /// Saves, and leaves on the ordinary screen what the player may want to copy.
    pub fn close(mut self) -> Result<()> {
        let farewell = self.play.close();
        self.play.storage.all_warnings().iter().for_each(note);
        if self.play.session().is_over() {
            note(format_args!("Replay: {}", again::command(self.play.session())));
        }
        farewell.map(|farewell| farewell.into_iter().for_each(note))
    }
}

impl Screen for GameScreen {
    fn handle(&mut self, event: &Event) -> Flow {
        if let Some(over) = &mut self.over {
            match over.handle(event) {
                Flow::Back => self.over = None,
                flow => return flow,
            }
            return Flow::Continue;
        }
        match (event, &mut self.dialog) {
            (&Event::Key(key), _) => return self.key(key),
            (&Event::Mouse(mouse), _) => self.mouse(mouse),
            (Event::Paste(text), Some(dialog)) => _ = dialog.paste(text),
            _ => {}
        }
        Flow::Continue
    }

    fn update(&mut self) -> bool {
        if self.deadline().is_some_and(|due| due <= Instant::now()) {
            self.secure();
        }
        self.play.update() | self.over.as_mut().is_some_and(|over| over.update())
    }

    fn is_busy(&self) -> bool {
        self.play.is_busy() || self.over.as_ref().is_some_and(|over| over.is_busy())
    }

    fn draw(&mut self, buffer: &mut Buffer) {
        if let Some(over) = &mut self.over {
            return over.draw(buffer);
        }
        let mut viewport = std::mem::take(&mut self.viewport);
        self.page().draw(&mut viewport, buffer);
        self.viewport = viewport;
        if let Some(dialog) = &self.dialog {
            dialog.draw(self.look, buffer);
        }
    }

    fn deadline(&self) -> Option<Instant> {
        self.play.storage.save_due
    }

    fn secure(&mut self) {
        self.play.save();
    }
}
