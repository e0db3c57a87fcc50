//! Any game that can be watched.

use std::time::Duration;

use anyhow::Result;
use mines_engine::Game;

use crate::coaching::Remark;

/// A position with the move that is about to be made in it, or the end of the game.
pub struct Moment {
    pub game: Game,
    pub remark: Remark,
    pub is_last: bool,
    /// How long the player took over the move, if that was recorded.
    pub pause: Option<Duration>,
}

pub trait Show: Send {
    fn title(&self) -> String;

    /// The command that shows it again.
    fn command(&self) -> String;

    /// The next move. Once the game is over, this gives its result.
    fn advance(&mut self) -> Result<Moment>;

    /// The last of the next `count` moves, or the end if that comes first.
    fn skip(&mut self, count: usize) -> Result<Moment> {
        for _ in 1..count {
            if self.advance()?.is_last {
                break;
            }
        }
        self.advance()
    }

    fn restart(&mut self) -> Result<()>;

    fn next_game(&mut self) -> Result<()>;
}
