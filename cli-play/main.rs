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
mod records;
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

use args::{Args, Command, DisplayArgs, GamesArgs, PlayArgs};
use session::{Session, Settings};
use store::{Archive, Keeper};

fn main() -> ExitCode {
    let args: Args = cli_common::parse_args();
    let mut interrupted = None;
    let status = cli_common::run(|| {
        interrupted = match args.command {
            None => play(&args.play)?,
            Some(command) => execute(command)?,
        };
        Ok(())
    });
    interrupted.unwrap_or(status)
}

/// Gives an exit code if a screen was left by Ctrl-C or a signal, which needs no error message.
fn execute(command: Command) -> Result<Option<ExitCode>> {
    match command {
        Command::Watch(args) if args.display.is_full_screen() => {
            return screen::watch(watch::show(&args)?, &args);
        }
        Command::Watch(args) => watch::narrate(watch::show(&args)?)?,
        Command::Analyze(args) => return analyze::run(&args),
        Command::Review(args) => return review::run(&args),
        Command::Drill(args) if args.display.is_full_screen() => {
            return screen::drill(drill::Course::new(&args)?, args.display.ascii);
        }
        Command::Drill(args) => line::drill(drill::Course::new(&args)?)?,
        Command::Export(args) => export::run(&args)?,
        Command::Stats { json } => records::stats::run(json)?,
        Command::Games(args) => return games(&args),
        Command::Manual(manual) => manual.print(Args::command())?,
    }
    Ok(None)
}

fn games(args: &GamesArgs) -> Result<Option<ExitCode>> {
    let archive = Archive::open()?;
    let Some(wanted) = args.game else { return records::games::list(&archive, args).map(|()| None) };
    let number = records::games::find(&archive, wanted)?;
    if args.retry {
        let session = archive.session(number)?.retry();
        return play_session(session, keeper(), &args.display);
    }
    args.command_for(&archive.path(number))?.map_or(Ok(None), execute)
}

fn keeper() -> Keeper {
    if args::on_terminal() { Keeper::open() } else { Keeper::default() }
}

fn play(args: &PlayArgs) -> Result<Option<ExitCode>> {
    let mut keeper = keeper();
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
    play_session(session, keeper, &args.display)
}

fn play_session(session: Session, keeper: Keeper, display: &DisplayArgs) -> Result<Option<ExitCode>> {
    if display.is_full_screen() {
        screen::play(session, keeper, display.ascii)
    } else {
        line::play(session, keeper).map(|()| None)
    }
}
