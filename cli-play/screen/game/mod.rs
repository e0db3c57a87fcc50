//! The game on the full screen: its state, and its part in the event loop.

mod actions;
mod analyst;
mod dialog;
mod draw;
mod input;
mod panel;
mod review;
mod switch;

use std::time::{Duration, Instant};

use anyhow::Result;
use cli_common::note;
use crossterm::event::Event;
use mines_engine::{Cell, Status, View};
use mines_solver::analysis::Limits;
use ratatui::Frame;

use super::analysis::AnalysisScreen;
use super::board::Viewport;
use super::look::{Look, Tone};
use super::page::Notice;
use super::task::{Task, Waker, collect};
use super::{Flow, Screen};
use crate::coaching::before_the_start;
use crate::session::Session;
use crate::store::Keeper;
use analyst::Analyst;
use dialog::Dialog;
use input::Action;
use review::Flashback;
use switch::first_cursor;

/// Saving waits this long after a move, so that the disk never comes between a key and its frame.
const SAVE_DELAY: Duration = Duration::from_millis(250);

pub struct GameScreen {
    session: Session,
    keeper: Keeper,
    save_due: Option<Instant>,
    cursor: Cell,
    viewport: Viewport,
    shows_odds: bool,
    analyst: Analyst,
    /// Where the cursor was when the hint that is still to come was asked for.
    hint_asked_at: Option<Cell>,
    flashback: Option<Flashback>,
    /// While it is open, the analysis board has the screen and the keys.
    analysis: Option<AnalysisScreen>,
    /// The cell on which a mouse button is held, and what its release will do.
    pressed: Option<(Cell, Action)>,
    dialog: Option<Dialog>,
    /// Shown until the next action.
    notice: Option<Notice>,
    dealing: Option<Task<Result<Session>>>,
    look: Look,
    waker: Waker,
}

impl GameScreen {
    pub fn new(session: Session, keeper: Keeper, limits: Limits, look: Look, waker: Waker) -> Self {
        let resumed =
            || Notice::headed("Welcome back.", Tone::Plain, "This is your saved game; n starts a new one.");
        let mut screen = Self {
            notice: (!session.history.moves().is_empty() && !session.is_over()).then(resumed),
            cursor: first_cursor(&session),
            session,
            keeper,
            save_due: None,
            viewport: Viewport::default(),
            shows_odds: false,
            analyst: Analyst::new(limits),
            hint_asked_at: None,
            flashback: None,
            analysis: None,
            pressed: None,
            dialog: None,
            dealing: None,
            look,
            waker,
        };
        screen.analyst.start_afresh(&screen.session, &screen.waker);
        screen
    }

    /// Saves, and leaves on the ordinary screen what the player may want to copy.
    pub fn close(mut self) -> Result<()> {
        let farewell = self.keeper.close(&self.session);
        self.keeper.all_warnings().iter().for_each(note);
        if self.session.is_over() {
            note(format_args!("Replay: {}", self.session.replay_command()));
        }
        farewell.map(|farewell| farewell.into_iter().for_each(note))
    }

    fn shown_view(&self) -> &View {
        self.flashback.as_ref().map_or(self.session.view(), |flashback| flashback.game.view())
    }

    fn wants_odds(&self) -> bool {
        let is_open_question =
            self.flashback.as_ref().map_or(self.session.game(), |shown| &shown.game).status()
                == Status::Playing;
        self.shows_odds && is_open_question && before_the_start(&self.session).is_none()
    }

    fn moved(&mut self) {
        self.flashback = None;
        self.analyst.start_afresh(&self.session, &self.waker);
        self.changed();
    }

    fn changed(&mut self) {
        self.session.assisted |= self.shows_odds && !self.session.is_over();
        self.keeper.changed(&mut self.session);
        self.save_due.get_or_insert(Instant::now() + SAVE_DELAY);
    }

    fn refuse(&mut self, reason: &anyhow::Error) {
        self.notice = Some(Notice::refusal(reason));
    }
}

impl Screen for GameScreen {
    fn handle(&mut self, event: &Event) -> Flow {
        if let Some(analysis) = &mut self.analysis {
            match analysis.handle(event) {
                Flow::Back => self.analysis = None,
                flow => return flow,
            }
            return Flow::Continue;
        }
        match (event, &mut self.dialog) {
            (&Event::Key(key), _) => return self.key(key),
            (&Event::Mouse(mouse), _) => self.mouse(mouse),
            (Event::Paste(text), Some(dialog)) => dialog.paste(text),
            _ => {}
        }
        Flow::Continue
    }

    fn update(&mut self) -> bool {
        let is_dealt = collect(&mut self.dealing).map(|session| self.dealt(session)).is_some();
        let is_answered = self.analyst.collect_hint();
        let is_reviewed = self.analyst.collect_review();
        if is_reviewed {
            self.annotate();
        }
        let is_analyzed = self.analysis.as_mut().is_some_and(Screen::update);
        // A slow hint must not pull the cursor from a player who has moved on.
        if is_answered && self.hint_asked_at.take() == Some(self.cursor) {
            self.cursor = self.analyst.hint.as_ref().and_then(|hint| hint.focus).unwrap_or(self.cursor);
        }
        let subject = self.wants_odds().then(|| (self.shown_view().without_flags(), self.cursor));
        let is_studied = self.analyst.study(subject, &self.waker);
        if self.save_due.is_some_and(|due| due <= Instant::now()) {
            self.secure();
        }
        let warnings = self.keeper.new_warnings().join("\n");
        if !warnings.is_empty() {
            self.notice = Some(Notice::headed("Warning:", Tone::Bad, &warnings));
        }
        is_dealt || is_answered || is_reviewed || is_analyzed || is_studied || !warnings.is_empty()
    }

    fn is_busy(&self) -> bool {
        self.analyst.is_busy()
            || self.dealing.is_some()
            || self.analysis.as_ref().is_some_and(Screen::is_busy)
    }

    fn draw(&mut self, frame: &mut Frame) {
        if let Some(analysis) = &mut self.analysis {
            return analysis.draw(frame);
        }
        let mut viewport = self.viewport;
        self.page().draw(&mut viewport, frame.buffer_mut());
        self.viewport = viewport;
        if let Some(dialog) = &self.dialog {
            dialog.draw(self.look, frame.buffer_mut());
        }
    }

    fn deadline(&self) -> Option<Instant> {
        self.save_due
    }

    fn secure(&mut self) {
        self.save_due = None;
        self.keeper.save(&self.session);
    }
}
