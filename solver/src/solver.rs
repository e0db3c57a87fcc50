//! Answers questions about a position.

use mines_engine::{Board, Cell, Certain, Rng, Rules, Tile, View};

use crate::count::draw::Sampler;
use crate::count::{Counter, FULL_PRECISION, MovedMine};
use crate::endgame::{Limits, Region, Values, Wanted};
use crate::guess::{Choice, Config, Guesser};
use crate::position::{Position, check_view};
use crate::{Advice, Contradiction, Odds, Reason};

/// The reach of [`Solver::win_probability`]: a few seconds at worst.
pub(crate) const SEARCH: Limits = Limits::exact(20_000.0, 600_000_000);
/// The reach of [`Solver::advise`]: about a tenth of a second at worst.
pub(crate) const QUICK_SEARCH: Limits = Limits { budget: 10_000_000, ..SEARCH };
/// How often a position is tried exactly. Each failure may prove cells, which makes it smaller.
const TRIES: usize = 2;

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
    pub(crate) counter: Counter,
    pub(crate) guesser: Guesser,
    moved_mine: MovedMine,
}

/// A view with proven mines flagged, and all that has been proven of the original.
pub(crate) struct Reduced {
    pub view: View,
    pub certain: Certain,
}

/// What opening a cell may show, given that it is safe.
#[derive(Clone, Copy)]
pub(crate) struct Outcomes {
    /// The chance of each number.
    pub numbers: [f64; 9],
    /// The chance that the number proves another cell safe.
    pub progress: f64,
}

impl Reduced {
    /// Takes out what the local rules prove, which splits the frontier into smaller components.
    fn new(view: &View) -> Result<Self, Contradiction> {
        check_view(view)?;
        let mut reduced = Self { view: view.clone(), certain: Certain::none(view.dims()) };
        if let Some((rule, start)) = view.first_click().filter(|&(_, start)| view.dims().contains(start)) {
            reduced.certain.safe = view.unknown() - &rule.field(view.dims(), start);
            reduced
                .certain
                .safe
                .extend(Some(start).filter(|_| rule.moves_a_mine() && view.tile(start) == Tile::Hidden));
        }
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

    pub fn position(&self) -> Result<Position<'_>, Contradiction> {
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
        Ok(self.odds_of(view, &reduced.position()?, certain))
    }

    /// The odds of a view whose reduced position the counter has weighed.
    pub(crate) fn odds_of(&mut self, view: &View, position: &Position, certain: Certain) -> Odds {
        let is_exact =
            position.moved_mine.map(|_| self.moved_mine.weigh(position, &self.counter, FULL_PRECISION));
        Odds::new(
            view,
            position,
            &self.counter,
            is_exact.map(|is_exact| (&self.moved_mine, is_exact)),
            certain,
        )
    }

    /// Every safe cell and unflagged mine that can be proven, by the mine count too.
    pub fn certain(&mut self, view: &View) -> Result<Certain, Contradiction> {
        let (mut reduced, found) = self.weigh(view)?;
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
        let reduced = self.reduce(view)?;
        let outcomes = self.counter.is_exact().then(|| self.outcomes(&reduced, cell)).flatten();
        Ok(outcomes.map(|outcomes| outcomes.numbers))
    }

    /// The first safe cell if there is one. Otherwise the guess of the `best` strategy, unless a
    /// search of a tenth of a second finds a better. `None` if no covered cell can be safe.
    pub fn advise(&mut self, view: &View) -> Result<Option<Advice>, Contradiction> {
        let reduced = self.reduce(view)?;
        self.advise_reduced(&reduced, QUICK_SEARCH)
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
        let reduced = self.reduce(view)?;
        Ok(match self.advise_reduced(&reduced, SEARCH)? {
            Some(safe @ Advice { reason: Reason::Safe, .. }) => {
                Some(Advice { win_probability: self.optimum(&reduced.position()?), ..safe })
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
        let reduced = self.reduce(view)?;
        Ok(self.optimum(&reduced.position()?))
    }

    /// A fair draw among the layouts that fit, or `None` if the position is too large to count in floats.
    pub fn draw_layout(&mut self, view: &View, rng: &mut Rng) -> Result<Option<Board>, Contradiction> {
        let reduced = self.reduce(view)?;
        Ok(Sampler::new(&reduced.position()?, &self.counter).map(|sampler| Board::new(sampler.layout(rng).0)))
    }

    /// Takes out all that can be proven, and leaves the counter weighed for the rest.
    pub(crate) fn reduce(&mut self, view: &View) -> Result<Reduced, Contradiction> {
        let (mut reduced, found) = self.weigh(view)?;
        if !found.is_empty() {
            reduced.absorb(&found)?;
            let position = reduced.position()?;
            self.counter.survey(&position, &position.clues)?;
            self.counter.weigh(&position)?;
        }
        Ok(reduced)
    }

    /// Follows [`Solver::reduce`]. With every proven mine flagged, a guess depends on the numbers alone.
    pub(crate) fn advise_reduced(
        &mut self,
        reduced: &Reduced,
        limits: Limits,
    ) -> Result<Option<Advice>, Contradiction> {
        if let Some(cell) = reduced.certain.safe.first() {
            return Ok(Some(Advice { cell, risk: 0.0, reason: Reason::Safe, win_probability: None }));
        }
        let position = reduced.position()?;
        let Some(choice) = self.guesser.choose(&position, &self.counter, &Config::best()) else {
            return Ok(None);
        };
        let optimal = match choice {
            Choice::Endgame(solution) => Some(solution),
            _ => self
                .values(&position, limits, Wanted { cells: &[choice.cell()], top: 1, go_on: &mut || true })
                .and_then(|values| values.guesses.first().copied()),
        };
        let cell = optimal.map_or(choice.cell(), |optimal| optimal.cell);
        Ok(Some(Advice {
            cell,
            risk: self.risk(&position, cell),
            reason: if cell == choice.cell() { choice.reason() } else { Reason::Endgame },
            win_probability: optimal.map(|optimal| optimal.win),
        }))
    }

    /// The chance of a mine in an unknown cell of the position that the counter has weighed.
    pub(crate) fn risk(&mut self, position: &Position, cell: Cell) -> f64 {
        if position.moved_mine.is_none() {
            return self.counter.chances.of(cell);
        }
        self.moved_mine.weigh(position, &self.counter, FULL_PRECISION);
        self.moved_mine.risks[position.dims().index(cell)]
    }

    /// The logarithm of the number of deals that lead to that position.
    fn ln_weight(&mut self, position: &Position) -> Option<f64> {
        let ln_layouts = self.counter.ln_layouts()?;
        if position.moved_mine.is_none() {
            return Some(ln_layouts);
        }
        let is_exact = self.moved_mine.weigh(position, &self.counter, FULL_PRECISION);
        is_exact.then(|| ln_layouts + libm::log(self.moved_mine.mean_weight))
    }

    /// Counts the position after each number. `None` if there is none, or one is over the budget.
    pub(crate) fn outcomes(&mut self, reduced: &Reduced, cell: Cell) -> Option<Outcomes> {
        let covered = reduced.view.unknown();
        let flags = covered.contains(cell).then(|| reduced.view.flags().ring(cell).len())?;
        let (mut after, mut ln_layouts, mut gives_safe) =
            (reduced.view.clone(), [f64::NEG_INFINITY; 9], [false; 9]);
        for number in flags..=flags + covered.ring(cell).len() {
            after.set(cell, Tile::Open(number as u8)).ok()?;
            if let Ok((next, found)) = self.weigh(&after) {
                ln_layouts[number] = self.ln_weight(&next.position().ok()?)?;
                gives_safe[number] = !(found.safe | &next.certain.safe).is_subset(&reduced.certain.safe);
            }
        }
        let most = ln_layouts.into_iter().fold(f64::NEG_INFINITY, f64::max);
        let weights = ln_layouts.map(|ln| libm::exp(ln - most));
        let total: f64 = weights.iter().sum();
        let helpful =
            weights.iter().zip(gives_safe).filter(|&(_, gives)| gives).fold(0.0, |sum, it| sum + it.0);
        most.is_finite()
            .then(|| Outcomes { numbers: weights.map(|weight| weight / total), progress: helpful / total })
    }

    /// Searches the position that the counter has weighed.
    pub(crate) fn values(&mut self, position: &Position, limits: Limits, wanted: Wanted) -> Option<Values> {
        let ln_layouts = self.counter.ln_layouts()?;
        if ln_layouts < libm::log(1.5) {
            return Some(Values { optimum: 1.0, guesses: vec![] });
        }
        let region = limits.reaches(ln_layouts).then(|| Region::whole(&self.counter.diagram, position))?;
        self.guesser.endgame.values(&region, limits, wanted)
    }

    fn optimum(&mut self, position: &Position) -> Option<f64> {
        let values = self.values(position, SEARCH, Wanted { cells: &[], top: 0, go_on: &mut || true });
        values.map(|values| values.optimum)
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
