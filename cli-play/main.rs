//! `mines-play`: Minesweeper in a terminal, with a coach that shows its working.

mod analyze;
mod args;
mod coaching;
mod document;
mod drill;
mod export;
mod grid;
mod input;
mod line;
mod load;
mod next;
mod progress;
mod review;
mod scene;
mod screen;
mod session;
mod store;
mod watch;
mod words;

use std::process::ExitCode;

use anyhow::Result;
use clap::CommandFactory;

use args::{Args, Command, PlayArgs};
use session::{Session, Settings};
use store::Keeper;

fn main() -> ExitCode {
    let args: Args = cli_common::parse_args();
    let mut interrupted = None;
    let status = cli_common::run(|| {
        match args.command {
            None => interrupted = play(&args.play)?,
            Some(Command::Watch(args)) if args.display.is_full_screen() => {
                interrupted = screen::watch(watch::show(&args)?, &args)?;
            }
            Some(Command::Watch(args)) => watch::narrate(watch::show(&args)?)?,
            Some(Command::Analyze(args)) => interrupted = analyze::run(&args)?,
            Some(Command::Review(args)) => interrupted = review::run(&args)?,
            Some(Command::Drill(args)) if args.display.is_full_screen() => {
                interrupted = screen::drill(drill::Course::new(&args.options)?, args.display.ascii)?;
            }
            Some(Command::Drill(args)) => line::drill(drill::Course::new(&args.options)?)?,
            Some(Command::Export(args)) => export::run(&args)?,
            Some(Command::Stats) => cli_common::print(store::read_statistics()?.table().join("\n"))?,
            Some(Command::Manual(manual)) => manual.print(Args::command())?,
        }
        Ok(())
    });
    interrupted.unwrap_or(status)
}

/// Gives an exit code if the game was left by Ctrl-C or a signal, which needs no error message.
fn play(args: &PlayArgs) -> Result<Option<ExitCode>> {
    let mut keeper = if args::on_terminal() { Keeper::open() } else { Keeper::default() };
    let session = match &args.load {
        Some(path) => load::session(path, &args.boards, &args.reading)?,
        None if args.reading.any_given() => return Err(cli_common::usage(load::ONLY_FOR_POSITIONS)),
        None => {
            match if args.boards.any_given() || args.difficulty.is_some() { None } else { keeper.resume() } {
                Some(unfinished) => unfinished,
                None => Session::deal(Settings::graded(&args.boards, args.difficulty)?)?,
            }
        }
    };
    if args.display.is_full_screen() {
        screen::play(session, keeper, args.display.ascii)
    } else {
        line::play(session, keeper).map(|()| None)
    }
}
