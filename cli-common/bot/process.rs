//! A bot's process, which may crash, hang, flood or leave children behind.

use std::io::{self, Read, Write};
use std::os::fd::AsFd;
use std::os::unix::process::CommandExt;
use std::process::{Child, ChildStdin, ChildStdout, Command, ExitStatus, Stdio};
use std::sync::atomic::{AtomicBool, Ordering};
use std::thread;
use std::time::{Duration, Instant};

use anyhow::{Result, bail, ensure};
use mines_solver::benchmark::Failure;
use rustix::event::{PollFd, PollFlags, Timespec};
use rustix::io::{Errno, ioctl_fionbio};

use super::command::{BotCommand, NoAnswer, PARTING};
use super::protocol::excerpt;

/// Leads the bot's process group, and kills all of it when its own input ends. That happens when we
/// let go of the pipe or die, so not even `kill -9` leaves a hung bot running.
const WATCHDOG: &str = "trap '' HUP INT TERM; read line; kill -s KILL 0";
/// How long a wait may last before the clock and the stop flag are looked at.
const TICK: Timespec = Timespec { tv_sec: 0, tv_nsec: 50_000_000 };

/// A running bot. Dropping it ends the bot and everything that the bot has started.
pub struct Process {
    // Dropped in this order, so that the bot sees its input end before the group is killed.
    input: ChildStdin,
    output: ChildStdout,
    group: Group,
    /// The time that it has, from when it was last `spoken_to`.
    timeout: Duration,
    spoken_to: Instant,
    has_answered: bool,
}

impl Process {
    pub fn start(command: &BotCommand) -> Result<Self> {
        Ok(Self::spawn(command)
            .map_err(|error| NoAnswer(Failure::Crash, format!("cannot start the bot: {error}")))?)
    }

    fn spawn(command: &BotCommand) -> io::Result<Self> {
        let watchdog = shell(WATCHDOG, 0).stdout(Stdio::null()).stderr(Stdio::null()).spawn()?;
        let stderr = if command.is_muted { Stdio::null() } else { Stdio::inherit() };
        let mut bot =
            shell(&command.shell_line, watchdog.id()).stdout(Stdio::piped()).stderr(stderr).spawn()?;
        let (input, output) = bot.stdin.take().zip(bot.stdout.take()).ok_or(io::ErrorKind::NotConnected)?;
        ioctl_fionbio(&input, true)?;
        ioctl_fionbio(&output, true)?;
        let group = Group { watchdog, bot, is_idle: true };
        Ok(Self {
            input,
            output,
            group,
            timeout: command.timeout,
            spoken_to: Instant::now(),
            has_answered: false,
        })
    }

    /// Sends a position and returns the one line that answers it, of at most `limit` bytes.
    pub fn ask(&mut self, position: &[u8], limit: usize, stop: &AtomicBool) -> Result<Vec<u8>> {
        self.group.is_idle = false;
        self.expect_silence()?;
        self.tell(position, stop)?;
        let line = self.receive(limit, stop)?;
        (self.group.is_idle, self.has_answered) = (true, true);
        Ok(line)
    }

    /// Sends a message, and reads no answer.
    pub fn tell(&mut self, mut bytes: &[u8], stop: &AtomicBool) -> Result<()> {
        self.spoken_to = Instant::now();
        while !bytes.is_empty() {
            match self.input.write(bytes) {
                Ok(written) => bytes = &bytes[written..],
                Err(error) if is_transient(&error) => self.wait_for(&self.input, PollFlags::OUT, stop)?,
                Err(_) => return Err(self.ended("input")),
            }
        }
        Ok(())
    }

    /// Catches a second line that came later than the first, as far as it has come by now.
    fn expect_silence(&mut self) -> Result<()> {
        let mut stray = [0; 64];
        if self.has_answered
            && let Ok(read @ 1..) = self.output.read(&mut stray)
        {
            let stray = excerpt(&stray[..read]);
            bail!("the bot answered the position before this one with more than one line: {stray}");
        }
        Ok(())
    }

    fn receive(&mut self, limit: usize, stop: &AtomicBool) -> Result<Vec<u8>> {
        let (mut line, mut chunk) = (Vec::new(), [0; 4096]);
        loop {
            self.wait_for(&self.output, PollFlags::IN, stop)?;
            let chunk = match self.output.read(&mut chunk) {
                Err(error) if is_transient(&error) => continue,
                Ok(0) | Err(_) => return Err(self.ended("output")),
                Ok(read) => &chunk[..read],
            };
            line.extend_from_slice(chunk);
            if let Some(end) = memchr::memchr(b'\n', chunk) {
                // A second line would pass for the answer to the next position.
                let is_alone = end + 1 == chunk.len();
                ensure!(is_alone, "the bot answered with more than one line: {}", excerpt(&line));
                return Ok(line);
            }
            ensure!(
                line.len() <= limit,
                "the bot's answer is too long, over {limit} bytes: {}",
                excerpt(&line)
            );
        }
    }

    fn wait_for(&self, pipe: &impl AsFd, ready: PollFlags, stop: &AtomicBool) -> Result<()> {
        while self.spoken_to.elapsed() < self.timeout {
            ensure!(!stop.load(Ordering::Relaxed), "the run has stopped");
            match rustix::event::poll(&mut [PollFd::new(pipe, ready)], Some(&TICK)) {
                Ok(0) | Err(Errno::INTR) => {}
                Ok(_) => return Ok(()),
                Err(error) => bail!("cannot wait for the bot: {error}"),
            }
        }
        let cause = format!(
            "the bot gave no answer within {} s; it must end its line and flush, or be given a longer --bot-timeout",
            self.timeout.as_secs_f64()
        );
        Err(NoAnswer(Failure::Timeout, cause).into())
    }

    fn ended(&mut self, pipe: &str) -> anyhow::Error {
        let cause = match self.group.exit_status() {
            Some(status) => format!("the bot ended without answering ({status})"),
            None => format!("the bot closed its {pipe} without answering"),
        };
        NoAnswer(Failure::Crash, cause).into()
    }
}

fn shell(line: &str, group: u32) -> Command {
    let mut command = Command::new("/bin/sh");
    command.args(["-c", line]).stdin(Stdio::piped()).process_group(group.cast_signed());
    command
}

fn is_transient(error: &io::Error) -> bool {
    matches!(error.kind(), io::ErrorKind::WouldBlock | io::ErrorKind::Interrupted)
}

struct Group {
    watchdog: Child,
    bot: Child,
    /// Whether the bot owes no answer, and so can be expected to notice the end of its input.
    is_idle: bool,
}

impl Group {
    /// How the bot ended, if it does so within [`PARTING`].
    fn exit_status(&mut self) -> Option<ExitStatus> {
        let began = Instant::now();
        loop {
            match self.bot.try_wait() {
                Ok(None) if began.elapsed() < PARTING => thread::sleep(Duration::from_millis(2)),
                status => return status.ok().flatten(),
            }
        }
    }
}

impl Drop for Group {
    fn drop(&mut self) {
        if self.is_idle {
            self.exit_status();
        }
        // `wait` first closes the watchdog's input. These calls fail only for a process that has gone.
        let _ = self.watchdog.wait();
        let _ = self.bot.kill();
        let _ = self.bot.wait();
    }
}
