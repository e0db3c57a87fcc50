//! Games on the boards of files, which are known by what they are and not by a seed and a number.

use std::collections::BTreeMap;

use cli_common::{Manifest, Paired};
use mines_solver::Fingerprint;

use crate::row::GameFacts;

/// The file of boards that a CSV played, for rows that have no hash of their own.
#[derive(Clone, Copy, Debug, PartialEq, Eq, PartialOrd, Ord)]
pub enum Origin {
    /// The manifest holds a hash of all its boards, from this game on.
    Hashed { boards: Fingerprint, first: u64 },
    /// Nothing tells, so only the rows under this header of the input share their boards.
    Unknown { header: usize },
}

impl Origin {
    pub fn new(manifest: Option<&Manifest>, header: usize) -> Self {
        let hashed = manifest.and_then(|manifest| {
            let boards = Fingerprint::parse(manifest.option("--boards")?.rsplit(' ').next()?)?;
            Some(Self::Hashed { boards, first: manifest.option("--game")?.parse().ok()? })
        });
        hashed.unwrap_or(Self::Unknown { header })
    }

    /// What stands for a row's board.
    pub fn board(self, game: &GameFacts) -> Fingerprint {
        game.board_hash.unwrap_or_else(|| {
            let (mut board, words) = match self {
                Self::Hashed { boards, first } => (boards, [first, 0, game.number]),
                Self::Unknown { header } => (Fingerprint::EMPTY, [header as u64, game.seed, game.number]),
            };
            words.into_iter().for_each(|word| board.add(word));
            board
        })
    }
}

#[derive(Clone, Copy, PartialEq, Eq, PartialOrd, Ord)]
struct Key {
    board: Fingerprint,
    seed: u64,
    number: u64,
}

/// Whether one strategy won each of its games. A file may hold a board several times.
#[derive(Default)]
pub struct FileGames(BTreeMap<Key, bool>);

impl FileGames {
    /// Records a game, and tells whether it is new.
    pub fn insert(&mut self, board: Fingerprint, game: &GameFacts, won: bool) -> bool {
        self.0.insert(Key { board, seed: game.seed, number: game.number }, won).is_none()
    }

    /// Whether this board has been played under another seed.
    pub fn has_under_other_seed(&self, board: Fingerprint, seed: u64) -> bool {
        let games = Key { board, seed: 0, number: 0 }..=Key { board, seed: u64::MAX, number: u64::MAX };
        self.0.range(games).next().is_some_and(|(key, _)| key.seed != seed)
    }

    /// Adds the games that both have played, with `self` as `a`.
    pub fn compare(&self, other: &Self, paired: &mut Paired) {
        let mut theirs = other.0.iter().peekable();
        for (ours, &a) in &self.0 {
            while theirs.next_if(|(key, _)| key.board < ours.board).is_some() {}
            if let Some((_, &b)) = theirs.next_if(|(key, _)| key.board == ours.board) {
                paired.count(a, b);
            }
        }
    }
}
