//! Taking over the terminal, and giving it back whatever happens.

use std::io::{self, BufWriter, IsTerminal, Stdout};
use std::mem::ManuallyDrop;
use std::panic;
use std::sync::Arc;
use std::sync::atomic::{AtomicBool, Ordering};

use crossterm::event::{
    DisableBracketedPaste, DisableMouseCapture, EnableBracketedPaste, EnableMouseCapture,
};
use crossterm::terminal::{Clear, ClearType, EnterAlternateScreen, LeaveAlternateScreen};
use crossterm::{cursor, execute, terminal};
use ratatui::Frame;
use ratatui::backend::CrosstermBackend;

/// A whole frame goes out in one write, so that it never shows half drawn.
const FRAME_BYTES: usize = 1 << 16;

static IS_TAKEN: AtomicBool = AtomicBool::new(false);

pub struct Terminal {
    /// Never dropped: ratatui would print a complaint if the terminal has gone, and panic on that.
    inner: ManuallyDrop<ratatui::Terminal<CrosstermBackend<BufWriter<Stdout>>>>,
    wants_stop: Arc<AtomicBool>,
}

impl Terminal {
    pub fn enter() -> io::Result<Self> {
        let report_panic = panic::take_hook();
        panic::set_hook(Box::new(move |info| {
            give_back();
            report_panic(info);
        }));
        let backend = CrosstermBackend::new(BufWriter::with_capacity(FRAME_BYTES, io::stdout()));
        let terminal =
            Self { inner: ManuallyDrop::new(ratatui::Terminal::new(backend)?), wants_stop: Arc::default() };
        #[cfg(unix)]
        signal_hook::flag::register(signal_hook::consts::SIGTSTP, Arc::clone(&terminal.wants_stop))?;
        take()?;
        Ok(terminal)
    }

    pub fn draw(&mut self, draw: impl FnOnce(&mut Frame)) -> io::Result<()> {
        // After a panic on another thread, a frame would hide its message.
        if !IS_TAKEN.load(Ordering::SeqCst) {
            return Ok(());
        }
        self.inner.draw(draw).map(drop)
    }

    /// Makes the next frame draw every cell.
    pub fn repaint(&mut self) -> io::Result<()> {
        self.inner.swap_buffers();
        execute!(io::stdout(), Clear(ClearType::All))
    }

    /// Whether the line has dropped, even if no signal said so.
    pub fn is_gone(&self) -> bool {
        !io::stdout().is_terminal()
    }

    pub fn request_stop(&self) {
        self.wants_stop.store(true, Ordering::SeqCst);
    }

    /// Suspends the process if that was asked for, and tells whether it was.
    pub fn obey_job_control(&mut self, prepare: impl FnOnce()) -> io::Result<bool> {
        if !self.wants_stop.load(Ordering::SeqCst) {
            return Ok(false);
        }
        prepare();
        give_back();
        #[cfg(unix)]
        suspend()?;
        self.wants_stop.store(false, Ordering::SeqCst);
        take()?;
        self.repaint().map(|()| true)
    }
}

impl Drop for Terminal {
    fn drop(&mut self) {
        give_back();
    }
}

/// Stops the whole job, as the terminal would have: a script that started the game must stop too.
#[cfg(unix)]
fn suspend() -> io::Result<()> {
    rustix::process::kill_current_process_group(rustix::process::Signal::TSTP)?;
    signal_hook::low_level::raise(signal_hook::consts::SIGSTOP)
}

fn take() -> io::Result<()> {
    terminal::enable_raw_mode()?;
    IS_TAKEN.store(true, Ordering::SeqCst);
    // The old Windows console has no such mode, and pastes as keys.
    let _ = execute!(io::stdout(), EnableBracketedPaste);
    execute!(io::stdout(), EnterAlternateScreen, Clear(ClearType::All), EnableMouseCapture, cursor::Hide)
}

fn give_back() {
    if IS_TAKEN.swap(false, Ordering::SeqCst) {
        // These fail only when there is no terminal left to restore.
        let _ = execute!(io::stdout(), DisableMouseCapture, LeaveAlternateScreen, cursor::Show);
        let _ = execute!(io::stdout(), DisableBracketedPaste);
        let _ = terminal::disable_raw_mode();
    }
}

#[cfg(all(test, unix))]
mod tests {
    use portable_pty::{CommandBuilder, PtySize, native_pty_system};

    use super::*;

    const IS_CHILD: &str = "MINES_TEST_PANIC";

    /// Runs itself again in a pseudo-terminal, to panic there.
    #[test]
    fn a_panic_gives_the_terminal_back_before_its_message() {
        if std::env::var_os(IS_CHILD).is_some() {
            let _terminal = Terminal::enter().unwrap();
            panic!("on purpose");
        }
        let mut command = CommandBuilder::new(std::env::current_exe().unwrap());
        command.args(["a_panic_gives_the_terminal_back", "--nocapture"]);
        command.env(IS_CHILD, "1");
        let pty = native_pty_system().openpty(PtySize::default()).unwrap();
        let mut child = pty.slave.spawn_command(command).unwrap();
        drop(pty.slave);
        let mut model = vt100::Parser::new(200, 80, 0);
        io::copy(&mut pty.master.try_clone_reader().unwrap(), &mut model).unwrap();
        assert!(!child.wait().unwrap().success());
        assert!(!model.screen().alternate_screen() && model.screen().contents().contains("on purpose"));
    }
}
