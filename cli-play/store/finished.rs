//! The list of finished games. Each also has a save of its own, beside the list.

use std::time::{Duration, SystemTime, UNIX_EPOCH};

use mines_engine::Status;
use mines_solver::analysis::{Review, Verdict};
use serde::{Deserialize, Serialize};

use super::statistics::Kind;
use crate::document::Document;
use crate::session::Session;

#[derive(Clone, Copy, Debug, PartialEq, Eq, Serialize, Deserialize)]
#[serde(rename_all = "kebab-case")]
pub enum Ending {
    Won,
    Lost,
    GivenUp,
}

#[derive(Clone, Debug, Serialize, Deserialize)]
pub struct Finished {
    /// Counts from 1, and names the save.
    pub number: u64,
    /// In seconds since 1970.
    pub ended: u64,
    #[serde(flatten)]
    pub kind: Kind,
    pub result: Ending,
    pub assisted: bool,
    pub bbbv: usize,
    pub clicks: usize,
    pub efficiency: Option<f64>,
    /// `None` until something has needed the game's review, which takes seconds.
    pub price: Option<Price>,
}

/// What is kept of a review. Costs are shares from 0 to 1.
#[derive(Clone, Debug, Serialize, Deserialize)]
pub struct Price {
    pub given_away: f64,
    pub mistakes: Vec<Slip>,
}

/// A click that the review called an inaccuracy or worse.
#[derive(Clone, Copy, Debug, Serialize, Deserialize)]
pub struct Slip {
    /// Its index among the game's moves.
    pub step: usize,
    pub cell: [usize; 2],
    pub cost: f64,
}

impl Finished {
    /// A game that ends now. It has no number yet.
    pub fn of(session: &Session) -> Self {
        let result = match session.game().status() {
            Status::Won => Ending::Won,
            Status::Lost(_) => Ending::Lost,
            Status::Playing => Ending::GivenUp,
        };
        let efficiency = session.history.efficiency();
        Self {
            number: 0,
            ended: since_1970().as_secs(),
            kind: Kind::of(session),
            result,
            assisted: session.assisted,
            bbbv: efficiency.bbbv,
            clicks: efficiency.clicks,
            efficiency: efficiency.ratio(),
            price: None,
        }
    }

    pub fn age(&self) -> Duration {
        since_1970().saturating_sub(Duration::from_secs(self.ended))
    }

    pub fn given_away(&self) -> Option<f64> {
        self.price.as_ref().map(|price| price.given_away)
    }
}

fn since_1970() -> Duration {
    SystemTime::now().duration_since(UNIX_EPOCH).unwrap_or_default()
}

impl Price {
    pub fn of(review: &Review) -> Self {
        let slips = review.guesses.iter().filter(|guess| guess.judgement.verdict >= Verdict::Inaccuracy);
        let mistakes = slips.filter_map(|guess| {
            let cell = guess.judgement.cell;
            Some(Slip { step: guess.step, cell: [cell.x, cell.y], cost: guess.judgement.cost?.value })
        });
        Self { given_away: review.given_away(), mistakes: mistakes.collect() }
    }
}

#[derive(Debug, Default, Serialize, Deserialize)]
pub struct List {
    /// Oldest first.
    pub games: Vec<Finished>,
}

impl Document for List {
    const FORMAT: &str = "mines-games";
    const VERSION: u64 = 1;
}
