//! `mines-play`: Minesweeper in a terminal, with a coach that shows its working.

mod again;
mod analyze;
mod args;
mod drill;
mod driver;
mod export;
mod grid;
mod input;
mod line;
mod load;
mod position;
mod progress;
mod records;
mod review;
mod saving;
mod screen;
mod storage;
mod task;
mod text;
mod watch;

use std::path::PathBuf;
use std::process::ExitCode;

use anyhow::Result;
use clap::CommandFactory;
use mines_app::Session;

use args::{Args, Command, DisplayArgs, GamesArgs, GamesCommand, PlayArgs};
use storage::{Archive, Storage};
use watch::Programme;

fn main() -> ExitCode {
    let args: Args = cli_common::parse_args();
    let mut interrupted = None;
    let status = cli_common::run(|| {
        let result = args.command.map_or_else(|| play(&args.play), execute);
        result.or_else(|error| error.downcast().map(|screen::Left(code)| interrupted = Some(code.into())))
    });
    interrupted.unwrap_or(status)
}

fn execute(command: Command) -> Result<()> {
    match command {
        Command::Watch(args) if args.display.is_full_screen() => screen::watch(Programme::new(&args)?, &args),
        Command::Watch(args) => watch::narrate(&Programme::new(&args)?),
        Command::Analyze(args) => analyze::run(&args),
        Command::Review(args) => review::run(&args),
        Command::Learn(args) => drill::run(args.plan(), None, &args.display),
        Command::Drill(args) => drill::run(args.plan()?, args.count, &args.display),
        Command::Export(args) => export::run(&args),
        Command::Stats { json } => records::stats::run(json),
        Command::Games(GamesArgs { command: Some(GamesCommand::Import { files }), .. }) => {
            records::import::run(&files)
        }
        Command::Games(args) => games(&args),
        Command::Manual(manual) => Ok(manual.print(Args::command())?),
    }
}

fn games(args: &GamesArgs) -> Result<()> {
    let archive = Archive::open()?;
    let Some(wanted) = args.game else { return records::games::list(&archive, args) };
    let number = records::games::find(&archive, wanted)?;
    if args.retry {
        let session = archive.session(number)?.retry();
        return play_session(session, None, Storage::unless_piped(), &args.display);
    }
    args.command_for(&archive.path(number))?.map_or(Ok(()), execute)
}

fn play(args: &PlayArgs) -> Result<()> {
    let mut storage = Storage::unless_piped();
    let names_a_game = args.boards.any_given() || args.difficulty.is_some();
    let (session, is_save) = match &args.load {
        Some(path) => load::session(path, &args.boards, &args.reading)?,
        None if args.reading.any_given() => return Err(cli_common::usage(load::ONLY_FOR_POSITIONS)),
        None if !names_a_game && let Some(unfinished) = storage.resume() => (unfinished, false),
        None => (Session::deal(args::settings(&args.boards, args.difficulty)?)?, false),
    };
    play_session(session, args.load.clone().filter(|_| is_save), storage, &args.display)
}

fn play_session(
    session: Session,
    save: Option<PathBuf>,
    storage: Storage,
    display: &DisplayArgs,
) -> Result<()> {
    if display.is_full_screen() {
        screen::play(session, save, storage, display.ascii)
    } else {
        line::play(session, storage)
    }
}
