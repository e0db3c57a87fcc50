//! The finished games that are kept, and their reviews.

use std::fs::{self, File};
use std::ops::ControlFlow;
use std::path::PathBuf;

use anyhow::{Context, Result};
use cli_common::check_signals;
use mines_engine::{Cell, View};
use mines_solver::analysis::{Limits, review_with};

use super::finished::{Finished, List, Price};
use super::folder::{Folder, read_or_default};
use crate::document::Document;
use crate::session::Session;

/// The oldest games go once there are more than this, or their saves take more room. An expert game
/// takes about 6 kB.
const MOST_GAMES: usize = 1000;
const MOST_BYTES: u64 = 50 << 20;

pub struct Archive {
    folder: Folder,
    list: List,
}

/// A click of the player's that the review called an inaccuracy or worse.
pub struct Mistake {
    /// The number of the kept game.
    pub game: u64,
    /// The position before the click, with no flags.
    pub view: View,
    pub played: Cell,
    pub cost: f64,
}

impl Archive {
    pub fn open() -> Result<Self> {
        let folder = Folder::locate()?;
        let path = folder.finished_list();
        let list = read_or_default(&path).with_context(|| format!("cannot read {}", path.display()))?;
        Ok(Self { folder, list })
    }

    /// Oldest first.
    pub fn games(&self) -> &[Finished] {
        &self.list.games
    }

    pub fn path(&self, number: u64) -> PathBuf {
        self.folder.finished_game(number)
    }

    pub fn session(&self, number: u64) -> Result<Session> {
        let path = self.path(number);
        let session = File::open(&path).map_err(Into::into).and_then(Session::read);
        session.with_context(|| format!("cannot read {}", path.display()))
    }

    /// Reviews the game at this place in the list, unless that has been done. A signal stops it.
    pub fn price(&mut self, place: usize, limits: Limits) -> Result<&Price> {
        let Finished { number, price, .. } = self.list.games[place].clone();
        let price = match price {
            Some(price) => price,
            None => self.review(number, limits)?,
        };
        Ok(self.list.games[place].price.insert(price))
    }

    fn review(&self, number: u64, limits: Limits) -> Result<Price> {
        let until_signal = |_: &_| check_signals().map_or(ControlFlow::Break(()), ControlFlow::Continue);
        let review = review_with(&self.session(number)?.history, limits, until_signal)?;
        check_signals()?;
        let price = Price::of(&review);
        // In a folder that cannot be written, the review is only done again next time.
        let _ = self.remember(number, &price);
        Ok(price)
    }

    fn remember(&self, number: u64, price: &Price) -> Result<()> {
        let (_lock, path) = (self.folder.lock_results()?, self.folder.finished_list());
        // Read afresh, for the games that have ended meanwhile.
        let mut list: List = read_or_default(&path)?;
        list.games
            .iter_mut()
            .filter(|game| game.number == number)
            .for_each(|game| game.price = Some(price.clone()));
        list.write(&path)
    }

    /// The mistakes of the newest game first. Each game is reviewed when its turn comes.
    pub fn mistakes(mut self, limits: Limits) -> impl Iterator<Item = Result<Mistake>> {
        (0..self.list.games.len()).rev().flat_map(move |place| match self.mistakes_in(place, limits) {
            Ok(mistakes) => mistakes.into_iter().map(Ok).collect(),
            Err(error) => vec![Err(error)],
        })
    }

    fn mistakes_in(&mut self, place: usize, limits: Limits) -> Result<Vec<Mistake>> {
        let (game, slips) = (self.list.games[place].number, self.price(place, limits)?.mistakes.clone());
        let history = self.session(game)?.history;
        let mistakes = slips.into_iter().map(|slip| {
            let (view, [x, y]) = (history.before(slip.step).view().without_flags(), slip.cell);
            Ok(Mistake { game, played: view.dims().check(Cell::new(x, y))?, view, cost: slip.cost })
        });
        mistakes.collect()
    }
}

/// Keeps a game that has just ended, in place of an earlier end of it if one is given, and returns
/// its number. The caller holds the folder's lock, and has read the list under it.
pub(super) fn keep(folder: &Folder, mut list: List, session: &Session, replaced: Option<u64>) -> Result<u64> {
    // The files decide, so that the saves of a lost list are neither overwritten nor kept for ever.
    let mut saves = folder.finished_games()?;
    let newest = saves.iter().map(|save| save.number).chain(list.games.iter().map(|game| game.number)).max();
    let number = newest.unwrap_or(0).checked_add(1).context("the games' numbers have run out")?;
    let path = folder.finished_game(number);
    session.write(&path)?;

    let (mut count, mut bytes) = (1, fs::metadata(&path)?.len());
    let dropped: Vec<_> = saves
        .extract_if(.., |save| {
            Some(save.number) == replaced || {
                (count, bytes) = (count + 1, bytes + save.bytes);
                count > MOST_GAMES || bytes > MOST_BYTES
            }
        })
        .collect();
    list.games.retain(|game| saves.iter().any(|save| save.number == game.number));
    list.games.push(Finished { number, ..Finished::of(session) });
    list.write(&folder.finished_list())?;
    dropped.iter().try_for_each(|save| fs::remove_file(folder.finished_game(save.number)))?;
    Ok(number)
}
