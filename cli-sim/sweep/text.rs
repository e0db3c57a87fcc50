//! What a sweep says at its end.

use cli_common::Column::{Left, Right};
use cli_common::Table;

use super::entry::Entry;
use super::facets::{Facet, split};
use super::finding::Finding;
use super::results::{Results, Study};
use crate::figures::{BEST_STARTS, RATE_COLUMNS, or_dash, percent, rate_cells};

/// A table for people, unless the CSV is on their screen already, and the seed.
pub fn summary(results @ Results { study, .. }: &Results, rows_are_shown: bool) -> String {
    let (done, cases) = (results.cases_done(), results.cases.len());
    let tables =
        if study.tries_all_starts || !rows_are_shown { study.tables() + "\n\n" } else { String::new() };
    let state = if done < cases { " This sweep is incomplete." } else { "" };
    format!("{tables}Combinations played: {done} of {cases}, seed {}.{state}", study.seed)
}

impl Study {
    pub fn tables(&self) -> String {
        if !self.tries_all_starts {
            return table(self.entries.iter().collect()).to_string();
        }
        let parts = split(&self.entries, &[Facet::Board, Facet::Mines, Facet::Rule, Facet::Strategy]);
        let best = parts.into_iter().flat_map(|(_, starts)| best_starts(starts));
        format!("The best first clicks:\n\n{}", table(best.collect()))
    }
}

/// By the optimum where every start has one, and otherwise by the games won.
fn best_starts(mut starts: Vec<&Entry>) -> impl Iterator<Item = &Entry> {
    let is_exact = starts.iter().all(|entry| entry.finding.optimum.is_some());
    let worth = |Entry { finding, .. }: &Entry| if is_exact { finding.optimum } else { finding.rate.value() };
    starts.sort_by(|a, b| worth(b).unwrap_or(0.0).total_cmp(&worth(a).unwrap_or(0.0)));
    starts.into_iter().take(BEST_STARTS)
}

fn table(entries: Vec<&Entry>) -> Table {
    // Each further column is shown if it has a figure.
    type Cell = fn(&Finding) -> Option<String>;
    let more: [(&str, Cell); 5] = [
        ("guesses a game", |finding| Some(format!("{:.2}", finding.mean_guesses?))),
        ("no guess", |finding| Some(percent(finding.logic?.no_guess.value()?, 2))),
        ("logic share", |finding| Some(percent(finding.logic?.share, 2))),
        ("ms a move", |finding| Some(format!("{:.3}", 1000.0 * finding.seconds_per_move?))),
        ("perfect play", |finding| Some(percent(finding.optimum?, 2))),
    ];
    let more: Vec<_> =
        more.iter().filter(|(_, cell)| entries.iter().any(|entry| cell(&entry.finding).is_some())).collect();
    let about = [Left("board"), Left("first click"), Left("start"), Left("strategy")];
    let mut table =
        Table::new(about.into_iter().chain(RATE_COLUMNS).chain(more.iter().map(|(name, _)| Right(name))));
    for Entry { case, strategy, finding } in entries {
        let (spec, rule, start) = (case.spec(), case.boards.dealer.rule(), case.boards.dealer.start());
        let about = [spec.to_string(), rule.to_string(), start.to_string(), strategy.clone()];
        let more = more.iter().map(|(_, cell)| or_dash(cell(finding)));
        table.push(about.into_iter().chain(rate_cells(finding.rate)).chain(more));
    }
    table
}
