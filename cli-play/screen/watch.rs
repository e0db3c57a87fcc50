//! `watch` on the full screen.

use std::time::{Duration, Instant};

use anyhow::Result;
use crossterm::event::{Event, KeyCode};
use mines_app::records::efficiency;
use mines_app::review::{Pace, Pause};
use mines_app::watch::{Moment, Show};
use mines_app::{Remark, Scene, Tone};
use mines_engine::{Cell, Status};
use ratatui::buffer::Buffer;
use ratatui::text::Line;

use super::board::{BoardPicture, Viewport};
use super::look::Look;
use super::page::{KeyHint, Page, panel_row};
use super::{Flow, Screen};
use crate::args::WatchArgs;
use crate::task::Task;
use crate::watch::Programme;

const FASTEST: u32 = 1000;
/// The speed at which a timed game takes as long as it did.
const OWN_PACE: u32 = 2;
/// The moves that a page key passes, and a bound on the number that can be typed.
const LEAP: usize = 10;
const LONGEST_GAME: usize = 10_000_000;
const LONGEST_PAUSE: Duration = Duration::from_secs(5);
const KEYS: &[KeyHint] = &[
    ("q", "quit"),
    ("space", "pause"),
    (", .", "step"),
    ("0-9", "go to"),
    ("+/-", "speed"),
    ("e", "end"),
    ("r", "again"),
    ("n", "next"),
];

/// What the player has asked for, to be done as soon as the show is free.
#[derive(Clone, Copy, PartialEq, Eq)]
enum Order {
    /// To the move with this index.
    Seek(usize),
    Restart,
    NextGame,
}

/// The game that is on, and where it comes from.
struct Projector {
    programme: Programme,
    show: Box<dyn Show>,
}

impl Projector {
    fn carry_out(&mut self, order: Order) -> Result<Moment> {
        match order {
            Order::Seek(step) => return Ok(self.show.moment(step)?),
            Order::NextGame => self.programme.next_game()?,
            Order::Restart => {}
        }
        self.show = self.programme.show();
        Ok(self.show.moment(0)?)
    }
}

pub struct WatchScreen {
    /// `None` while `task` has it.
    projector: Option<Projector>,
    task: Option<Task<(Projector, Result<Moment>)>>,
    order: Option<Order>,
    moment: Moment,
    /// The move that is in view or on its way, from which the keys step.
    step: usize,
    /// The number of a move, as far as it has been typed.
    typed: Option<usize>,
    pace: Pace,
    failure: Option<String>,
    title: String,
    /// What shows the game in view again.
    pub command: String,
    focus: Cell,
    speed: u32,
    is_paused: bool,
    last_move: Instant,
    viewport: Viewport,
    look: Look,
}

impl WatchScreen {
    pub fn new(programme: Programme, args: &WatchArgs) -> Result<Self> {
        let mut show = programme.show();
        let moment = show.moment(0)?;
        Ok(Self {
            title: show.title(),
            command: programme.command(),
            pace: show.pace(),
            step: 0,
            typed: None,
            projector: Some(Projector { programme, show }),
            task: None,
            order: None,
            focus: moment.remark.focus.unwrap_or_default(),
            moment,
            failure: None,
            speed: args.speed,
            is_paused: args.paused,
            last_move: Instant::now(),
            viewport: Viewport::default(),
            look: Look::detect(args.display.ascii),
        })
    }

    fn seek(&mut self, step: usize) {
        self.step = step.min(self.moment.steps.unwrap_or(usize::MAX));
        (self.is_paused, self.order) = (true, Some(Order::Seek(self.step)));
    }

    fn panel(&self) -> Vec<Line<'static>> {
        let state = match () {
            () if self.moment.is_last() => "Finished",
            () if self.is_paused => "Paused",
            () => "Playing",
        };
        let speed = match self.moment.pause {
            Some(_) => format!("{}x speed", f64::from(self.speed) / f64::from(OWN_PACE)),
            None => format!("{} moves/s", self.speed),
        };
        let place = match (self.typed, self.moment.steps) {
            (Some(number), _) => panel_row("go to", format!("{number}_")).style(self.look.accent()),
            _ if self.moment.is_last() => panel_row("move", "end"),
            (_, Some(steps)) => panel_row("move", format!("{}/{steps}", self.moment.step + 1)),
            _ => panel_row("move", self.moment.step + 1),
        };
        let mut lines = vec![Line::styled(state, self.look.accent()), speed.into(), place];
        if let Some(speed) = self.pace.bbbv_per_second {
            lines.extend([
                Line::default(),
                panel_row("3BV/s", format!("{speed:.2}")),
                panel_row("efficiency", efficiency(self.pace.efficiency)),
                Line::default(),
                Line::styled("Longest pauses", self.look.accent()),
            ]);
            let pause = |it: &Pause| panel_row(&format!("move {}", it.number), format!("{:.1}s", it.seconds));
            lines.extend(self.pace.longest_pauses.iter().map(pause));
        }
        lines
    }

    fn notice(&self) -> Remark {
        let tone = match self.moment.game.status() {
            Status::Playing => Tone::Plain,
            Status::Won => Tone::Good,
            Status::Lost(_) => Tone::Bad,
        };
        match &self.failure {
            Some(failure) => Remark::new("Stopped:", failure).toned(Tone::Bad),
            None => self.moment.remark.clone().toned(tone),
        }
    }
}

impl Screen for WatchScreen {
    fn handle(&mut self, event: &Event) -> Flow {
        let Some(key) = event.as_key_event() else { return Flow::Continue };
        let typed = self.typed.take();
        match key.code {
            KeyCode::Char(digit @ '0'..='9') => {
                self.typed = Some((10 * typed.unwrap_or(0) + digit as usize - '0' as usize) % LONGEST_GAME);
            }
            KeyCode::Enter if typed.is_some() => self.seek(typed.unwrap_or(1).saturating_sub(1)),
            KeyCode::Backspace => self.typed = typed.map(|number| number / 10).filter(|&it| it > 0),
            KeyCode::Esc if typed.is_some() => {}
            KeyCode::Char('q') | KeyCode::Esc => return Flow::Quit,
            KeyCode::Char(' ' | 'p') => self.is_paused ^= true,
            KeyCode::Char('.' | 's' | 'l') | KeyCode::Right | KeyCode::Enter => {
                self.seek(self.step.saturating_add(1))
            }
            KeyCode::Char(',' | 'h') | KeyCode::Left => self.seek(self.step.saturating_sub(1)),
            KeyCode::PageDown => self.seek(self.step.saturating_add(LEAP)),
            KeyCode::PageUp => self.seek(self.step.saturating_sub(LEAP)),
            KeyCode::Home => self.seek(0),
            KeyCode::Char('+' | '=') | KeyCode::Up => self.speed = (self.speed * 2).min(FASTEST),
            KeyCode::Char('-') | KeyCode::Down => self.speed = (self.speed / 2).max(1),
            KeyCode::Char('e') | KeyCode::End => self.order = Some(Order::Seek(usize::MAX)),
            KeyCode::Char('r') => self.order = Some(Order::Restart),
            KeyCode::Char('n') => self.order = Some(Order::NextGame),
            _ => {}
        }
        Flow::Continue
    }

    fn update(&mut self) -> bool {
        let finished = self.task.as_ref().and_then(Task::latest);
        let is_new = finished.is_some();
        if let Some(((projector, moment), _)) = finished {
            if moment.as_ref().is_ok_and(|moment| moment.step == 0) {
                (self.title, self.pace) = (projector.show.title(), projector.show.pace());
                self.command = projector.programme.command();
            }
            (self.projector, self.task) = (Some(projector), None);
            self.failure = moment.map(|moment| self.moment = moment).err().map(|error| format!("{error:#}"));
            self.focus = self.moment.remark.focus.unwrap_or(self.focus);
            self.step = if self.order.is_some() { self.step } else { self.moment.step };
        }
        if self.deadline().is_some_and(|due| due <= Instant::now()) {
            self.order.get_or_insert(Order::Seek(self.moment.step + 1));
        }
        if let Some(order) = self.order
            && let Some(mut projector) = self.projector.take()
        {
            (self.order, self.last_move) = (None, Instant::now());
            self.task = Some(Task::spawn(move |_| {
                let moment = projector.carry_out(order);
                (projector, moment)
            }));
        }
        is_new
    }

    fn is_busy(&self) -> bool {
        self.task.is_some()
    }

    fn deadline(&self) -> Option<Instant> {
        let is_running =
            !self.is_paused && !self.moment.is_last() && !self.is_busy() && self.failure.is_none();
        let pause =
            self.moment.pause.map_or(Duration::from_secs(1), |pause| pause.min(LONGEST_PAUSE) * OWN_PACE);
        is_running.then(|| self.last_move + pause / self.speed)
    }

    fn draw(&mut self, buffer: &mut Buffer) {
        let board =
            BoardPicture::new(Scene::of_game(&self.moment.game, None), self.focus, &self.moment.remark);
        let page = Page {
            look: self.look,
            title: self.title.clone(),
            board: BoardPicture { shows_cursor: false, ..board },
            panel: self.panel(),
            graph: None,
            message: self.notice(),
            panel_in_words: None,
            keys: KEYS,
        };
        page.draw(&mut self.viewport, buffer);
    }
}
