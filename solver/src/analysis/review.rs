//! The review: was that bad luck, or a mistake?

use mines_engine::{Cell, CellSet, History, Status};

use crate::{Contradiction, Odds, Solver};

/// The best guess is often not the safest, so this much more risk is not held against a player.
const FAIR_MARGIN: f64 = 0.05;
/// The safe cells kept for each guess, so that a long review stays small.
const MOST_SAFE_CELLS: usize = 64;

/// A click that the numbers did not prove safe.
#[derive(Clone, Debug)]
#[non_exhaustive]
pub struct Guess {
    /// Its place among the game's moves.
    pub step: usize,
    /// The cell that was opened.
    pub cell: Cell,
    /// Its chance of a mine.
    pub risk: f64,
    /// Whether that chance is exact.
    pub is_exact: bool,
    /// Whether it lost the game.
    pub is_fatal: bool,
    /// What could have been played instead.
    pub alternative: Alternative,
}

/// A better move than a guess.
#[derive(Clone, Debug)]
#[allow(missing_docs, reason = "the variants describe their fields")]
pub enum Alternative {
    /// The first of the cells that were certainly safe, and how many there were.
    Safe { cells: Vec<Cell>, count: usize },
    /// A much safer guess.
    Safer { cell: Cell, risk: f64 },
    /// There was none.
    None,
}

/// The guesses of a game.
#[derive(Clone, Debug)]
#[non_exhaustive]
pub struct Review {
    /// In the order of play.
    pub guesses: Vec<Guess>,
    /// How the game stands.
    pub status: Status,
}

impl Review {
    /// Goes through the moves once, and stops early if it is no longer wanted.
    pub fn of(
        history: &History,
        safe_start: Option<Cell>,
        is_wanted: impl Fn() -> bool,
    ) -> Result<Self, Contradiction> {
        let (mut game, mut solver, mut guesses) = (history.before(0), Solver::new(), Vec::new());
        let mut proven = CellSet::from_cells(game.view().dims(), safe_start);
        for (index, &played) in history.moves().iter().enumerate().take_while(|_| is_wanted()) {
            let mut clicks = played.clicks(game.view());
            if clicks.iter().any(|&cell| !proven.contains(cell)) {
                let odds = solver.odds(&game.view().without_flags())?;
                proven |= &odds.certain().safe;
                clicks.retain(|&cell| !proven.contains(cell));
                let is_fatal = clicks.iter().any(|&cell| game.board().is_mine(cell));
                guesses.extend(Guess::new(index, &clicks, is_fatal, &odds, &(&proven - game.view().open())));
            }
            game.make(played).expect("a history holds only legal moves");
        }
        Ok(Self { guesses, status: history.game().status() })
    }
}

impl Guess {
    /// A chord on several unproven cells is one guess, judged by the riskiest of them.
    fn new(step: usize, clicks: &[Cell], is_fatal: bool, odds: &Odds, safe: &CellSet) -> Option<Self> {
        let with_risk = |cell: Cell| Some((cell, odds.mine_chance(cell)?));
        let by_risk = |a: &(Cell, f64), b: &(Cell, f64)| a.1.total_cmp(&b.1);
        let (cell, risk) = clicks.iter().copied().filter_map(with_risk).max_by(by_risk)?;
        let alternative = if safe.is_empty() {
            let safest = safe.dims().cells().filter_map(with_risk).min_by(by_risk);
            let safer = safest.filter(|&(_, lowest)| lowest + FAIR_MARGIN < risk);
            safer.map_or(Alternative::None, |(cell, risk)| Alternative::Safer { cell, risk })
        } else {
            Alternative::Safe { cells: safe.iter().take(MOST_SAFE_CELLS).collect(), count: safe.len() }
        };
        let is_exact = risk >= 1.0 || odds.is_exact() && clicks.len() == 1;
        Some(Self { step, cell, risk, is_exact, is_fatal, alternative })
    }

    /// Whether a cell was certainly safe at the time.
    pub fn was_needless(&self) -> bool {
        matches!(self.alternative, Alternative::Safe { .. })
    }
}
