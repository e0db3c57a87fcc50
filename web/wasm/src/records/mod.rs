//! Statistics, progress and finished games. The page stores the files, and this module changes them.

mod import;
mod ledger;
mod shelf;

use std::ops::ControlFlow;

use mines_app::records::{Ended, Ending, Finished, Kind, List, Price};
use mines_app::training::{Attempt, Encounters, Progress};
use mines_app::{Document, Session};
use mines_engine::FirstClick;
use mines_engine::format::Source;
use mines_solver::analysis::Limits;
use serde::{Deserialize, Serialize};
use tsify::{Ts, Tsify};
use wasm_bindgen::prelude::*;

use crate::Result;
use crate::view::capitalised;
pub use shelf::{LIST, PROGRESS, STATISTICS, Shelf};

/// One change to the records. It is applied to the files as they are when it is stored.
#[derive(Serialize, Deserialize)]
#[serde(rename_all = "lowercase")]
pub enum Entry {
    Ended(Box<Ended>),
    Attempt(Attempt),
    Studied {
        number: u64,
        price: Price,
        patterns: Option<Encounters>,
    },
    /// A finished game from a file. It gets a number of its own.
    Imported {
        game: Finished,
        save: String,
    },
    /// A document from a file, in place of the present one.
    Replaced {
        name: String,
        text: String,
    },
    /// A text that cannot be read, kept so that an export holds it.
    Aside {
        name: String,
        text: String,
    },
}

impl Entry {
    pub fn text(&self) -> Result<String> {
        Ok(serde_json::to_string(self)?)
    }
}

/// The entry with a kept game's mistakes and patterns. It takes seconds.
#[wasm_bindgen]
pub fn study(number: f64, save: &str) -> Result<String> {
    let session = Session::read(save.as_bytes())?;
    let price = Price::of(&session.review(Limits::default(), |_| ControlFlow::Continue(()))?);
    Entry::Studied { number: number as u64, price, patterns: Some(Encounters::of(&session.history)?) }.text()
}

/// Whether there is a rating or a win rate that an import would replace.
#[wasm_bindgen(js_name = hasStanding)]
pub fn has_standing(shelf: Ts<Shelf>) -> Result<bool> {
    let shelf = shelf.to_rust()?;
    Ok(shelf.texts.contains_key(STATISTICS) || shelf.document::<Progress>(PROGRESS)? != Progress::default())
}

#[derive(Serialize, Tsify)]
#[serde(rename_all = "camelCase")]
pub struct GameRow {
    number: u64,
    kind: String,
    #[tsify(type = r#""won" | "lost" | "given up""#)]
    result: &'static str,
    /// In seconds since 1970.
    ended: u64,
    is_assisted: bool,
    is_imported: bool,
}

/// Newest first.
#[wasm_bindgen(js_name = finishedGames)]
pub fn finished_games(shelf: Ts<Shelf>) -> Result<Vec<Ts<GameRow>>> {
    let List { games } = shelf.to_rust()?.document(LIST)?;
    let row = |game: &Finished| GameRow {
        number: game.number,
        kind: kind_title(&game.kind),
        result: match game.result {
            Ending::Won => "won",
            Ending::Lost => "lost",
            Ending::GivenUp => "given up",
        },
        ended: game.ended,
        is_assisted: game.assisted,
        is_imported: game.imported,
    };
    games.iter().rev().map(|game| Ok(row(game).into_ts()?)).collect()
}

/// The board, and whatever is unusual about how it was dealt.
pub fn kind_title(kind: &Kind) -> String {
    let how = match (kind.mode, kind.first_click) {
        (Source::Dealt, FirstClick::Safe) => String::new(),
        (Source::NoGuess, FirstClick::Opening) => ", no guess".to_owned(),
        (Source::NoGuess, rule) => format!(", no guess, {rule} start"),
        (Source::Dealt, rule) => format!(", {rule} start"),
        (_, rule) => format!(", from a file, {rule} start"),
    };
    capitalised(&kind.board.label()) + &how
}
