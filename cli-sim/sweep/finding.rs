//! What is measured for one row of a sweep.

use cli_common::{Interval, Rate};
use mines_engine::Spec;

use crate::figures::{mean, six_places};
use crate::plot::Share;
use crate::tournament::Totals;

#[derive(Clone, Copy, Debug)]
pub struct Finding {
    pub rate: Rate,
    pub mean_guesses: Option<f64>,
    pub optimum: Option<f64>,
    /// Absent without a game, and in a file that was begun without these columns.
    pub logic: Option<Logic>,
    /// Of a bot that this process has run.
    pub seconds_per_move: Option<f64>,
}

/// How far a player gets without a guess.
#[derive(Clone, Copy, Debug)]
pub struct Logic {
    /// The games won so.
    pub no_guess: Rate,
    /// The mean share of the safe cells that are open before the first guess.
    pub share: f64,
    /// Half the width of its 95% interval.
    pub margin: f64,
}

/// What a plot shows.
#[derive(Clone, Copy, Debug, Default, PartialEq, Eq, clap::ValueEnum)]
pub enum Quantity {
    #[default]
    #[value(alias = "win_rate")]
    WinRate,
    #[value(alias = "no_guess_rate")]
    NoGuessRate,
    #[value(alias = "logic_share")]
    LogicShare,
}

impl Quantity {
    /// What a figure's title calls it, and what its axis does.
    pub fn names(self) -> [&'static str; 2] {
        match self {
            Self::WinRate => ["Win rate", "win rate"],
            Self::NoGuessRate => ["Games won without a guess", "no-guess rate"],
            Self::LogicShare => ["Safe cells opened before the first guess", "logic share"],
        }
    }
}

impl Finding {
    pub fn new(totals: &Totals, spec: Spec, optimum: Option<f64>) -> Self {
        // A board may have no safe cell.
        let share = totals.revealed_before_guess.mean((spec.dims().area() - spec.mines()).max(1) as f64);
        let margin = six_places(share.interval().map_or(1.0, Interval::margin).min(1.0));
        let (rate, no_guess) = (totals.rate, Rate { wins: totals.wins_without_guess, ..totals.rate });
        Self {
            rate,
            mean_guesses: mean(totals.guesses, rate.games),
            optimum,
            logic: share.mean().map(|share| Logic { no_guess, share: six_places(share), margin }),
            seconds_per_move: totals.conduct.timing.mean(),
        }
    }

    pub fn share(&self, quantity: Quantity) -> Option<Share> {
        match quantity {
            Quantity::WinRate => Share::of(self.rate),
            Quantity::NoGuessRate => Share::of(self.logic?.no_guess),
            Quantity::LogicShare => self.logic.map(|Logic { share, margin, .. }| Share {
                value: share,
                interval: Interval { low: (share - margin).max(0.0), high: (share + margin).min(1.0) },
            }),
        }
    }
}
