//! `stats`: win rates, recent form, streaks and the points given away.

use anyhow::Result;
use cli_common::Column::{Left, Right};
use cli_common::{Interrupted, Table, note, print};
use serde::Serialize;

use super::form::{Form, Period, RECENT};
use crate::args::usual_limits;
use crate::progress::Progress;
use crate::store::{Archive, Finished, Kind, Statistics, Streak, Tally, read_statistics};

/// So many fit in 100 columns.
const PERIODS_SHOWN: usize = 6;

pub fn run(json: bool) -> Result<()> {
    let (statistics, mut archive) = (read_statistics()?, Archive::open()?);
    cli_common::watch_signals()?;
    let reviewed = review_new_games(&mut archive);
    print(if json { to_json(&statistics, archive.games())? } else { to_text(&statistics, archive.games()) })?;
    reviewed
}

/// Newest first, so that after Ctrl-C the recent figures are there. It fails only on a signal.
fn review_new_games(archive: &mut Archive) -> Result<()> {
    let places = (0..archive.games().len()).rev();
    let places: Vec<usize> = places.filter(|&place| archive.games()[place].price.is_none()).collect();
    let progress = Progress::new("games reviewed");
    for (done, &place) in places.iter().enumerate() {
        progress.show(done, places.len());
        match archive.price(place, usual_limits()) {
            Err(error) if error.is::<Interrupted>() => return Err(error),
            Err(error) => note(format_args!("note: a game is left out of the points: {error:#}")),
            Ok(_) => {}
        }
    }
    Ok(())
}

fn to_text(statistics: &Statistics, games: &[Finished]) -> String {
    let kind_columns = ["Board", "First click", "Mode", "Help", "Latest"].map(Left);
    let mut table = Table::new(kind_columns.into_iter().chain([
        Right("Streak"),
        Right("Best"),
        Left("Points given away"),
    ]));
    let mut has_form = false;
    for row in statistics.rows() {
        for assisted in [false, true] {
            let form = Form::of(games, &row.kind, assisted);
            let latest: String = form.results().into_iter().map(|won| if won { 'W' } else { 'L' }).collect();
            if latest.is_empty() {
                continue;
            }
            let streak = |length: u32| if assisted { "-".to_owned() } else { length.to_string() };
            let periods = form.periods();
            let shown = &periods[periods.len().saturating_sub(PERIODS_SHOWN)..];
            let points: Vec<String> =
                shown.iter().map(|period| format!("{:.1}", 100.0 * period.given_away)).collect();
            let help = if assisted { "yes" } else { "no" }.to_owned();
            let figures =
                [help, latest, streak(row.streak.current), streak(row.streak.best), points.join(" ")];
            table.push(row.kind.columns().into_iter().chain(figures));
            has_form = true;
        }
    }
    let rates = statistics.table().join("\n");
    if !has_form {
        return rates;
    }
    format!(
        "{rates}\n\n{table}\nBoth run from old to new. Points are winning chance given away a game, over each {RECENT} games.\n\
         A streak is of unaided wins. `mines-play games` lists the games."
    )
}

#[derive(Serialize)]
struct Json<'a> {
    rows: Vec<JsonRow<'a>>,
}

#[derive(Serialize)]
struct JsonRow<'a> {
    #[serde(flatten)]
    kind: &'a Kind,
    streak: Streak,
    unaided: JsonRecord,
    assisted: JsonRecord,
}

#[derive(Serialize)]
struct JsonRecord {
    #[serde(flatten)]
    all: JsonRate,
    recent: JsonRate,
    results: Vec<bool>,
    periods: Vec<Period>,
}

#[derive(Serialize)]
struct JsonRate {
    #[serde(flatten)]
    tally: Tally,
    win_rate: Option<f64>,
    ci95: Option<[f64; 2]>,
}

impl From<Tally> for JsonRate {
    fn from(tally: Tally) -> Self {
        let rate = cli_common::Rate::from(tally);
        Self { tally, win_rate: rate.value(), ci95: rate.value().map(|_| rate.interval().into()) }
    }
}

fn to_json(statistics: &Statistics, games: &[Finished]) -> Result<String> {
    let record = |kind, assisted, all: Tally| {
        let form = Form::of(games, kind, assisted);
        JsonRecord {
            all: all.into(),
            recent: form.recent().into(),
            results: form.results(),
            periods: form.periods(),
        }
    };
    let rows = statistics.rows().into_iter().map(|row| JsonRow {
        kind: &row.kind,
        streak: row.streak,
        unaided: record(&row.kind, false, row.tallies.unaided),
        assisted: record(&row.kind, true, row.tallies.assisted),
    });
    Ok(serde_json::to_string(&Json { rows: rows.collect() })?)
}
