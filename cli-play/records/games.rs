//! `games`: the list of finished games, and the way back into each.

use std::time::Duration;

use anyhow::Result;
use cli_common::Column::{Left, Right};
use cli_common::{Table, json, print, usage};
use indicatif::HumanDuration;
use mines_app::records::{Ending, Finished, Kind, efficiency};
use mines_app::words::{counted, points};
use serde::Serialize;

use crate::args::{GamesArgs, KeptGame};
use crate::storage::{Archive, now};

/// The latest games that fit on a screen.
const SHOWN: usize = 20;

/// The number of a kept game.
pub fn find(archive: &Archive, wanted: KeptGame) -> Result<u64> {
    let found = match wanted {
        KeptGame::Last => archive.games().last().ok_or("no finished game is kept yet".to_owned()),
        KeptGame::Number(number) => (archive.games().iter().find(|game| game.number == number))
            .ok_or(format!("game {number} is not kept: `mines-play games --all` lists those that are")),
    };
    Ok(found.map_err(usage)?.number)
}

pub fn list(archive: &Archive, args: &GamesArgs) -> Result<()> {
    Ok(print(if args.json { to_json(archive)? } else { to_text(archive.games(), args.all) })?)
}

fn to_text(games: &[Finished], shows_all: bool) -> String {
    if games.is_empty() {
        return "No finished games are kept yet.".to_owned();
    }
    let words = ["Ended", "Board", "First click", "Mode", "Result"].map(Left);
    let figures = ["3BV", "Efficiency", "Gave away"].map(Right);
    let mut table = Table::new([Right("Game")].into_iter().chain(words).chain(figures));
    let hidden = if shows_all { 0 } else { games.len().saturating_sub(SHOWN) };
    for game in &games[hidden..] {
        let [number, age, result] = outline(game);
        let [board, rule, mode] = game.kind.columns();
        let mode = if game.imported { "imported".to_owned() } else { mode };
        let figures = [
            game.bbbv.to_string(),
            efficiency(game.efficiency),
            game.given_away().map_or("-".to_owned(), points),
        ];
        table.push([number, age, board, rule, mode, result].into_iter().chain(figures));
    }
    let older =
        if hidden > 0 { format!("--all adds {}. ", counted(hidden, "older game")) } else { String::new() };
    format!(
        "{table}\n{older}`mines-play games N` reviews one; add --replay to watch it, or --retry to play it."
    )
}

/// A game's number, age and result.
pub fn outline(game: &Finished) -> [String; 3] {
    let result = match game.result {
        Ending::Won => "won",
        Ending::Lost => "lost",
        Ending::GivenUp => "gave up",
    };
    let age = HumanDuration(Duration::from_secs(now().saturating_sub(game.ended)));
    let helped = if game.assisted { ", helped" } else { "" };
    [game.number.to_string(), format!("{age:#} ago"), format!("{result}{helped}")]
}

#[derive(Serialize)]
struct Json {
    games: Vec<JsonGame>,
}

#[derive(Serialize)]
struct JsonGame {
    number: u64,
    ended: u64,
    #[serde(flatten)]
    kind: Kind,
    result: Ending,
    assisted: bool,
    bbbv: usize,
    clicks: usize,
    efficiency: Option<f64>,
    given_away: Option<f64>,
    file: String,
    imported: bool,
}

fn to_json(archive: &Archive) -> Result<String> {
    let games = archive.games().iter().map(|game| JsonGame {
        number: game.number,
        ended: game.ended,
        kind: game.kind,
        result: game.result,
        assisted: game.assisted,
        bbbv: game.bbbv,
        clicks: game.clicks,
        efficiency: game.efficiency,
        given_away: game.given_away(),
        file: archive.path(game.number).to_string_lossy().into_owned(),
        imported: game.imported,
    });
    Ok(json(&Json { games: games.collect() })?)
}
