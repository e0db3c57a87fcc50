//! Answers questions about a position.

use mines_engine::{Cell, Certain, Rules, Tile, View};

use crate::count::Counter;
use crate::endgame::{Limits, Region};
use crate::guess::{Choice, Config, Guesser};
use crate::position::{Position, check_view};
use crate::{Advice, Contradiction, Odds, Reason};

/// The reach of [`Solver::win_probability`]: a few seconds at worst.
const SEARCH: Limits = Limits::exact(20_000.0, 600_000_000);
/// How often a position is tried exactly. Each failure may prove cells, which makes it smaller.
const TRIES: usize = 2;

/// Exact probabilities, certain moves and best guesses for any position.
///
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
}

/// A view with proven mines flagged, and all that has been proven of the original.
struct Reduced {
    view: View,
    certain: Certain,
}

impl Reduced {
    /// Takes out what the local rules prove, which splits the frontier into smaller components.
    fn new(view: &View) -> Result<Self, Contradiction> {
        check_view(view)?;
        let mut reduced = Self { view: view.clone(), certain: Certain::none(view.dims()) };
        loop {
            let found = reduced.view.deduce(Rules::Pairs);
            reduced.absorb(&found)?;
            if found.mines.is_empty() {
                reduced.position()?.check_numbers()?;
                return Ok(reduced);
            }
        }
    }

    fn absorb(&mut self, found: &Certain) -> Result<(), Contradiction> {
        self.certain.safe |= &found.safe;
        self.certain.mines |= &found.mines;
        if !found.mines.is_empty() {
            self.view = self.view.with_flags(&(self.view.flags() | &found.mines));
        }
        (&self.certain.safe & &self.certain.mines)
            .first()
            .map_or(Ok(()), |near| Err(Contradiction::Numbers { near }))
    }

    fn position(&self) -> Result<Position<'_>, Contradiction> {
        Position::with_unknown(&self.view, self.view.unknown() - &self.certain.safe)
    }
}

impl Solver {
    /// A solver that has allocated nothing yet.
    pub fn new() -> Self {
        Self::default()
    }

    /// The chance of a mine in every covered cell.
    pub fn odds(&mut self, view: &View) -> Result<Odds, Contradiction> {
        let (reduced, found) = self.weigh(view)?;
        let certain =
            Certain { safe: found.safe | &reduced.certain.safe, mines: found.mines | &reduced.certain.mines };
        Ok(Odds::new(view, &reduced.position()?, &self.counter, certain))
    }

    /// Every safe cell and unflagged mine that can be proven, by the mine count too.
    pub fn certain(&mut self, view: &View) -> Result<Certain, Contradiction> {
        let (mut reduced, found) = self.weigh(view)?;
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
        let (mut reduced, _) = self.weigh(view)?;
        if !self.counter.is_exact() || !reduced.view.unknown().contains(cell) {
            return Ok(None);
        }
        let mut ln_layouts = [f64::NEG_INFINITY; 9];
        for (number, entry) in (0..).zip(&mut ln_layouts) {
            if reduced.view.set(cell, Tile::Open(number)).is_ok() && self.weigh(&reduced.view).is_ok() {
                let Some(ln) = self.counter.ln_layouts() else { return Ok(None) };
                *entry = ln;
            }
        }
        let most = ln_layouts.into_iter().fold(f64::NEG_INFINITY, f64::max);
        let weights = ln_layouts.map(|ln| libm::exp(ln - most));
        Ok(most.is_finite().then(|| weights.map(|weight| weight / weights.iter().sum::<f64>())))
    }

    /// The move that the `best` strategy makes: the first safe cell if there is one, else its
    /// guess. `None` if no covered cell can be safe.
    pub fn advise(&mut self, view: &View) -> Result<Option<Advice>, Contradiction> {
        let (mut reduced, found) = self.weigh(view)?;
        reduced.absorb(&found)?;
        if let Some(cell) = reduced.certain.safe.first() {
            return Ok(Some(Advice { cell, risk: 0.0, reason: Reason::Safe, win_probability: None }));
        }
        // A guess is chosen with every proven mine flagged, so that it depends on the numbers alone.
        let position = reduced.position()?;
        if !found.mines.is_empty() {
            self.counter.survey(&position, &position.clues)?;
            self.counter.weigh(&position)?;
        }
        let config = Config::best();
        let Some(choice) = self.guesser.choose(&position, &self.counter, &config) else { return Ok(None) };
        let win_probability = match choice {
            Choice::Endgame(solution) => Some(solution.win),
            Choice::Sealed(..) => self.search(&position, config.endgame),
            _ => None,
        };
        let cell = choice.cell();
        Ok(Some(Advice {
            cell,
            risk: self.counter.chances.of(cell),
            reason: choice.reason(),
            win_probability,
        }))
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
        let (reduced, _) = self.weigh(view)?;
        Ok(self.search(&reduced.position()?, SEARCH))
    }

    fn search(&mut self, position: &Position, limits: Limits) -> Option<f64> {
        let ln_layouts = self.counter.ln_layouts()?;
        if ln_layouts < libm::log(1.5) {
            return Some(1.0);
        }
        let region = limits.reaches(ln_layouts).then(|| Region::whole(&self.counter.diagram, position))?;
        self.guesser.endgame.solve(&region, limits).map(|solution| solution.win)
    }

    /// Leaves the counter weighed for the reduced position, and returns what that proved besides.
    fn weigh(&mut self, view: &View) -> Result<(Reduced, Certain), Contradiction> {
        let mut reduced = Reduced::new(view)?;
        for _ in 0..TRIES {
            let position = reduced.position()?;
            let found = self.counter.survey(&position, &position.clues)?;
            if self.counter.is_exact() && self.counter.can_join() || found.is_empty() {
                let found = self.counter.weigh(&position)?;
                return Ok((reduced, found));
            }
            reduced.absorb(&found)?;
        }
        let position = reduced.position()?;
        position.check_numbers()?;
        let found = self.counter.estimate(&position)?;
        Ok((reduced, found))
    }
}

impl std::fmt::Debug for Solver {
    fn fmt(&self, f: &mut std::fmt::Formatter<'_>) -> std::fmt::Result {
        f.debug_struct("Solver").finish_non_exhaustive()
    }
}
