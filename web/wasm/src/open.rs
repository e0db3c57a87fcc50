//! Any file or text, as links to the screens that can show it.

use mines_app::analysis::Pasted;
use mines_app::read::{self, Input, Wanted};
use mines_app::review::Facts;
use mines_app::{BoardFile, Pick, Refusal, Session};
use mines_solver::reading::Hints;
use serde::Serialize;
use tsify::{Ts, Tsify};
use wasm_bindgen::prelude::*;

use crate::{Result, link};

#[derive(Default, Serialize, Tsify)]
pub struct Opened {
    play: Option<String>,
    analyse: Option<String>,
    review: Option<String>,
    /// How a position was read.
    notes: Vec<String>,
    /// Where the cells lie in a picture.
    #[tsify(type = "{ x: number; y: number; width: number; height: number } | null")]
    lattice: Option<mines_engine::format::Placement>,
    /// What a replay tells beyond its moves.
    facts: Option<String>,
}

/// `screen` decides a file that is both a board and a position. `seed` serves the games after it, and
/// `is_whole` says that a picture holds the whole board.
#[wasm_bindgen]
pub fn open(bytes: &[u8], screen: &str, seed: u32, is_whole: bool) -> Result<Ts<Opened>> {
    let wanted = if screen == "play" { Wanted::Anything } else { Wanted::Position };
    let mut hints = Hints::default();
    hints.whole = is_whole;
    let opened = match Input::read(bytes, None, wanted)? {
        Input::Boards(mut boards) => {
            let record = boards.next().ok_or(Refusal::NoSuchGame)??;
            let session = Session::of_record(record, BoardFile::default(), None, seed.into())?;
            Opened { play: Some(link::of_game(session)?), ..Opened::default() }
        }
        games @ (Input::Save(_) | Input::Replays(_)) => {
            let game = read::first_game(games, None, Pick::default(), seed.into())?;
            let review = link::of_game(game.session.clone())?;
            let facts = game.replay.is_some().then(|| Facts::of(&game));
            Opened {
                play: (!game.session.is_over()).then(|| review.clone()),
                facts: facts.map(|facts| format!("{facts} {}", facts.pace)),
                review: Some(review),
                ..position(Pasted::read(bytes)?)?
            }
        }
        other => position(Pasted::of(other, &hints)?)?,
    };
    Ok(opened.into_ts()?)
}

fn position(Pasted { draft, notes, placement }: Pasted) -> Result<Opened> {
    Ok(Opened { analyse: Some(link::of_position(draft)?), notes, lattice: placement, ..Opened::default() })
}
