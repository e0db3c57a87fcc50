//! The game on the full screen: its state, and what each action does to it.

mod analyst;
mod dialog;
mod draw;
mod input;
mod panel;
mod switch;

use std::time::{Duration, Instant};

use anyhow::Result;
use cli_common::{harmless, note};
use crossterm::event::{Event, KeyEvent, MouseEvent, MouseEventKind};
use mines_engine::{Cell, Game, Move, Tile, View};
use ratatui::Frame;
use ratatui::layout::Position;

use super::board::Viewport;
use super::look::{Look, Tone};
use super::page::Notice;
use super::task::{Task, Waker, collect};
use super::{Flow, Screen};
use crate::coaching::{Question, Remark, before_the_start, review};
use crate::session::{Session, Settings};
use crate::store::Keeper;
use analyst::Analyst;
use dialog::{Answer, Dialog, Menu, Next};
use input::Action;
use switch::first_cursor;

/// Saving waits this long after a move, so that the disk never comes between a key and its frame.
const SAVE_DELAY: Duration = Duration::from_millis(250);

/// One guess of a finished game, in the position in which it was made.
struct Flashback {
    index: usize,
    game: Game,
    remark: Remark,
}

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
    dialog: Option<Dialog>,
    /// Shown until the next action.
    notice: Option<Notice>,
    dealing: Option<Task<Result<Session>>>,
    look: Look,
    waker: Waker,
}

impl GameScreen {
    pub fn new(session: Session, keeper: Keeper, look: Look, waker: Waker) -> Self {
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
            analyst: Analyst::new(),
            hint_asked_at: None,
            flashback: None,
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
        let is_open_question = self.flashback.is_some() || !self.session.is_over();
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

    fn mouse(&mut self, mouse: MouseEvent) {
        let is_click = matches!(mouse.kind, MouseEventKind::Down(_));
        if self.dialog.is_some() {
            self.dialog.take_if(|_| is_click);
            return;
        }
        let dims = self.session.view().dims();
        let cell =
            self.viewport.cell_at(Position::new(mouse.column, mouse.row)).filter(|&cell| dims.contains(cell));
        self.viewport.is_steady = true;
        self.cursor = cell.unwrap_or(self.cursor);
        if let Some(action) = Action::of_mouse(mouse).filter(|_| cell.is_some() || !is_click) {
            self.act(action);
        }
    }

    fn act(&mut self, action: Action) -> Flow {
        self.notice = None;
        let (cursor, next) = (self.cursor, self.session.settings.next_game());
        let is_number = matches!(self.session.view().tile(cursor), Tile::Open(_));
        match action {
            Action::Go { right, down } => match &self.flashback {
                Some(shown) => self.look_back(shown.index.saturating_add_signed((right | down).signum())),
                None => self.go(right, down),
            },
            Action::Page { down } => self.go(0, down * self.viewport.rows() as isize),
            Action::Scroll { right, down } => {
                self.viewport.scroll(right, down);
                self.go(right, down);
            }
            Action::Open if !is_number => self.play(Move::Open(cursor)),
            Action::Flag if !is_number => self.play(Move::Flag(cursor)),
            Action::Open | Action::Chord => self.play(Move::Chord(cursor)),
            Action::Flag => {}
            Action::Hint => self.hint(),
            Action::Odds => self.toggle_odds(),
            Action::Undo => self.undo(),
            Action::Review if self.flashback.is_none() => self.look_back(usize::MAX),
            Action::Review | Action::Back => {
                (self.flashback, self.dealing) = (None, None);
                self.analyst.dismiss_hint();
            }
            Action::New => self.ask_for(Next::Deal(next), action),
            Action::Retry => self.ask_for(Next::Retry, action),
            Action::Preset(spec) => self.ask_for(Next::Deal(Settings { spec, start: None, ..next }), action),
            Action::Menu => self.dialog = Some(Dialog::Menu(Menu::new(next))),
            Action::Statistics => self.dialog = Some(Dialog::Statistics(self.keeper.statistics().table())),
            Action::Save => self.dialog = Some(Dialog::SaveAs(self.suggested_name())),
            Action::Help => self.dialog = Some(Dialog::Help),
            Action::Quit => return Flow::Quit,
        }
        Flow::Continue
    }

    fn go(&mut self, right: isize, down: isize) {
        let (dims, Cell { x, y }) = (self.session.view().dims(), self.cursor);
        let shift = |from: usize, by: isize, side: usize| from.saturating_add_signed(by).min(side - 1);
        self.cursor = Cell::new(shift(x, right, dims.width()), shift(y, down, dims.height()));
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

    fn undo(&mut self) {
        match self.session.undo() {
            Ok(undone) => {
                self.cursor = undone.cell();
                self.moved();
                self.notice = Some(Notice::plain(format!("Took back {undone}.")));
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
        self.notice = Some(Notice::headed("Can't:", Tone::Plain, harmless(format_args!("{reason:#}."))));
    }

    fn hint(&mut self) {
        if !self.session.is_over() {
            self.session.assisted = true;
            self.changed();
            self.hint_asked_at = Some(self.cursor);
            self.analyst.ask_hint(Question::new(&self.session, self.cursor), &self.waker);
        }
    }

    fn toggle_odds(&mut self) {
        self.shows_odds ^= true;
        if !self.session.is_over() {
            self.changed();
        }
    }

    /// Shows one of the review's guesses, or the last if there are fewer.
    fn look_back(&mut self, index: usize) {
        let Some(review) = &self.analyst.review else {
            self.notice =
                (!self.session.is_over()).then(|| Notice::plain("The review comes when the game is over."));
            return;
        };
        let Some(last) = review.guesses.len().checked_sub(1) else {
            self.notice = Some(Notice::headed("Review:", Tone::Plain, review::verdict(review)));
            return;
        };
        let (index, guess) = (index.min(last), &review.guesses[index.min(last)]);
        self.cursor = guess.judgement.cell;
        self.flashback = Some(Flashback {
            index,
            game: self.session.history.before(guess.step),
            remark: review::remark(review, index),
        });
    }
}

impl Screen for GameScreen {
    fn handle(&mut self, event: &Event) -> Flow {
        match *event {
            Event::Key(key) => return self.key(key),
            Event::Mouse(mouse) => self.mouse(mouse),
            _ => {}
        }
        Flow::Continue
    }

    fn update(&mut self) -> bool {
        let is_dealt = collect(&mut self.dealing).map(|session| self.dealt(session)).is_some();
        let is_answered = self.analyst.collect_answers();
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
        is_dealt || is_answered || is_studied || !warnings.is_empty()
    }

    fn is_busy(&self) -> bool {
        self.analyst.is_busy() || self.dealing.is_some()
    }

    fn draw(&mut self, frame: &mut Frame) {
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
