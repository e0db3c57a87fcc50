//! The real program in a pseudo-terminal, with a model of the screen that it draws.

use std::io::{Read, Write};
use std::path::Path;
use std::sync::mpsc::{self, Receiver};
use std::thread;
use std::time::{Duration, Instant};

use portable_pty::{Child, CommandBuilder, MasterPty, PtySize, native_pty_system};

/// Long enough for a machine that is busy with other tests.
const PATIENCE: Duration = Duration::from_secs(60);

pub struct Terminal {
    pub child: Box<dyn Child + Send + Sync>,
    pub master: Box<dyn MasterPty + Send>,
    keyboard: Box<dyn Write + Send>,
    output: Receiver<Vec<u8>>,
    pub parser: vt100::Parser,
    /// The output since the last resize.
    pub recent: Vec<u8>,
}

pub fn command(data: &Path, args: &str) -> CommandBuilder {
    let mut command = CommandBuilder::new(env!("CARGO_BIN_EXE_mines-play"));
    command.args(args.split_whitespace());
    command.cwd(std::env::current_dir().unwrap());
    command.env("MINES_DATA_DIR", data);
    command.env("TERM", "xterm-256color");
    command.env_remove("NO_COLOR");
    command
}

impl Terminal {
    /// Runs a command in 80 columns and 24 rows.
    pub fn run(command: CommandBuilder) -> Self {
        let pty = native_pty_system().openpty(PtySize::default()).unwrap();
        let child = pty.slave.spawn_command(command).unwrap();
        let (mut reader, (sender, output)) = (pty.master.try_clone_reader().unwrap(), mpsc::channel());
        thread::spawn(move || {
            let mut buffer = vec![0; 1 << 16];
            while let Ok(length @ 1..) = reader.read(&mut buffer) {
                let _ = sender.send(buffer[..length].to_vec());
            }
        });
        let keyboard = pty.master.take_writer().unwrap();
        let parser = vt100::Parser::new(24, 80, 0);
        Self { child, master: pty.master, keyboard, output, parser, recent: Vec::new() }
    }

    /// Starts the full screen, and waits for its first frame.
    pub fn start(data: &Path, args: &str) -> Self {
        let mut terminal = Self::run(command(data, args));
        terminal.expect("quit");
        terminal
    }

    pub fn press(&mut self, keys: &str) -> &mut Self {
        self.keyboard.write_all(keys.as_bytes()).unwrap();
        self
    }

    pub fn text(&self) -> String {
        let screen = self.parser.screen();
        screen.rows(0, screen.size().1).map(|row| row.trim_end().to_owned() + "\n").collect()
    }

    pub fn wait_until(&mut self, what: &str, condition: impl Fn(&Self) -> bool) -> &mut Self {
        let deadline = Instant::now() + PATIENCE;
        while !condition(self) {
            let bytes = self.output.recv_timeout(deadline.saturating_duration_since(Instant::now()));
            let bytes = bytes.unwrap_or_else(|_| panic!("no {what:?} on this screen:\n{}", self.text()));
            self.parser.process(&bytes);
            self.recent.extend(bytes);
        }
        self
    }

    /// Waits for some words, wherever their lines break.
    pub fn expect(&mut self, words: &str) -> &mut Self {
        self.wait_until(words, |terminal| terminal.shows(words))
    }

    pub fn shows(&self, words: &str) -> bool {
        self.text().split_whitespace().collect::<Vec<_>>().join(" ").contains(words)
    }

    /// Takes in all output until there has been none for a while.
    pub fn drain(&mut self, quiet: Duration) {
        while let Ok(bytes) = self.output.recv_timeout(quiet) {
            self.parser.process(&bytes);
        }
    }

    /// Waits for the end, and gives the exit code.
    pub fn finish(&mut self) -> u32 {
        self.drain(PATIENCE);
        self.child.wait().unwrap().exit_code()
    }
}

impl Drop for Terminal {
    fn drop(&mut self) {
        if matches!(self.child.try_wait(), Ok(None)) {
            let _ = self.child.kill();
        }
    }
}
