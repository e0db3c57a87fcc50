//! Progress and statistics, as the page charts them. Times are in seconds since 1970.

use mines_app::records::{Finished, Form, Forms, ImportedForm, KindForm, List};
use mines_app::training::{LESSONS, Overview, PatternRow, Practice, Progress};
use mines_solver::coach::{Difficulty, Name};
use mines_solver::drill::Topic;
use serde::Serialize;
use tsify::{Ts, Tsify};
use wasm_bindgen::prelude::*;

use super::plan::{address, label};
use crate::Result;
use crate::records::{LIST, PROGRESS, STATISTICS, Shelf, kind_title};
use crate::view::capitalised;

#[derive(Serialize, Tsify)]
#[serde(rename_all = "camelCase")]
pub struct TrainingOverview {
    next: Advice,
    rating: String,
    puzzles: u32,
    /// The time and the rating after each puzzle.
    ratings: Vec<(u64, f64)>,
    streak: u32,
    best_streak: u32,
    is_daily_done: bool,
    lessons: Vec<LessonView>,
    topics: Vec<TopicView>,
    patterns: Vec<PatternView>,
    kinds: Vec<KindView>,
    /// The kept games whose patterns or mistakes have not been worked out, newest first.
    unstudied: Vec<u64>,
}

#[derive(Serialize, Tsify)]
pub struct Advice {
    advice: String,
    plan: String,
}

#[derive(Serialize, Tsify)]
#[serde(rename_all = "camelCase")]
pub struct LessonView {
    title: String,
    is_passed: bool,
}

#[derive(Serialize, Tsify)]
pub struct TopicView {
    name: String,
    plan: String,
    rule: String,
}

#[derive(Serialize, Tsify)]
pub struct PatternView {
    name: String,
    plan: String,
    met: u32,
    missed: u32,
    trend: Option<String>,
}

#[derive(Serialize, Tsify)]
#[serde(rename_all = "camelCase")]
pub struct KindView {
    title: String,
    records: Vec<RecordView>,
    streak: u32,
    best_streak: u32,
}

#[derive(Serialize, Tsify)]
#[serde(rename_all = "camelCase")]
pub struct RecordView {
    label: String,
    games: u32,
    wins: u32,
    rate: f64,
    interval: [f64; 2],
    /// Whether each of the latest games was won.
    results: Vec<bool>,
    /// The end of each period, and the share of winning chance that its games gave away.
    given_away: Vec<(u64, f64)>,
}

#[wasm_bindgen]
pub fn overview(shelf: Ts<Shelf>, now: f64) -> Result<Ts<TrainingOverview>> {
    let shelf = shelf.to_rust()?;
    let (progress, List { games }): (Progress, _) = (shelf.document(PROGRESS)?, shelf.document(LIST)?);
    let Forms { rows, imported } = Forms::of(&shelf.document(STATISTICS)?, &games);
    let Overview { rating, daily, patterns, next, .. } = Overview::of(&progress, &games, now as u64);
    let lesson = |place: usize| LessonView {
        title: LESSONS[place].title.to_owned(),
        is_passed: progress.lessons.contains(&place),
    };
    let is_unstudied = |game: &&Finished| game.price.is_none() || game.patterns.is_none();
    let imported = imported.into_iter().map(|ImportedForm { board, form }| KindView {
        title: capitalised(&board.label()) + ", played elsewhere",
        records: RecordView::of("Imported", form).into_iter().collect(),
        streak: 0,
        best_streak: 0,
    });
    let overview = TrainingOverview {
        next: Advice::of(next),
        rating: rating.to_string(),
        puzzles: rating.puzzles,
        ratings: rating.history.iter().map(|point| (point.time, point.value)).collect(),
        streak: daily.streak,
        best_streak: daily.best,
        is_daily_done: daily.tried_today,
        lessons: (0..LESSONS.len()).map(lesson).collect(),
        topics: topics().map(TopicView::of).collect(),
        patterns: patterns.iter().map(PatternView::of).collect(),
        kinds: rows.into_iter().map(KindView::of).chain(imported).collect(),
        unstudied: games.iter().rev().filter(is_unstudied).map(|game| game.number).collect(),
    };
    Ok(overview.into_ts()?)
}

fn topics() -> impl Iterator<Item = Topic> {
    let levels = Difficulty::ALL.iter().copied().map(Topic::Difficulty);
    levels.chain([Topic::Guess]).chain(Name::ALL.iter().copied().map(Topic::Name))
}

impl Advice {
    fn of(practice: Practice) -> Self {
        let plan = match practice {
            Practice::Course => "course".to_owned(),
            Practice::Pattern { name, .. } => address(Topic::Name(name)),
            Practice::Rated => "rated".to_owned(),
        };
        Self { advice: capitalised(&practice.advice()), plan }
    }
}

impl TopicView {
    fn of(topic: Topic) -> Self {
        let rule = if let Topic::Name(name) = topic { name.rule() } else { "" };
        Self { name: label(topic), plan: address(topic), rule: rule.to_owned() }
    }
}

impl PatternView {
    fn of(row: &PatternRow) -> Self {
        let (topic, trend) = (Topic::Name(row.name), row.trend.map(|trend| trend.to_string()));
        Self { name: label(topic), plan: address(topic), met: row.all.met, missed: row.all.missed, trend }
    }
}

impl KindView {
    fn of(KindForm { kind, streak, unaided, assisted }: KindForm) -> Self {
        let records = [RecordView::of("Unaided", unaided), RecordView::of("With help", assisted)];
        Self {
            title: kind_title(&kind),
            records: records.into_iter().flatten().collect(),
            streak: streak.current,
            best_streak: streak.best,
        }
    }
}

impl RecordView {
    fn of(label: &str, Form { all, results, periods, .. }: Form) -> Option<Self> {
        Some(Self {
            label: label.to_owned(),
            games: all.tally.games,
            wins: all.tally.wins,
            rate: all.win_rate?,
            interval: all.ci95?,
            results,
            given_away: periods.iter().map(|period| (period.ended, period.given_away)).collect(),
        })
    }
}
