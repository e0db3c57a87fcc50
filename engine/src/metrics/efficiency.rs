//! How well a player's clicks were spent.

use crate::History;
use crate::kernel::count_groups;

/// The clicks of a game, beside what its board takes.
#[derive(Clone, Copy, Debug, PartialEq, Eq)]
#[non_exhaustive]
pub struct Efficiency {
    /// The board's 3BV.
    pub bbbv: usize,
    /// The part of it that was cleared, which is all of it in a win.
    pub bbbv_cleared: usize,
    /// The moves that stand: openings, flags and chords.
    pub clicks: usize,
}

impl Efficiency {
    /// 3BV cleared for each click, once there is one. Chords can take it above 1.
    pub fn ratio(self) -> Option<f64> {
        (self.clicks > 0).then(|| self.bbbv_cleared as f64 / self.clicks as f64)
    }
}

impl History {
    /// Measures the game so far.
    ///
    /// ```
    /// use mines_engine::{Cell, Game, History, Move};
    ///
    /// let mut history = History::new(Game::new("*.../..../.*.*".parse()?), None);
    /// for played in [Move::Open(Cell::new(2, 1)), Move::Open(Cell::new(3, 0)), Move::Open(Cell::new(0, 1))] {
    ///     history.play(played)?;
    /// }
    /// let efficiency = history.efficiency();
    /// assert_eq!((efficiency.bbbv_cleared, efficiency.bbbv, efficiency.clicks), (2, 4, 3));
    /// # Ok::<(), Box<dyn std::error::Error>>(())
    /// ```
    pub fn efficiency(&self) -> Efficiency {
        let (board, open) = (self.game().board(), self.game().view().open());
        let zeros = board.zeros();
        let bbbv_cleared = count_groups(&(&zeros & open)) + (board.lone_cells(&zeros) & open).len();
        Efficiency { bbbv: board.bbbv(), bbbv_cleared, clicks: self.moves().len() }
    }
}
