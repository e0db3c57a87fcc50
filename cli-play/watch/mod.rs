//! `watch`: a strategy plays a game of mines-sim.

mod replay;

use anyhow::Result;
use cli_common::boards::BoardOptions;
use cli_common::print;
use mines_engine::Status;

use crate::args::WatchArgs;
use crate::grid::{self, Window};
use crate::scene::Scene;
use crate::session::Settings;
pub use replay::{Moment, Replay};

pub fn replay(args: &WatchArgs) -> Result<Replay> {
    // A file's boards have sizes of their own, so the start is checked against each as it is read.
    let start = args.boards.start;
    let checked = BoardOptions { start: start.filter(|_| args.file.is_none()), ..args.boards.clone() };
    let settings = Settings { start, ..Settings::from_options(&checked)? };
    Replay::new(settings, args.file.clone(), args.strategy)
}

pub fn narrate(mut replay: Replay) -> Result<()> {
    replay.is_spelt_out = true;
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
