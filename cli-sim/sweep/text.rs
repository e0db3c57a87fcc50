//! What a sweep says at its end.

use cli_common::Column::{Left, Right};
use cli_common::Table;

use super::results::{Entry, Results};
use crate::figures::{RATE_COLUMNS, or_dash, rate_cells};

/// Chance decides among cells that are nearly as good, so one alone would mislead.
const BEST_STARTS: usize = 5;

/// A table for people, unless the CSV is on their screen already, and the seed.
pub fn summary(results: &Results, rows_are_shown: bool) -> String {
    let (done, cases) = (results.cases_done(), results.grid.cases.len());
    let tables = match results.grid.tries_all_starts {
        true => format!("The best first clicks:\n\n{}\n\n", table(&best_starts(results))),
        false if rows_are_shown => String::new(),
        false => format!("{}\n\n", table(&results.entries())),
    };
    let state = if done < cases { " This sweep is incomplete." } else { "" };
    format!("{tables}Combinations played: {done} of {cases}, seed {}.{state}", results.grid.seed)
}

fn best_starts<'a>(results: &Results<'a>) -> Vec<Entry<'a>> {
    let board =
        |entry: &Entry| (entry.case.boards.dealer.spec(), entry.case.boards.dealer.rule(), entry.case.amount);
    let win_rate = |entry: &Entry| entry.finding.rate.value().unwrap_or(0.0);
    let players = results.tournament.players.len();
    let mut best = Vec::new();
    for starts in results.entries().chunk_by(|a, b| board(a) == board(b)) {
        for player in 0..players {
            let mut ranked: Vec<Entry> = starts.iter().skip(player).step_by(players).copied().collect();
            ranked.sort_by(|a, b| win_rate(b).total_cmp(&win_rate(a)));
            best.extend(ranked.into_iter().take(BEST_STARTS));
        }
    }
    best
}

fn table(entries: &[Entry]) -> Table {
    let has_optima = entries.iter().any(|entry| entry.finding.optimum.is_some());
    let about = [Left("board"), Left("first click"), Left("start"), Left("strategy")];
    let more = [Right("guesses a game")].into_iter().chain(has_optima.then_some(Right("perfect play")));
    let mut table = Table::new(about.into_iter().chain(RATE_COLUMNS).chain(more));
    for Entry { case, player, finding } in entries {
        let dealer = case.boards.dealer;
        let about = [
            dealer.spec().to_string(),
            dealer.rule().to_string(),
            dealer.start().to_string(),
            player.name().to_owned(),
        ];
        let guesses = or_dash(finding.mean_guesses.map(|mean| format!("{mean:.2}")));
        let optimum =
            has_optima.then(|| or_dash(finding.optimum.map(|share| format!("{:.2}%", 100.0 * share))));
        table.push(about.into_iter().chain(rate_cells(finding.rate)).chain([guesses]).chain(optimum));
    }
    table
}
