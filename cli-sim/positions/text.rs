//! The summary of a benchmark as tables.

use cli_common::Column::{Left, Right};
use cli_common::{Table, grouped};
use mines_solver::benchmark::{Comparison, Group, Standing, Summary};

use crate::figures::{or_dash, percent, time_of_moves, verdict};

/// `times` has the seconds that each bot took for a move.
pub fn tables(summary: &Summary, times: &[Option<f64>], is_complete: bool) -> String {
    let by_difficulty = groups(summary, "difficulty", |standing| {
        let (safe, guesses) =
            standing.by_difficulty.iter().partition::<Vec<_>, _>(|group| group.share.is_some());
        let overall = (safe.len() > 1).then_some(&standing.overall);
        safe.into_iter().chain(overall).chain(guesses).collect()
    });
    let by_pattern = groups(summary, "pattern", |standing| standing.by_pattern.iter().collect());
    let tables =
        [by_difficulty, by_pattern, comparisons(summary)].into_iter().filter(|table| !table.is_empty());
    let state = if is_complete { "" } else { " This run is incomplete." };
    let mut last = format!(
        "Positions scored: {}. A cost is in points of winning chance.{state}",
        grouped(summary.positions)
    );
    for (standing, &time) in summary.results.iter().zip(times) {
        last += &time_of_moves(&standing.strategy, time);
    }
    tables.map(|table| table.to_string()).chain([last]).collect::<Vec<_>>().join("\n\n")
}

fn groups(summary: &Summary, heading: &str, pick: impl Fn(&Standing) -> Vec<&Group>) -> Table {
    let figures = ["positions", "proven", "95% interval", "risk", "cost", "95% interval", "failures"];
    let mut table = Table::new([Left("strategy"), Left(heading)].into_iter().chain(figures.map(Right)));
    for standing in &summary.results {
        for group in pick(standing) {
            table.push([
                standing.strategy.clone(),
                group.name.clone(),
                grouped(group.positions),
                or_dash(group.share.map(|share| percent(share, 1))),
                or_dash(group.ci95.map(|[low, high]| format!("{:.1} to {}", 100.0 * low, percent(high, 1)))),
                or_dash(group.mean_risk.map(|risk| percent(risk, 1))),
                or_dash(group.mean_cost.map(|cost| format!("{:.2}", 100.0 * cost))),
                or_dash(
                    group.cost_ci95.map(|[low, high]| format!("{:.2} to {:.2}", 100.0 * low, 100.0 * high)),
                ),
                grouped(group.failures),
            ]);
        }
    }
    table
}

fn comparisons(summary: &Summary) -> Table {
    let figures = ["positions", "points", "95% interval"].map(Right);
    let mut table = Table::new(
        [Left("same positions"), Left("measure")].into_iter().chain(figures).chain([Left("verdict")]),
    );
    for Comparison { a, b, measure, positions, difference, ci95: [low, high], better, .. } in
        &summary.comparisons
    {
        let [difference, low, high] = [difference, low, high].map(|share| format!("{:+.2}", 100.0 * share));
        let interval = format!("{low} to {high}");
        table.push([
            format!("{b} - {a}"),
            measure.to_string(),
            grouped(*positions),
            difference,
            interval,
            verdict(better.as_ref()),
        ]);
    }
    table
}
