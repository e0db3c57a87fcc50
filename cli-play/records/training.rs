//! The part of `stats` on training: the rating, the patterns, and what to practise next.

use cli_common::Column::{Left, Right};
use cli_common::{Table, shell_word};
use mines_app::training::{Count, DailyStanding, Overview, PatternRow, Practice, Rating};
use mines_app::words::{counted, joined};

/// So many points of the rating's history fit in a line.
const POINTS_SHOWN: usize = 5;

pub fn paragraphs(overview: &Overview) -> String {
    let standing = joined([rating(&overview.rating), daily(overview.daily)], "\n");
    let command = match overview.next {
        Practice::Course => "learn".to_owned(),
        Practice::Pattern { name, .. } => format!("drill --pattern {}", shell_word(name.as_str())),
        Practice::Rated => "drill".to_owned(),
    };
    let next = format!("Practise next: {}.\n  mines-play {command}", overview.next.advice());
    joined([standing, patterns(&overview.patterns), next], "\n\n")
}

fn rating(rating: &Rating) -> Option<String> {
    let days: Vec<String> = rating.by_day().map(|(day, value)| format!("{value:.0} on {day}")).collect();
    let points = if days.len() > 1 {
        days
    } else {
        rating.history.iter().map(|point| point.value.to_string()).collect()
    };
    let stride = points.len().checked_sub(1)?.div_ceil(POINTS_SHOWN - 1).max(1);
    let shown: Vec<&str> = points.iter().rev().step_by(stride).rev().map(String::as_str).collect();
    let (rating, puzzles) = (rating.with_margin(), counted(rating.puzzles as usize, "puzzle"));
    Some(format!("Puzzle rating: {rating}, after {puzzles}.\nOver time: {}.", shown.join(", ")))
}

fn daily(DailyStanding { streak, best, tried_today }: DailyStanding) -> Option<String> {
    let today = if tried_today { "" } else { " Today's is waiting: mines-play drill --daily" };
    (best > 0 || tried_today).then(|| {
        format!("Daily puzzle: a streak of {}, and at best {best}.{today}", counted(streak as usize, "day"))
    })
}

fn patterns(rows: &[PatternRow]) -> String {
    let all = [Left("Pattern"), Right("Met"), Right("Missed"), Left("Trend")];
    let mut table = Table::new(all.into_iter().chain(["Missed in drills", "Missed in games"].map(Right)));
    let part = |Count { met, missed }| if met == 0 { "-".to_owned() } else { format!("{missed} of {met}") };
    for PatternRow { name, all, trend, drills, games, .. } in rows {
        let trend = trend.map_or("-".to_owned(), |trend| trend.to_string());
        let [met, missed] = [all.met, all.missed].map(|count| count.to_string());
        table.push([name.to_string(), met, missed, trend, part(*drills), part(*games)]);
    }
    if table.is_empty() { String::new() } else { table.to_string() }
}
