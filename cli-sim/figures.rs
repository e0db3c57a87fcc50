//! Figures as they are shown.

use cli_common::{Column, Interval, Rate, grouped, or_empty};

/// Chance decides among cells that are nearly as good, so one alone would mislead.
pub const BEST_STARTS: usize = 5;

/// The columns that [`rate_cells`] fills.
pub const RATE_COLUMNS: [Column; 4] =
    [Column::Right("games"), Column::Right("wins"), Column::Right("win rate"), Column::Right("95% interval")];

/// A win rate as it is always shown: with its games and its interval.
pub fn rate_cells(rate: Rate) -> [String; 4] {
    let interval = rate.interval();
    let digits = decimals(interval);
    [
        grouped(rate.games),
        grouped(rate.wins),
        or_dash(rate.value().map(|value| percent(value, digits))),
        format!("{:.digits$} to {:.digits$}%", 100.0 * interval.low, 100.0 * interval.high),
    ]
}

/// Two decimals of a percentage, or as many as it takes to tell the interval's ends apart.
pub fn decimals(interval: Interval) -> usize {
    (-(100.0 * interval.margin()).log10()).ceil().clamp(2.0, 9.0) as usize
}

pub fn or_dash(cell: Option<String>) -> String {
    cell.unwrap_or_else(|| "-".to_owned())
}

/// A total shared among games, once there is a game.
pub fn mean(total: u64, games: u64) -> Option<f64> {
    (games > 0).then(|| total as f64 / games as f64)
}

pub fn percent(share: f64, digits: usize) -> String {
    format!("{:.digits$}%", 100.0 * share)
}

/// A chance with the six digits that a row keeps, so that a run, its report and its resumption agree.
pub fn six_digits(chance: f64) -> f64 {
    format!("{chance:.5e}").parse().unwrap_or(chance)
}

/// The same for a figure of which a row keeps six decimal places.
pub fn six_places(figure: f64) -> f64 {
    (figure * 1e6).round() / 1e6
}

pub fn verdict(better: Option<&String>) -> String {
    better.map_or("no clear difference".to_owned(), |name| format!("{name} is better"))
}

/// A further line of a summary, for a bot that has answered.
pub fn time_of_moves(name: &str, seconds: Option<f64>) -> String {
    or_empty(seconds.map(|seconds| format!("\n{name} took {:.3} ms a move.", 1000.0 * seconds)))
}
