//! How each kind of game has gone: its win rate, its latest results, and the points given away over time.

use mines_engine::Spec;
use mines_solver::intervals::Rate;
use serde::Serialize;

use super::{Ending, Finished, Kind, KindRecord, Statistics, Streak, Tally};

/// The games of recent form, and of each period.
pub const RECENT: usize = 10;

#[derive(Serialize)]
pub struct Forms {
    /// The most played kinds first.
    pub rows: Vec<KindForm>,
    /// The games that were played elsewhere, board by board.
    pub imported: Vec<ImportedForm>,
}

#[derive(Serialize)]
pub struct KindForm {
    #[serde(flatten)]
    pub kind: Kind,
    pub streak: Streak,
    pub unaided: Form,
    pub assisted: Form,
}

#[derive(Serialize)]
pub struct ImportedForm {
    pub board: Spec,
    #[serde(flatten)]
    pub form: Form,
}

/// But for `all`, it goes by the games that are kept. Its lists run from old to new.
#[derive(Serialize)]
pub struct Form {
    #[serde(flatten)]
    pub all: WinRate,
    recent: WinRate,
    /// Whether each of the latest games was won.
    pub results: Vec<bool>,
    /// The reviewed games, cut so that the latest period is a full one.
    pub periods: Vec<Period>,
}

#[derive(Serialize)]
pub struct WinRate {
    #[serde(flatten)]
    pub tally: Tally,
    pub win_rate: Option<f64>,
    pub ci95: Option<[f64; 2]>,
}

/// Some games in a row.
#[derive(Serialize)]
pub struct Period {
    games: usize,
    /// When the last of them ended, in seconds since 1970.
    pub ended: u64,
    /// The mean of their reviews, as a share from 0 to 1.
    pub given_away: f64,
}

impl Forms {
    pub fn of(statistics: &Statistics, games: &[Finished]) -> Self {
        let (mut imported, own): (Vec<&Finished>, Vec<_>) = games.iter().partition(|game| game.imported);
        let row = |&KindRecord { kind, tallies, streak }| {
            let form = |assisted, all| {
                let games = own.iter().copied().filter(|game| game.kind == kind && game.assisted == assisted);
                Form::of(&games.collect::<Vec<_>>(), all)
            };
            let (unaided, assisted) = (form(false, tallies.unaided), form(true, tallies.assisted));
            KindForm { kind, streak, unaided, assisted }
        };
        imported.sort_by_cached_key(|game| {
            (game.kind.board.dims().area(), game.kind.board.to_string(), game.ended)
        });
        let imported = imported
            .chunk_by(|a, b| a.kind.board == b.kind.board)
            .map(|games| ImportedForm { board: games[0].kind.board, form: Form::of(games, tally(games)) });
        Self { rows: statistics.rows().into_iter().map(row).collect(), imported: imported.collect() }
    }
}

impl Form {
    fn of(games: &[&Finished], all: Tally) -> Self {
        let recent = &games[games.len().saturating_sub(RECENT)..];
        let priced: Vec<(u64, f64)> =
            games.iter().filter_map(|game| Some((game.ended, game.given_away()?))).collect();
        let period = |games: &[(u64, f64)]| Period {
            games: games.len(),
            ended: games[games.len() - 1].0,
            given_away: games.iter().map(|&(_, cost)| cost).sum::<f64>() / games.len() as f64,
        };
        Self {
            all: all.into(),
            recent: tally(recent).into(),
            results: recent.iter().map(|game| game.result == Ending::Won).collect(),
            periods: priced.rchunks(RECENT).rev().map(period).collect(),
        }
    }
}

impl From<Tally> for WinRate {
    fn from(tally: Tally) -> Self {
        let rate = Rate { games: tally.games.into(), wins: tally.wins.into() };
        Self { tally, win_rate: rate.value(), ci95: rate.value().map(|_| rate.interval().into()) }
    }
}

fn tally(games: &[&Finished]) -> Tally {
    let wins = games.iter().filter(|game| game.result == Ending::Won).count();
    Tally { games: games.len() as u32, wins: wins as u32 }
}
