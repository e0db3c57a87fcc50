//! The full screen: one event loop, which runs the game, the analysis board, `drill` or `watch`.

mod analysis;
mod board;
mod dialog;
mod drill;
mod game;
mod graph;
mod look;
mod message;
mod motion;
mod page;
mod prompt;
mod terminal;
mod watch;

use std::io::{self, IsTerminal};
use std::path::PathBuf;
use std::sync::mpsc;
use std::thread;
use std::time::{Duration, Instant};

use anyhow::Result;
use crossterm::event::{self, Event, KeyEventKind, KeyModifiers};
use mines_app::Session;
use mines_app::analysis::Draft;
use mines_app::game::Play;
use mines_solver::analysis::Limits;
use ratatui::buffer::Buffer;

use crate::args::{WatchArgs, usual_limits};
use crate::drill::Drill;
use crate::storage::Storage;
use crate::watch::Programme;
use analysis::AnalysisScreen;
use drill::DrillScreen;
use game::GameScreen;
use look::Look;
use terminal::Terminal;
use watch::WatchScreen;

/// How often signals are looked for while nothing happens.
const TICK: Duration = Duration::from_millis(100);
/// How long a frame waits for analysis, so that a quick answer does not flicker in after it.
const PATIENCE: Duration = Duration::from_millis(8);
/// 128 plus SIGINT, as for Ctrl-C anywhere else.
const CTRL_C: u8 = 130;

/// The player left by Ctrl-C or a signal. That has an exit code, but needs no message.
#[derive(Debug, thiserror::Error)]
#[error("interrupted")]
pub struct Left(pub u8);

enum Flow {
    Continue,
    /// To the screen that opened this one.
    Back,
    Quit,
}

trait Screen {
    fn handle(&mut self, event: &Event) -> Flow;
    /// Starts and collects background work, and tells whether there is something new to draw.
    fn update(&mut self) -> bool;
    fn is_busy(&self) -> bool;
    fn draw(&mut self, buffer: &mut Buffer);
    /// When `update` is next due without an event.
    fn deadline(&self) -> Option<Instant> {
        None
    }
    /// Called before the process is suspended, from which it may never return.
    fn secure(&mut self) {}
}

/// Whether the full screen can be drawn. Keys come from the terminal even if stdin is a pipe.
pub fn is_available() -> bool {
    io::stdout().is_terminal() && !cli_common::is_dumb_terminal()
}

pub fn play(session: Session, save_path: Option<PathBuf>, storage: Storage, ascii: bool) -> Result<()> {
    let mut screen = GameScreen::new(Play::new(session, usual_limits()), storage, Look::detect(ascii));
    screen.save_path = save_path;
    let ending = run(&mut screen);
    screen.close().and(ending)
}

pub fn review(session: Session, limits: Limits, ascii: bool) -> Result<()> {
    let mut screen = GameScreen::reviewing(session, limits, Look::detect(ascii));
    let ending = run(&mut screen);
    screen.close().and(ending)
}

/// A position that was edited and not saved is left on the ordinary screen.
pub fn analyze(draft: Draft, ascii: bool) -> Result<()> {
    let mut screen = AnalysisScreen::new(draft, Look::detect(ascii));
    let ending = run(&mut screen);
    screen.unsaved().map(|view| cli_common::print(view.to_string().trim_end())).transpose()?;
    ending
}

pub fn drill(drill: Drill, ascii: bool) -> Result<()> {
    let mut screen = DrillScreen::new(drill, Look::detect(ascii));
    let ending = run(&mut screen);
    screen.drill.storage.all_warnings().iter().for_each(cli_common::note);
    cli_common::note(screen.drill.farewell());
    ending
}

pub fn watch(programme: Programme, args: &WatchArgs) -> Result<()> {
    let mut screen = WatchScreen::new(programme, args)?;
    let ending = run(&mut screen);
    cli_common::note(format_args!("Replay: {}", screen.command));
    ending
}

/// It parks between frames, until an event comes or a task has something to show.
fn run(screen: &mut impl Screen) -> Result<()> {
    cli_common::watch_signals()?;
    let mut terminal = Terminal::enter()?;
    let ((sender, events), this_loop) = (mpsc::channel(), thread::current());
    thread::spawn(move || {
        while event::read().is_ok_and(|event| sender.send(as_typed(event)).is_ok()) {
            this_loop.unpark();
        }
    });
    let (mut is_stale, mut draw_by) = (true, Instant::now());
    loop {
        cli_common::check_signals().map_err(|signal| Left(signal.exit_code()))?;
        if terminal.is_gone() {
            return Ok(());
        }
        is_stale |= terminal.obey_job_control(|| screen.secure())? | screen.update();
        if is_stale && (!screen.is_busy() || Instant::now() >= draw_by) {
            terminal.draw(|frame| screen.draw(frame.buffer_mut()))?;
            is_stale = false;
        }
        let due = is_stale.then_some(draw_by).or(screen.deadline());
        thread::park_timeout(due.map_or(TICK, |due| due.saturating_duration_since(Instant::now()).min(TICK)));
        // Keys that have piled up are all handled before the next frame.
        for event in events.try_iter() {
            if !std::mem::replace(&mut is_stale, true) {
                draw_by = Instant::now() + PATIENCE;
            }
            match control_key(&event) {
                Some('c') => return Err(Left(CTRL_C).into()),
                Some('z') => terminal.request_stop(),
                Some('l') => terminal.repaint()?,
                _ if event.as_key_event().is_some_and(|key| key.kind == KeyEventKind::Release) => {}
                _ if matches!(screen.handle(&event), Flow::Quit) => return Ok(()),
                _ => {}
            }
        }
    }
}

/// Windows reports AltGr as Ctrl with Alt. What it types is a character like any other.
fn as_typed(mut event: Event) -> Event {
    const ALT_GR: KeyModifiers = KeyModifiers::CONTROL.union(KeyModifiers::ALT);
    if let Event::Key(key) = &mut event
        && key.modifiers.contains(ALT_GR)
        && key.code.as_char().is_some_and(|letter| !letter.is_ascii_alphabetic())
    {
        key.modifiers -= ALT_GR;
    }
    event
}

fn control_key(event: &Event) -> Option<char> {
    event.as_key_press_event().filter(|key| key.modifiers.contains(KeyModifiers::CONTROL))?.code.as_char()
}
