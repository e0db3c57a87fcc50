//! The analysis board: a position to edit, with its odds and its ranked moves.

mod draw;
mod edits;
mod engine;
mod input;
mod paste;

use std::io::Write;
use std::path::{Path, PathBuf};

use anyhow::{Context, Result, ensure};
use cli_common::{Destination, shell_word};
use crossterm::event::{Event, KeyCode, KeyEvent, MouseEvent};
use mines_engine::{Cell, Tile, View};
use mines_solver::reading::Settled;
use ratatui::Frame;

use super::board::Viewport;
use super::dialog::{draw_dialog, key_table};
use super::look::{Look, Tone};
use super::motion::Motion;
use super::page::Notice;
use super::prompt::NamePrompt;
use super::task::{Task, Waker, collect};
use super::{Flow, Screen};
pub use edits::Draft;
use edits::Edits;
use engine::Engine;
use input::{ALL_KEYS, Action};

enum Dialog {
    Help,
    SaveAs(NamePrompt),
}

pub struct AnalysisScreen {
    edits: Edits,
    engine: Engine,
    cursor: Cell,
    /// The user's own move to rank, until the next edit.
    asked: Option<Cell>,
    /// The position as it was opened or last saved.
    kept: View,
    save_path: Option<PathBuf>,
    /// Whether there is a game to go back to.
    is_over_game: bool,
    pasting: Option<Task<Result<Settled>>>,
    dialog: Option<Dialog>,
    /// Shown until the next action.
    notice: Option<Notice>,
    viewport: Viewport,
    look: Look,
    waker: Waker,
}

impl AnalysisScreen {
    pub fn new(draft: Draft, look: Look, waker: Waker) -> Self {
        Self {
            cursor: draft.doubts.first().copied().unwrap_or_default(),
            kept: draft.view.clone(),
            edits: Edits::new(draft),
            engine: Engine::new(),
            asked: None,
            save_path: None,
            is_over_game: false,
            pasting: None,
            dialog: None,
            notice: None,
            viewport: Viewport::default(),
            look,
            waker,
        }
    }

    /// For a position of a game, whose flags are not to be trusted.
    pub fn over_game(view: &View, cursor: Cell, look: Look, waker: Waker) -> Self {
        let draft = view.without_flags().into();
        Self { cursor, is_over_game: true, ..Self::new(draft, look, waker) }
    }

    /// The position, if closing the board would lose it.
    pub fn unsaved(&self) -> Option<&View> {
        Some(self.view()).filter(|&view| *view != self.kept)
    }

    fn view(&self) -> &View {
        &self.edits.draft.view
    }

    fn key(&mut self, key: KeyEvent) -> Flow {
        self.viewport.is_steady = false;
        match self.dialog.take() {
            None => return Action::of_key(key).map_or(Flow::Continue, |action| self.act(action)),
            Some(Dialog::SaveAs(mut prompt)) if key.code != KeyCode::Esc => match prompt.handle(key) {
                Some(name) => {
                    self.notice = Some(self.save_as(&name).unwrap_or_else(|error| Notice::refusal(&error)))
                }
                None => self.dialog = Some(Dialog::SaveAs(prompt)),
            },
            Some(_) => {}
        }
        Flow::Continue
    }

    fn mouse(&mut self, mouse: MouseEvent) {
        self.cursor = self.viewport.point(mouse, self.edits.draft.view.dims()).unwrap_or(self.cursor);
        if let Some(motion) = Motion::of_wheel(mouse) {
            self.act(Action::Steer(motion));
        }
    }

    fn act(&mut self, action: Action) -> Flow {
        self.notice = None;
        match action {
            Action::Steer(motion) => {
                self.cursor = motion.apply(self.cursor, self.view().dims(), &mut self.viewport)
            }
            Action::Put(Tile::Flagged) if self.view().flags().contains(self.cursor) => {
                return self.act(Action::Put(Tile::Hidden));
            }
            Action::Put(tile) => self.edit(|edits, cell| Ok(edits.set(cell, tile)?)),
            Action::AddMines(count) => self.edit(|edits, _| Ok(edits.add_mines(count)?)),
            Action::Undo => {
                self.edit(|edits, _| edits.undo().then_some(()).context("there is nothing to undo"))
            }
            Action::Redo => {
                self.edit(|edits, _| edits.redo().then_some(()).context("there is nothing to redo"))
            }
            Action::Rank if self.edits.draft.doubts.contains(&self.cursor) => {
                return self.act(Action::Put(self.view().tile(self.cursor)));
            }
            Action::Rank => {
                self.asked = Some(self.cursor).filter(|&cell| self.view().tile(cell) == Tile::Hidden)
            }
            Action::Next => self.cursor = self.next_cell().unwrap_or(self.cursor),
            Action::Save => {
                self.dialog =
                    Some(Dialog::SaveAs(NamePrompt::new(self.save_path.as_deref(), "position", "mine")));
            }
            Action::Help => self.dialog = Some(Dialog::Help),
            Action::Back if self.is_over_game => return Flow::Back,
            Action::Back => {}
            Action::Quit => return Flow::Quit,
        }
        Flow::Continue
    }

    fn edit(&mut self, change: impl FnOnce(&mut Edits, Cell) -> Result<()>) {
        self.notice = change(&mut self.edits, self.cursor).err().map(|error| Notice::refusal(&error));
        self.asked = None;
        if !self.view().dims().contains(self.cursor) {
            self.cursor = Cell::default();
        }
    }

    fn take_paste(&mut self, read: Result<Settled>) {
        let notice = read.as_ref().ok().and_then(paste::notice);
        self.edit(|edits, _| read.map(|settled| edits.replace(settled.into())));
        self.cursor = self.edits.draft.doubts.first().copied().unwrap_or(self.cursor);
        self.notice = self.notice.take().or(notice);
    }

    /// The doubtful cell after the cursor, or once there are none the ranked move after it.
    fn next_cell(&self) -> Option<Cell> {
        let mut cells = self.edits.draft.doubts.clone();
        if cells.is_empty() {
            cells.extend(self.engine.ranking()?.moves.iter().map(|ranked| ranked.cell));
        }
        let after = cells.iter().skip_while(|&&cell| cell != self.cursor).nth(1);
        after.or(cells.first()).copied().filter(|&cell| self.view().dims().contains(cell))
    }

    fn save_as(&mut self, name: &str) -> Result<Notice> {
        let path = Path::new(name);
        let may_replace = path.extension().is_some_and(|ending| ending == "mine")
            || self.save_path.as_deref() == Some(path);
        ensure!(may_replace || !path.exists(), "{name} exists, and is no .mine file");
        let mut output = Destination::check(path, &[])?.stage()?;
        write!(output, "{}", self.view())?;
        output.finish()?;
        (self.kept, self.save_path) = (self.view().clone(), Some(path.to_owned()));
        Ok(Notice::headed(
            "Saved.",
            Tone::Plain,
            format!("To come back: mines-play analyze -i {}", shell_word(name)),
        ))
    }
}

impl Screen for AnalysisScreen {
    fn handle(&mut self, event: &Event) -> Flow {
        match (event, &mut self.dialog) {
            (&Event::Key(key), _) => return self.key(key),
            (&Event::Mouse(mouse), None) => self.mouse(mouse),
            (Event::Paste(text), Some(Dialog::SaveAs(prompt))) => prompt.paste(text),
            (Event::Paste(text), _) => {
                let text = text.clone();
                (self.dialog, self.pasting) = (None, Some(self.waker.spawn(move || paste::read(&text))));
            }
            _ => {}
        }
        Flow::Continue
    }

    fn update(&mut self) -> bool {
        let is_pasted = collect(&mut self.pasting).map(|read| self.take_paste(read)).is_some();
        is_pasted | self.engine.pursue(&self.edits.draft.view, self.asked, &self.waker)
    }

    fn is_busy(&self) -> bool {
        self.engine.is_busy()
    }

    fn draw(&mut self, frame: &mut Frame) {
        let (mut viewport, look, buffer) = (self.viewport, self.look, frame.buffer_mut());
        let remark = self.remark();
        self.page(&remark).draw(&mut viewport, buffer);
        self.viewport = viewport;
        match &self.dialog {
            Some(Dialog::Help) => {
                draw_dialog("Analysis board", key_table(ALL_KEYS, look), "Any key closes this.", look, buffer)
            }
            Some(Dialog::SaveAs(prompt)) => prompt.draw(look, buffer),
            None => {}
        }
    }
}
