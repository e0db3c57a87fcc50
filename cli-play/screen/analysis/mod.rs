//! The analysis board on the full screen: a view of [`AnalysisBoard`].

mod draw;
mod input;

use std::fs::File;
use std::io::Read;
use std::path::{Path, PathBuf};

use anyhow::Result;
use cli_common::shell_word;
use crossterm::event::{Event, KeyEvent, MouseEvent};
use mines_app::Remark;
use mines_app::analysis::{Action, AnalysisBoard, Draft};
use mines_engine::{Cell, View};
use ratatui::buffer::Buffer;

use super::board::Viewport;
use super::dialog::{Choice, Dialog, Listing, answer};
use super::look::Look;
use super::motion::Motion;
use super::prompt::NamePrompt;
use super::{Flow, Screen};
use crate::args::usual_limits;
use crate::driver::Driver;
use crate::saving;
use crate::storage::Storage;
use input::{ALL_KEYS, Command};

/// More than any position or picture may take, so that the reader refuses it.
const MOST_DROPPED_BYTES: u64 = 65 << 20;

pub struct AnalysisScreen {
    board: Driver<AnalysisBoard>,
    /// The position as it was opened or last saved.
    kept: View,
    save_path: Option<PathBuf>,
    /// Whether there is a game to go back to.
    is_over_game: bool,
    dialog: Option<Box<dyn Dialog>>,
    viewport: Viewport,
    look: Look,
}

impl AnalysisScreen {
    pub fn new(draft: Draft, look: Look) -> Self {
        let (kept, viewport) = (draft.view.clone(), Viewport::default());
        let board = Driver::new(AnalysisBoard::new(draft, usual_limits()), Storage::default());
        Self { board, kept, save_path: None, is_over_game: false, dialog: None, viewport, look }
    }

    pub fn over_game(draft: Draft, cursor: Cell, look: Look) -> Self {
        let mut screen = Self::new(draft, look);
        screen.board.act(Action::Point(cursor));
        Self { is_over_game: true, ..screen }
    }

    /// The position, if closing the board would lose it.
    pub fn unsaved(&self) -> Option<&View> {
        Some(self.view()).filter(|&view| *view != self.kept)
    }

    fn view(&self) -> &View {
        &self.board.draft().view
    }

    fn key(&mut self, key: KeyEvent) -> Flow {
        self.viewport.is_steady = false;
        if self.dialog.is_none() {
            let command = Command::of_key(key, self.view().mines());
            return command.map_or(Flow::Continue, |command| self.obey(command));
        }
        if let Some(Choice::SaveAs(name)) = answer(&mut self.dialog, key) {
            self.save_as(&name).unwrap_or_else(|why| self.board.refuse(why));
        }
        Flow::Continue
    }

    fn mouse(&mut self, mouse: MouseEvent) {
        if let Some(cell) = self.viewport.point(mouse, self.board.draft().view.dims()) {
            self.board.act_keeping_notice(Action::Point(cell));
        }
        Motion::of_wheel(mouse).into_iter().for_each(|motion| _ = self.obey(Command::Steer(motion)));
    }

    fn obey(&mut self, command: Command) -> Flow {
        self.board.notice = None;
        match command {
            Command::Act(action) => self.board.act(action),
            Command::Steer(motion) => {
                let cell = motion.apply(self.board.cursor(), self.view().dims(), &mut self.viewport);
                self.board.act(Action::Point(cell));
            }
            Command::Save => {
                let prompt =
                    NamePrompt::new(self.save_path.as_deref(), "position", "mine", saving::is_occupied);
                self.dialog = Some(Box::new(prompt));
            }
            Command::Help => {
                let keys = Listing::of_keys("Analysis board", ALL_KEYS, "Any key closes this.", self.look);
                self.dialog = Some(Box::new(keys));
            }
            Command::Back if self.is_over_game => return Flow::Back,
            Command::Back => {}
            Command::Quit => return Flow::Quit,
        }
        Flow::Continue
    }

    /// A file that is dropped on the terminal pastes its name, quoted or with its spaces escaped.
    fn paste(&mut self, text: &str) -> Result<()> {
        let (name, mut bytes) = (text.trim().trim_matches(['\'', '"']).replace("\\ ", " "), Vec::new());
        if Path::new(&name).is_file() {
            File::open(name)?.take(MOST_DROPPED_BYTES).read_to_end(&mut bytes)?;
        } else {
            bytes.extend(text.as_bytes());
        }
        self.board.act(Action::Paste(bytes));
        Ok(())
    }

    fn save_as(&mut self, name: &str) -> Result<()> {
        saving::write(Path::new(name), &self.view().to_string(), &[])?;
        (self.kept, self.save_path) = (self.view().clone(), Some(name.into()));
        let text = format!("To come back: mines-play analyze -i {}", shell_word(name));
        self.board.notice = Some(Remark::new("Saved.", text));
        Ok(())
    }
}

impl Screen for AnalysisScreen {
    fn handle(&mut self, event: &Event) -> Flow {
        match (event, &mut self.dialog) {
            (&Event::Key(key), _) => return self.key(key),
            (&Event::Mouse(mouse), None) => self.mouse(mouse),
            (Event::Paste(text), dialog) => {
                dialog.take_if(|dialog| !dialog.paste(text));
                if dialog.is_none() {
                    self.paste(text).unwrap_or_else(|why| self.board.refuse(why));
                }
            }
            _ => {}
        }
        Flow::Continue
    }

    fn update(&mut self) -> bool {
        self.board.update()
    }

    fn is_busy(&self) -> bool {
        self.board.is_busy()
    }

    fn draw(&mut self, buffer: &mut Buffer) {
        let mut viewport = std::mem::take(&mut self.viewport);
        self.page(&self.board.remark()).draw(&mut viewport, buffer);
        self.viewport = viewport;
        self.dialog.iter().for_each(|dialog| dialog.draw(self.look, buffer));
    }
}
