//! The moves of a position, best first.

use mines_engine::Cell;
use strum::Display;

use super::estimate::Estimate;
use crate::TIE;

/// The moves of a position, with what each is worth.
#[derive(Clone, Debug, PartialEq)]
#[cfg_attr(feature = "serde", derive(serde::Serialize, serde::Deserialize))]
#[non_exhaustive]
pub struct Ranking {
    /// Best first. It picks none if no covered cell can be safe.
    pub moves: Vec<RankedMove>,
    /// Where the figures come from.
    pub basis: Basis,
    /// Why the first move stands above the second.
    pub lead: Lead,
    /// If the first move is a guess, its [`Why`](super::Why) against the safest of the others, or else
    /// against the second. It is empty until the ranking is finished.
    pub why: String,
    /// The rollouts of each move so far.
    pub rollouts: usize,
    /// The rollouts of each move that are expected in all.
    pub planned: usize,
}

/// A cell to open, and what that is worth. Chances are shares from 0 to 1.
#[derive(Clone, Copy, Debug, PartialEq)]
#[cfg_attr(
    feature = "serde",
    derive(serde::Serialize, serde::Deserialize),
    serde(from = "super::MoveReport", into = "super::MoveReport")
)]
#[non_exhaustive]
pub struct RankedMove {
    /// The cell.
    pub cell: Cell,
    /// Its chance of being a mine, which is 0 or 1 only by proof.
    pub risk: f64,
    /// The chance that it is safe and its number proves another cell safe.
    pub progress: Option<f64>,
    /// The chance to win the game by opening it.
    pub win: Option<Estimate>,
    /// The first move's `win` less this one's. Its interval is narrower than theirs, as all moves
    /// are tried on the same layouts, and reaches below zero where this move may be the better.
    pub cost: Option<Estimate>,
    /// Whether it is half of a 50/50 that nothing can resolve.
    pub fifty_fifty: bool,
}

/// Where a ranking's figures come from.
#[derive(Clone, Copy, Debug, PartialEq, Eq, Hash)]
#[cfg_attr(feature = "serde", derive(serde::Serialize, serde::Deserialize), serde(rename_all = "kebab-case"))]
#[non_exhaustive]
pub enum Basis {
    /// A search to the end of the game: the chances to win are those of perfect play.
    Exact,
    /// Games played on layouts that fit: the chances to win are those of strong play.
    Rollouts,
    /// The position is too large to play out. The risks are exact, and there is no chance to win.
    Odds,
    /// The position is too large to count. Even the risks are estimates.
    EstimatedOdds,
    /// The board needs no guess, and all such boards that fit were listed. A guess costs just its risk.
    NoGuessListed,
    /// The same, from a sample of those boards.
    NoGuessSampled,
    /// The board needs no guess, and nothing is known of a cell that is not proven.
    NoGuessUnknown,
}

impl Basis {
    /// Whether there are chances to win, and no doubt about them.
    pub fn is_exact(self) -> bool {
        matches!(self, Self::Exact | Self::NoGuessListed)
    }

    /// Whether the figures are those of a board that needs no guess.
    pub fn is_no_guess(self) -> bool {
        matches!(self, Self::NoGuessListed | Self::NoGuessSampled | Self::NoGuessUnknown)
    }
}

/// Why the first move of a ranking stands above the second. It displays as a clause.
#[derive(Clone, Copy, Debug, PartialEq, Eq, Hash, Display)]
#[cfg_attr(feature = "serde", derive(serde::Serialize, serde::Deserialize), serde(rename_all = "kebab-case"))]
#[non_exhaustive]
pub enum Lead {
    /// It is proven safe.
    #[strum(to_string = "it is proven safe")]
    Safe,
    /// It is a forced 50/50, which has to be guessed some time.
    #[strum(to_string = "it is a forced 50/50, which waiting cannot resolve")]
    FiftyFifty,
    /// No other move is ranked.
    #[strum(to_string = "no other move is ranked")]
    Only,
    /// The two are equal, or closer than the figures can tell.
    #[strum(to_string = "the next move is as good, as far as the figures can tell")]
    Tied,
    /// It is less likely to be a mine.
    #[strum(to_string = "it is safer")]
    Safer,
    /// It is no safer, but likelier to give a safe cell.
    #[strum(to_string = "it is likelier to give a safe cell")]
    Progress,
    /// It is neither, but the guesses after it go better.
    #[strum(to_string = "it leaves better guesses for later")]
    Later,
}

impl Ranking {
    /// Sorts the moves by their cost. Equals keep their order.
    pub(super) fn new(mut moves: Vec<RankedMove>, basis: Basis) -> Self {
        let cost = |ranked: &RankedMove| ranked.cost.map_or(0.0, |cost| cost.value);
        moves.sort_by(|a, b| cost(a).total_cmp(&cost(b)));
        Self { lead: Lead::of(&moves), why: String::new(), moves, basis, rollouts: 0, planned: 0 }
    }

    /// The move that opens a cell, if it is ranked.
    pub fn get(&self, cell: Cell) -> Option<&RankedMove> {
        self.moves.iter().find(|ranked| ranked.cell == cell)
    }
}

impl RankedMove {
    /// A move of which only the risk is known.
    pub(super) fn new(cell: Cell, risk: f64) -> Self {
        Self { cell, risk, progress: None, win: None, cost: None, fifty_fifty: false }
    }

    /// With its exact chance to win, beside that of the best move.
    pub(super) fn exactly(self, win: f64, optimum: f64) -> Self {
        Self { win: Some(Estimate::exact(win)), cost: Some(Estimate::exact(optimum - win)), ..self }
    }

    /// Whether its chance to win is exact.
    pub fn is_exact(&self) -> bool {
        self.win.is_some_and(Estimate::is_exact)
    }
}

impl Lead {
    fn of(moves: &[RankedMove]) -> Self {
        match moves {
            [first, ..] if first.risk == 0.0 => Self::Safe,
            [first, ..] if first.fifty_fifty => Self::FiftyFifty,
            _ => Self::of_chances(moves),
        }
    }

    /// Where being safe does not make a move the best.
    pub(super) fn of_chances(moves: &[RankedMove]) -> Self {
        let exceeds = |a: Option<f64>, b: Option<f64>| a.zip(b).is_some_and(|(a, b)| a > b + TIE);
        match moves {
            [] | [_] => Self::Only,
            [_, second, ..] if second.cost.is_some_and(|cost| cost.low <= 0.0) => Self::Tied,
            [first, second, ..] if second.risk > first.risk + TIE => Self::Safer,
            [first, second, ..] if exceeds(first.progress, second.progress) => Self::Progress,
            [_, second, ..] if second.cost.is_some() => Self::Later,
            _ => Self::Tied,
        }
    }
}
