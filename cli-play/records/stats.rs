//! `stats`: win rates, recent form, streaks, the points given away, and training.

use std::ops::ControlFlow;

use anyhow::Result;
use cli_common::Column::{Left, Right};
use cli_common::{Table, check_signals, note, print};
use mines_app::records::{Form, Forms, ImportedForm, KindForm, KindRecord, Price, RECENT, Statistics};
use mines_app::training::Overview;
use mines_app::words::joined;
use serde::Serialize;

use super::training;
use crate::args::usual_limits;
use crate::progress::Progress;
use crate::storage::{Archive, Folder, now, read};

/// So many fit in 100 columns.
const PERIODS_SHOWN: usize = 6;

#[derive(Serialize)]
struct Json {
    #[serde(flatten)]
    forms: Forms,
    #[serde(flatten)]
    overview: Overview,
}

pub fn run(json: bool) -> Result<()> {
    let folder = Folder::locate()?;
    let (statistics, mut archive) = (read(&folder.statistics())?, Archive::open()?);
    let progress = read(&folder.progress())
        .inspect_err(|error| note(format_args!("note: drills are left out: {error:#}")));
    cli_common::watch_signals()?;
    let reviewed = study_new_games(&mut archive).and_then(|()| review_new_games(&mut archive));
    let forms = Forms::of(&statistics, archive.games());
    let overview = Overview::of(&progress.unwrap_or_default(), archive.games(), now());
    print(if json {
        cli_common::json(&Json { forms, overview })?
    } else {
        let (own, imported) = (form(&forms.rows), imported(&forms.imported));
        joined([Some(rates(&statistics)), own, imported, Some(training::paragraphs(&overview))], "\n\n")
    })?;
    reviewed
}

fn study_new_games(archive: &mut Archive) -> Result<()> {
    let progress = Progress::new("games read");
    archive.study(usize::MAX, |done, all| {
        progress.show(done, Some(all));
        Ok(check_signals()?)
    })
}

/// Newest first, so that after Ctrl-C the recent figures are there. It fails only on a signal.
fn review_new_games(archive: &mut Archive) -> Result<()> {
    let games = archive.games().iter().rev().filter(|game| game.price.is_none());
    let numbers: Vec<u64> = games.map(|game| game.number).collect();
    let progress = Progress::new("games reviewed");
    for (done, &number) in numbers.iter().enumerate() {
        progress.show(done, Some(numbers.len()));
        let until_signal = |_: &_| check_signals().map_or(ControlFlow::Break(()), ControlFlow::Continue);
        let review = archive.session(number).and_then(|game| Ok(game.review(usual_limits(), until_signal)?));
        check_signals()?;
        match review {
            Ok(review) => archive.set_price(number, &Price::of(&review)),
            Err(error) => note(format_args!("note: a game is left out of the points: {error:#}")),
        }
    }
    Ok(())
}

fn form(rows: &[KindForm]) -> Option<String> {
    let kind_columns = ["Board", "First click", "Mode", "Help", "Latest"].map(Left);
    let figures = [Right("Streak"), Right("Best"), Left("Points given away")];
    let mut table = Table::new(kind_columns.into_iter().chain(figures));
    for KindForm { kind, streak, unaided, assisted } in rows {
        for (help, form, streak) in [("no", unaided, Some(streak)), ("yes", assisted, None)] {
            if !form.results.is_empty() {
                let now = streak.map_or("-".to_owned(), |streak| streak.current.to_string());
                let best = streak.map_or("-".to_owned(), |streak| streak.best.to_string());
                let figures = [help.to_owned(), latest(form), now, best, points(form)];
                table.push(kind.columns().into_iter().chain(figures));
            }
        }
    }
    (!table.is_empty()).then(|| {
        format!(
            "{table}\nBoth run from old to new. Points are winning chance given away a game, over each {RECENT} games.\n\
             A streak is of unaided wins. `mines-play games` lists the games."
        )
    })
}

fn imported(rows: &[ImportedForm]) -> Option<String> {
    let mut table = Table::new(["Imported", "Won", "Latest", "Points given away"].map(Left));
    for ImportedForm { board, form } in rows {
        table.push([board.label(), form.all.tally.to_string(), latest(form), points(form)]);
    }
    (!table.is_empty()).then(|| table.to_string())
}

fn latest(form: &Form) -> String {
    form.results.iter().map(|&won| if won { 'W' } else { 'L' }).collect()
}

fn points(form: &Form) -> String {
    let shown = &form.periods[form.periods.len().saturating_sub(PERIODS_SHOWN)..];
    joined(shown.iter().map(|period| format!("{:.1}", 100.0 * period.given_away)), " ")
}

pub fn rates(statistics: &Statistics) -> String {
    if statistics.rows().is_empty() {
        return "No finished games yet.".to_owned();
    }
    let mut table = Table::new(["Board", "First click", "Mode", "Won unaided", "Won with help"].map(Left));
    for KindRecord { kind, tallies, .. } in statistics.rows() {
        let won = [tallies.unaided, tallies.assisted].map(|tally| tally.to_string());
        table.push(kind.columns().into_iter().chain(won));
    }
    format!("{table}\nIn brackets: the 95% interval of the win rate.")
}
