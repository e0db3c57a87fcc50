//! The files of the command's data folder, as the page has read them from its store.

use std::collections::{BTreeMap, BTreeSet};

use mines_app::records::{KeptSave, List};
use mines_app::{Document, DocumentError, Session};
use serde::{Deserialize, Serialize};
use tsify::{Ts, Tsify};
use wasm_bindgen::prelude::*;

use crate::Result;

pub const STATISTICS: &str = "statistics.json";
pub const PROGRESS: &str = "progress.json";
pub const LIST: &str = "finished/list.json";

#[derive(Serialize, Deserialize, Tsify)]
pub struct Shelf {
    /// Of all files.
    pub names: BTreeSet<String>,
    /// Of those that have been read.
    pub texts: BTreeMap<String, String>,
}

#[wasm_bindgen(js_name = saveName)]
pub fn save_name_of(number: f64) -> String {
    save_name(number as u64)
}

pub fn save_name(number: u64) -> String {
    format!("finished/{number}.json")
}

impl Shelf {
    /// A file that has never been written reads as empty.
    pub fn document<D: Document + Default>(&self, name: &str) -> std::result::Result<D, DocumentError> {
        self.texts.get(name).map_or(Ok(D::default()), |text| D::read(text.as_bytes()))
    }

    pub fn session(&self, number: u64) -> Option<Session> {
        Session::read(self.texts.get(&save_name(number))?.as_bytes()).ok()
    }

    /// Their sizes are left out: the browser has its own limit, and says when that is reached.
    pub fn saves(&self) -> Vec<KeptSave> {
        let number = |name: &String| name.strip_prefix("finished/")?.strip_suffix(".json")?.parse().ok();
        self.names.iter().filter_map(number).map(|number| KeptSave { number, bytes: 0 }).collect()
    }
}

/// The files that a change needs and that have not been read: first the documents, then the newest save
/// and those that the list lacks.
#[wasm_bindgen(js_name = wantedFiles)]
pub fn wanted_files(shelf: Ts<Shelf>) -> Result<Vec<String>> {
    let shelf = shelf.to_rust()?;
    let is_unread = |name: &String| shelf.names.contains(name) && !shelf.texts.contains_key(name);
    let documents: Vec<String> =
        [STATISTICS, PROGRESS, LIST].map(String::from).into_iter().filter(is_unread).collect();
    if !documents.is_empty() {
        return Ok(documents);
    }
    let list: List = shelf.document(LIST).unwrap_or_default();
    let unlisted = list.unlisted(&shelf.saves()).into_iter();
    Ok(unlisted.chain(list.games.last().map(|game| game.number)).map(save_name).filter(is_unread).collect())
}
