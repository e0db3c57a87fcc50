//! What a sweep says at its end.

use cli_common::Column::{Left, Right};
use cli_common::Table;

use super::cases::Grid;
use super::facets::{Facet, Part, split};
use super::results::{Entry, Results};
use crate::figures::{BEST_STARTS, RATE_COLUMNS, or_dash, rate_cells};

/// A table for people, unless the CSV is on their screen already, and the seed.
pub fn summary(results: &Results, rows_are_shown: bool) -> String {
    let (done, cases) = (results.cases_done(), results.grid.cases.len());
    let is_wanted = results.grid.tries_all_starts || !rows_are_shown;
    let tables = if is_wanted { tables(results.grid, &results.entries()) + "\n\n" } else { String::new() };
    let state = if done < cases { " This sweep is incomplete." } else { "" };
    format!("{tables}Combinations played: {done} of {cases}, seed {}.{state}", results.grid.seed)
}

pub fn tables(grid: &Grid, entries: &[Entry]) -> String {
    match grid.tries_all_starts {
        true => format!("The best first clicks:\n\n{}", table(&best_starts(entries))),
        false => table(entries).to_string(),
    }
}

/// By the optimum where every start has one, and otherwise by the games won.
fn best_starts<'a>(entries: &[Entry<'a>]) -> Vec<Entry<'a>> {
    let best = |Part { entries: mut starts, .. }: Part<'a>| {
        let is_exact = starts.iter().all(|entry| entry.finding.optimum.is_some());
        let worth =
            |Entry { finding, .. }: &Entry| if is_exact { finding.optimum } else { finding.rate.value() };
        starts.sort_by(|a, b| worth(b).unwrap_or(0.0).total_cmp(&worth(a).unwrap_or(0.0)));
        starts.into_iter().take(BEST_STARTS)
    };
    split(entries, &[Facet::Board, Facet::Mines, Facet::Rule, Facet::Strategy])
        .into_iter()
        .flat_map(best)
        .collect()
}

fn table(entries: &[Entry]) -> Table {
    let has_optima = entries.iter().any(|entry| entry.finding.optimum.is_some());
    let about = [Left("board"), Left("first click"), Left("start"), Left("strategy")];
    let more = [Right("guesses a game")].into_iter().chain(has_optima.then_some(Right("perfect play")));
    let mut table = Table::new(about.into_iter().chain(RATE_COLUMNS).chain(more));
    for Entry { case, strategy, finding } in entries {
        let dealer = case.boards.dealer;
        let about = [
            dealer.spec().to_string(),
            dealer.rule().to_string(),
            dealer.start().to_string(),
            strategy.to_string(),
        ];
        let guesses = or_dash(finding.mean_guesses.map(|mean| format!("{mean:.2}")));
        let optimum =
            has_optima.then(|| or_dash(finding.optimum.map(|share| format!("{:.2}%", 100.0 * share))));
        table.push(about.into_iter().chain(rate_cells(finding.rate)).chain([guesses]).chain(optimum));
    }
    table
}
