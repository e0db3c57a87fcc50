//! Reads lines and prints what comes of each.

use std::io::{self, BufRead, BufReader, IsTerminal, Write};
use std::ops::ControlFlow;

use anyhow::{Context, Result};
use cli_common::{note, print};
use mines_engine::format::decode;

use super::command::Lines;
use crate::args::on_terminal;

/// Stdin, which is left alone until the first line is wanted.
#[derive(Default)]
pub struct Conversation {
    lines: Option<Lines<Box<dyn BufRead>>>,
    number: u64,
}

impl Conversation {
    /// Prints `obey`'s answer to each line, or its complaint, until it breaks or the input ends.
    pub fn hold(&mut self, mut obey: impl FnMut(&str) -> Result<ControlFlow<(), String>>) -> Result<()> {
        while let Some(line) = self.read().context("cannot read stdin")? {
            match obey(&line) {
                Ok(ControlFlow::Break(())) => break,
                Ok(ControlFlow::Continue(text)) if text.is_empty() => {}
                Ok(ControlFlow::Continue(text)) => print(text)?,
                Err(error) if on_terminal() => note(format_args!("{error:#}")),
                Err(error) => note(format_args!("line {}: {error:#}", self.number)),
            }
        }
        Ok(())
    }

    fn read(&mut self) -> io::Result<Option<String>> {
        if on_terminal() {
            write!(io::stdout(), "> ").and_then(|()| io::stdout().flush())?;
        }
        self.number += 1;
        match &mut self.lines {
            Some(lines) => lines.read(),
            unopened if io::stdin().is_terminal() => {
                unopened.insert(Lines::new(Box::new(io::stdin().lock()))).read()
            }
            unopened => unopened.insert(Lines::new(Box::new(BufReader::new(decode(io::stdin())?)))).read(),
        }
    }
}
