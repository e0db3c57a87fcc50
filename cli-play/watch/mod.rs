//! `watch`: a strategy or a bot plays a game of mines-sim, or a recorded game is shown again.

mod bot;
mod recording;
mod setup;
mod show;
mod strategy;

use anyhow::Result;
use cli_common::boards::BoardOptions;
use cli_common::bot::BotCommand;
use cli_common::print;

use crate::args::{Pick, WatchArgs};
use crate::grid::{self, Window};
use crate::scene::Scene;
use crate::session::Settings;
use bot::BotGame;
use recording::Recording;
use setup::Setup;
pub use show::{Moment, Show};
use strategy::StrategyGame;

pub fn show(args: &WatchArgs) -> Result<Box<dyn Show>> {
    if let Some(path) = &args.recorded {
        let pick = Pick { game: args.boards.game, player: args.player.clone() };
        return Ok(Box::new(Recording::open(path.clone(), pick)?));
    }
    // A file's boards have sizes of their own, so the start is checked against each as it is read.
    let start = args.boards.start;
    let checked = BoardOptions { start: start.filter(|_| args.file.is_none()), ..args.boards.clone() };
    let settings = Settings { start, ..Settings::from_options(&checked)? };
    let is_full_screen = args.display.is_full_screen();
    let setup = Setup::new(settings, args.file.clone(), !is_full_screen)?;
    let Some(line) = &args.bot else { return Ok(Box::new(StrategyGame::new(setup, args.strategy))) };
    let command = BotCommand { is_muted: is_full_screen, ..args.bot_options.command(line) };
    Ok(Box::new(BotGame::new(setup, command)))
}

pub fn narrate(mut show: Box<dyn Show>) -> Result<()> {
    print(show.command())?;
    loop {
        let Moment { game, remark, is_last, .. } = show.advance()?;
        if is_last {
            print(grid::board(Scene::of_game(&game, None), &Window::whole(game.view().dims())))?;
            return Ok(print(remark)?);
        }
        print(remark)?;
    }
}
