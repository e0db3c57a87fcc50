//! `watch`: a strategy plays a game of mines-sim.

mod replay;

use std::process::ExitCode;

use anyhow::Result;
use mines_engine::Status;
use mines_solver::cli::print;

use crate::args::WatchArgs;
use crate::grid::{self, Window};
use crate::scene::Scene;
use crate::screen;
use crate::session::Settings;
pub use replay::{Moment, Replay};

pub fn run(args: &WatchArgs) -> Result<Option<ExitCode>> {
    let replay = Replay::new(Settings::from_options(&args.boards)?, args.strategy)?;
    if args.display.is_full_screen() { screen::watch(replay, args) } else { narrate(replay).map(|()| None) }
}

fn narrate(mut replay: Replay) -> Result<()> {
    print(replay.command())?;
    loop {
        let Moment { game, remark } = replay.advance()?;
        if game.status() != Status::Playing {
            print(grid::board(Scene::of_game(&game, None), &Window::whole(game.view().dims())))?;
            return Ok(print(remark)?);
        }
        print(remark)?;
    }
}
