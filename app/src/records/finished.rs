//! The list of finished games. Each also has a save of its own, beside the list.

use std::collections::BTreeSet;

use mines_engine::{Cell, Move, Status};
use mines_solver::analysis::{Guess, Review, Verdict};
use serde::{Deserialize, Serialize};

use super::Kind;
use crate::training::Encounters;
use crate::{Document, Session};

/// The oldest games go once there are more than this, or their saves take more room. An expert game
/// takes about 6 kB. Imported games have as much room again, so that they push out none played here.
pub const MOST_GAMES: usize = 1000;
const MOST_BYTES: u64 = 50 << 20;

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
    /// The same for the patterns that it met.
    #[serde(default)]
    pub patterns: Option<Encounters>,
    /// Whether it was played elsewhere.
    #[serde(default)]
    pub imported: bool,
}

/// What is kept of a review. Costs are shares from 0 to 1.
#[derive(Clone, Debug, Serialize, Deserialize)]
pub struct Price {
    /// `None` if the game has no costs that can be known.
    pub given_away: Option<f64>,
    pub mistakes: Vec<Slip>,
}

/// A click that the review called an inaccuracy or worse, or the wrong flag that led to the loss.
#[derive(Clone, Copy, Debug, Serialize, Deserialize)]
pub struct Slip {
    /// Its index among the game's moves.
    pub step: usize,
    /// The cell that was opened or flagged.
    pub cell: Cell,
    pub cost: f64,
}

impl Session {
    /// A game from elsewhere, as it is kept. It is the only kind that has not been counted.
    pub fn imported(mut self) -> Self {
        self.counted = None;
        self
    }

    /// Whether it has the same clicks on the same layout, whatever format each has been through.
    pub fn is_same_game(&self, other: &Self) -> bool {
        let clicks = |session: &Self| -> Vec<Cell> {
            let moves = session.history.moves().iter();
            moves.filter(|played| !matches!(played, Move::Flag(_))).map(|played| played.cell()).collect()
        };
        self.game().board() == other.game().board() && clicks(self) == clicks(other)
    }
}

impl Finished {
    pub fn of(session: &Session, number: u64, ended: u64) -> Self {
        let result = match session.game().status() {
            Status::Won => Ending::Won,
            Status::Lost(_) => Ending::Lost,
            Status::Playing => Ending::GivenUp,
        };
        let efficiency = session.history.efficiency();
        Self {
            number,
            ended,
            kind: Kind::of(session),
            result,
            assisted: session.assisted,
            bbbv: efficiency.bbbv,
            clicks: efficiency.clicks,
            efficiency: efficiency.ratio(),
            price: None,
            patterns: None,
            imported: session.counted.is_none(),
        }
    }

    /// Whether the two may be the same game, which only their saves can tell for sure.
    pub fn resembles(&self, other: &Self) -> bool {
        (self.kind.board, self.bbbv, self.result) == (other.kind.board, other.bbbv, other.result)
    }

    pub fn given_away(&self) -> Option<f64> {
        self.price.as_ref()?.given_away
    }
}

impl Price {
    pub fn of(review: &Review) -> Self {
        let slip = |guess: &Guess| {
            let cost = guess.judgement.cost.map_or(0.0, |cost| cost.value);
            let flag = guess.flagged_at.zip(guess.wrong_flags.first());
            let flag = flag.map(|(step, &cell)| Slip { step, cell, cost });
            let click = Slip { step: guess.step, cell: guess.judgement.cell, cost };
            flag.or((guess.judgement.verdict >= Verdict::Inaccuracy).then_some(click))
        };
        let mistakes = review.guesses.iter().filter(|_| review.unjudged.is_none()).filter_map(slip);
        Self { given_away: review.known_given_away(), mistakes: mistakes.collect() }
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

/// The stored save of a finished game.
#[derive(Clone, Copy, Debug)]
pub struct KeptSave {
    pub number: u64,
    pub bytes: u64,
}

impl List {
    /// The number for a game that has just ended. Saves that the list has lost count too, so that none
    /// is overwritten.
    pub fn next_number(&self, saves: &[KeptSave]) -> Option<u64> {
        let numbers = saves.iter().map(|save| save.number).chain(self.games.iter().map(|game| game.number));
        numbers.max().unwrap_or(0).checked_add(1)
    }

    /// The numbers of the saves that it lacks.
    pub fn unlisted(&self, saves: &[KeptSave]) -> Vec<u64> {
        let listed: BTreeSet<u64> = self.games.iter().map(|game| game.number).collect();
        saves.iter().map(|save| save.number).filter(|number| !listed.contains(number)).collect()
    }

    /// Whether it has this game, with `load` giving the save of a number.
    pub fn holds(&self, session: &Session, load: impl Fn(u64) -> Option<Session>) -> bool {
        let entry = Finished::of(session, 0, 0);
        let alike = self.games.iter().filter(|game| game.resembles(&entry));
        alike.filter_map(|game| load(game.number)).any(|kept| kept.is_same_game(session))
    }

    pub fn add(&mut self, game: Finished) {
        self.games.insert(self.games.partition_point(|other| other.number < game.number), game);
    }

    /// Drops the game that was `replaced`, those without a save and those beyond the limits, and gives
    /// the numbers of the saves to delete. The newest of each origin always stays.
    pub fn prune(&mut self, mut saves: Vec<KeptSave>, replaced: Option<u64>) -> Vec<u64> {
        saves.sort_by_key(|save| std::cmp::Reverse(save.number));
        let imported: BTreeSet<u64> =
            self.games.iter().filter(|it| it.imported).map(|it| it.number).collect();
        let mut used = [(0, 0); 2];
        let is_dropped = |save: &mut KeptSave| {
            Some(save.number) == replaced || {
                let (count, bytes) = &mut used[usize::from(imported.contains(&save.number))];
                (*count, *bytes) = (*count + 1, *bytes + save.bytes);
                *count > 1 && (*count > MOST_GAMES || *bytes > MOST_BYTES)
            }
        };
        let dropped = saves.extract_if(.., is_dropped).map(|save| save.number).collect();
        self.games.retain(|game| saves.binary_search_by(|save| game.number.cmp(&save.number)).is_ok());
        dropped
    }
}
