//! A bot's answer: one line of cells, `x,y x,y …`.

use anyhow::{Result, anyhow, ensure};
use mines_engine::{Cell, Dims, View};

/// The longest line that a bot may write: room for every cell, generously spaced.
pub fn limit(dims: Dims) -> usize {
    16 * dims.area() + 4096
}

pub fn format(cells: impl Iterator<Item = Cell>) -> String {
    cells.map(|cell| cell.to_string()).collect::<Vec<_>>().join(" ")
}

/// The cells of a line. All are on the board, and at least one is covered.
pub fn parse(line: &[u8], view: &View) -> Result<Vec<Cell>> {
    let fault = |what: String| anyhow!("the bot answered {}: {what}", excerpt(line));
    let text = String::from_utf8_lossy(line);
    let words = text.trim_start_matches('\u{feff}').split_whitespace();
    let cells: Result<Vec<Cell>, _> = words.map(|word| view.dims().check(word.parse()?)).collect();
    let cells = cells.map_err(|error| fault(error.to_string()))?;
    ensure!(cells.iter().any(|&cell| !view.open().contains(cell)), fault("it names no covered cell".into()));
    Ok(cells)
}

/// The start of a bot's output, quoted.
pub fn excerpt(output: &[u8]) -> String {
    mines_engine::format::excerpt(String::from_utf8_lossy(output).trim_end())
}

#[cfg(test)]
mod tests {
    use mines_engine::Tile;
    use proptest::prelude::*;

    use super::*;

    fn view() -> View {
        let mut view = View::new("4x3x2".parse().unwrap());
        view.set(Cell::new(0, 0), Tile::Open(1)).unwrap();
        view
    }

    #[test]
    fn spacing_and_line_ends_are_free() {
        let cells = parse(b"\xef\xbb\xbf 0,0\t3,2  \r\n", &view()).unwrap();
        assert_eq!(format(cells.into_iter()), "0,0 3,2");
    }

    #[test]
    fn faults_are_named() {
        for (line, cause) in
            [("", "no covered"), ("0,0", "no covered"), ("1,1 4,0", "off the 4x3"), ("1 1", "not a cell")]
        {
            let error = parse(line.as_bytes(), &view()).unwrap_err().to_string();
            assert!(error.contains(cause), "{error}");
        }
    }

    proptest! {
        #![proptest_config(crate::fuzz::config())]

        #[test]
        fn any_line_gives_playable_cells_or_a_short_plain_message(
            line in prop_oneof![
                any::<Vec<u8>>(),
                "(-?[0-4]{1,2}(9{20})?[, ][0-4][ \t\r\x1b]){0,4}".prop_map(String::into_bytes),
            ]
        ) {
            match parse(&line, &view()) {
                Ok(cells) => {
                    prop_assert!(cells.iter().all(|cell| cell.x < 4 && cell.y < 3));
                    prop_assert!(cells.iter().any(|&cell| cell != Cell::new(0, 0)));
                }
                Err(error) => {
                    let message = error.to_string();
                    prop_assert!(message.len() < 1200 && !message.contains(char::is_control), "{message}");
                }
            }
        }
    }
}
