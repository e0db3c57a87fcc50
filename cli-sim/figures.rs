//! Win rates as the cells of a table.

use cli_common::{Column, Interval, Rate, grouped};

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
        or_dash(rate.value().map(|value| format!("{:.digits$}%", 100.0 * value))),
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
