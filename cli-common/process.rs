//! How a command starts, speaks and ends.

use std::fmt::Display;
use std::io::{self, Write};
use std::process::ExitCode;

use mines_engine::SimdPath;
use mines_engine::format::{Fault, ReadError, WriteError};

use crate::advice;
use crate::signals::{self, Interrupted};
use crate::text::escaped;

const FAILURE: u8 = 1;
const BAD_OPTIONS: u8 = 2;

/// A fault in the options. Anywhere in an error's chain, it makes the exit code 2.
#[derive(Debug, thiserror::Error)]
#[error("{0}")]
pub struct Usage(pub String);

/// Marks a message or an error as a fault in the options: `.map_err(usage)?`.
pub fn usage(cause: impl Display) -> anyhow::Error {
    Usage(format!("{cause:#}")).into()
}

#[derive(Debug, thiserror::Error)]
#[error("{cause}")]
struct WithLines {
    cause: String,
    lines: String,
}

/// An error is shown on one line. This one is followed by more, such as a position.
pub fn with_lines(cause: impl Display, lines: impl Display) -> anyhow::Error {
    WithLines { cause: format!("{cause:#}"), lines: lines.to_string() }.into()
}

/// Runs a command, and turns its result into an exit code and at most one message.
///
/// The code is 2 for a [`Usage`] error, 128 plus the signal for [`Interrupted`], 0 for a closed
/// pipe and 1 for any other error.
pub fn run(command: impl FnOnce() -> anyhow::Result<()>) -> ExitCode {
    signals::survive_file_size_limit();
    let result = SimdPath::requested().map_err(|error| usage(format!("MINES_SIMD: {error}")));
    match result.and_then(|_| command()) {
        Ok(()) => ExitCode::SUCCESS,
        Err(error) => ExitCode::from(report(&error)),
    }
}

fn report(error: &anyhow::Error) -> u8 {
    // Ctrl-C also ends the rest of a pipeline, so after a signal a closed pipe is only a symptom.
    let signal = signals::check_signals().err();
    if is_closed_pipe(error) {
        return signal.map_or(0, Interrupted::exit_code);
    }
    note_error("error", error);
    match find::<Interrupted>(error).copied().or(signal) {
        Some(signal) => signal.exit_code(),
        None if find::<Usage>(error).is_some() => BAD_OPTIONS,
        None => FAILURE,
    }
}

/// Writes an error to stderr after a label, with any lines that belong to it.
pub fn note_error(label: impl Display, error: &anyhow::Error) {
    let fault = find::<ReadError>(error).map(|error| &error.fault).or_else(|| find::<Fault>(error));
    let advice = fault.and_then(advice).map(|advice| format!(" ({advice})")).unwrap_or_default();
    note(format_args!("{label}: {error:#}{advice}"));
    if let Some(WithLines { lines, .. }) = find(error) {
        note_lines(lines.trim_end());
    }
}

/// Looks both at causes and at what was attached as context.
fn find<E: std::error::Error + Send + Sync + 'static>(error: &anyhow::Error) -> Option<&E> {
    error.downcast_ref().or_else(|| error.chain().find_map(|cause| cause.downcast_ref()))
}

/// Whether an [`io::Error`] in the chain says that the reader of our output has gone.
///
/// [`run`] ends quietly on these, so report a closed pipe to a child process as another error.
fn is_closed_pipe(error: &anyhow::Error) -> bool {
    let cause = match find(error) {
        Some(WriteError::Io(cause)) => Some(cause),
        _ => find::<io::Error>(error),
    };
    cause.is_some_and(|error| error.kind() == io::ErrorKind::BrokenPipe)
}

/// Parses the command line like `Parser::parse`, but never echoes a control code.
pub fn parse_args<Args: clap::Parser>() -> Args {
    Args::try_parse().unwrap_or_else(|error| {
        // Once its control codes are spelled out, the same command line gives a message that can be shown.
        let spelled_out = std::env::args_os().map(|arg| escaped(arg.display()));
        Args::try_parse_from(spelled_out).err().unwrap_or_else(|| clap::Error::new(error.kind())).exit()
    })
}

/// Writes a line to stdout. Unlike `println!`, it returns a failure.
pub fn print(text: impl Display) -> io::Result<()> {
    let mut stdout = io::stdout().lock();
    writeln!(stdout, "{text}").and_then(|()| stdout.flush()).map_err(named("stdout"))
}

/// Writes one line to stderr. Control codes and line breaks, as a file's name may hold, are spelled out.
pub fn note(text: impl Display) {
    note_lines(escaped(text));
}

/// Writes several lines to stderr, with all other control codes spelled out.
pub fn note_lines(text: impl Display) {
    let lines: String = text.to_string().split('\n').map(|line| escaped(line) + "\n").collect();
    // With stderr gone there is nowhere left to complain, and the work itself can go on.
    let _ = io::stderr().write_all(lines.as_bytes());
}

/// Writes a summary to stdout or, if results have taken that, to stderr.
pub fn print_beside(text: impl Display, is_stdout_taken: bool) -> io::Result<()> {
    if is_stdout_taken {
        note_lines(text);
        return Ok(());
    }
    print(text)
}

/// Makes an error say what could not be written. It keeps its kind.
pub(crate) fn named(name: impl Display) -> impl Fn(io::Error) -> io::Error {
    move |error| io::Error::new(error.kind(), format!("cannot write {name}: {error}"))
}
