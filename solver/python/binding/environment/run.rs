//! One seed's games, one after another.

use mines_engine::{Board, Deal, Status};
use pyo3::prelude::*;

use super::episode::Episode;
use crate::convert::{self, value_error};
use crate::rules::Rules;

/// How many cells are dealt in search of a game that outlasts its first click: under a second's worth.
const PATIENCE_CELLS: usize = 20_000_000;

pub struct Run {
    pub seed: u64,
    /// The number from which the next game is sought.
    pub next: u64,
    pub episode: Episode,
    pub steps: u64,
    /// What the last step paid.
    pub reward: f64,
}

/// A run as plain values, for `pickle`.
#[derive(FromPyObject, IntoPyObject)]
#[pyo3(from_item_all)]
pub struct SavedRun {
    seed: u64,
    next: u64,
    game: Option<u64>,
    layout: String,
    start: i64,
    /// The open cells, and then any fatal mine.
    opened: Vec<i64>,
    steps: u64,
}

impl Run {
    /// The seed's first game from this number on that outlasts its first click.
    pub fn at(rules: &Rules, seed: u64, mut next: u64) -> PyResult<Self> {
        let (spec, games) = (rules.dealer.spec(), PATIENCE_CELLS / rules.dims().area().max(64));
        for _ in 0..games {
            let (number, deal) = rules.deal_from(seed, next)?;
            let episode = Episode::begin(deal, rules, Some(number));
            next = number + 1;
            if !episode.is_over() {
                return Ok(Self::new(seed, next, episode));
            }
        }
        Err(value_error(format!(
            "the first click ended {games} games of {spec} in a row, so there is nothing to play"
        )))
    }

    /// A board of the user's own, after which the seed's games go on at `next`.
    pub fn on_board(rules: &Rules, seed: u64, next: u64, deal: Deal) -> PyResult<Self> {
        let (own, spec) = (deal.board.spec(), rules.dealer.spec());
        if own != spec {
            return Err(value_error(format!("this board is {own}, but the environment's are {spec}")));
        }
        let start = spec.dims().check(deal.start).map_err(value_error)?;
        let episode = Episode::begin(deal, rules, None);
        let ending = match episode.status() {
            Status::Playing => return Ok(Self::new(seed, next, episode)),
            Status::Won => "wins this board",
            Status::Lost(_) => "is a mine",
        };
        Err(value_error(format!("the first click at {start} {ending}: name another as options[\"start\"]")))
    }

    fn new(seed: u64, next: u64, episode: Episode) -> Self {
        Self { seed, next, episode, steps: 0, reward: 0.0 }
    }

    pub fn save(&self) -> SavedRun {
        let (&Self { seed, next, steps, ref episode, .. }, deal) = (self, self.episode.deal());
        let action = |cell| convert::action(deal.board.dims(), cell);
        let opened = episode.view().open().iter().chain(episode.fatal()).map(action).collect();
        let (layout, start) = (deal.board.to_string(), action(deal.start));
        SavedRun { seed, next, game: episode.number, layout, start, opened, steps }
    }

    pub fn restore(rules: &Rules, saved: SavedRun) -> PyResult<Self> {
        let board: Board = saved.layout.parse().map_err(value_error)?;
        if board.spec() != rules.dealer.spec() {
            return Err(value_error("the saved game is not of the environment's board"));
        }
        let deal = Deal { board, start: convert::cell(rules.dims(), saved.start)? };
        let mut run = Self::new(saved.seed, saved.next, Episode::begin(deal, rules, saved.game));
        for action in saved.opened {
            run.episode.open(convert::cell(rules.dims(), action)?);
        }
        Ok(Self { steps: saved.steps, ..run })
    }
}
