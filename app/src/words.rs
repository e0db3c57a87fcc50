//! Figures and lists in words.

use std::fmt::Display;

use mines_engine::Cell;
use mines_solver::analysis::Estimate;

/// A chance to a tenth of a percent, which never rounds to certainty.
pub fn percent(chance: f64) -> String {
    match 100.0 * chance {
        ..=0.0 => "0%".to_owned(),
        100.0.. => "100%".to_owned(),
        ..0.05 => "<0.1%".to_owned(),
        99.95.. => ">99.9%".to_owned(),
        points => format!("{points:.1}%"),
    }
}

/// The same to a whole percent.
pub fn whole_percent(chance: f64) -> u8 {
    match chance {
        ..=0.0 => 0,
        1.0.. => 100,
        _ => (100.0 * chance).round().clamp(1.0, 99.0) as u8,
    }
}

/// A difference of chances in percentage points, which never rounds to nothing.
pub fn points(share: f64) -> String {
    match 100.0 * share {
        ..=0.0 => "0".to_owned(),
        ..0.05 => "<0.1".to_owned(),
        points => format!("{points:.1}"),
    }
}

/// A chance, with the margin of its 95% interval unless it is exact.
pub fn chance(estimate: Estimate) -> String {
    // Rollouts that were all lost, or all won, prove nothing.
    let doubt = if estimate.is_exact() { 0.0 } else { f64::EPSILON };
    percent(estimate.value.clamp(doubt, 1.0 - doubt)) + &margin(estimate)
}

/// The same for a difference of chances.
pub fn cost(estimate: Estimate) -> String {
    points(estimate.value) + &margin(estimate)
}

fn margin(estimate: Estimate) -> String {
    let points = (100.0 * estimate.margin()).max(0.1);
    if estimate.is_exact() { String::new() } else { format!(" +/-{points:.1}") }
}

/// "1 mine", "2 mines", "2 guesses".
pub fn counted(count: usize, noun: &str) -> String {
    match count {
        1 => format!("1 {noun}"),
        _ if noun.ends_with('s') => format!("{count} {noun}es"),
        _ => format!("{count} {noun}s"),
    }
}

/// A value between two texts, or without it nothing at all.
pub fn affixed(before: &str, value: Option<impl Display>, after: &str) -> String {
    value.map(|value| format!("{before}{value}{after}")).unwrap_or_default()
}

/// The parts that are there and not empty, with a gap between them.
pub fn joined(parts: impl IntoIterator<Item: Into<Option<String>>>, gap: &str) -> String {
    parts.into_iter().filter_map(Into::into).filter(|part| !part.is_empty()).collect::<Vec<_>>().join(gap)
}

pub fn cells(cells: impl IntoIterator<Item = Cell>) -> String {
    joined(cells.into_iter().map(|cell| cell.to_string()), " ")
}

/// The first `most` of `count` cells, and how many more there are.
pub fn some_cells(first: impl IntoIterator<Item = Cell>, count: usize, most: usize) -> String {
    let listed = cells(first.into_iter().take(most));
    match count.saturating_sub(most) {
        0 => listed,
        more => format!("{listed} and {more} more"),
    }
}
