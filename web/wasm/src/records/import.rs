//! Files as entries: a data folder or any part of one, saves and replays.

use std::collections::BTreeMap;
use std::mem::take;

use mines_app::read::{self, Input, Wanted};
use mines_app::records::{Finished, List, MOST_GAMES, Statistics};
use mines_app::training::Progress;
use mines_app::{Document, Pick, Session};
use serde::{Deserialize, Serialize};
use tsify::{Ts, Tsify};
use wasm_bindgen::prelude::*;

use super::Entry;
use super::shelf::{LIST, PROGRESS, STATISTICS, Shelf};
use crate::{Result, link};

type Outcome = std::result::Result<(), Box<dyn std::error::Error>>;

#[derive(Default, Serialize, Tsify)]
pub struct Imported {
    /// An entry for each game that is new.
    games: Vec<String>,
    /// How many others the history has already.
    known: usize,
    /// Entries that replace the progress and the statistics.
    standing: Vec<String>,
    /// The link of a game to go on with.
    unfinished: Option<String>,
    /// The name of each file that was passed over, and why.
    faults: Vec<(String, String)>,
}

#[wasm_bindgen]
#[derive(Default)]
pub struct Importer {
    now: u64,
    /// Each game, and its number if it comes from a data folder.
    games: Vec<(Session, Option<u64>)>,
    /// That folder's list, which has the games' dates and reviews.
    list: List,
    documents: BTreeMap<&'static str, String>,
    unfinished: Option<Session>,
    faults: Vec<(String, String)>,
}

#[derive(Deserialize)]
struct Header {
    format: String,
}

#[wasm_bindgen]
impl Importer {
    /// `now` is in seconds since 1970.
    #[wasm_bindgen(constructor)]
    pub fn new(now: f64) -> Self {
        Self { now: now as u64, ..Self::default() }
    }

    pub fn add(&mut self, name: String, bytes: &[u8]) {
        if let Err(why) = self.read(&name, bytes) {
            self.faults.push((name, why.to_string()));
        }
    }

    /// `shelf` holds the text of every save.
    pub fn finish(mut self, shelf: Ts<Shelf>) -> Result<Ts<Imported>> {
        let shelf = shelf.to_rust()?;
        let kept: List = shelf.document(LIST)?;
        let mut imported = Imported { faults: take(&mut self.faults), ..Imported::default() };
        let mut added: Vec<(Finished, Session)> = Vec::new();
        self.games.sort_by_key(|&(_, number)| number);
        for (session, number) in take(&mut self.games) {
            let (game, session) = self.described(session, number);
            // A folder may hold the same game twice, as a retry.
            let is_repeat = |(new, other): &(Finished, Session)| {
                game.imported && new.resembles(&game) && other.is_same_game(&session)
            };
            if kept.holds(&session, |number| shelf.session(number)) || added.iter().any(is_repeat) {
                imported.known += 1;
            } else {
                imported.games.push(Entry::Imported { game: game.clone(), save: session.to_json()? }.text()?);
                added.push((game, session));
            }
        }
        for (name, text) in self.documents {
            imported.standing.push(Entry::Replaced { name: name.to_owned(), text }.text()?);
        }
        imported.unfinished = self.unfinished.map(link::of_game).transpose()?;
        Ok(imported.into_ts()?)
    }
}

impl Importer {
    fn read(&mut self, name: &str, bytes: &[u8]) -> Outcome {
        let json = bytes.strip_prefix("\u{feff}".as_bytes()).unwrap_or(bytes);
        let format = serde_json::from_slice(json).map(|Header { format }| format).unwrap_or_default();
        match format.as_str() {
            // What was set aside in that folder stays there.
            _ if name.contains(".damaged-") || name.contains(".replaced-") => {}
            Statistics::FORMAT => _ = self.documents.insert(STATISTICS, Statistics::read(bytes)?.to_json()?),
            Progress::FORMAT => _ = self.documents.insert(PROGRESS, Progress::read(bytes)?.to_json()?),
            List::FORMAT => self.list = List::read(bytes)?,
            _ => self.read_games(name, bytes)?,
        }
        Ok(())
    }

    fn read_games(&mut self, name: &str, bytes: &[u8]) -> Outcome {
        let stem = name.rsplit('/').next().and_then(|name| name.strip_suffix(".json"));
        let (number, before) = (stem.and_then(|stem| stem.parse().ok()), self.games.len());
        for game in read::games(Input::read(bytes, None, Wanted::Game)?, None, Pick::default(), 0)? {
            let game = game?;
            let (is_save, session) = (game.replay.is_none(), game.session);
            // A data folder holds as many of its own again.
            if self.games.len() >= if is_save { 2 * MOST_GAMES } else { MOST_GAMES } {
                return Err(format!("at most {MOST_GAMES} imported games are kept").into());
            } else if is_save && !session.is_over() && number.is_none() {
                if self.unfinished.is_some() {
                    return Err("only one unfinished game fits: open it later".into());
                }
                self.unfinished = Some(session);
                return Ok(());
            } else if session.history.is_dealt() && !session.history.moves().is_empty() {
                self.games.push((session, number));
            }
        }
        if self.games.len() > before { Ok(()) } else { Err("it holds no moves".into()) }
    }

    /// A game that a folder lists stays what it was there. Any other was played elsewhere.
    fn described(&self, session: Session, number: Option<u64>) -> (Finished, Session) {
        let own = Finished::of(&session, 0, self.now);
        match self.list.games.iter().find(|game| Some(game.number) == number && game.resembles(&own)) {
            Some(listed) => (listed.clone(), session),
            None => (Finished { imported: true, ..own }, session.imported()),
        }
    }
}
