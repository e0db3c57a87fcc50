//! Applies entries to the files.

use std::collections::BTreeMap;

use mines_app::records::{Ended, Finished, List, Statistics};
use mines_app::training::Progress;
use mines_app::{Document, Session};
use serde::Serialize;
use tsify::{Ts, Tsify};
use wasm_bindgen::prelude::*;

use super::Entry;
use super::shelf::{LIST, PROGRESS, STATISTICS, Shelf, save_name};
use crate::{Result, refuse};

#[derive(Serialize, Tsify)]
pub struct Changes {
    /// Each file's new text, or `null` to delete it.
    writes: Vec<(String, Option<String>)>,
    /// As it is after them.
    shelf: Shelf,
    warnings: Vec<String>,
}

/// It fails, and so changes nothing, if a file is from a newer release. `now` is in seconds since 1970.
#[wasm_bindgen]
pub fn record(shelf: Ts<Shelf>, entries: Vec<String>, now: f64) -> Result<Ts<Changes>> {
    let mut ledger =
        Ledger { shelf: shelf.to_rust()?, now: now as u64, writes: BTreeMap::new(), warnings: Vec::new() };
    ledger.read::<Statistics>(STATISTICS)?;
    ledger.read::<Progress>(PROGRESS)?;
    let mut list: List = ledger.read(LIST)?;
    // Every save gets an entry, even if the list was lost.
    for number in list.unlisted(&ledger.shelf.saves()) {
        if let Some(session) = ledger.shelf.session(number) {
            list.add(Finished::of(&session, number, ledger.now));
        }
    }
    for entry in entries {
        ledger.apply(serde_json::from_str(&entry)?, &mut list)?;
    }
    ledger.prune(&mut list, None);
    if !list.games.is_empty() || ledger.shelf.texts.contains_key(LIST) {
        ledger.write(LIST, list.to_json()?);
    }
    let Ledger { shelf, writes, warnings, .. } = ledger;
    Ok(Changes { writes: writes.into_iter().collect(), shelf, warnings }.into_ts()?)
}

struct Ledger {
    shelf: Shelf,
    now: u64,
    writes: BTreeMap<String, Option<String>>,
    warnings: Vec<String>,
}

impl Ledger {
    fn apply(&mut self, entry: Entry, list: &mut List) -> Result<()> {
        match entry {
            Entry::Ended(ended) => self.count(&ended, list)?,
            Entry::Attempt(attempt) => {
                let mut progress: Progress = self.read(PROGRESS)?;
                progress.record(&attempt, self.now);
                self.write(PROGRESS, progress.to_json()?);
            }
            Entry::Studied { number, price, patterns } => {
                if let Some(game) = list.games.iter_mut().find(|game| game.number == number) {
                    (game.price, game.patterns) = (Some(price), patterns.or(game.patterns.take()));
                }
            }
            Entry::Imported { game, save } => self.keep(game, save, list)?,
            Entry::Replaced { name, text } => {
                if let Some(old) = self.shelf.texts.get(&name).filter(|&old| *old != text) {
                    self.set_aside(&name, "replaced", old.clone());
                }
                self.write(&name, text);
            }
            Entry::Aside { name, text } => _ = self.set_aside(&name, "damaged", text),
        }
        Ok(())
    }

    fn count(&mut self, ended: &Ended, list: &mut List) -> Result<()> {
        let mut statistics: Statistics = self.read(STATISTICS)?;
        statistics.count(ended);
        self.write(STATISTICS, statistics.to_json()?);

        // There is one game in hand, so an earlier end of it is the newest game, unless an import came between.
        let session = &ended.session;
        let is_this_game = |kept: Session| kept.game().board() == session.game().board();
        let newest = list.games.last().map(|game| game.number);
        let replaced = newest.filter(|&number| {
            ended.replaces_earlier() && self.shelf.session(number).is_some_and(is_this_game)
        });
        self.keep(Finished::of(session, 0, self.now), session.to_json()?, list)?;
        self.prune(list, replaced);
        Ok(())
    }

    fn keep(&mut self, game: Finished, save: String, list: &mut List) -> Result<()> {
        let Some(number) = list.next_number(&self.shelf.saves()) else {
            return refuse("the games' numbers have run out");
        };
        self.write(&save_name(number), save);
        list.add(Finished { number, ..game });
        Ok(())
    }

    fn prune(&mut self, list: &mut List, replaced: Option<u64>) {
        for number in list.prune(self.shelf.saves(), replaced) {
            self.delete(&save_name(number));
        }
    }

    /// A damaged file is set aside, and reads as empty.
    fn read<D: Document + Default>(&mut self, name: &str) -> Result<D> {
        match self.shelf.document(name) {
            Err(damage) if damage.is_damage() => {
                let aside = self.set_aside(name, "damaged", self.shelf.texts[name].clone());
                self.delete(name);
                self.warnings.push(format!("A damaged file ({damage}) is kept in your export as {aside}."));
                Ok(D::default())
            }
            read => read.or_else(|why| refuse(format_args!("{name} is left alone, as {why}"))),
        }
    }

    fn set_aside(&mut self, name: &str, why: &str, text: String) -> String {
        let stem = name.trim_end_matches(".json");
        let mut names = (1_u64..).map(|number| format!("{stem}.{why}-{number}"));
        let aside = names.find(|name| !self.shelf.names.contains(name)).unwrap_or_default();
        self.write(&aside, text);
        aside
    }

    fn write(&mut self, name: &str, text: String) {
        if self.shelf.texts.get(name) != Some(&text) {
            self.shelf.names.insert(name.to_owned());
            self.shelf.texts.insert(name.to_owned(), text.clone());
            self.writes.insert(name.to_owned(), Some(text));
        }
    }

    fn delete(&mut self, name: &str) {
        self.shelf.names.remove(name);
        self.shelf.texts.remove(name);
        self.writes.insert(name.to_owned(), None);
    }
}
