//! `drill` and `learn` on the full screen: a view of a trainer.

use crossterm::event::{Event, KeyCode, MouseButton, MouseEvent, MouseEventKind};
use mines_app::training::{Action, Goal, LESSONS, Outcome, Plan, Turn};
use mines_app::words::joined;
use mines_app::{Remark, Scene, Tone};
use mines_engine::Cell;
use ratatui::buffer::Buffer;
use ratatui::text::{Line, Span};

use super::board::{BoardPicture, Viewport};
use super::dialog::{Dialog, Listing};
use super::look::Look;
use super::motion::Motion;
use super::page::{KeyHint, PANEL_WIDTH, Page, panel_row};
use super::prompt::is_enter;
use super::{Flow, Screen};
use crate::drill::{Drill, NO_MISTAKES};

const SEEKING_SAFE_KEYS: &[KeyHint] =
    &[("arrows", "move"), ("space", "open"), ("f", "note a mine"), ("t", "hint"), ("n", "skip")];
const SEEKING_MINE_KEYS: &[KeyHint] = &[("arrows", "move"), ("f", "flag"), ("t", "hint"), ("n", "skip")];
const ANSWERED_KEYS: &[KeyHint] = &[("enter", "next"), ("space", "try another cell"), ("t", "solution")];
const SEARCHING: &str = "Looking for an exercise...";

pub struct DrillScreen {
    pub drill: Drill,
    /// Whether there is a game to go back to.
    is_over_game: bool,
    cursor: Cell,
    /// The cell on which the mouse button went down.
    pressed: Option<Cell>,
    viewport: Viewport,
    look: Look,
}

impl DrillScreen {
    pub fn new(drill: Drill, look: Look) -> Self {
        let cursor = drill.turn().map(first_cursor).unwrap_or_default();
        Self { drill, is_over_game: false, cursor, pressed: None, viewport: Viewport::default(), look }
    }

    /// It deals the first exercise itself.
    pub fn over_game(mut drill: Drill, look: Look) -> Self {
        drill.act(Action::Next);
        Self { is_over_game: true, ..Self::new(drill, look) }
    }

    fn hint(&mut self) {
        let is_due = self.drill.turn().is_some_and(|turn| turn.is_nudged || turn.outcome.is_some());
        self.drill.act(if is_due { Action::Solution } else { Action::Hint });
        self.cursor = self.drill.turn().and_then(|turn| turn.remark().focus).unwrap_or(self.cursor);
    }

    fn steer(&mut self, motion: Motion) {
        if let Some(Turn { card, .. }) = self.drill.turn() {
            self.cursor = motion.apply(self.cursor, card.view.dims(), &mut self.viewport);
        }
    }

    fn mouse(&mut self, mouse: MouseEvent) {
        let cell = self.drill.turn().and_then(|turn| self.viewport.point(mouse, turn.card.view.dims()));
        self.cursor = cell.unwrap_or(self.cursor);
        match (mouse.kind, Motion::of_wheel(mouse)) {
            (MouseEventKind::Down(MouseButton::Left), _) => self.pressed = cell,
            (MouseEventKind::Down(MouseButton::Right), _) if cell.is_some() => {
                self.drill.act(Action::Flag(self.cursor))
            }
            (MouseEventKind::Up(_), _) if self.pressed.take().is_some_and(|began| Some(began) == cell) => {
                self.drill.act(Action::Answer(self.cursor));
            }
            (_, Some(motion)) => self.steer(motion),
            _ => {}
        }
    }

    fn message(&self, turn: &Turn, remark: &Remark) -> Remark {
        let trainer = &self.drill;
        match &self.drill.notice {
            Some(notice) => notice.clone(),
            _ if trainer.is_dealing() => Remark::plain(SEARCHING),
            _ if trainer.is_marking() => Remark::plain("Weighing that..."),
            _ if trainer.is_over() => {
                let is_daily = matches!(trainer.plan(), Plan::Daily(_));
                Remark::new(if is_daily { "Done." } else { "That was the last." }, self.drill.farewell())
            }
            _ => {
                let more = (turn.is_nudged && turn.outcome.is_none()).then_some("Press t again to give up.");
                let text = [Some(remark.text.clone()), more.map(String::from), turn.news.clone()];
                Remark { text: joined(text, " "), ..remark.clone() }
            }
        }
    }

    fn panel(&self) -> Vec<Line<'static>> {
        let (trainer, look) = (&self.drill, self.look);
        let (progress, heading) = (trainer.progress(), |text| Line::styled(text, look.accent()));
        let mut lines = match trainer.plan() {
            Plan::Rated { .. } => vec![panel_row("Rating", &progress.rating).style(look.accent())],
            Plan::Daily(_) => vec![
                heading("Streak"),
                panel_row("days", trainer.streak()),
                panel_row("best", progress.daily.best),
            ],
            Plan::Course { .. } => vec![
                heading("Course"),
                format!("{} of {} passed", progress.lessons.len(), LESSONS.len()).into(),
            ],
            Plan::Topics { .. } | Plan::Mistakes => Vec::new(),
        };
        let sign = |outcome: &Outcome| match outcome {
            Outcome::Solved => Span::styled(look.safe(), look.ink(Tone::Good)),
            Outcome::Helped => Span::styled(look.symbol("½", "~"), look.ink(Tone::Doubtful)),
            Outcome::Missed => Span::styled(look.symbol("✗", "x"), look.ink(Tone::Bad)),
        };
        let latest = trainer.outcomes().rchunks(PANEL_WIDTH.into()).next().unwrap_or_default();
        lines.extend((!lines.is_empty()).then(Line::default));
        lines.extend([heading("Score"), trainer.tally().to_string().into()]);
        lines.push(latest.iter().map(sign).collect());
        lines
    }

    fn keys(&self, turn: &Turn) -> Vec<KeyHint> {
        let keys = match turn.card.goal {
            _ if self.drill.is_over() => &[],
            _ if turn.outcome.is_some() => ANSWERED_KEYS,
            Goal::Safe => SEEKING_SAFE_KEYS,
            Goal::Mine => SEEKING_MINE_KEYS,
        };
        [keys, &[("q", if self.is_over_game { "back" } else { "quit" })]].concat()
    }
}

impl Screen for DrillScreen {
    fn handle(&mut self, event: &Event) -> Flow {
        if let &Event::Mouse(mouse) = event {
            self.mouse(mouse);
        }
        let Some(key) = event.as_key_event() else { return Flow::Continue };
        (self.drill.notice, self.viewport.is_steady) = (None, false);
        let is_answered = self.drill.turn().is_some_and(|turn| turn.outcome.is_some());
        match (key.code, Motion::of_key(key)) {
            (KeyCode::Char('q') | KeyCode::Esc, _) => {
                return if self.is_over_game { Flow::Back } else { Flow::Quit };
            }
            _ if is_enter(key) && is_answered => self.drill.act(Action::Next),
            _ if is_enter(key) || key.code.is_char(' ') => self.drill.act(Action::Answer(self.cursor)),
            (KeyCode::Char('n'), _) => self.drill.act(Action::Next),
            (KeyCode::Char('f'), _) => self.drill.act(Action::Flag(self.cursor)),
            (KeyCode::Char('t'), _) => self.hint(),
            (_, Some(motion)) => self.steer(motion),
            _ => {}
        }
        Flow::Continue
    }

    fn update(&mut self) -> bool {
        let (was_dealing, is_new) = (self.drill.is_dealing(), self.drill.update());
        if let Some(turn) = self.drill.turn().filter(|_| was_dealing && !self.drill.is_dealing()) {
            (self.cursor, self.pressed) = (first_cursor(turn), None);
        }
        is_new
    }

    fn is_busy(&self) -> bool {
        self.drill.is_busy()
    }

    fn draw(&mut self, buffer: &mut Buffer) {
        let trainer = &self.drill;
        let Some(turn) = trainer.turn() else {
            let state =
                if trainer.is_over() { format!("So far, {NO_MISTAKES}.") } else { SEARCHING.to_owned() };
            let state = self.drill.notice.as_ref().map_or(state, Remark::gist);
            return Listing::new("Drill", vec![state.into()], "q goes back.").draw(self.look, buffer);
        };
        let remark = turn.remark();
        let page = Page {
            look: self.look,
            title: turn.origin.clone(),
            board: BoardPicture::new(Scene::of_view(&turn.card.view), self.cursor, &remark),
            panel: self.panel(),
            graph: None,
            message: self.message(turn, &remark),
            panel_in_words: None,
            keys: &self.keys(turn),
        };
        page.draw(&mut self.viewport, buffer);
    }
}

/// The first number next to a covered cell. It gives nothing away, and a stray Enter there is no answer.
fn first_cursor(Turn { card, .. }: &Turn) -> Cell {
    (card.view.unknown().grown() & card.view.open()).first().unwrap_or_default()
}
