//! The review: was that bad luck, or a mistake?

use anyhow::Result;
use mines_engine::{Cell, CellSet, Status, View};
use mines_solver::{Odds, Solver};

use super::{Mark, Remark, mine_chance, risk};
use crate::session::Session;
use crate::words::{counted, percent, some_cells};

/// The best guess is often not the safest, so this much more risk is not held against a player.
const FAIR_MARGIN: f64 = 0.05;
/// The safe cells kept for each guess, so that a long review stays small.
const MOST_SAFE_CELLS: usize = 64;

/// A click that the numbers did not prove safe.
pub struct Guess {
    /// Its place among the session's steps.
    pub step: usize,
    pub cell: Cell,
    pub risk: f64,
    is_exact: bool,
    pub is_fatal: bool,
    alternative: Alternative,
}

enum Alternative {
    /// Some of the cells that were certainly safe, and all of them in words.
    Safe {
        cells: Vec<Cell>,
        listed: String,
    },
    Safer {
        cell: Cell,
        risk: f64,
    },
    None,
}

pub struct Review {
    pub guesses: Vec<Guess>,
    status: Status,
}

impl Review {
    /// Goes through the moves once, and stops early if it is no longer wanted.
    pub fn of(session: &Session, is_wanted: impl Fn() -> bool) -> Result<Self> {
        let (game, mut solver) = (session.game(), Solver::new());
        let mut view = View::new(game.view().spec());
        let mut proven = CellSet::from_cells(view.dims(), session.promised_start());
        let mut guesses = Vec::new();
        for (index, step) in session.steps().iter().enumerate().take_while(|_| is_wanted()) {
            let mut clicks = step.played.clicks(&view);
            if clicks.iter().any(|&cell| !proven.contains(cell)) {
                let odds = solver.odds(&view.without_flags())?;
                proven |= &odds.certain().safe;
                clicks.retain(|&cell| !proven.contains(cell));
                let is_fatal = clicks.iter().any(|&cell| game.board().is_mine(cell));
                guesses.extend(Guess::new(index, &clicks, is_fatal, &odds, &(&proven - view.open())));
            }
            step.show(&mut view, game)?;
        }
        Ok(Self { guesses, status: game.status() })
    }

    /// The answer in a sentence.
    pub fn verdict(&self) -> String {
        if let Some(fatal) = self.guesses.last().filter(|guess| guess.is_fatal) {
            let judgement = match fatal.alternative {
                Alternative::None => "Bad luck",
                Alternative::Safer { .. } if fatal.risk < 1.0 => "Partly bad luck",
                _ => "A mistake",
            };
            return format!("{judgement}: {}", fatal.sentence());
        }
        match (self.guesses.is_empty(), self.status) {
            (true, Status::Won) => "Pure logic: every click was certainly safe.".to_owned(),
            (true, _) => "Every click so far was certainly safe.".to_owned(),
            (false, _) => self.summary(),
        }
    }

    pub fn summary(&self) -> String {
        let needless = self.guesses.iter().filter(|guess| guess.was_needless()).count();
        let survival = percent(self.guesses.iter().map(|guess| 1.0 - guess.risk).product());
        let about = if self.guesses.iter().all(|guess| guess.is_exact) { "" } else { "about " };
        let (made, them) =
            (counted(self.guesses.len(), "guess"), if self.guesses.len() == 1 { "it" } else { "them all" });
        format!(
            "You made {made} ({needless} needless); the chance of surviving {them} was {about}{survival}."
        )
    }

    pub fn remark(&self, index: usize) -> Remark {
        let guess = &self.guesses[index];
        let ending = if guess.is_fatal { " It lost the game." } else { "" };
        let remark =
            Remark::new(format!("Guess {} of {}:", index + 1, self.guesses.len()), guess.sentence() + ending);
        let remark = match &guess.alternative {
            Alternative::Safe { cells, .. } => remark.marking(Mark::Safe, cells.iter().copied()),
            Alternative::Safer { cell, .. } => remark.marking(Mark::Guess, [*cell]),
            Alternative::None => remark,
        };
        remark.pointing_at(Mark::Guess, guess.cell)
    }
}

impl Guess {
    /// A chord on several unproven cells is one guess, judged by the riskiest of them.
    fn new(step: usize, clicks: &[Cell], is_fatal: bool, odds: &Odds, safe: &CellSet) -> Option<Self> {
        let with_risk = |cell: Cell| Some((cell, mine_chance(odds, cell)?));
        let by_risk = |a: &(Cell, f64), b: &(Cell, f64)| a.1.total_cmp(&b.1);
        let (cell, risk) = clicks.iter().copied().filter_map(with_risk).max_by(by_risk)?;
        let alternative = if safe.is_empty() {
            let safest = safe.dims().cells().filter_map(with_risk).min_by(by_risk);
            let safer = safest.filter(|&(_, lowest)| lowest + FAIR_MARGIN < risk);
            safer.map_or(Alternative::None, |(cell, risk)| Alternative::Safer { cell, risk })
        } else {
            Alternative::Safe { cells: safe.iter().take(MOST_SAFE_CELLS).collect(), listed: some_cells(safe) }
        };
        let is_exact = risk >= 1.0 || odds.is_exact() && clicks.len() == 1;
        Some(Self { step, cell, risk, is_exact, is_fatal, alternative })
    }

    pub fn was_needless(&self) -> bool {
        matches!(self.alternative, Alternative::Safe { .. })
    }

    fn sentence(&self) -> String {
        let click = match self.risk {
            1.0.. => format!("{} was a proven mine", self.cell),
            chance => format!("{} had {}", self.cell, risk(chance, self.is_exact)),
        };
        match &self.alternative {
            Alternative::Safe { listed, .. } => format!("{click}, and there was a safe move at {listed}."),
            Alternative::Safer { cell, risk } => {
                format!("{click}. No cell was safe, but {cell} risked only {}.", percent(*risk))
            }
            Alternative::None => format!("{click}, and no cell was safe or much safer."),
        }
    }
}
