//! Answers questions about a position.

mod reduced;
mod weighed;

use mines_engine::{Board, Cell, Certain, Rng, View};
use reduced::Reduced;
pub use weighed::Weighed;

use crate::count::draw::Sampler;
use crate::count::{Counter, MovedMine};
use crate::endgame::SearchLimits;
use crate::guess::Guesser;
use crate::{Advice, Contradiction, Odds, Reason};

/// The reach of [`Solver::win_probability`]: a few seconds at worst.
pub(crate) const SEARCH: SearchLimits = SearchLimits::exact(20_000.0, 600_000_000);
/// The reach of [`Solver::advise`]: about a tenth of a second at worst.
pub(crate) const QUICK_SEARCH: SearchLimits = SearchLimits { budget: 10_000_000, ..SEARCH };

/// Exact probabilities, certain moves and best guesses for any position.
///
/// A view that [carries its first click](View::with_first_click) is answered under that rule.
/// Flags count as mines; pass [`View::without_flags`] to distrust them. Budgets count work, never
/// time, so answers repeat. A solver holds only working memory: keep one to save allocating it anew.
///
/// ```
/// use mines_engine::{Cell, Tile, View};
/// use mines_solver::Solver;
///
/// let mut view = View::new("5x1x1".parse()?);
/// view.set(Cell::new(1, 0), Tile::Open(1))?;
/// let odds = Solver::new().odds(&view)?;
/// assert_eq!(odds.mine_chance(Cell::new(0, 0)), Some(0.5));
/// assert!(odds.certain().safe.contains(Cell::new(4, 0)));
/// # Ok::<(), Box<dyn std::error::Error>>(())
/// ```
#[derive(Default)]
pub struct Solver {
    counter: Counter,
    guesser: Guesser,
    moved_mine: MovedMine,
    /// For the positions that might follow.
    scratch: Counter,
}

impl Solver {
    /// A solver that has allocated nothing yet.
    pub fn new() -> Self {
        Self::default()
    }

    /// Counts a position once, for several questions about it.
    ///
    /// ```
    /// let (view, mut solver) = (mines_engine::View::new("3x3x2".parse()?), mines_solver::Solver::new());
    /// let mut weighed = solver.weigh(&view)?;
    /// let advice = weighed.advise().expect("there is a move");
    /// assert_eq!(weighed.odds().mine_chance(advice.cell), Some(advice.risk));
    /// # Ok::<(), Box<dyn std::error::Error>>(())
    /// ```
    pub fn weigh(&mut self, view: &View) -> Result<Weighed<'_>, Contradiction> {
        Weighed::new(self, view)
    }

    /// The chance of a mine in every covered cell.
    pub fn odds(&mut self, view: &View) -> Result<Odds, Contradiction> {
        let (reduced, found) = Reduced::count(view, &mut self.counter)?;
        let certain =
            Certain { safe: found.safe | &reduced.certain.safe, mines: found.mines | &reduced.certain.mines };
        Ok(Odds::new(&reduced.position()?, &self.counter, &mut self.moved_mine, certain))
    }

    /// Every safe cell and unflagged mine that can be proven, by the mine count too.
    pub fn certain(&mut self, view: &View) -> Result<Certain, Contradiction> {
        let (mut reduced, found) = Reduced::count(view, &mut self.counter)?;
        reduced.absorb(&found)?;
        Ok(reduced.certain)
    }

    /// Every safe cell and unflagged mine that the numbers prove, however many mines the board has.
    pub fn certain_without_count(&mut self, view: &View) -> Result<Certain, Contradiction> {
        let roomy = view.with_mines(view.dims().area()).expect("a mine in every cell fits");
        let mut reduced = Reduced::new(&roomy)?;
        let position = reduced.position()?;
        let found = self.counter.survey(&position, &position.clues)?;
        reduced.absorb(&found)?;
        Ok(reduced.certain)
    }

    /// The chance of each number in a cell, given that it is safe. `None` if it is open, flagged, a
    /// proven mine or off the board, or if the position is over the budget.
    ///
    /// ```
    /// use mines_engine::{Cell, View};
    ///
    /// let numbers = mines_solver::Solver::new().numbers(&View::new("5x1x1".parse()?), Cell::new(0, 0))?;
    /// assert!(numbers.is_some_and(|chances| (chances[1] - 0.25).abs() < 1e-12));
    /// # Ok::<(), Box<dyn std::error::Error>>(())
    /// ```
    pub fn numbers(&mut self, view: &View, cell: Cell) -> Result<Option<[f64; 9]>, Contradiction> {
        Ok(self.weigh(view)?.numbers(cell))
    }

    /// The first safe cell if there is one. Otherwise the guess of the `best` strategy, unless a
    /// search of a tenth of a second finds a better. `None` if no covered cell can be safe.
    pub fn advise(&mut self, view: &View) -> Result<Option<Advice>, Contradiction> {
        Ok(self.weigh(view)?.advise())
    }

    /// As [`Solver::advise`], but the search goes as far as that of [`Solver::win_probability`], and
    /// values a safe move too. So the move is optimal wherever the optimum can be found.
    ///
    /// ```
    /// let view = mines_engine::View::new("4x4x4".parse()?);
    /// let advice = mines_solver::Solver::new().advise_fully(&view)?.expect("there is a move");
    /// assert_eq!((advice.cell.x, advice.cell.y, advice.win_probability), (1, 0, Some(961.0 / 1820.0)));
    /// # Ok::<(), Box<dyn std::error::Error>>(())
    /// ```
    pub fn advise_fully(&mut self, view: &View) -> Result<Option<Advice>, Contradiction> {
        let mut weighed = self.weigh(view)?;
        Ok(match weighed.advise_within(SEARCH) {
            Some(safe @ Advice { reason: Reason::Safe, .. }) => {
                Some(Advice { win_probability: weighed.win_probability(), ..safe })
            }
            advice => advice,
        })
    }

    /// The chance of winning with optimal play, or `None` if the search cannot finish. It reaches
    /// some thousands of layouts, and may take seconds near that limit.
    ///
    /// ```
    /// let view = mines_engine::View::new("3x3x2".parse()?);
    /// assert_eq!(mines_solver::Solver::new().win_probability(&view)?, Some(24.0 / 36.0));
    /// # Ok::<(), Box<dyn std::error::Error>>(())
    /// ```
    pub fn win_probability(&mut self, view: &View) -> Result<Option<f64>, Contradiction> {
        Ok(self.weigh(view)?.win_probability())
    }

    /// A fair draw among the layouts that fit, or `None` if the position is too large to count in floats.
    pub fn draw_layout(&mut self, view: &View, rng: &mut Rng) -> Result<Option<Board>, Contradiction> {
        let weighed = self.weigh(view)?;
        Ok(Sampler::new(&weighed.position(), weighed.counter())
            .map(|sampler| Board::new(sampler.layout(rng))))
    }
}

impl std::fmt::Debug for Solver {
    fn fmt(&self, f: &mut std::fmt::Formatter<'_>) -> std::fmt::Result {
        f.debug_struct("Solver").finish_non_exhaustive()
    }
}
