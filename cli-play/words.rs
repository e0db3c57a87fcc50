//! Figures and lists in words.

use mines_engine::Cell;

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

/// "1 mine", "2 mines", "2 guesses".
pub fn counted(count: usize, noun: &str) -> String {
    match count {
        1 => format!("1 {noun}"),
        _ if noun.ends_with('s') => format!("{count} {noun}es"),
        _ => format!("{count} {noun}s"),
    }
}

pub fn cells(cells: impl IntoIterator<Item = Cell>) -> String {
    cells.into_iter().map(|cell| cell.to_string()).collect::<Vec<_>>().join(" ")
}

/// The first few cells, and how many more there are.
pub fn some_cells(first: impl IntoIterator<Item = Cell>, count: usize) -> String {
    const MOST: usize = 4;
    let listed = cells(first.into_iter().take(MOST));
    match count.saturating_sub(MOST) {
        0 => listed,
        more => format!("{listed} and {more} more"),
    }
}

/// The width of the largest coordinate on a side of this length.
pub fn coordinate_width(side: usize) -> usize {
    (side - 1).max(1).ilog10() as usize + 1
}

#[cfg(test)]
mod tests {
    use super::*;

    #[test]
    fn only_certainty_looks_certain() {
        let shown = [0.0, 1e-9, 0.125, 1.0 - 1e-9, 1.0].map(percent);
        assert_eq!(shown, ["0%", "<0.1%", "12.5%", ">99.9%", "100%"]);
        assert_eq!([1e-9, 0.5, 0.999].map(whole_percent), [1, 50, 99]);
    }
}
