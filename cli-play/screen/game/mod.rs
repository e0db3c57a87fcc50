//! The game on the full screen: its state, and what each action does to it.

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
use crossterm::event::{Event, KeyEvent, MouseEvent, MouseEventKind};
use mines_engine::{Cell, Move, Status, Tile, View};
use mines_solver::analysis::Limits;
use ratatui::Frame;

use super::analysis::AnalysisScreen;
use super::board::Viewport;
use super::look::{Look, Tone};
use super::motion::Motion;
use super::page::Notice;
use super::prompt::NamePrompt;
use super::task::{Task, Waker, collect};
use super::{Flow, Screen};
use crate::coaching::before_the_start;
use crate::session::{Session, Settings};
use crate::store::Keeper;
use analyst::Analyst;
use dialog::{Answer, Dialog, Menu, Next};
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

    fn key(&mut self, key: KeyEvent) -> Flow {
        self.viewport.is_steady = false;
        let Some(mut dialog) = self.dialog.take() else {
            return Action::of_key(key).map_or(Flow::Continue, |action| self.act(action));
        };
        match dialog.handle(key) {
            Answer::Pending => self.dialog = Some(dialog),
            Answer::Dismissed => {}
            Answer::Begin(next) if matches!(dialog, Dialog::Menu(_)) => self.ask_for(next, Action::Open),
            Answer::Begin(next) => self.begin(next),
            Answer::SaveAs(name) => self.save_as(&name),
        }
        Flow::Continue
    }

    /// A click opens on release, and only on the cell where it began, so dragging away cancels it.
    fn mouse(&mut self, mouse: MouseEvent) {
        if self.dialog.is_some() {
            self.dialog.take_if(|_| mouse.kind.is_down());
            return;
        }
        let cell = self.viewport.point(mouse, self.session.view().dims());
        self.cursor = cell.unwrap_or(self.cursor);
        let action = match mouse.kind {
            MouseEventKind::Down(button) => {
                self.pressed = cell.map(|cell| (cell, Action::of_button(button, mouse.modifiers)));
                self.pressed.take_if(|&mut (_, action)| action == Action::Flag).map(|(_, action)| action)
            }
            MouseEventKind::Up(_) => {
                self.pressed.take().filter(|&(began, _)| Some(began) == cell).map(|(_, action)| action)
            }
            _ => Motion::of_wheel(mouse).map(Action::Steer),
        };
        if let Some(action) = action {
            self.act(action);
        }
    }

    fn act(&mut self, action: Action) -> Flow {
        self.notice = None;
        let (cursor, next) = (self.cursor, self.session.settings.next_game());
        let is_number = matches!(self.session.view().tile(cursor), Tile::Open(_));
        if self
            .flashback
            .as_ref()
            .map(|shown| shown.step)
            .is_some_and(|step| self.act_in_review(step, action))
        {
            return Flow::Continue;
        }
        match action {
            Action::Steer(motion) => {
                self.cursor = motion.apply(cursor, self.session.view().dims(), &mut self.viewport)
            }
            Action::Open if !is_number => self.play(Move::Open(cursor)),
            Action::Flag if !is_number => self.play(Move::Flag(cursor)),
            Action::Open | Action::Chord => self.play(Move::Chord(cursor)),
            Action::Flag | Action::PlayOn => {}
            Action::Analyze => self.analyze(),
            Action::Hint { at_once } => self.hint(at_once),
            Action::Odds => self.toggle_odds(),
            Action::Undo => self.retrace("Took back", Session::undo),
            Action::Redo => self.retrace("Redid", Session::redo),
            Action::Review if self.flashback.is_none() => self.start_review(),
            Action::Review | Action::Back => {
                (self.flashback, self.dealing) = (None, None);
                self.analyst.dismiss_hint();
            }
            Action::New if self.session.file.is_some() => self.ask_for(Next::FromFile, action),
            Action::New => self.ask_for(Next::Deal(next), action),
            Action::Retry => self.ask_for(Next::Retry, action),
            Action::Preset(spec) => self.ask_for(Next::Deal(Settings { spec, start: None, ..next }), action),
            Action::Menu => self.dialog = Some(Dialog::Menu(Menu::new(next))),
            Action::Statistics => self.dialog = Some(Dialog::Statistics(self.keeper.statistics().table())),
            Action::Save => {
                self.dialog =
                    Some(Dialog::SaveAs(NamePrompt::new(self.session.save_path.as_deref(), "mines", "json")));
            }
            Action::Help => self.dialog = Some(Dialog::Help),
            Action::Quit => return Flow::Quit,
        }
        Flow::Continue
    }

    fn play(&mut self, played: Move) {
        // A key typed right after asking for a hint is meant for the hint's cell, not for this one.
        let is_typed_ahead = self.analyst.is_finding_hint() && self.hint_asked_at == Some(self.cursor);
        if self.session.is_over() || self.dealing.is_some() || is_typed_ahead {
            return;
        }
        match self.session.history.play(played) {
            Ok(_) => self.moved(),
            Err(refusal) => self.refuse(&refusal.into()),
        }
    }

    fn retrace(&mut self, verb: &str, step: fn(&mut Session) -> Result<Move>) {
        match step(&mut self.session) {
            Ok(played) => {
                self.cursor = played.cell();
                self.moved();
                self.notice = Some(Notice::plain(format!("{verb} {played}.")));
            }
            Err(refusal) => self.refuse(&refusal),
        }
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

    fn hint(&mut self, at_once: bool) {
        if !self.session.is_over() {
            self.session.assisted = true;
            self.changed();
            self.hint_asked_at = Some(self.cursor);
            self.analyst.ask_hint(&self.session, self.cursor, at_once, &self.waker);
        }
    }

    fn toggle_odds(&mut self) {
        self.shows_odds ^= true;
        if !self.session.is_over() {
            self.changed();
        }
    }

    fn accept_help(&mut self) {
        if !self.session.is_over() {
            self.session.assisted = true;
            self.changed();
        }
    }

    fn analyze(&mut self) {
        self.accept_help();
        self.analysis =
            Some(AnalysisScreen::over_game(self.shown_view(), self.cursor, self.look, self.waker.clone()));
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
