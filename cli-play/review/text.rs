//! A review as text: what decided the game, a row for each guess, and then skill and luck.

use cli_common::Column::{Left, Right};
use cli_common::Table;
use mines_app::coaching::review::{is_outdone, skill_and_luck, verdict};
use mines_app::review::Facts;
use mines_app::words::{chance, cost, joined, percent};
use mines_engine::Move;
use mines_solver::analysis::{Guess, Review};

use crate::text::filled;

/// `facts` are those of a replay.
pub fn report(review: &Review, facts: Option<&Facts>) -> String {
    let table = if review.guesses.is_empty() { String::new() } else { table(review).to_string() };
    let guesses = joined([table, filled(&skill_and_luck(review))], "\n");
    let facts = facts.map(|facts| joined([facts.to_string(), filled(&facts.pace.to_string())], "\n"));
    joined([filled(&verdict(review).to_string()), guesses, facts.unwrap_or_default()], "\n\n")
}

fn table(review: &Review) -> Table {
    let figures = [Right("Move"), Left("Cell"), Right("Risk"), Right("Win"), Right("Cost")];
    let mut table = Table::new(figures.into_iter().chain(["Verdict", "Better", ""].map(Left)));
    let is_judged = review.unjudged.is_none();
    for Guess { step, played, is_fatal, judgement, wrong_flags, .. } in &review.guesses {
        let safe = if judgement.needless { " (safe)" } else { "" };
        let better = (is_judged && is_outdone(judgement)).then(|| format!("{}{safe}", judgement.best));
        let notes = [
            (judgement.fifty_fifty, "forced 50/50"),
            (!wrong_flags.is_empty(), "wrong flag"),
            (*is_fatal, "hit a mine"),
        ];
        table.push([
            (step + 1).to_string(),
            if let Move::Chord(_) = played { played.to_string() } else { judgement.cell.to_string() },
            judgement.known_risk().map_or("-".to_owned(), percent),
            judgement.win.map_or("-".to_owned(), chance),
            judgement.cost.filter(|price| price.value > 0.0).map_or("-".to_owned(), cost),
            if is_judged { judgement.verdict.to_string() } else { "-".to_owned() },
            better.unwrap_or_default(),
            joined(notes.map(|(applies, note)| applies.then(|| note.to_owned())), ", "),
        ]);
    }
    table
}
