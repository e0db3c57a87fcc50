//! Splits a sweep's rows by the options that vary, into curves and panels.

use std::collections::HashMap;

use super::entry::Entry;
use super::ranges::Amount;

/// An option that may take several values.
#[derive(Clone, Copy, PartialEq, Eq)]
pub enum Facet {
    Strategy,
    Mines,
    Rule,
    Board,
    Size,
}

/// What a row has in these facets.
pub fn label(Entry { case, strategy, .. }: &Entry, facets: &[Facet]) -> String {
    let words = facets.iter().map(|facet| match (facet, case.amount) {
        (Facet::Strategy, _) => strategy.clone(),
        (Facet::Mines, Amount::Cap | Amount::PresetOrCap) => format!("mines at {}", case.amount),
        (Facet::Mines, amount) => format!("{amount} mines"),
        (Facet::Rule, _) => format!("first click {}", case.boards.dealer.rule()),
        (Facet::Size, _) => case.spec().dims().to_string(),
        (Facet::Board, _) => case.spec().label(),
    });
    words.collect::<Vec<_>>().join(", ")
}

/// The rows that agree in these facets, each part with its label, in order of appearance.
pub fn split<'a>(
    entries: impl IntoIterator<Item = &'a Entry>,
    facets: &[Facet],
) -> Vec<(String, Vec<&'a Entry>)> {
    let (mut parts, mut places) = (Vec::new(), HashMap::new());
    for entry in entries {
        let place = *places.entry(label(entry, facets)).or_insert_with_key(|label| {
            parts.push((label.clone(), Vec::new()));
            parts.len() - 1
        });
        parts[place].1.push(entry);
    }
    parts
}
