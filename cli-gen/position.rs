//! Mid-game positions with their exact probabilities.

use std::collections::HashSet;
use std::hash::{BuildHasher, BuildHasherDefault, DefaultHasher};
use std::sync::{Arc, Mutex};

use cli_common::MoveJson;
use mines_engine::format::{Record, Source};
use mines_engine::{CellSet, Deal, FirstClick, Game, Rng, Rules, Status, View};
use mines_solver::Odds;
use mines_solver::analysis::{Limits, rank};
use serde::Serialize;

/// The choice is among this many stops at most. Only boards far larger than expert have more.
const MAX_STOPS: usize = 2000;
/// Digits after a probability's first. Later ones hang on the order in which the solver adds.
const PRECISION: usize = 11;

/// Which positions are wanted.
#[derive(Clone, Copy)]
pub struct Selection {
    /// Only those with no safe cell, and none twice.
    pub only_guesses: bool,
    /// How their moves are ranked, if they are.
    pub ranking: Option<Limits>,
}

/// The positions that have been written. Only the writer adds to it, in the order of the games; the
/// other threads look in it merely to save work.
#[derive(Clone, Default)]
pub struct Seen(Arc<Mutex<HashSet<u64>>>);

impl Seen {
    pub fn contains(&self, fingerprint: u64) -> bool {
        self.0.lock().is_ok_and(|seen| seen.contains(&fingerprint))
    }

    /// Tells whether it is new.
    pub fn insert(&self, fingerprint: u64) -> bool {
        self.0.lock().is_ok_and(|mut seen| seen.insert(fingerprint))
    }
}

pub fn fingerprint(view: &View) -> u64 {
    BuildHasherDefault::<DefaultHasher>::default().hash_one(view)
}

/// A uniform choice among the points where `basic` is stuck, with no flags. `None` if it never is.
///
/// Left to itself `basic` loses most games within a few clicks, so here its guesses are lucky:
/// each opens a random safe cell, next to a number if there is one.
pub fn choose(deal: &Deal, rng: &mut Rng) -> Option<View> {
    let mut game = Game::new(deal.board.clone());
    let (mut next, mut chosen) = (deal.start, None);
    for stop in 1..=MAX_STOPS {
        if game.click(next, Rules::SinglePoint) != Status::Playing {
            break;
        }
        if rng.below(stop) == 0 {
            chosen = Some(game.view().without_flags());
        }
        let safe = game.view().unknown() - deal.board.mines();
        let near = game.view().open().grown() & &safe;
        let options = if near.is_empty() { safe } else { near };
        next = options.iter().nth(rng.below(options.len()))?;
    }
    chosen
}

/// One line of JSONL.
#[derive(Serialize)]
struct Line {
    position: String,
    probabilities: Vec<Vec<Option<f64>>>,
    game: Option<u64>,
    seed: Option<u64>,
    layout: String,
    safe: Vec<[usize; 2]>,
    mines: Vec<[usize; 2]>,
    first_click: Option<&'static str>,
    start_x: Option<usize>,
    start_y: Option<usize>,
    source: Option<&'static str>,
    #[serde(skip_serializing_if = "Option::is_none")]
    moves: Option<Vec<MoveJson>>,
}

/// The position and its board as a line of JSON.
pub fn to_json(
    view: &View,
    odds: &Odds,
    record: &Record,
    ranking: Option<Limits>,
) -> anyhow::Result<Vec<u8>> {
    let ranking = ranking.map(|limits| rank(view, &[], limits)).transpose()?;
    let pairs = |cells: &CellSet| cells.iter().map(|cell| [cell.x, cell.y]).collect();
    let mut bytes = serde_json::to_vec(&Line {
        position: view.to_string(),
        probabilities: probabilities(view, odds),
        game: record.game,
        seed: record.seed,
        layout: record.board.to_string(),
        safe: pairs(&odds.certain().safe),
        mines: pairs(&odds.certain().mines),
        first_click: record.first_click.map(FirstClick::name),
        start_x: record.start.map(|start| start.x),
        start_y: record.start.map(|start| start.y),
        source: record.source.map(Source::name),
        moves: ranking.map(|ranking| ranking.moves.iter().map(MoveJson::from).collect()),
    })?;
    bytes.push(b'\n');
    Ok(bytes)
}

fn probabilities(view: &View, odds: &Odds) -> Vec<Vec<Option<f64>>> {
    let rounded = |chance: f64| format!("{chance:.PRECISION$e}").parse().unwrap_or(chance);
    let cells: Vec<_> = view.dims().cells().map(|cell| odds.mine_chance(cell).map(rounded)).collect();
    cells.chunks(view.dims().width()).map(<[_]>::to_vec).collect()
}
